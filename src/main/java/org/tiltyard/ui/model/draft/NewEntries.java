package org.tiltyard.ui.model.draft;

import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.Variant;

/**
 * A save takes an XML entry that has gone, and a like one that has come, for a rename, and gives the new one the old one's drops.
 * Where a designer has added the one and deleted the other in two steps, they are two monsters.
 */
final class NewEntries {
    private NewEntries() {}

    /** The text for an edit. It gains the new entries and keeps the deleted ones, so that a deletion can still be taken back. */
    static PackSource textFor(PackSource text, Pack before, Pack after) {
        boolean adds = !entriesOnlyIn(after, before).isEmpty();
        boolean deletes = !entriesOnlyIn(before, after).isEmpty();
        if (adds == deletes) {
            return text;
        }
        Variant deleted = entriesOnlyIn(text.pack(), after);
        return deleted.isEmpty() || entriesOnlyIn(after, text.pack()).isEmpty()
                ? text
                : text.with(text.pack().with(Difference.variant(text.pack(), after.with(deleted))));
    }

    private static Variant entriesOnlyIn(Pack one, Pack other) {
        return Difference.variant(other, one)
                .where(path -> path.isRow() && Tables.isManaXml(path.table()) && !other.has(path));
    }
}
