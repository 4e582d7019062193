package org.tiltyard.styles.action.bot;

import java.util.Arrays;
import org.tiltyard.styles.action.rows.Condition;

/**
 * Finds the rules of one index whose conditions hold for one bot. It remembers the last answer for the cues and for each sense, and
 * looks at the rules again only when a cue changes or a reading crosses a threshold.
 */
final class RuleFilter {
    /** The band that a sense's last reading lay in. */
    private static final class Band {
        private final RuleIndex.Bands bands;
        private final Condition.Sense sense;
        private final long askers;
        private double least = Double.POSITIVE_INFINITY;
        private double most = Double.NEGATIVE_INFINITY;
        private long allowed;

        Band(RuleIndex.Bands bands) {
            this.bands = bands;
            sense = bands.sense();
            askers = bands.askers();
        }

        long allowedAt(double reading) {
            if (reading < least || reading > most) {
                int band = bands.bandOf(reading);
                least = bands.least(band);
                most = bands.most(band);
                allowed = bands.allowedIn(band);
            }
            return allowed;
        }
    }

    private final RuleIndex index;
    private final Band[] bands;
    private int lastCues;
    private long allowedByCues;

    RuleFilter(RuleIndex index) {
        this.index = index;
        bands = new Band[index.senses().size()];
        Arrays.setAll(bands, place -> new Band(index.senses().get(place)));
        allowedByCues = index.allowedByCues(lastCues);
    }

    int firstPlace() {
        return index.firstPlace();
    }

    /** A bit for each rule whose conditions hold, and whose kind of action the fighter is free for. */
    long candidates(Senses senses, int cues, Freedom freedom) {
        if (cues != lastCues) {
            lastCues = cues;
            allowedByCues = index.allowedByCues(cues);
        }
        long candidates = allowedByCues & index.allowedBy(freedom);
        for (Band band : bands) {
            if ((candidates & band.askers) != 0) {
                candidates &= band.allowedAt(senses.read(band.sense));
            }
        }
        return candidates;
    }
}
