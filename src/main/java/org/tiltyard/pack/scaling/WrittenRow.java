package org.tiltyard.pack.scaling;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.TreeDigest;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A row's tree, and what has been worked out from it. Packs share the rows that they have in common, and so that work too.
 */
public final class WrittenRow {
    private final Table<?> table;
    private final TableShape shape;
    private final ValueCursor cursor;
    private final boolean plain;
    private final Map<Integer, WorkedRow> worked = new ConcurrentHashMap<>();
    private final Map<String, Formula> formulas = new ConcurrentHashMap<>();

    private volatile @Nullable StatRow declaredStat;
    private volatile @Nullable String digest;
    private volatile @Nullable Change lastChange;

    private record Change(ValuePath path, JsonNode value, WrittenRow result) {}

    public WrittenRow(Table<?> table, TableShape shape, String id, JsonNode tree) {
        this.table = table;
        this.shape = shape;
        cursor = ValueCursor.ofRow(table, shape.written(), id, tree);
        boolean mayScale =
                table.storage() != Table.Storage.MANA_XML && !shape.worked().is(Shape.Changes.class);
        plain = !mayScale || !(isBased() || shape.hasFormulaDefaults() || FormulaText.holdsFormula(tree));
    }

    public Table<?> table() {
        return table;
    }

    public TableShape shape() {
        return shape;
    }

    /** The row by itself, with nothing inherited. */
    public ValueCursor cursor() {
        return cursor;
    }

    public ValuePath path() {
        return cursor.path();
    }

    public JsonNode tree() {
        return cursor.value();
    }

    public boolean isBased() {
        return shape.mayBeBased() && tree().hasNonNull(Inheritance.BASED_ON);
    }

    /** Whether it is the same at every level and in every pack. */
    public boolean isPlain() {
        return plain;
    }

    /** Its values in a form that is equal for two rows only if, given equal sources, they play alike. */
    public JsonNode contents() {
        return isBased() ? tree() : cursor.complete();
    }

    public boolean playsAs(WrittenRow other) {
        return equals(other) || JsonTrees.same(contents(), other.contents());
    }

    /** Of its {@link #contents}. It is kept, since the setups of a sweep differ in one row and share the rest. */
    public String digest() {
        String known = digest;
        if (known == null) {
            known = TreeDigest.of(contents());
            digest = known;
        }
        return known;
    }

    /**
     * This row with one value changed. Side B is made anew from all the unsaved changes after every edit, so the last result is kept,
     * and with it what has been worked out from that. A based row's result depends on its base too, and is not.
     */
    public WrittenRow changed(ValuePath path, JsonNode value, Supplier<WrittenRow> making) {
        if (isBased() || value.isContainerNode()) {
            return making.get();
        }
        Change last = lastChange;
        if (last == null || !last.path().equals(path) || !last.value().equals(value)) {
            last = new Change(path, value, making.get());
            lastChange = last;
        }
        return last.result();
    }

    /** It is worked out again only when a row that it was worked out from has changed. */
    public WorkedRow worked(WrittenRows pack, int level) {
        int key = plain ? 1 : level;
        WorkedRow known = worked.get(key);
        if (known == null || !(plain || known.holdsIn(pack))) {
            known = plain
                    ? new WorkedRow(tree(), Binder.bind(tree(), shape.worked(), path()), Map.of())
                    : new RowWorker(pack, level).work(this);
            worked.put(key, known);
        }
        return known;
    }

    Formula formula(String text) {
        return formulas.computeIfAbsent(text, Formula::parse);
    }

    /** For a row of the stats table: what it declares, without the default, which may be a formula that needs the rest. */
    StatRow declaredStat() {
        StatRow known = declaredStat;
        if (known == null) {
            JsonNode bare = cursor.get().with(TableShape.DEFAULT, Value.NOTHING).tree();
            known = Binder.bind(bare, shape.worked(), path()).value() instanceof StatRow stat
                    ? stat
                    : Binder.defaults(StatRow.class);
            declaredStat = known;
        }
        return known;
    }
}
