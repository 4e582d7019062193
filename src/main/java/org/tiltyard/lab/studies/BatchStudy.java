package org.tiltyard.lab.studies;

import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Course;
import org.tiltyard.lab.Effort;
import org.tiltyard.lab.Extent;
import org.tiltyard.lab.Trials;
import org.tiltyard.pack.Matchup;

/** A batch in full detail, with the usual course of its fights. */
public record BatchStudy(Matchup matchup, Batch batch, Course course) {
    public static BatchStudy run(Matchup matchup, long seed, Extent extent, Effort effort) {
        Trials trials = Trials.inDetail(matchup.setup(), seed);
        Batch batch = Batch.run(trials, extent, effort);
        return new BatchStudy(matchup, batch, Course.of(trials, batch, effort.unreported()));
    }
}
