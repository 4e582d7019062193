package org.tiltyard.ui.model.draft;

import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;

/**
 * One step of a draft's history.
 *
 * @param text what the pack's rows are spliced into when they are saved
 */
record DraftState(PackSource text, Pack pack) {
    DraftState(PackSource text) {
        this(text, text.pack());
    }

    PackSource written() {
        return pack.equals(text.pack()) ? text : text.with(toWrite());
    }

    /** Only real differences are written, so that a value changed and changed back leaves its file alone. */
    Pack toWrite() {
        return text.pack().with(Difference.variant(text.pack(), pack));
    }
}
