package org.tiltyard.ui.model.draft;

import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.SourceMerge;
import org.tiltyard.pack.edit.Merge;

/** Two outcomes of a merge, which differ where both sides changed the same value or the same lines of XML. */
public record DraftMerge(Merge values, SourceMerge text) {
    static DraftMerge of(PackSource base, DraftState mine, DraftState theirs, PackFolder folder) {
        return new DraftMerge(
                Merge.of(base.pack(), mine.pack(), theirs.pack()),
                SourceMerge.of(base, mine.text(), theirs.text(), folder.onDisk()));
    }

    DraftState keepingMine() {
        return new DraftState(text.keepingMine(), values.keepingMine());
    }
}
