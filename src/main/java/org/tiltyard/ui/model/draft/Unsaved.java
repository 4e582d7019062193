package org.tiltyard.ui.model.draft;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;

/** What turns the saved pack into an edited one. */
final class Unsaved {
    private final Variant changes;

    /** Filled in as it is asked for, since there may be thousands of changed rows and only a few on show. */
    private final Map<ValuePath, List<ValuePath>> pathsByRow = new HashMap<>();

    Unsaved(Pack saved, Pack edited) {
        changes = Difference.variant(saved, edited);
    }

    Variant changes() {
        return changes;
    }

    /** Whether one of the changes lies at, inside or around a path. */
    boolean touches(ValuePath path) {
        return pathsByRow.computeIfAbsent(path.isTable() ? path : path.row(), this::pathsIn).stream()
                .anyMatch(changed -> changed.covers(path) || path.covers(changed));
    }

    private List<ValuePath> pathsIn(ValuePath holder) {
        return changes.paths().stream().filter(holder::covers).toList();
    }
}
