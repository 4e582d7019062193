package org.tiltyard.lab.studies;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.batch.TimeCurves;
import org.tiltyard.lab.breakpoints.Crossing;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.rosters.RowUsers;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.MatchStore;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;

/**
 * A comparison in full detail, and if asked for, the same under each of the pack's bots.
 *
 * @param bestPlay the bots that played blue in place of the scenario's own, if it was a comparison of best play
 * @param crossings the counts of hits to fell that differ between A and B
 * @param users who uses each row that B changes
 */
public record CompareStudy(
        BatchStudy a,
        BatchStudy b,
        long seed,
        Comparison comparison,
        Map<String, Comparison> byBot,
        Optional<BestPlay.Pair> bestPlay,
        List<Crossing> crossings,
        List<RowUsers> users) {
    public static CompareStudy run(
            Matchup a, Matchup b, long seed, MatchCount extent, boolean byBot, RunOptions runOptions) {
        return run(a, b, seed, extent, byBot, Optional.empty(), runOptions);
    }

    /** @param search finds the bots that play blue under A and under B, if the scenario's own are not to */
    public static CompareStudy run(
            Matchup a,
            Matchup b,
            long seed,
            MatchCount extent,
            boolean byBot,
            Optional<BestPlay> search,
            RunOptions runOptions) {
        Optional<BestPlay.Pair> bestPlay = search.map(best -> best.search(a, b, runOptions));
        MatchStore store = runOptions.store();
        MatchSeries first = store.series(bestPlay.map(pair -> pair.a().fight()).orElse(a), seed);
        MatchSeries second = a.playsAs(b)
                ? first
                : store.series(bestPlay.map(pair -> pair.b().fight()).orElse(b), seed);
        Comparison comparison = Comparison.run(first, second, extent, runOptions, soFar -> {});
        Map<String, Comparison> skills = new LinkedHashMap<>();
        for (String bot : byBot ? botsOf(a, b) : List.<String>of()) {
            skills.put(
                    bot,
                    Comparison.run(
                            store.series(Rosters.withBot(a, bot), seed, List.of()),
                            store.series(Rosters.withBot(b, bot), seed, List.of()),
                            comparison.a().matches(),
                            runOptions));
        }
        return new CompareStudy(
                new BatchStudy(a, comparison.a(), TimeCurves.of(first, comparison.a(), runOptions.unreported())),
                new BatchStudy(b, comparison.b(), TimeCurves.of(second, comparison.b(), runOptions.unreported())),
                seed,
                comparison,
                skills,
                bestPlay,
                Crossing.between(a, b, runOptions),
                RowUsers.ofChanges(a, b));
    }

    /** How many steps of progress {@link #run} reports, at so many matches a side. */
    public static long stepsIn(Matchup a, Matchup b, int matches, boolean byBot, Optional<BestPlay> search) {
        return (1L + (byBot ? botsOf(a, b).size() : 0)) * matches
                + search.map(best -> 2L * best.limits().matches()).orElse(0L);
    }

    /** The fights of A and of B, as they were played. */
    public List<Matchup> fights() {
        return bestPlay.map(pair -> List.of(pair.a().fight(), pair.b().fight()))
                .orElse(List.of(a.matchup(), b.matchup()));
    }

    /** The bots that can play both sides of the comparison. */
    public static List<String> botsOf(Matchup a, Matchup b) {
        return Rosters.botsFor(a).stream().filter(Rosters.botsFor(b)::contains).toList();
    }

    /** What B changes, value by value, under the paths that would keep each change. */
    public List<Difference> changes() {
        return Overrides.differences(asSaved(a.matchup()), asSaved(b.matchup()));
    }

    /** Those of B's changes that would be lost if they were saved under the paths that B gives them. */
    public Variant changedOverrides() {
        Matchup changed = b.matchup();
        return changed.variantToSave()
                .where(path -> !changed.variant().changes().containsKey(path));
    }

    private static Pack asSaved(Matchup side) {
        return side.pack().with(side.variantToSave());
    }
}
