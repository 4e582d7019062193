package org.tiltyard.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Packs;

final class OutputsTest {
    private static final byte[] FIRST = "first".getBytes(UTF_8);
    private static final byte[] SECOND = "second".getBytes(UTF_8);

    private final Outputs outputs = Packs.SHIPPED_FOLDER.outputs();

    @TempDir
    Path scratch;

    @Test
    void anUntouchedOutputIsReplacedEvenAfterItsFolderHasMoved() throws IOException {
        outputs.write(scratch.resolve("out/a.csv"), FIRST);
        Path file = Files.move(scratch.resolve("out"), scratch.resolve("moved")).resolve("a.csv");
        outputs.write(file, SECOND);
        assertThat(file).hasContent("second");
    }

    @Test
    void anOutputIsTheOnlyFileWithItsEnding() throws IOException {
        Path code = scratch.resolve("Tables.cs");
        outputs.write(code, FIRST);
        try (Stream<Path> files = Files.walk(scratch)) {
            assertThat(files.filter(file -> file.toString().endsWith(".cs"))).containsExactly(code);
        }
    }

    @Test
    void editedAndForeignFilesAreNamedAndNothingIsWritten() throws IOException {
        Path edited = scratch.resolve("edited.csv");
        Path fresh = scratch.resolve("sub/fresh.csv");
        Path record = HiddenFolder.file(scratch.resolve("pack"), "exports/moves");
        outputs.write(edited, FIRST);
        Files.writeString(edited, "edited");
        Path foreign = Files.writeString(scratch.resolve("foreign.csv"), "mine");
        Map<Path, byte[]> files = Map.of(edited, SECOND, foreign, SECOND, fresh, SECOND);

        assertThatExceptionOfType(WouldOverwrite.class).isThrownBy(() -> outputs.check(files.keySet()));
        assertThatExceptionOfType(WouldOverwrite.class)
                .isThrownBy(() -> outputs.write(files, Map.of(record, FIRST)))
                .satisfies(refusal -> assertThat(refusal.files()).containsExactlyInAnyOrder(edited, foreign))
                .withMessageContainingAll("edited since", "no record", "--overwrite");
        assertThat(edited).hasContent("edited");
        assertThat(foreign).hasContent("mine");
        assertThat(List.of(fresh, record)).noneMatch(Files::exists);

        outputs.overwriting().write(files, Map.of(record, FIRST));
        assertThat(files.keySet()).allSatisfy(file -> assertThat(file).hasContent("second"));
        assertThat(record).hasContent("first");
    }

    @Test
    void aFailedOutputNeverHappensLater() throws IOException {
        Path moves = Files.createDirectory(scratch.resolve("moves.csv"));
        Path stances = scratch.resolve("stances.csv");
        assertThatThrownBy(() -> outputs.write(Map.of(moves, FIRST, stances, FIRST)))
                .isExactlyInstanceOf(BadInput.class)
                .hasMessageContaining("it is a folder");
        Files.delete(moves);
        Files.writeString(moves, "mine");
        outputs.write(scratch.resolve("troops.csv"), FIRST);
        assertThat(moves).hasContent("mine");
        assertThat(stances).doesNotExist();
    }

    @Test
    void aCheckChangesNothing() throws IOException {
        outputs.check(scratch.resolve("new/folder/a.csv"));
        assertThat(scratch).isEmptyDirectory();
        Path file = Files.createFile(scratch.resolve("f"));
        assertThatThrownBy(() -> outputs.check(file.resolve("a.csv"))).hasMessageContaining("is a file, not a folder");
    }

    @Test
    void noOutputChangesOrJoinsThePackByAnyRoute() throws IOException {
        Path pack = scratch.resolve("pack");
        PackFolder stored = Packs.copyOfShipped(pack);
        Files.delete(pack.resolve("targets.json"));
        Outputs forced = PackFolder.open(pack).outputs().overwriting();
        List<Path> routes = List.of(
                pack.resolve("moves.json"),
                pack.resolve("nowhere/../moves.json"),
                pack.resolve("Pack.json"),
                pack.resolve("targets.json"),
                pack.resolve("scenarios/new.json"),
                Files.createSymbolicLink(scratch.resolve("alias"), pack).resolve("troops.json"),
                scratch.resolve("nowhere/../alias/troops.json"),
                Files.createSymbolicLink(scratch.resolve("soft.csv"), pack.resolve("moves.json")),
                Files.createLink(scratch.resolve("hard.csv"), pack.resolve("moves.json")));
        assertThat(routes)
                .allSatisfy(route -> assertThatThrownBy(() -> forced.write(route, FIRST))
                        .isExactlyInstanceOf(BadInput.class)
                        .hasMessageContaining("belongs to the pack"));
        stored.outputs().write(pack.resolve("moves.csv"), FIRST);
        assertThat(pack.resolve("moves.csv")).hasContent("first");
    }
}
