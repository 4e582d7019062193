package org.tiltyard.lab.report;

import java.util.Optional;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Frames;

/** How a response curve shows the values of its number: as the pack stores them or, for a time, perhaps in frames. */
public record NumberAxis(Optional<Frames> frames) {
    public double shown(double stored) {
        return frames.map(rate -> rate.count(stored)).orElse(stored);
    }

    public double stored(double shown) {
        return frames.map(rate -> rate.seconds(shown)).orElse(shown);
    }

    public String symbol() {
        return frames.isPresent() ? Frames.SYMBOL : "";
    }

    /** Such as "0.4" or "24f". */
    public String written(double stored) {
        return Numbers.plain(shown(stored)) + symbol();
    }
}
