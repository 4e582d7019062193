package org.tiltyard.io.sheets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.history.ExportHistory;
import org.tiltyard.io.history.FormerValues;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.JsonTrees;

/** Finds what looks like an edit in a file, but may only show that the file is out of date. */
final class StaleValues {
    private static final String REPLACED =
            "The file has a value that the pack has since replaced, so it may be out of date.";
    private static final String NO_RECORD = "The pack has no record of exporting this file, so it may be out of date.";

    private final Pack pack;
    private final ExportHistory history;
    private final FormerValues former;
    private @Nullable Pack sample;

    StaleValues(Pack pack, ExportHistory history) {
        this.pack = pack;
        this.history = history;
        former = history.formerValues();
    }

    /** The doubtful ones among a file's changes, each with its reason. */
    Map<Difference, String> among(List<Difference> changes, Reading reading) {
        Map<Difference, String> doubts = new HashMap<>();
        if (reading.isForeignExport(history)) {
            changes.stream().filter(this::replacesAChosenValue).forEach(change -> doubts.put(change, NO_RECORD));
        }
        List<Difference> putBack = changes.stream().filter(former::isUndoneBy).toList();
        if (reading.isUnknownExport()) {
            putBack.forEach(change -> doubts.put(change, REPLACED));
        } else if (reading.origin().isPresent() && !putBack.isEmpty()) {
            putBack.stream()
                    .filter(mayComeFromAnOlderCopy(reading, putBack.size() < changes.size()))
                    .forEach(change -> doubts.put(change, REPLACED));
        }
        return doubts;
    }

    /**
     * An older copy may have been saved over a known file. A file may take back its own edit, though. Away from the export's
     * place, one that also brings new edits is more likely another person's copy under the same name.
     */
    private Predicate<Difference> mayComeFromAnOlderCopy(Reading reading, boolean hasNewEdits) {
        Set<String> own = (reading.certain() || !hasNewEdits) ? reading.ownEdits() : Set.of();
        List<Pack> older = history.recentStatesOf(reading.table(), pack);
        return change -> !own.contains(change.path().toString())
                && older.stream()
                        .anyMatch(state -> JsonTrees.same(Merge.valueAt(state, change.path()), change.after()));
    }

    /** A new row replaces nothing, and a value that is still the sample's is nobody's work. */
    private boolean replacesAChosenValue(Difference change) {
        ValuePath path = change.path();
        return pack.has(path.row())
                && !(sample().has(path.row())
                        && JsonTrees.same(Merge.valueAt(pack, path), Merge.valueAt(sample(), path)));
    }

    private Pack sample() {
        if (sample == null) {
            sample = PackFolder.shipped().pack();
        }
        return sample;
    }
}
