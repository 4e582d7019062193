package org.tiltyard.cli.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.pack.edit.Assignments;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The two sides of a comparison. */
public final class SidesOptions {
    @Mixin
    private ScenarioOptions scenario;

    @Option(
            names = "--a",
            paramLabel = "VARIANT",
            description = "A's variant: an id in the pack, or a file. Default: the pack as it is.")
    private @Nullable String variantA;

    @Option(names = "--set-a", paramLabel = "PATH=VALUE", description = "Change a value for A, as --set does for B.")
    private List<String> assignmentsA = new ArrayList<>();

    @Option(names = "--b", paramLabel = "VARIANT", description = "B's variant.")
    private @Nullable String variantB;

    @Option(names = "--b-scenario", paramLabel = "SCENARIO", description = "Another scenario for B.")
    private @Nullable String scenarioB;

    @Option(names = "--by-bot", description = "Compare again with each of the pack's bots playing blue.")
    private boolean byBot;

    @Option(names = "--best-play", description = "Let the best short bot that a search finds for each side play blue.")
    private boolean bestPlay;

    @Mixin
    private SearchOptions search;

    @Mixin
    private PrecisionOptions playing;

    public PackOptions pack() {
        return scenario.pack();
    }

    public CompareStudy compare() {
        Matchup plainA = scenario.side(variantA, null);
        Matchup a = plainA.with(Assignments.read(assignmentsA, plainA));
        Matchup b = scenario.withSets(scenario.side(variantB, scenarioB));
        Optional<BestPlay> best = search.bestPlayIf(bestPlay, scenario.seed());
        return playing.spend(
                matches -> CompareStudy.stepsIn(a, b, matches, byBot, best),
                (extent, runOptions) -> CompareStudy.run(a, b, scenario.seed(), extent, byBot, best, runOptions));
    }
}
