package org.tiltyard.ui.model.draft;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;

/** What turns the saved pack into an edited one. */
record Unsaved(Variant changes, Map<ValuePath, List<ValuePath>> pathsByRow) {
    static final Unsaved NOTHING = new Unsaved(Variant.NONE, Map.of());

    static Unsaved between(Pack saved, Pack edited) {
        Variant changes = Difference.variant(saved, edited);
        return new Unsaved(changes, changes.paths().stream().collect(groupingBy(ValuePath::row)));
    }

    /** Whether one of the changes lies at, inside or around a path. */
    boolean touches(ValuePath path) {
        return (path.isTable() ? pathsByRow.keySet() : pathsByRow.getOrDefault(path.row(), List.of()))
                .stream().anyMatch(changed -> changed.covers(path) || path.covers(changed));
    }
}
