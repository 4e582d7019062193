package org.tiltyard.ui.model.draft;

import java.util.List;
import java.util.Optional;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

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

    /**
     * Nothing when the edit makes no difference.
     *
     * @throws BadInput when it would leave an unsound pack
     */
    Optional<DraftState> edited(Variant edit) {
        Pack next = pack.edited(edit);
        List<Difference> made = Difference.between(pack, next);
        return made.isEmpty()
                ? Optional.empty()
                : Optional.of(new DraftState(touchesXml(made) ? NewEntries.textFor(text, pack, next) : text, next));
    }

    boolean hasXmlAsEdited() {
        return !touchesXml(Difference.between(text.pack(), pack));
    }

    private static boolean touchesXml(List<Difference> changes) {
        return changes.stream()
                .anyMatch(change -> Tables.isManaXml(change.path().table()));
    }
}
