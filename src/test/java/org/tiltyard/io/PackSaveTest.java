package org.tiltyard.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Packs;

final class PackSaveTest {
    private static final String RAT_AND_BAT = """
            <monsters>
              <monster id="1" name="Rat"><attributes hp="10"/></monster>
              <monster id="2" name="Bat"><attributes hp="20"/></monster>
            </monsters>
            """;

    @TempDir
    Path scratch;

    private Path pack;
    private PackFolder stored;

    @BeforeEach
    void startAPack() {
        pack = scratch.resolve("pack");
        stored = Packs.copyOfShipped(pack);
    }

    private static PackFolder save(PackFolder from, String... assignments) {
        return from.save(from.source().with(from.pack().edited(Packs.changes(assignments))));
    }

    private static int valueIn(PackFolder folder, String path) {
        return folder.pack().cursor(ValuePath.parse(path)).complete().asInt();
    }

    private int saved(String path) {
        return valueIn(PackFolder.open(pack), path);
    }

    @Test
    void aSaveTakesInWhatOthersSavedEvenInTheSameFile() throws IOException {
        save(stored, "moves.bite.damage=31", "variants.extra={}");
        Path moves = pack.resolve("moves.json");
        Files.writeString(moves, "// Theirs\n" + Files.readString(moves));
        PackFolder result = save(stored, "moves.heavy.damage=81", "variants.lighter-heavy=null");
        assertThat(List.of(saved("moves.bite.damage"), saved("moves.heavy.damage")))
                .containsExactly(31, 81);
        assertThat(moves).content().startsWith("// Theirs");
        assertThat(pack.resolve("variants/extra.json")).exists();
        assertThat(pack.resolve("variants/lighter-heavy.json")).doesNotExist();
        assertThat(result.source().hasFilesOf(PackFolder.open(pack).source())).isTrue();
    }

    @Test
    void aPackInAFolderNamedAsOursKeepsItsLinks() throws IOException {
        Path inner = scratch.resolve(".tiltyard/game");
        Packs.copyOfShipped(inner);
        Path real = Files.move(inner.resolve("moves.json"), inner.resolve("real-moves.txt"));
        Files.createSymbolicLink(inner.resolve("moves.json"), real);
        save(PackFolder.open(inner), "moves.heavy.damage=81");
        assertThat(inner.resolve("moves.json")).isSymbolicLink();
        assertThat(valueIn(PackFolder.open(inner), "moves.heavy.damage")).isEqualTo(81);
    }

    @Test
    void twoChangesToOneValueClashAndNothingIsSaved() {
        save(stored, "moves.heavy.damage=70");
        assertThatThrownBy(() -> save(stored, "moves.heavy.damage=81", "fighters.hero.health=451"))
                .hasMessageContainingAll("moves.json:", "changed on disk", "70", "81");
        assertThat(List.of(saved("moves.heavy.damage"), saved("fighters.hero.health")))
                .containsExactly(70, 500);
    }

    @Test
    void twoChangesThatCannotStandTogetherAreRefused() {
        PackFolder base = save(stored, "moves.spare={}");
        save(base, "moves.spare=null");
        assertThatThrownBy(() -> save(base, "fighters.hero.moves.heavy='spare'"))
                .hasMessageContaining("changed on disk");
        assertThat(PackFolder.open(pack).source().hasFilesOf(stored.source())).isTrue();
    }

    @Test
    void aBrokenFileStopsOnlyASaveThatWouldReplaceIt() throws IOException {
        Files.writeString(pack.resolve("stances.json"), "{");
        PackFolder result = save(stored, "moves.heavy.damage=80");
        assertThatThrownBy(() -> save(result, "stances.low.time=1")).hasMessageContaining("changed on disk");
        assertThat(pack.resolve("stances.json")).hasContent("{");
        assertThat(pack.resolve("moves.json")).content().contains("\"damage\": 80");
    }

    @Test
    void valuesInOneXmlFileAreMergedButTypedTextIsNeverDropped() throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(scratch.resolve("game")).resolve("monsters.xml"), RAT_AND_BAT);
        PackFolder game = PackFolder.open(file);
        save(game, "monsters.1.attributes.hp=11");
        save(game, "monsters.2.attributes.hp=22");
        String both = RAT_AND_BAT.replace("10", "11").replace("20", "22");
        assertThat(file).hasContent(both);
        PackSource sameLine = typed(game, RAT_AND_BAT.replace("name=\"Rat\">", "name=\"Rat\"><!-- Mine -->"));
        assertThatThrownBy(() -> game.save(sameLine)).hasMessageContaining("changed on disk");
        assertThat(file).hasContent(both);
        game.save(typed(game, RAT_AND_BAT + "<!-- Mine -->"));
        assertThat(file).hasContent(both + "<!-- Mine -->");
    }

    private static PackSource typed(PackFolder game, String text) {
        return game.source().withXml("monsters.xml", text.getBytes(UTF_8), game.onDisk());
    }

    @Test
    void racingSavesAllLandAndAReaderNeverSeesHalfOfOne() {
        List<CompletableFuture<PackFolder>> saves = Stream.of("hero", "wolf", "captain")
                .map(id -> CompletableFuture.supplyAsync(
                        () -> save(stored, "fighters." + id + ".health=451", "variants." + id + "={}"),
                        work -> new Thread(work).start()))
                .toList();
        do {
            PackFolder seen = PackFolder.open(pack);
            for (String id : List.of("hero", "wolf", "captain")) {
                assertThat(seen.pack().has(ValuePath.of("variants", id)))
                        .isEqualTo(valueIn(seen, "fighters." + id + ".health") == 451);
            }
        } while (!saves.stream().allMatch(CompletableFuture::isDone));
        saves.forEach(CompletableFuture::join);
        assertThat(Stream.of("hero", "wolf", "captain").map(id -> saved("fighters." + id + ".health")))
                .containsOnly(451);
    }

    @Test
    void linksAndModesStay() throws IOException {
        Path scenarios = Files.move(pack.resolve("scenarios"), pack.resolve("s"));
        Files.createSymbolicLink(pack.resolve("scenarios"), Path.of("s"));
        Path moves = Files.move(pack.resolve("moves.json"), pack.resolve("moves.txt"));
        Files.createSymbolicLink(pack.resolve("moves.json"), Path.of("moves.txt"));
        Path fighters = pack.resolve("fighters.json");
        Files.setPosixFilePermissions(fighters, PosixFilePermissions.fromString("rw-------"));

        save(stored, "moves.heavy.damage=80", "scenarios.skirmish.timeLimit=99", "fighters.hero.health=450");
        assertThat(List.of(pack.resolve("scenarios"), pack.resolve("moves.json")))
                .allMatch(Files::isSymbolicLink);
        assertThat(moves).content().contains("\"damage\": 80");
        assertThat(scenarios.resolve("skirmish.json")).content().contains("\"timeLimit\": 99");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(fighters)))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        moves.json | moves.heavy.damage=80
        scenarios  | scenarios.skirmish.timeLimit=99
        variants   | variants.extra={}
        variants   | variants.lighter-heavy=null
        """)
    void aLinkThatLeadsOutOfThePackIsNotSavedThrough(String name, String change) throws IOException {
        Path outside = Files.move(pack.resolve(name), scratch.resolve("outside"));
        Files.createSymbolicLink(pack.resolve(name), outside);
        assertThatThrownBy(() -> save(stored, change, "fighters.hero.health=450"))
                .hasMessageContainingAll(name, outside.toRealPath().toString(), "outside the pack");
        assertThat(pack.resolve(name)).isSymbolicLink();
        assertThat(PackFolder.open(pack).source().hasFilesOf(stored.source())).isTrue();
    }

    @Test
    void anXmlFileThatIsOpenedByALinkIsSavedWhereItLies() throws IOException {
        Path real = Files.writeString(
                Files.createDirectory(scratch.resolve("game")).resolve("monsters.xml"),
                "<monsters><monster id='1'><attributes hp='5'/></monster></monsters>");
        Path link = Files.createSymbolicLink(
                Files.createDirectory(scratch.resolve("work")).resolve("monsters.xml"), real);
        save(PackFolder.open(link), "monsters.1.attributes.hp=7");
        assertThat(link).isSymbolicLink();
        assertThat(real).content().contains("hp='7'");
    }

    @Test
    void removingALinkedRowLeavesTheFileThatItLedTo() throws IOException {
        Path link = pack.resolve("variants/lighter-heavy.json");
        Path shared = Files.move(link, scratch.resolve("shared.json"));
        Files.createSymbolicLink(link, shared);
        save(stored, "variants.lighter-heavy=null");
        assertThat(Files.isSymbolicLink(link)).isFalse();
        assertThat(shared).isNotEmptyFile();
    }

    @Test
    void aReadOnlyFolderRefusesTheWholeSave() throws IOException {
        Path scenarios = pack.resolve("scenarios");
        Files.setPosixFilePermissions(scenarios, PosixFilePermissions.fromString("r-xr-xr-x"));
        assumeThat(Files.isWritable(scenarios)).as("root may write anywhere").isFalse();
        assertThatThrownBy(() -> save(stored, "moves.heavy.damage=80", "scenarios.skirmish.timeLimit=99"))
                .hasMessageContaining("permission is denied");
        assertThat(PackFolder.open(pack).source().hasFilesOf(stored.source())).isTrue();
    }
}
