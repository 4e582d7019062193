package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.notes.PatchNotes;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class DiffTest {
    @TempDir
    private Path scratch;

    private Path packWith(String name, String... assignments) {
        PackFolder.create(
                scratch.resolve(name),
                Packs.SHIPPED_FOLDER.source().with(Packs.SHIPPED.edited(Packs.changes(assignments))));
        return scratch.resolve(name);
    }

    @Test
    void patchNotesGoFromThePackToTheOther() throws IOException {
        Path old = packWith("old");
        Path fresh = packWith(
                "new",
                "moves.heavy.damage=80",
                "moves.heavy.startup=0.45",
                "moves.heavy.reach=2.51",
                "scenarios.wolf-den=null");

        assertThat(Terminal.run("diff", fresh, "--pack", old).out()).isEqualToNormalizingNewlines("""
            # Patch notes

            ## Moves

            - Heavy: damage 90 → 80, −11%
            - Heavy: start-up 0.4 s → 0.45 s, +13%
            - Heavy: reach 2.5 m → 2.51 m, +0.4%

            ## Scenarios

            - Wolf den: removed
            """);
        assertThat(Terminal.json("diff", old, "--pack", old, "--set", "moves.heavy.damage=80"))
                .isEqualTo(Packs.json("{'changes': [{'path': 'moves.heavy.damage', 'before': 90, 'after': 80}]}"));
        assertThat(Terminal.run("diff", old, "--pack", old).out()).contains("Nothing changed.");
    }

    @Test
    void aTitleStaysText() {
        Pack before = Packs.SHIPPED.with(Packs.changes("moves.heavy.title='1. <b>*Big*</b>\\n[hit](x)'"));

        assertThat(PatchNotes.markdown(before, before.with(Packs.changes("moves.heavy.damage=180"))))
                .contains("- 1\\. \\<b\\>\\*Big\\*\\</b\\> \\[hit\\](x): damage 90 → 180, +100%\n");
    }

    @Test
    void aProblemSaysWhichPackHasIt() throws IOException {
        Path broken = packWith("broken");
        Files.writeString(broken.resolve("moves.json"), "{ torn");

        Terminal terminal = Terminal.run("diff", broken);

        assertThat(terminal.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(terminal.err()).contains(broken + ", in its moves.json:1");
    }

    @Test
    void openRefusesTwoThingsToOpen() {
        Terminal terminal = Terminal.run("open", "one", "--pack", "other");

        assertThat(terminal.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(terminal.err()).contains("Give only one");
    }
}
