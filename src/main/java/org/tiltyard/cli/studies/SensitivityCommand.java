package org.tiltyard.cli.studies;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.options.Ranges;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.pages.SensitivityPage;
import org.tiltyard.lab.studies.Sensitivity;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sensitivity",
        description = "Nudge each value and ban each move in turn, and rank the effects. Plays "
                + Sensitivity.USUAL_MATCHES + " matches of each, unless told.",
        footer = {
            "  tiltyard sensitivity skirmish --only moves.heavy --matches 2000",
            "  tiltyard sensitivity skirmish --bans-only"
        })
public final class SensitivityCommand extends ScenarioCommand {
    private static final double SMALLEST_NUDGE = 0.001;

    @Option(names = "--only", paramLabel = "PATH", description = "Keep to a table, a row or a value. May be repeated.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--bans-only", description = "Nudge nothing: only ban each move, stance and ability.")
    private boolean bansOnly;

    @Option(
            names = "--nudge",
            paramLabel = "SHARE",
            defaultValue = "" + Sensitivity.USUAL_NUDGE,
            description = "How far, each way. Default: ${DEFAULT-VALUE}.")
    private String nudge;

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            defaultValue = "winRate",
            description = "What to rank by. Default: winRate.")
    private String measure;

    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        Sensitivity.Scope scope = new Sensitivity.Scope(
                Measure.named(measure),
                Ranges.number("--nudge", nudge, SMALLEST_NUDGE, 1),
                Sensitivity.Scope.paths(only, matchup.rules()),
                bansOnly);
        int matches = playing.matchesOr(Sensitivity.USUAL_MATCHES);
        return SensitivityPage.of(playing.spend(
                scope.stepsIn(matchup),
                Sensitivity.STEPS,
                runOptions ->
                        Sensitivity.run(matchup, scope, new StudySettings(scenario.seed(), matches, runOptions))));
    }
}
