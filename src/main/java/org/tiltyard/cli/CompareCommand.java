package org.tiltyard.cli;

import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Comparison;
import org.tiltyard.lab.Trials;
import org.tiltyard.lab.Wording;
import org.tiltyard.pack.Matchup;
import org.tiltyard.schema.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compare",
        description = "Play A and B on the same seeds, and report the difference. --set applies to B.",
        footer = {
            "  tiltyard compare skirmish --set moves.heavy.damage=80",
            "  tiltyard compare skirmish --b lighter-heavy --matches 10000"
        })
final class CompareCommand implements Runnable {
    @Mixin
    private ScenarioOptions scenario;

    @Option(
            names = "--a",
            paramLabel = "VARIANT",
            description = "A's variant: an id in the pack, or a file. Default: the pack as it is.")
    private @Nullable String variantA;

    @Option(names = "--b", paramLabel = "VARIANT", description = "B's variant.")
    private @Nullable String variantB;

    @Option(names = "--b-scenario", paramLabel = "SCENARIO", description = "Another scenario for B.")
    private @Nullable String scenarioB;

    @Mixin
    private EffortOptions effort;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Matchup a = scenario.side(variantA, null);
        Matchup b = scenario.withSets(scenario.side(variantB, scenarioB));
        Comparison comparison = effort.spend(
                effort.matches(),
                how -> Comparison.run(
                        Trials.of(a.setup(), scenario.seed()),
                        Trials.of(b.setup(), scenario.seed()),
                        effort.matches(),
                        how));
        boolean deterministic = comparison.a().deterministic() && comparison.b().deterministic();
        output.result(
                () -> Results.of(comparison),
                () -> a.title() + ", " + Numbers.count(effort.matches()) + " pairs of matches\n\n" + table(comparison)
                        + "\n\n" + Wording.verdict(comparison) + (deterministic ? "\n" + Wording.DETERMINISTIC : ""));
    }

    private static TextTable table(Comparison comparison) {
        Batch a = comparison.a();
        Batch b = comparison.b();
        return new TextTable()
                .row("", "A", "B", "B - A")
                .row("Blue's win rate", Wording.winRate(a), Wording.winRate(b), Wording.points(comparison.winRate()))
                .row("95% interval", Wording.winRateBounds(a), Wording.winRateBounds(b))
                .row("Blue / red / draw", Wording.wins(a), Wording.wins(b))
                .row(
                        "Length",
                        Wording.seconds(a.seconds()),
                        Wording.seconds(b.seconds()),
                        Wording.secondsChange(comparison.seconds()));
    }
}
