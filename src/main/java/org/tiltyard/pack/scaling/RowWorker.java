package org.tiltyard.pack.scaling;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.PackScope;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.ValueCursor;

/** Works one row out for one level, along with whatever its formulas lead to. It notes every row that it reads. */
public final class RowWorker implements Rows {
    /** How many formulas may wait for one another. */
    public static final int LONGEST_CHAIN = 64;

    private final WrittenRows pack;
    private final int level;
    private final Map<ValuePath, JsonNode> sources = new HashMap<>();
    private final Map<ValuePath, Inheritance> inheritances = new HashMap<>();
    private final Map<ValuePath, ValueCursor> mergedRows = new HashMap<>();
    private final Map<ValuePath, Double> numbers = new HashMap<>();
    private final List<ValuePath> waiting = new ArrayList<>();

    private final Map<ValuePath, Integer> waveNumbers = new HashMap<>();
    private @Nullable StatSlots statSlots;

    public RowWorker(WrittenRows pack, int level) {
        this.pack = pack;
        this.level = level;
    }

    /** What a formula at a path may name. */
    public Scope scopeAt(ValuePath path) {
        ValueCursor field = cursorAt(path);
        return new RowScope(this, path, () -> fromLayer(field, 1));
    }

    /**
     * An entry of a scenario's waves, worked out for one of the waves that it makes.
     *
     * @throws BadInput when its formulas give no sound values in that wave
     */
    public static WaveRow wave(WrittenRows pack, ValuePath entry, int wave) {
        RowWorker worker = new RowWorker(pack, 1);
        worker.waveNumbers.put(entry, wave);
        ValueCursor worked = worker.cursorAt(entry);
        try {
            for (ValueCursor field :
                    worked.walk().filter(ValueCursor::isFormula).toList()) {
                List<String> steps = field.path().steps();
                worked = worked.holding(worked.with(
                        steps.subList(entry.steps().size(), steps.size()), Numbers.node(worker.numberOf(field))));
            }
            return Binder.record(worked.value(), WaveRow.class, entry);
        } catch (BadInput refusal) {
            throw refusal.map(problem -> problem.saying(problem.message() + " That is in wave " + wave + "."));
        }
    }

    /** What {@code wave} is in an entry of a scenario's waves. Unless one was asked for, it is the first that the entry makes. */
    int waveOf(ValuePath entry) {
        Integer known = waveNumbers.get(entry);
        if (known != null) {
            return known;
        }
        long first = 1;
        for (ValueCursor earlier : cursorAt(entry.parent()).children()) {
            if (earlier.path().equals(entry)) {
                break;
            }
            ValueCursor repeat = earlier.child(WaveRow.REPEAT);
            first += (long)
                    (repeat.isFormula() ? numberOf(repeat) : repeat.value().asDouble());
        }
        return (int) Math.min(first, Integer.MAX_VALUE);
    }

    @Override
    public <R> R row(Table<R> table, String id) {
        WrittenRow row = read(pack.holderOf(table.path(id)));
        if (table.equals(StatRow.TABLE)) {
            return table.type().cast(row.declaredStat());
        }
        Binding binding = row.isPlain()
                ? row.worked(pack, level).binding()
                : Binder.bind(
                        treeOf(row, refusal -> {
                            throw refusal;
                        }),
                        row.shape().worked(),
                        row.path());
        BadInput.throwIfAny(binding.problems());
        return table.type().cast(requireNonNull(binding.value()));
    }

    @Override
    public List<String> ids(Table<?> table) {
        return pack.ids(table);
    }

    WorkedRow work(WrittenRow row) {
        List<Problem> problems = new ArrayList<>(inheritanceOf(row).problems());
        if (!problems.isEmpty()) {
            return new WorkedRow(mergedOf(row).value(), new Binding(null, problems, List.of()), Map.of());
        }
        JsonNode tree = treeOf(row, refusal -> problems.addAll(refusal.problems()));
        Binding bound = Binder.bind(tree, row.shape().worked(), row.path());
        Map<String, ValueCursor> formulas = new HashMap<>();
        formulasOf(row).forEach(field -> formulas.put(field.path().toString(), field));
        for (Problem problem : bound.problems()) {
            ValueCursor formula = formulas.get(problem.path());
            if (formula == null) {
                problems.add(problem);
            } else if (numbers.containsKey(formula.path())) {
                String whence = " That is what \"" + formula.value().asText() + "\" gives at level " + level + ".";
                problems.add(new Problem(problem.severity(), "", problem.path(), problem.message() + whence));
            }
        }
        sources.remove(row.path());
        Object value = problems.stream().anyMatch(Problem::isError) ? null : bound.value();
        return new WorkedRow(tree, new Binding(value, List.copyOf(problems), bound.links()), Map.copyOf(sources));
    }

    int level() {
        return level;
    }

    StatSlots statSlots() {
        if (statSlots == null) {
            statSlots = new StatSlots(this);
        }
        return statSlots;
    }

    /** The value at a path, inherited or not, which may still be a formula. */
    ValueCursor cursorAt(ValuePath path) {
        return mergedOf(pack.holderOf(path)).descend(path.fields());
    }

    boolean hasStats(ValuePath row) {
        return pack.holderOf(row).shape().hasStats();
    }

    /** A formula's worked number. */
    double numberOf(ValueCursor field) {
        ValuePath path = field.path();
        Double known = numbers.get(path);
        if (known != null) {
            return known;
        }
        if (waiting.contains(path)) {
            throw BadInput.of("These values depend on each other: "
                    + Stream.concat(waiting.subList(waiting.indexOf(path), waiting.size()).stream(), Stream.of(path))
                            .map(ValuePath::toString)
                            .collect(joining(" → "))
                    + ".");
        }
        if (waiting.size() >= LONGEST_CHAIN) {
            throw BadInput.of(
                    "A chain of formulas that use one another may be " + LONGEST_CHAIN + " long, and this is longer.");
        }
        waiting.add(path);
        try {
            double number = fromLayer(field, 0);
            numbers.put(path, number);
            return number;
        } finally {
            waiting.remove(path);
        }
    }

    private JsonNode treeOf(WrittenRow row, Consumer<BadInput> onRefusal) {
        ValueCursor worked = mergedOf(row);
        for (ValueCursor field : formulasOf(row)) {
            try {
                JsonNode value = isLive(field) ? liveValueOf(field) : Numbers.node(numberOf(field));
                worked = worked.holding(worked.with(field.path().fields(), value));
            } catch (BadInput refusal) {
                onRefusal.accept(refusal);
            }
        }
        return worked.value();
    }

    private static boolean isLive(ValueCursor field) {
        return field.shape().as(Shape.Numeric.class).filter(Shape.Numeric::live).isPresent();
    }

    /**
     * An action's amount is a number like any other, unless it needs the match. Then it stays a formula, with what only this row
     * knows put in: its own stats, {@code value} and {@code get}.
     */
    private JsonNode liveValueOf(ValueCursor field) {
        try {
            return Numbers.node(numberOf(field));
        } catch (BadInput needsTheMatch) {
            Scope scope = scopeAt(field.path());
            try {
                String text = Formula.parse(field.value().asText())
                        .withNames(name -> name.equals(RowScope.LEVEL) || name.startsWith(PackScope.KNOB)
                                ? name
                                : scope.symbol(name)
                                        .flatMap(RowWorker::operandOf)
                                        .orElse(name));
                return TextNode.valueOf(Formula.parse(text).withCallsOf("get", path -> operandOf(scope.valueAt(path))));
            } catch (BadInput refusal) {
                throw refusal.about(field.path().toString());
            }
        }
    }

    private static Optional<String> operandOf(Symbol symbol) {
        if (symbol instanceof Symbol.ConstantText text) {
            return Optional.of("'" + text.value() + "'");
        }
        return symbol instanceof Symbol.Constant constant
                ? Optional.of(Formula.operand(constant.value()))
                : Optional.empty();
    }

    private List<ValueCursor> formulasOf(WrittenRow row) {
        return mergedOf(row).walk().filter(ValueCursor::isFormula).toList();
    }

    /** What a field is when the layers before one are left out. An inherited formula sees the stats of the row that inherits it. */
    private double fromLayer(ValueCursor field, int first) {
        List<String> fields = field.path().fields();
        Inheritance inheritance = inheritanceOf(pack.holderOf(field.path()));
        int count = inheritance.layers().size();
        int layer = first > count ? first : inheritance.layerOf(fields, first);
        JsonNode written = layer < count
                ? inheritance.writtenIn(layer, fields)
                : field.slot().initial();
        if (layer > count || !(written.isNumber() || FormulaText.isFormula(written))) {
            throw BadInput.of("This field would otherwise hold no number, so \"value\" has no meaning here.");
        }
        if (written.isNumber()) {
            return written.doubleValue();
        }
        // Only a stat has a formula for its default.
        WrittenRow holder =
                layer < count ? inheritance.layers().get(layer) : pack.holderOf(StatRow.TABLE.path(fields.get(1)));
        ValuePath place = layer < count
                ? field.path().inRow(holder.path().id())
                : holder.path().child(TableShape.DEFAULT);
        try {
            if (holder.table().equals(StatRow.TABLE) && !place.last().equals(TableShape.DEFAULT)) {
                throw BadInput.of("A stat's limits are the same for every row and level, so they cannot be formulas.");
            }
            Scope scope = new RowScope(this, field.path(), () -> fromLayer(field, layer + 1));
            return rangeOf(field).nearest(holder.formula(written.textValue()).evaluate(scope));
        } catch (BadInput refusal) {
            throw refusal.about(place.toString());
        }
    }

    private Shape.Numeric rangeOf(ValueCursor field) {
        return field.path().table().equals(StatRow.TABLE.name())
                ? row(StatRow.TABLE, field.path().id()).range()
                : field.shape().as(Shape.Numeric.class).orElseThrow();
    }

    private ValueCursor mergedOf(WrittenRow row) {
        return mergedRows.computeIfAbsent(row.path(), path -> inheritanceOf(row).merged());
    }

    private Inheritance inheritanceOf(WrittenRow row) {
        return inheritances.computeIfAbsent(row.path(), path -> {
            Inheritance inheritance = Inheritance.of(row, pack);
            inheritance.layers().forEach(this::read);
            if (row.shape().hasStats()) {
                pack.ids(StatRow.TABLE).forEach(id -> read(pack.holderOf(StatRow.TABLE.path(id))));
            }
            return inheritance;
        });
    }

    private WrittenRow read(WrittenRow row) {
        sources.put(row.path(), row.tree());
        return row;
    }
}
