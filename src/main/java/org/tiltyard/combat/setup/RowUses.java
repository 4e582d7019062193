package org.tiltyard.combat.setup;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Rows;

/** Which rows a setup was built from, and at which levels. Any thread may use it. */
public final class RowUses {
    /** @param asASource whether another row was only worked out from it, as from its base */
    private record Use(int level, boolean asASource) {}

    private final Map<ValuePath, Set<Use>> uses = new ConcurrentHashMap<>();

    RowUses() {}

    /** No other row can change the setup's matches. */
    public Set<ValuePath> rows() {
        return Set.copyOf(uses.keySet());
    }

    /** A row's own uses count before those of rows that are worked out from it. It is 1 for a row that is not used. */
    public int lowestLevelOf(ValuePath row) {
        return usesOf(row)
                .min(Comparator.comparing(Use::asASource).thenComparingInt(Use::level))
                .map(Use::level)
                .orElse(1);
    }

    /** @param rows as they are at that level */
    void note(ValuePath row, int level, Rows rows) {
        if (add(row, new Use(level, false))) {
            rows.sourcesOf(row).forEach(source -> add(source, new Use(level, true)));
        }
    }

    private boolean add(ValuePath row, Use use) {
        return uses.computeIfAbsent(row, first -> ConcurrentHashMap.newKeySet()).add(use);
    }

    private Stream<Use> usesOf(ValuePath row) {
        return uses.getOrDefault(row, Set.of()).stream();
    }
}
