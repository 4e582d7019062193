package org.tiltyard.cli.studies;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.options.Ranges;
import org.tiltyard.cli.options.ScenarioOptions;
import org.tiltyard.cli.options.SearchOptions;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.cli.output.PageOutput;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.report.pages.TuningPage;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.lab.search.Tuning;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "tune",
        description =
                "Find the smallest change that meets some targets. Exits with 0 only when fresh seeds confirm them all.",
        footer = {
            "  tiltyard tune skirmish --vary fighters.captain.health=100:3000 \\", "    --target winRate=0.4",
            "  tiltyard tune skirmish --vary fighters.captain.might=0.5:3 \\",
                    "    --target average:winRate=0.8 --target average:seconds=10:30"
        })
public final class TuneCommand implements Callable<Integer> {
    private static final String BOUNDS = "PATH=LOW:HIGH";

    @Mixin
    private ScenarioOptions scenario;

    @Option(
            names = "--vary",
            paramLabel = BOUNDS,
            required = true,
            arity = "1..*",
            description = "A value that may move.")
    private List<String> bounds;

    @Option(
            names = "--target",
            paramLabel = "[BOT:]MEASURE=VALUE",
            arity = "1..*",
            description =
                    "VALUE is LOW:HIGH, or one number, which is met within 2 points for a rate and 2%% otherwise. Default: the pack's targets for the scenario.")
    private List<String> targets = new ArrayList<>();

    @Option(
            names = "--best-play",
            description = "Tune against the best short bots that a search finds, at the start and again at the answer.")
    private boolean bestPlay;

    @Mixin
    private SearchOptions search;

    @Mixin
    private MatchOptions playing;

    @Mixin
    private PageOutput output;

    @Override
    public Integer call() {
        PackFolder folder = scenario.pack().stored();
        output.check(folder);
        Matchup matchup = scenario.matchup();
        List<VariedValue> variedValues = bounds.stream()
                .map(typed -> Ranges.varied(matchup, Ranges.split(typed, BOUNDS)))
                .toList();
        List<Goal> goals = targets.stream().map(Goal::parse).toList();
        Tuning tuning = playing.spend(
                MatchOptions.UNKNOWN,
                runOptions -> Tuning.run(
                        matchup,
                        variedValues,
                        goals,
                        search.bestPlayIf(bestPlay, scenario.seed()),
                        new StudySettings(scenario.seed(), playing.matches(), runOptions)));
        output.show(TuningPage.of(tuning).withWarningsFrom(folder.source()));
        return tuning.reached() ? ExitStatus.DONE : ExitStatus.MISSED;
    }
}
