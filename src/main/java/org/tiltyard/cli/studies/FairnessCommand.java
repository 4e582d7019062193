package org.tiltyard.cli.studies;

import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.pages.FairnessPage;
import org.tiltyard.lab.studies.Fairness;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "fairness",
        description = "Play a scenario both ways round, and report how much of the result comes from position.",
        footer = "  tiltyard fairness mirror-duel")
public final class FairnessCommand extends ScenarioCommand {
    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        return FairnessPage.of(playing.spend(
                playing.matches(),
                runOptions ->
                        Fairness.run(matchup, new StudySettings(scenario.seed(), playing.matches(), runOptions))));
    }
}
