package org.tiltyard.ui.editors.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.shell.Models;

final class ArrangementTest {
    @TempDir
    private Path folder;

    @Test
    void unitsPutInAnEmptyArenaFightToTheLastSideStanding() throws IOException {
        Files.writeString(folder.resolve("pack.json"), "{\"format\": 1}");
        Models models = Models.of(PackFolder.open(folder), 1, report -> {});
        try {
            models.draft().edit(Packs.changes("fighters.knight={}"));
            Arrangement arrangement = new Arrangement(models.draft(), models.scenarios(), models.fightPlayer());
            for (Team team : Team.values()) {
                arrangement.change(
                        edits -> edits.place(ValuePath.parse("fighters.knight"), team, team == Team.BLUE ? 4 : 8, 4),
                        new Object());
            }
            Scenario made = models.draft()
                    .edited()
                    .row(Scenario.TABLE, models.scenarios().scenarioId());
            assertThat(made.victory()).isEqualTo(Victory.LAST_STANDING);
            assertThat(made.title()).doesNotContain("empty");
            assertThat(made.blue()).hasSize(1);
            assertThat(made.red()).hasSize(1);
        } finally {
            models.close();
        }
    }
}
