package org.tiltyard.pack;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.Binder;
import org.tiltyard.schema.Binding;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.Table;

/** A row's tree, read into its record once. Packs share the rows that they have in common, and so that work too. */
final class Row {
    private final Spot spot;
    private volatile @Nullable Binding binding;

    Row(Table<?> table, String id, JsonNode tree) {
        spot = Spot.ofRow(table, id, tree);
    }

    Spot spot() {
        return spot;
    }

    Binding binding() {
        Binding known = binding;
        if (known == null) {
            known = Binder.bind(spot.value(), spot.shape(), spot.path());
            binding = known;
        }
        return known;
    }
}
