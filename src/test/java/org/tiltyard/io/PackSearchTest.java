package org.tiltyard.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.PackSearch;
import org.tiltyard.io.packs.text.Strictness;
import org.tiltyard.testing.Packs;

final class PackSearchTest {
    @TempDir
    Path scratch;

    private void put(String name, String text) throws IOException {
        Files.createDirectories(scratch.resolve(name).getParent());
        Files.writeString(scratch.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource({
        "p/pack.json, p, p",
        "p/Pack.json, p/notes/old, p",
        "p/moves.json, p/notes, p",
        "p/monsters.xml, p, p",
        "p/monsters.xml, p/graphics, p",
        "p/beasts.xml, p, p",
        "p/pack.json p/scenarios/moves.json, p/scenarios, p",
        "p/pack.json p/inner/pack.json, p/inner, p/inner",
        "p/pack.json p/balance-data/pack.json, p, p",
        "p/balance-data/pack.json, p, p/balance-data",
        "p/balance-data/pack.json p/moves.json, p, p/balance-data",
        "p/scenarios/mine.json p/package.json, p,",
    })
    void thePackIsTheOneThatAPersonStandsIn(String files, String workingFolder, String expected) throws IOException {
        for (String name : files.split(" ", -1)) {
            put(name, name.endsWith(".xml") ? "<monsters/>" : "{}");
        }
        assertThat(PackSearch.from(Files.createDirectories(scratch.resolve(workingFolder)))
                        .orElse(null))
                .isEqualTo(expected == null ? null : scratch.resolve(expected));
    }

    @Test
    void anExportDoesNotMakeItsFolderAPack() throws IOException {
        Path out = scratch.resolve("p/out");
        Packs.SHIPPED_FOLDER.outputs().write(out.resolve("moves.json"), new byte[1]);
        assertThat(PackSearch.from(out)).isEmpty();
        assertThat(PackSearch.holdsExports(out)).isTrue();
        put("p/pack.json", "{}");
        assertThat(PackSearch.from(out)).contains(scratch.resolve("p"));
    }

    @Test
    void aProblemInAPackFurtherUpSaysWhereThatIs() throws IOException {
        put("p/moves.json", "{");
        put("p/notes/a.txt", "");
        assertThatThrownBy(() -> PackFolder.usualFrom(scratch.resolve("p/notes"), Strictness.WHOLE_PACK))
                .hasMessageStartingWith(scratch.resolve("p/moves.json") + ":1");
    }
}
