package org.tiltyard.cli.options;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.schema.problem.BadInput;
import picocli.CommandLine.Option;

/** The limits of a search for bots. */
public final class SearchOptions {
    @Option(
            names = "--rules",
            paramLabel = "N",
            description = "The most rules that a searched bot may have. Default: " + SearchLimits.USUAL_RULES + ".")
    private int rules = SearchLimits.USUAL_RULES;

    @Option(
            names = "--max-matches",
            paramLabel = "N",
            description = "The most matches that a search for bots may play. Default: " + SearchLimits.USUAL_MATCHES
                    + " for exploits, and " + SearchLimits.USUAL_FOR_BEST_PLAY + " for each best play.")
    private @Nullable Integer matches;

    public SearchLimits forExploits() {
        return new SearchLimits(rules, requireNonNullElse(matches, SearchLimits.USUAL_MATCHES));
    }

    public SearchLimits forBestPlay() {
        return new SearchLimits(rules, requireNonNullElse(matches, SearchLimits.USUAL_FOR_BEST_PLAY));
    }

    /** @throws BadInput when limits were given for a search that was not asked for */
    public Optional<BestPlay> bestPlayIf(boolean asked, long seed) {
        if (!asked && (matches != null || rules != SearchLimits.USUAL_RULES)) {
            throw BadInput.of("--rules and --max-matches limit the search of --best-play, which was not asked for.");
        }
        return asked ? Optional.of(new BestPlay(forBestPlay(), seed)) : Optional.empty();
    }
}
