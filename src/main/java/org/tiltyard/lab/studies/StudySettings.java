package org.tiltyard.lab.studies;

import java.util.List;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.sim.space.Geometry;

/** What every study is run with: a batch seed, the number of matches for each thing that it tries, and how to run them. */
public record StudySettings(long seed, int matches, RunOptions runOptions) {
    /** One match has no spread to estimate. */
    public static final int FEWEST_MATCHES = 2;

    MatchSeries series(Matchup matchup, Measure... measures) {
        return runOptions.store().series(matchup, seed, List.of(measures));
    }

    public Batch batch(Matchup matchup, Measure... measures) {
        return Batch.run(series(matchup, measures), matches, runOptions);
    }

    public StudySettings withMatches(long other) {
        return new StudySettings(
                seed, (int) Geometry.clamp((double) other, FEWEST_MATCHES, MatchCount.MOST_MATCHES), runOptions);
    }
}
