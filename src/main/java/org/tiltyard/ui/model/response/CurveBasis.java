package org.tiltyard.ui.model.response;

import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.schema.path.ValuePath;

/** What a response curve is played from. */
record CurveBasis(Matchup matchup, ValuePath path, ValueRange range) {
    /** An edit of the number itself leaves the curve as it is. */
    boolean givesTheSameCurveAs(CurveBasis other) {
        ValuePath overrides = Overrides.setPath(matchup.scenarioId());
        return path.equals(other.path)
                && range.equals(other.range)
                && matchup.scenarioId().equals(other.matchup.scenarioId())
                && Difference.between(other.matchup.rules(), matchup.rules()).stream()
                        .allMatch(change -> change.path().equals(path) || overrides.covers(change.path()));
    }
}
