package org.tiltyard.pack.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.linked.LinkedRows;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.pack.scaling.RowWorker;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.pack.scaling.WrittenRows;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Tables of rows. It is immutable: a change makes a new pack, which shares all that did not change. Its cursors and trees
 * show rows as they are written, with formulas and {@code basedOn}. Its records are worked out, for level 1.
 */
public final class Pack implements Rows, WrittenRows {
    public static final int FORMAT = 1;
    public static final int MOST_ROWS = 100_000;

    static final Pack EMPTY =
            new Pack("", Map.of(), PackBuilder.shapesFor(List.of(), LinkedRows.NONE), LinkedRows.NONE);

    private final String title;
    private final Map<String, TableShape> shapes;
    private final Map<String, Map<String, WrittenRow>> tables;
    private final LinkedRows linked;
    private final Soundness soundness = new Soundness();

    Pack(String title, Map<String, Map<String, WrittenRow>> tables, Map<String, TableShape> shapes, LinkedRows linked) {
        this.linked = linked;
        this.shapes = shapes;
        this.title = title;
        this.tables = tables;
    }

    /** Takes the rows as they are. {@link #problems()} says what is wrong with them. */
    public static Pack of(String title, Map<ValuePath, JsonNode> rows) {
        return of(title, rows, LinkedRows.NONE);
    }

    /** The same, where some of the rows lie in a game's own files. */
    public static Pack of(String title, Map<ValuePath, JsonNode> rows, LinkedRows linked) {
        Map<String, TableShape> shapes =
                linked.links().isEmpty() ? EMPTY.shapes : PackBuilder.shapesFor(List.of(), linked);
        Variant all = new Variant(rows);
        // The stats come first, since declaring one makes every row that has stats again.
        return new Pack(title, Map.of(), shapes, linked)
                .with(all.where(path -> path.table().equals(StatRow.TABLE.name())))
                .with(all.where(path -> !path.table().equals(StatRow.TABLE.name())));
    }

    /** This pack without the linked rows that have since been left out. */
    public Pack leavingOut(LinkedRows fewer) {
        return new Pack(title, tables, shapes, fewer).builder().withoutLeftOut().pack();
    }

    public LinkedRows linked() {
        return linked;
    }

    public String title() {
        return title;
    }

    @Override
    public List<String> ids(Table<?> table) {
        return List.copyOf(rowsOf(table.name()).keySet());
    }

    public boolean has(ValuePath row) {
        return row.isRow() && rowsOf(row.table()).containsKey(row.id());
    }

    @Override
    public <R> R row(Table<R> table, String id) {
        return atLevel(1).row(table, id);
    }

    @Override
    public Rows atLevel(int level) {
        return new RowsAtLevel(this, level);
    }

    @Override
    public Set<ValuePath> sourcesOf(ValuePath row) {
        return atLevel(1).sourcesOf(row);
    }

    /** A table's shape with this pack's stats in it, as a spreadsheet or a grid lays it out. */
    public Shape shapeOf(Table<?> table) {
        return tableShape(table).worked();
    }

    /** A row that the pack lacks, with no values yet. */
    public ValueCursor emptyRow(Table<?> table, String id) {
        return ValueCursor.ofRow(table, tableShape(table).written(), id, JsonNodeFactory.instance.objectNode());
    }

    /** As {@link #cursor}, with formulas worked out for a level. One that cannot be worked out stays as it is. */
    public ValueCursor workedCursor(ValuePath path, int level) {
        WrittenRow row = holderOf(path);
        if (row.isPlain()
                || Overrides.overriddenBy(path).isPresent()
                || path.last().equals(Inheritance.BASED_ON)) {
            return cursor(path);
        }
        return row.cursor().holding(row.worked(this, level).tree()).descend(path.fields());
    }

    /**
     * As {@link #workedCursor}, for a value that is to leave the program.
     *
     * @throws BadInput when its row's formulas give no sound values at this level
     */
    public ValueCursor checkedCursor(ValuePath path, int level) {
        WrittenRow row = holderOf(path);
        if (!row.isPlain()) {
            BadInput.throwIfAny(row.worked(this, level).binding().problems());
        }
        return workedCursor(path, level);
    }

    /** The row that a value is inherited from. Nothing when its own row gives it, or it is the default. */
    public Optional<ValuePath> inheritedFrom(ValuePath path) {
        Inheritance inheritance = inheritanceOf(path);
        int layer = inheritance.layerOf(path.fields(), 0);
        return layer == 0 || layer == inheritance.layers().size()
                ? Optional.empty()
                : Optional.of(inheritance.layers().get(layer).path());
    }

    /** What a formula at a path may name, for checking and completing one as it is typed. */
    public Scope scopeAt(ValuePath path, int level) {
        return new RowWorker(this, level).scopeAt(path);
    }

    public Inheritance inheritanceOf(ValuePath path) {
        return Inheritance.of(holderOf(path), this);
    }

    /**
     * The value at a path, with its declaration.
     *
     * @throws BadInput when the path leads nowhere
     */
    public ValueCursor cursor(ValuePath path) {
        return Overrides.overriddenBy(path)
                .map(overridden -> overrideAt(path, overridden))
                .orElseGet(() -> inheritanceOf(path).cursor().descend(path.fields()));
    }

    /** The same, or nothing when the path leads nowhere in this pack. */
    public Optional<ValueCursor> cursorIfAny(ValuePath path) {
        if (path.isTable() || !has(path.row())) {
            return Optional.empty();
        }
        try {
            return Overrides.overriddenBy(path).isPresent()
                    ? Optional.of(cursor(path))
                    : inheritanceOf(path).cursor().descendIfAny(path.fields());
        } catch (BadInput nowhere) {
            return Optional.empty();
        }
    }

    /** A table's rows as they are written, by id. */
    public ObjectNode tree(Table<?> table) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        rowsOf(table.name()).forEach((id, row) -> tree.set(id, row.cursor().value()));
        return tree;
    }

    /** A row's title or name, or else its id made readable. */
    public String titleOf(ValuePath row) {
        JsonNode tree = cursor(row).value();
        return Names.titleOr(tree.path("title").asText(tree.path("name").asText()), row.id());
    }

    /** Every row that can enter a match. */
    public List<ValuePath> units() {
        return Tables.OF_UNITS.stream()
                .flatMap(table -> ids(table).stream().map(table::path))
                .toList();
    }

    /**
     * Reads what a person typed for a path. A path to a new row takes the whole row, as JSON.
     *
     * @throws BadInput when the path leads nowhere, or the text is no such value
     */
    public JsonNode parse(ValuePath path, String text) {
        Shape shape = path.isRow()
                ? shapeOf(Tables.named(path.table()))
                : ManyRows.sample(this, path).shape();
        try {
            return FormulaText.asChange(TypedText.parse(text, shape));
        } catch (BadInput refusal) {
            throw refusal.about(path.toString());
        }
    }

    /**
     * Applies changes without checking their values.
     *
     * @throws BadInput naming every path that leads nowhere
     */
    public Pack with(Variant variant) {
        List<Problem> problems = new ArrayList<>();
        Pack changed = apply(variant, problems);
        BadInput.throwIfAny(problems);
        return changed;
    }

    /**
     * Applies changes that must leave a sound pack.
     *
     * @throws BadInput with every problem that they would bring
     */
    public Pack edited(Variant variant) {
        if (variant.isEmpty()) {
            return this;
        }
        List<Problem> problems = new ArrayList<>();
        PackBuilder changed = builder().apply(variant, problems);
        EditCheck.of(this, changed.pack(), changed.plainChanges()).forEach(problems::add);
        BadInput.throwIfAny(problems);
        return changed.pack();
    }

    /** Whether {@link #edited} would take these changes. It stops at the first error, and so refuses quickly. */
    public boolean accepts(Variant variant) {
        List<Problem> problems = new ArrayList<>();
        PackBuilder changed = builder().apply(variant, problems);
        return problems.stream().noneMatch(Problem::isError)
                && EditCheck.of(this, changed.pack(), changed.plainChanges()).noneMatch(Problem::isError);
    }

    /**
     * The same changes, each to one value and with {@code value} worked out against this pack. Only changes in this form
     * can be put together with {@link Variant#then}, or filtered by path.
     *
     * @throws BadInput naming every path that leads nowhere, if there was anything to work out
     */
    public Variant resolve(Variant variant) {
        List<Problem> problems = new ArrayList<>();
        Variant plain = resolve(variant, problems);
        BadInput.throwIfAny(problems);
        return plain;
    }

    Variant resolve(Variant variant, List<Problem> problems) {
        return RelativeChange.isPlain(variant)
                ? variant
                : builder().apply(variant, problems).plainChanges();
    }

    /** What a reference may name. */
    public List<String> idsFor(Shape.Reference reference) {
        return reference.toUnit()
                ? units().stream().map(ValuePath::toString).toList()
                : List.copyOf(rowsOf(reference.table()).keySet());
    }

    /** A game's own file may hold a row that cannot be used, which stops only the matches that need it. */
    public Optional<String> whyUnusable(ValuePath row) {
        try {
            row(Tables.named(row.table()), row.id());
            return Optional.empty();
        } catch (BadInput unusable) {
            return Optional.of(unusable.getMessage());
        }
    }

    Soundness soundness() {
        return soundness;
    }

    /** Every error and warning. */
    public List<Problem> problems() {
        return PackCheck.of(this);
    }

    /** The errors and warnings of one row's own values. A row that the pack lacks has none. */
    public List<Problem> problemsOf(ValuePath row) {
        return has(row) ? bindingOf(row).problems() : List.of();
    }

    /** Every reference that any row makes. */
    public Stream<Binding.Link> links() {
        return Tables.ALL.stream()
                .flatMap(table -> rowsOf(table.name()).values().stream())
                .flatMap(row -> bindingOf(row.path()).links().stream());
    }

    /** What came of reading a row at level 1. */
    public Binding bindingOf(ValuePath row) {
        return holderOf(row).worked(this, 1).binding();
    }

    public Map<String, WrittenRow> rowsOf(String table) {
        return tables.getOrDefault(table, Map.of());
    }

    public Pack apply(Variant variant, List<Problem> problems) {
        return builder().apply(variant, problems).pack();
    }

    @Override
    public Optional<WrittenRow> written(ValuePath row) {
        return Optional.ofNullable(rowsOf(row.table()).get(row.id()));
    }

    @Override
    public Optional<String> whyLeftOut(ValuePath row) {
        return linked.whyLeftOut(row);
    }

    /** An override has the declaration of the value that it replaces, and the value that its scenario plays with. */
    private ValueCursor overrideAt(ValuePath path, ValuePath overridden) {
        Variant set = Variant.from(cursor(Overrides.setPath(path.id())).value());
        ValueCursor played = ManyRows.sample(apply(set, new ArrayList<>()), overridden);
        return new ValueCursor(path, played.slot(), played.value());
    }

    PackBuilder builder() {
        return new PackBuilder(this, tables);
    }

    Map<String, TableShape> shapes() {
        return shapes;
    }

    public TableShape tableShape(Table<?> table) {
        return requireNonNull(shapes.get(table.name()));
    }

    @Override
    public WrittenRow holderOf(ValuePath path) {
        Table<?> table = Tables.named(path.table());
        if (path.isTable()) {
            throw BadInput.of(
                    path.toString(), "This is a whole table. Expected a path such as " + table.name() + ".ID.FIELD.");
        }
        WrittenRow row = rowsOf(table.name()).get(path.id());
        if (row == null) {
            throw BadInput.of(
                    path.row().toString(),
                    whyLeftOut(path.row())
                            .orElseGet(() -> "There is no such row. " + Names.hint(path.id(), ids(table))));
        }
        return row;
    }
}
