package org.tiltyard.cli.studies;

import java.util.List;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.options.Ranges;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.pages.SweepPage;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.Sweep;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description = "Try one or two values over a range.",
        footer = "  tiltyard sweep skirmish --vary moves.heavy.damage=60:120:10")
public final class SweepCommand extends ScenarioCommand {
    private static final String RANGE = "PATH=FROM:TO:STEP";

    @Option(
            names = "--vary",
            paramLabel = RANGE,
            required = true,
            description = "Give it once for a curve, or twice for a grid.")
    private List<String> ranges;

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            defaultValue = "winRate",
            description = "What to report. Default: winRate.")
    private String measure;

    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        Measure measured = Measure.named(measure);
        List<Sweep.Axis> axes = ranges.stream()
                .map(range -> Ranges.split(range, RANGE))
                .map(parts -> Sweep.Axis.of(Ranges.varied(matchup, parts), parts.get(3)))
                .toList();
        return SweepPage.of(playing.spend(
                (long) Sweep.grid(axes).size() * playing.matches(),
                runOptions -> Sweep.run(
                        matchup, axes, measured, new StudySettings(scenario.seed(), playing.matches(), runOptions))));
    }
}
