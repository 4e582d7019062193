package org.tiltyard.ui.model.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.files.WatchedFiles;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.state.KeptEdits;
import org.tiltyard.io.state.KeptFight;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.fight.SideChoices;
import org.tiltyard.ui.model.replay.FightRecovery;
import org.tiltyard.ui.shell.Models;

final class KeepingWorkTest {
    private static final String MONSTERS =
            "<monsters>\n<monster id=\"1\" name=\"Maggot\"><attributes hp=\"20\"/></monster>\n</monsters>\n";

    @TempDir
    private Path scratch;

    private static double value(Pack pack, String path) {
        return pack.cursor(ValuePath.parse(path)).value().asDouble();
    }

    private Draft draft() {
        return new Draft(Packs.copyOfShipped(scratch.resolve("pack")));
    }

    private EditRecovery recovery(Draft draft) {
        return new EditRecovery(draft, scratch.resolve("state"), refusal -> {
            throw refusal;
        });
    }

    private Draft crashedWith(String assignment) {
        Draft crashed = draft();
        EditRecovery recovery = recovery(crashed);
        crashed.edit(Packs.changes(assignment));
        recovery.close();
        return crashed;
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void aNewMonsterTakesNothingFromALikeOneThatWasDeleted(boolean deletedFirst, boolean takenBack) throws IOException {
        String text = MONSTERS.replace("</monster>", "<drop item=\"5\"/></monster>");
        Path file = Files.writeString(scratch.resolve("monsters.xml"), text);
        Draft draft = new Draft(PackFolder.open(scratch));
        ValuePath old = ValuePath.parse("monsters.1");
        Variant adding = Variant.of(
                ValuePath.parse("monsters.7"), draft.edited().cursor(old).value());
        Variant deleting = Packs.changes("monsters.1=null");
        draft.edit(deletedFirst ? deleting : adding);
        draft.edit(deletedFirst ? adding : deleting);
        if (takenBack) {
            draft.revert(old);
        }
        draft.saver().save();

        String saved = Files.readString(file);
        assertThat(StringUtils.substringAfter(saved, "<monster id=\"7\""))
                .contains("hp=")
                .doesNotContain("drop");
        assertThat(saved.contains("<drop")).isEqualTo(takenBack);
        assertThat(draft.saved().has(old)).isEqualTo(takenBack);
    }

    @Test
    void keptEditsAreMergedWithWhatChangedSinceAndForgottenOnceSaved() {
        PackFolder stored = crashedWith("moves.heavy.damage=80").stored();
        Draft draft =
                new Draft(stored.save(stored.source().with(stored.pack().with(Packs.changes("moves.heavy.reach=3")))));
        EditRecovery recovery = recovery(draft);

        assertThat(recovery.restore(recovery.nextAbandoned().orElseThrow())
                        .values()
                        .conflicts())
                .isEmpty();

        assertThat(draft.changes()).isEqualTo(Packs.changes("moves.heavy.damage=80"));
        assertThat(value(draft.edited(), "moves.heavy.reach")).isEqualTo(3);
        draft.saver().save();
        recovery.close();
        assertThat(scratch.resolve("state")).isDirectoryNotContaining(Files::isRegularFile);
    }

    @Test
    void keptEditsThatWereCutShortAreReportedAndSetAside() throws IOException {
        PackFolder stored = crashedWith("moves.heavy.damage=80").stored();
        Path file = KeptEdits.of(scratch.resolve("state"), stored).files().get(0);
        byte[] whole = Files.readAllBytes(file);

        for (int length : List.of(0, whole.length / 2)) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(recovery(new Draft(stored))::nextAbandoned)
                    .hasMessageContainingAll("cut short", "set aside");
        }
        assertThat(scratch.resolve("state").toFile().list((folder, name) -> !name.equals(".tiltyard")))
                .hasSize(2)
                .allMatch(name -> name.startsWith("damaged-"));
    }

    @Test
    void eachWindowHasItsOwnCopyAndALivingWindowsIsNotOffered() {
        Draft first = draft();
        EditRecovery living = recovery(first);
        first.edit(Packs.changes("moves.heavy.damage=80"));
        living.keep();
        assertThat(living.nextAbandoned()).isEmpty();

        Draft second = new Draft(first.stored());
        EditRecovery beside = recovery(second);
        assertThat(beside.nextAbandoned()).isEmpty();
        second.edit(Packs.changes("moves.heavy.reach=3"));
        beside.close();
        living.close();

        Draft third = new Draft(first.stored());
        EditRecovery later = recovery(third);
        later.restore(later.nextAbandoned().orElseThrow());
        later.restore(later.nextAbandoned().orElseThrow());
        assertThat(third.changes()).isEqualTo(Packs.changes("moves.heavy.damage=80", "moves.heavy.reach=3"));
        later.close();
        assertThat(KeptEdits.of(scratch.resolve("state"), first.stored()).files())
                .hasSize(1);
    }

    @Test
    void theStateFolderOfTheFirstReleaseStillOpens() throws IOException {
        Path released = Path.of("src/test/resources/format-1");
        FileUtils.copyDirectory(
                released.resolve("state").toFile(), scratch.resolve("state").toFile());
        PackSource source = PackFolder.open(released.resolve("pack")).source();
        Models models = Models.of(new PackFolder(null, source), 2, report -> {});

        assertThat(new FightRecovery(models.draft(), models.fightPlayer(), models.replays(), scratch.resolve("state"))
                        .resume())
                .isPresent();
        assertThat(models.fightPlayer().replay().seed()).isEqualTo(7);
        assertThat(models.fightPlayer().replay().hasPresses()).isTrue();
        EditRecovery recovery = recovery(models.draft());
        recovery.restore(recovery.nextAbandoned().orElseThrow());
        assertThat(models.draft().changes()).isEqualTo(Packs.changes("moves.jab.damage=40"));
        recovery.close();
        models.close();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aFoldersFilesAreFoundByTheNamesThatTheFirstReleaseGaveThem() {
        PackFolder pack = new PackFolder(Path.of("/games/mine"), Packs.SHIPPED_FOLDER.source());
        assertThat(KeptEdits.of(scratch, pack).stem()).isEqualTo("edits-a558391f-3c4b-3f26-b756-bbb30fc5611e");
        assertThat(KeptFight.of(scratch, pack).stem()).isEqualTo("fight-a558391f-3c4b-3f26-b756-bbb30fc5611e");
    }

    @Test
    void aCommentTypedIntoALoneXmlFileSurvivesACrash() throws IOException {
        Path file = Files.writeString(scratch.resolve("beasts.xml"), MONSTERS);
        Draft crashed = new Draft(PackFolder.open(file));
        EditRecovery before = recovery(crashed);
        String typed = MONSTERS + "<!-- too easy -->\n";
        crashed.replaceText(
                crashed.text()
                        .withXml(
                                "beasts.xml",
                                typed.getBytes(UTF_8),
                                crashed.stored().onDisk()),
                null);
        before.close();

        Draft draft = new Draft(PackFolder.open(file));
        EditRecovery after = recovery(draft);
        after.restore(after.nextAbandoned().orElseThrow());
        draft.saver().save();
        after.close();

        assertThat(file).hasContent(typed);
    }

    @Test
    void aRenamedMonsterKeepsTheTagsThatAreNotRead() throws IOException {
        String text = MONSTERS.replace("</monster>", "<!-- rare --><drop item=\"5\"/></monster>");
        Path file = Files.writeString(scratch.resolve("monsters.xml"), text);
        Draft draft = new Draft(PackFolder.open(scratch));
        draft.edit(Packs.changes("variants.weak={'monsters.1.attributes.hp': 2}"));
        draft.rename(ValuePath.parse("monsters.1"), "7");
        draft.saver().save();
        assertThat(file).hasContent(text.replace("id=\"1\"", "id=\"7\""));
        assertThat(new Variants(draft).changesOf("weak")).isEqualTo(Packs.changes("monsters.7.attributes.hp=2"));
    }

    @Test
    void aLoneXmlFileIsReadAgainWithoutItsNeighbours() throws IOException {
        Path file = Files.writeString(scratch.resolve("beasts.xml"), MONSTERS);
        Files.writeString(scratch.resolve("moves.json"), "not ours");
        PackFolder stored = PackFolder.open(file);
        WatchedFiles files = new WatchedFiles(scratch);
        assertThat(stored.reread(files)).isSameAs(stored);
        assertThat(files.haveChanged()).isFalse();

        Files.writeString(file, MONSTERS.replace("20", "200"));

        assertThat(files.haveChanged()).isTrue();
        assertThat(value(stored.reread(files).pack(), "monsters.1.attributes.hp"))
                .isEqualTo(200);
    }

    @Test
    void aSavedVariantOutlastsUndoAndApplyingItSavesNothingElse() {
        Draft draft = draft();
        Variants variants = new Variants(draft);
        draft.edit(Packs.changes("moves.heavy.reach=3"));
        variants.save(Variants.idOf(" Long Épée! "));
        draft.undo();
        assertThat(draft.isDirty()).isFalse();
        assertThat(variants.changesOf("long-epee")).isEqualTo(Packs.changes("moves.heavy.reach=3"));

        draft.edit(Packs.changes("moves.heavy.damage=70"));
        variants.apply("long-epee");

        Pack onDisk = PackFolder.open(scratch.resolve("pack")).pack();
        assertThat(value(onDisk, "moves.heavy.reach")).isEqualTo(3);
        assertThat(value(onDisk, "moves.heavy.damage")).isEqualTo(90);
        assertThat(draft.changes()).isEqualTo(Packs.changes("moves.heavy.damage=70"));
    }

    @Test
    void eachSidePlaysItsOwnVariantAndScenarioUntilOneIsDeleted() {
        Models models = Models.of(Packs.SHIPPED_FOLDER, 2, Runnable::run);
        models.fightPlayer().comparing().set(true);
        models.draft()
                .edit(Packs.changes(
                        "variants.long={'moves.heavy.reach': 3, 'moves.heavy.arc': 60}", "moves.heavy.arc=70"));

        models.scenarios().pick(new SideChoices("lighter-heavy", "mirror-duel", "long"));

        Matchup a = models.fightPlayer().a().orElseThrow().playback().matchup();
        Matchup b = models.fightPlayer().b().playback().matchup();
        assertThat(Stream.of("damage", "reach", "arc").map(field -> value(a.rules(), "moves.heavy." + field)))
                .containsExactly(80.0, 2.5, 80.0);
        assertThat(Stream.of("damage", "reach", "arc").map(field -> value(b.rules(), "moves.heavy." + field)))
                .containsExactly(90.0, 3.0, 70.0);
        assertThat(models.scenarios().captionOfA()).isEqualTo("A: Lighter heavy, in Mirror duel");
        assertThat(models.scenarios().captionOfB(true)).isEqualTo("B: Long + 2 changes, in " + b.title());
        new Variants(models.draft()).delete("long");
        assertThat(models.scenarios().picks()).isEqualTo(new SideChoices("lighter-heavy", "mirror-duel", ""));
        models.close();
    }
}
