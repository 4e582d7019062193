package org.tiltyard.cli.play;

import java.util.List;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.studies.ScenarioCommand;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.play.RankPage;
import org.tiltyard.lab.studies.Ranking;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rank",
        description = "Play several variants against the saved pack on the same seeds, and put them in order.",
        footer = {
            "  tiltyard rank skirmish lighter-heavy sharper.json",
            "  tiltyard rank skirmish sword.json:120 shield.json:80 boots.json:30"
        })
public final class RankCommand extends ScenarioCommand {
    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "VARIANT[:COST]",
            description = "An id in the pack or a file, and what it costs the player.")
    private List<String> variants;

    @Option(
            names = "--measure",
            paramLabel = "NAME",
            defaultValue = "winRate",
            description = "What to rank by. Default: winRate.")
    private String measure;

    @Option(names = "--lowest", description = "The lowest value of the measure is best.")
    private boolean lowest;

    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        List<Ranking.Candidate> candidates = variants.stream()
                .map(typed -> Ranking.Candidate.parse(typed, scenario::matchup))
                .toList();
        Ranking.Aim aim = new Ranking.Aim(Measure.named(measure), lowest);
        Ranking ranking = playing.spend(
                (long) candidates.size() * playing.matches(),
                runOptions -> Ranking.run(
                        matchup, candidates, aim, new StudySettings(scenario.seed(), playing.matches(), runOptions)));
        return RankPage.of(ranking, scenario.seed());
    }
}
