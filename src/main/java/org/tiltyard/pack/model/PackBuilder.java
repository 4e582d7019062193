package org.tiltyard.pack.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.linked.Link;
import org.tiltyard.pack.linked.LinkedRows;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.ValueCursor;

/** Applies a variant's changes one after another, to a copy of a pack's tables. */
final class PackBuilder {
    private final Map<String, Map<String, WrittenRow>> tables;
    private final Set<String> copied = new HashSet<>();
    private final Map<ValuePath, JsonNode> plainChanges = new LinkedHashMap<>();

    /** It shows each change as soon as it is made, and leaves this class only after the last. */
    private Pack pack;

    private boolean statsChanged;

    PackBuilder(Pack before, Map<String, Map<String, WrittenRow>> tables) {
        this.tables = new HashMap<>(tables);
        pack = new Pack(before.title(), this.tables, before.shapes(), before.linked());
    }

    /** @param problems takes the changes that lead nowhere */
    PackBuilder apply(Variant variant, List<Problem> problems) {
        variant.changes().forEach((path, value) -> {
            try {
                if (!path.isRow()) {
                    reshape();
                }
                if (!path.isRow() && RelativeChange.isNeededFor(path, value)) {
                    new RelativeChange(pack, value, this::write).applyAt(path);
                } else {
                    write(path, value);
                }
            } catch (BadInput refusal) {
                problems.addAll(refusal.problems());
            }
        });
        reshape();
        return this;
    }

    /** Changes one field of some rows by a formula of {@code value}. */
    PackBuilder applyToAll(List<ValuePath> paths, JsonNode formula) {
        new RelativeChange(pack, formula, this::write).applyToAll(paths);
        return this;
    }

    Pack pack() {
        return pack;
    }

    /** The changes that were made, each to one path and with no need of the layers beneath. */
    Variant plainChanges() {
        return new Variant(plainChanges);
    }

    /** Every table's shape in a pack with these stats, and that of each source's rows. */
    static Map<String, TableShape> shapesFor(Collection<WrittenRow> stats, LinkedRows linked) {
        Shape.Group declared = TableShape.statsOf(stats);
        Map<String, TableShape> shapes = new HashMap<>();
        Tables.ALL.forEach(table -> shapes.put(table.name(), TableShape.of(table, declared)));
        linked.links().forEach(link -> shapes.put(keyOf(link), link.narrowed(TableShape.of(link.table(), declared))));
        return Map.copyOf(shapes);
    }

    PackBuilder withoutLeftOut() {
        pack.linked()
                .leftOut()
                .keySet()
                .forEach(row -> rowsToChange(Tables.named(row.table())).remove(row.id()));
        return this;
    }

    private static String keyOf(Link link) {
        return link.table().name() + "." + link.source();
    }

    /** A linked row has its source's shape, and that source's values wherever it has none of its own. */
    private WrittenRow rowOf(Table<?> table, String id, JsonNode tree) {
        return pack.linked()
                .linkOf(table.path(id))
                .map(link ->
                        new WrittenRow(table, requireNonNull(pack.shapes().get(keyOf(link))), id, link.completed(tree)))
                .orElseGet(() -> new WrittenRow(table, pack.tableShape(table), id, tree));
    }

    private void write(ValuePath path, JsonNode value) {
        Table<?> table = Tables.named(path.table());
        if (!path.isRow()) {
            WrittenRow row =
                    pack.holderOf(path).changed(path, value, () -> rowOf(table, path.id(), rowWith(path, value)));
            rowsToChange(table).put(path.id(), row);
        } else if (value.isNull()) {
            // Looking the row up refuses one that is not there.
            WrittenRow gone = pack.holderOf(path);
            rowsToChange(table).remove(gone.path().id());
        } else {
            rowsToChange(table).put(path.id(), rowOf(table, path.id(), value));
        }
        statsChanged |= table.equals(StatRow.TABLE);
        plainChanges.remove(path);
        plainChanges.put(path, value);
    }

    /** The row that a path lies in, with the value at that path replaced. */
    private JsonNode rowWith(ValuePath path, JsonNode value) {
        ValueCursor row = pack.inheritanceOf(path).cursor();
        Optional<ValuePath> overridden = Overrides.overriddenBy(path);
        if (overridden.isEmpty()) {
            return row.with(path.fields(), FormulaText.asWritten(value));
        }
        ObjectNode set = Overrides.setOf(pack, path.id()).toJson();
        if (value.isNull()) {
            set.remove(overridden.get().toString());
        } else {
            set.set(overridden.get().toString(), value);
        }
        return row.with(Overrides.setPath(path.id()).fields(), set);
    }

    /** The rows that have stats get their new shape once after a run of changes to the stats. */
    private void reshape() {
        if (!statsChanged) {
            return;
        }
        statsChanged = false;
        pack = new Pack(
                pack.title(),
                tables,
                shapesFor(pack.rowsOf(StatRow.TABLE.name()).values(), pack.linked()),
                pack.linked());
        for (Table<?> table : Tables.ALL) {
            if (TableShape.followsStats(table, pack.tableShape(table))) {
                rowsToChange(table).replaceAll((id, row) -> rowOf(table, id, row.tree()));
            }
        }
    }

    private Map<String, WrittenRow> rowsToChange(Table<?> table) {
        if (copied.add(table.name())) {
            tables.put(table.name(), new LinkedHashMap<>(pack.rowsOf(table.name())));
        }
        return pack.rowsOf(table.name());
    }
}
