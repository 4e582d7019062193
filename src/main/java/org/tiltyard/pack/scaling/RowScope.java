package org.tiltyard.pack.scaling;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.PackScope;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.ValueCursor;

/** What a formula in a row's number may name. All of it is known before the match. */
final class RowScope extends PackScope {
    static final String LEVEL = "level";

    private final RowWorker worker;
    private final ValuePath row;
    private final Optional<ValuePath> waveEntry;
    private final DoubleSupplier otherwise;

    /** @param otherwise gives {@code value} */
    RowScope(RowWorker worker, ValuePath field, DoubleSupplier otherwise) {
        super(worker);
        this.worker = worker;
        row = field.row();
        waveEntry = waveEntryOf(field);
        this.otherwise = otherwise;
    }

    @Override
    public Optional<Symbol> symbol(String name) {
        return switch (name) {
            case LEVEL -> Optional.of(new Symbol.Constant(worker.level()));
            case FormulaText.VALUE -> Optional.of(new Symbol.Constant(otherwise.getAsDouble()));
            case WaveRow.WAVE ->
                waveEntry
                        .<Symbol>map(entry -> new Symbol.Constant(worker.waveOf(entry)))
                        .or(() -> stat(name));
            default -> super.symbol(name).or(() -> stat(name));
        };
    }

    @Override
    public List<String> names() {
        return Stream.of(
                        List.of(LEVEL, FormulaText.VALUE),
                        waveEntry.map(entry -> WaveRow.WAVE).stream().toList(),
                        stats().stream().map(StatSlots.Entry::name).toList(),
                        super.names())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public boolean isAllConstant() {
        return true;
    }

    @Override
    public Symbol valueAt(String path) {
        ValueCursor field;
        try {
            field = worker.cursorAt(ValuePath.parse(path));
        } catch (BadInput nowhere) {
            throw BadInput.of("The path " + path + " leads nowhere. " + nowhere.reason());
        }
        return symbolOf(field);
    }

    /** The entry of a scenario's waves that a field is in. */
    private static Optional<ValuePath> waveEntryOf(ValuePath field) {
        List<String> steps = field.fields();
        return field.table().equals(Scenario.TABLE.name())
                        && steps.size() > 2
                        && steps.get(0).equals(Scenario.WAVES)
                ? Optional.of(field.row().child(Scenario.WAVES).child(steps.get(1)))
                : Optional.empty();
    }

    private Optional<Symbol> stat(String name) {
        return stats().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .map(entry -> {
                    if (worker.hasStats(row)) {
                        return valueAt(row.child(TableShape.STATS) + "." + name);
                    }
                    ValueCursor initial =
                            worker.cursorAt(StatRow.TABLE.path(entry.id()).child(TableShape.DEFAULT));
                    return symbolOf(
                            initial.value().isNull() ? initial.holding(Shapes.blank(initial.shape())) : initial);
                });
    }

    /** A stat's default may use other stats. In the stat's own row they have their defaults. */
    private List<StatSlots.Entry> stats() {
        boolean hasStats = worker.hasStats(row) || row.table().equals(StatRow.TABLE.name());
        return hasStats ? worker.statSlots().entries() : List.of();
    }

    private Symbol symbolOf(ValueCursor field) {
        JsonNode value = field.value();
        if (field.isFormula()) {
            return new Symbol.Constant(worker.numberOf(field));
        }
        if (value.isNumber() || value.isBoolean()) {
            return new Symbol.Constant(value.asDouble());
        }
        if (!value.isTextual()) {
            throw BadInput.of(field.path() + " holds " + (value.isNull() ? "nothing." : "more than one value."));
        }
        Optional<Shape.Choice> choice = field.shape().as(Shape.Choice.class);
        String text = choice.map(shape -> shape.spelling(value.textValue())).orElse(value.textValue());
        Stream<String> options = choice.stream().flatMap(shape -> shape.options().keySet().stream());
        return new Symbol.ConstantText(
                text, Stream.concat(options, Stream.of(text)).distinct().toList());
    }
}
