package org.tiltyard.cli.play;

import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.studies.ScenarioCommand;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.play.WhyPage;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.why.Why;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "why",
        description = "Show what each move did in won and in lost fights, and what most separates the two.",
        footer = {"  tiltyard why skirmish", "  tiltyard sensitivity skirmish --bans-only --only moves.heavy"})
public final class WhyCommand extends ScenarioCommand {
    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        Why why = playing.spend(
                playing.matches(),
                runOptions -> Why.run(matchup, new StudySettings(scenario.seed(), playing.matches(), runOptions)));
        String advice = why.findings().stream()
                .flatMap(finding -> why.bannableRowOf(finding.move()).stream())
                .findFirst()
                .map(row -> " A ban tests whether " + matchup.rules().titleOf(row) + " matters: sensitivity "
                        + matchup.scenarioId() + " --bans-only --only " + row)
                .orElse("");
        return WhyPage.of(why).remarking(advice);
    }
}
