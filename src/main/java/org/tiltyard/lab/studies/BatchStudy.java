package org.tiltyard.lab.studies;

import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.batch.TimeCurves;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;

/** A batch in full detail, with the health and DPS of its fights over time. */
public record BatchStudy(Matchup matchup, Batch batch, TimeCurves timeCurves) {
    public static BatchStudy run(Matchup matchup, long seed, MatchCount extent, RunOptions runOptions) {
        MatchSeries series = runOptions.store().series(matchup, seed);
        Batch batch = Batch.run(series, extent, runOptions);
        return new BatchStudy(matchup, batch, TimeCurves.of(series, batch, runOptions.unreported()));
    }
}
