package org.tiltyard.lab.studies;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.lab.run.Comparison;
import org.tiltyard.lab.run.MatchCount;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.MatchStore;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.TimeCurves;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;

/** A comparison in full detail, and if asked for, the same under each of the pack's bots. */
public record CompareStudy(
        BatchStudy a, BatchStudy b, long seed, Comparison comparison, Map<String, Comparison> byBot) {
    public static CompareStudy run(
            Matchup a, Matchup b, long seed, MatchCount extent, boolean byBot, RunOptions runOptions) {
        MatchStore store = runOptions.store();
        MatchSeries first = store.series(a, seed);
        MatchSeries second = a.playsAs(b) ? first : store.series(b, seed);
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
                skills);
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
