package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.schema.BadInput;
import org.tiltyard.testing.Packs;

final class FolderSaveTest {
    @TempDir
    Path scratch;

    @Test
    void aSaveThatFailsAtAnyStepLeavesThePackWhollyOldOrWhollyNew() {
        PackSource old = Packs.SHIPPED_FOLDER.source();
        PackSource fresh = old.with(old.pack()
                .edited(Packs.changes(
                        "moves.heavy.damage=80", "stances.low.time=1", "scenarios.village=null", "variants.extra={}")));
        Map<String, byte[]> written = new TreeMap<>(fresh.files());
        written.keySet().retainAll(Set.of("moves.json", "stances.json", "variants/extra.json"));
        List<Boolean> endedNew = new ArrayList<>();

        for (boolean failed = true; failed; ) {
            Path folder = Packs.copyOfShipped(scratch.resolve("at-" + endedNew.size()))
                    .folder();
            AtomicInteger stepsLeft = new AtomicInteger(endedNew.size());
            try {
                new FolderSave(folder, () -> {
                            if (stepsLeft.getAndDecrement() == 0) {
                                throw new IOException("No space left on device");
                            }
                        })
                        .save(written, List.of("scenarios/village.json"));
                failed = false;
            } catch (BadInput refusal) {
                assertThat(refusal).hasMessageContaining("No space left on device");
            }
            PackSource reopened = PackFolder.open(folder).source();
            assertThat(reopened.hasFilesOf(old) || reopened.hasFilesOf(fresh)).isTrue();
            endedNew.add(reopened.hasFilesOf(fresh));
        }

        // Three files staged and two steps to commit; then four changes, the manifest's removal, and the save that did
        // not fail.
        assertThat(endedNew).containsExactly(false, false, false, false, false, true, true, true, true, true, true);
    }

    @Test
    void onlyChangedFilesAreWrittenAndOneChangedByOthersIsNotOverwritten() throws IOException {
        PackFolder stored = Packs.copyOfShipped(scratch);
        Files.writeString(scratch.resolve("stances.json"), "{}");
        PackFolder saved =
                stored.save(stored.source().with(stored.pack().edited(Packs.changes("moves.heavy.damage=80"))));
        assertThat(scratch.resolve("stances.json")).hasContent("{}");
        assertThat(scratch.resolve(FolderSave.STAGING)).doesNotExist();

        assertThatThrownBy(
                        () -> saved.save(saved.source().with(saved.pack().edited(Packs.changes("stances.low.time=1")))))
                .hasMessageContaining("changed on disk");
        assertThat(scratch.resolve("stances.json")).hasContent("{}");
    }

    @Test
    void aManifestCannotReachOutsideItsPack() throws IOException {
        Path folder = Packs.copyOfShipped(scratch.resolve("pack")).folder();
        Path outside = Files.writeString(scratch.resolve("mine.txt"), "mine");
        Files.writeString(
                Files.createDirectory(folder.resolve(FolderSave.STAGING)).resolve("manifest"), "delete ../mine.txt");

        assertThatThrownBy(() -> PackFolder.open(folder)).hasMessageContaining("outside the pack");
        assertThat(outside).hasContent("mine");
    }
}
