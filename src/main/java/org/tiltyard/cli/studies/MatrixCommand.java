package org.tiltyard.cli.studies;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.options.SeedOption;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.pages.MatrixPage;
import org.tiltyard.lab.report.play.EqualCostPage;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.matrix.Contender;
import org.tiltyard.lab.studies.matrix.EqualCost;
import org.tiltyard.lab.studies.matrix.Matrix;
import org.tiltyard.pack.model.Pack;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "matrix",
        description = "Play every entry against every other, from both sides.",
        footer = {
            "  tiltyard matrix fighters.bandit fighters.thrower fighters.wolf",
            "  tiltyard matrix stances.high stances.middle stances.low --against hero"
        })
public final class MatrixCommand extends UnitGridCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "UNIT",
            description = "A unit, UNIT:STANCE, or stances.ID for the first fighter that has it.")
    private List<String> entries;

    @Option(
            names = "--equal-cost",
            paramLabel = "COST",
            description =
                    "Field as many of each entry as this buys, and suggest the price at which each would be even.")
    private @Nullable String equalCost;

    @Mixin
    private SeedOption seed;

    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Pack edited) {
        List<Contender> rows = Contender.allNamed(edited, entries);
        List<Contender> columns = Contender.allNamed(edited, opponentsOf(entries));
        return equalCost == null
                ? oneOnOne(edited, rows, columns)
                : atEqualCost(edited, rows, columns, Prices.budget("--equal-cost", equalCost));
    }

    private Page oneOnOne(Pack edited, List<Contender> rows, List<Contender> columns) {
        return MatrixPage.of(playing.spend(
                Matrix.matchesIn(rows, columns, playing.matches()),
                runOptions -> Matrix.run(edited, rows, columns, settings(runOptions))));
    }

    private Page atEqualCost(Pack edited, List<Contender> rows, List<Contender> columns, double budget) {
        List<Contender> armies = EqualCost.bought(edited, rows, budget);
        List<Contender> foes = EqualCost.bought(edited, columns, budget);
        return EqualCostPage.of(playing.spend(
                EqualCost.stepsIn(armies, foes, playing.matches()),
                runOptions -> EqualCost.run(edited, armies, foes, budget, settings(runOptions))));
    }

    private StudySettings settings(RunOptions runOptions) {
        return new StudySettings(seed.value(), playing.matches(), runOptions);
    }
}
