package org.tiltyard.ui.editors.grid;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.export.Csv;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.editing.Origin;
import org.tiltyard.ui.model.formula.Operation;

/** A rectangle of cells, and the changes that can be made to all of it at once. */
record Block(Cells cells, List<String> ids, List<String> columns) {
    /** Enough for any real value, and few enough to drop the error of multiplying doubles. */
    static final int DECIMALS = 9;

    private static final Shape FACTOR = new Shape.Numeric(false, Quantity.FACTOR, 0, 0);
    private static final CsvSchema TABS = CsvSchema.emptySchema().withColumnSeparator('\t');

    /**
     * Adding and multiplying pass over cells that hold no number, round a field of whole numbers, and keep a formula.
     *
     * @throws BadInput when the text does not suit one of the cells, or none of them can take it
     */
    Variant changed(Operation operation, String typed) {
        List<List<ValueCursor>> byColumn = columns.stream()
                .map(column -> ids.stream()
                        .filter(id -> operation == Operation.SET
                                || cells.worked(id, column).number().isPresent())
                        .flatMap(id -> cells.cursor(id, column).stream())
                        .toList())
                .filter(column -> !column.isEmpty())
                .toList();
        if (byColumn.isEmpty()) {
            throw BadInput.of(
                    operation == Operation.SET
                            ? "Select the cells to change."
                            : "Select some cells that hold numbers.");
        }
        return byColumn.stream()
                .map(column -> changed(column, operation, typed))
                .reduce(Variant.NONE, Variant::then);
    }

    /** Puts each cell back to its default. */
    Variant cleared() {
        Map<ValuePath, Value> changes = new LinkedHashMap<>();
        ids.forEach(id -> columns.forEach(column -> cells.cursor(id, column)
                .filter(cursor ->
                        !cursor.path().isRow() && !cells.value(id, column).isNothing())
                .ifPresent(cursor -> changes.put(cursor.path(), Value.NOTHING))));
        return variantOf(changes);
    }

    long size() {
        return (long) ids.size() * columns.size();
    }

    /** As a spreadsheet takes it from the clipboard. */
    String copied() {
        List<List<String>> lines = ids.stream()
                .map(id -> columns.stream()
                        .map(column -> cells.countsFrames(id, column)
                                ? cells.text(id, column)
                                : Csv.cell(cells.value(id, column).tree()))
                        .toList())
                .toList();
        return Csv.text(lines, TABS.getColumnSeparator());
    }

    /** @throws BadInput when the clipboard's quotes do not pair up */
    static List<List<String>> linesOf(String clipboard) {
        try (MappingIterator<List<String>> lines = new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvParser.Feature.WRAP_AS_ARRAY)
                .with(TABS)
                .readValues(clipboard)) {
            return lines.readAll();
        } catch (IOException malformed) {
            throw BadInput.of("The clipboard does not hold cells: a quotation mark is out of place.");
        }
    }

    /**
     * Lays lines of cells over this block, from its first cell. An empty one leaves its value alone.
     *
     * @throws BadInput when they reach past it, or one does not suit its cell
     */
    Variant pasted(List<List<String>> lines) {
        int width = lines.stream().mapToInt(List::size).max().orElse(0);
        if (lines.size() > ids.size() || width > columns.size()) {
            throw BadInput.of("The clipboard holds " + Numbers.counted(lines.size(), "row") + " of "
                    + Numbers.counted(width, "cell") + ", and from here there is room for " + Numbers.count(ids.size())
                    + " of " + columns.size() + ". Import adds rows.");
        }
        Map<ValuePath, Value> changes = new LinkedHashMap<>();
        for (int line = 0; line < lines.size(); line++) {
            for (int place = 0; place < lines.get(line).size(); place++) {
                paste(
                        ids.get(line),
                        columns.get(place),
                        Cell.unguarded(lines.get(line).get(place).strip()),
                        changes);
            }
        }
        return variantOf(changes);
    }

    private void paste(String id, String column, String text, Map<ValuePath, Value> changes) {
        if (text.isEmpty() || text.equals(cells.text(id, column))) {
            return;
        }
        if (column.equals(Sheet.ID)) {
            throw BadInput.of(
                    "The row \"" + text + "\" would land on \"" + id + "\". Import matches rows by their ids.");
        }
        ValueCursor cursor = cells.edited().cursor(cells.pathOf(id, column));
        changes.put(cursor.path(), cells.read(cursor, text));
    }

    static Value rounded(double value, int decimals) {
        return Value.of(Double.isFinite(value) ? Numbers.round(value, decimals) : value);
    }

    private Variant changed(List<ValueCursor> column, Operation operation, String typed) {
        Pack pack = cells.edited();
        if (operation != Operation.SET
                && column.stream().anyMatch(cell -> cell.isFormula() || Origin.of(pack, cell.path()) != Origin.OWN)) {
            double amount =
                    amount(typed, operation == Operation.ADD ? column.get(0).shape() : FACTOR);
            return ManyRows.changeEach(
                    pack,
                    column.stream().map(ValueCursor::path).toList(),
                    Formula.MARK + FormulaText.VALUE + " " + operation.operator() + " " + Formula.operand(amount));
        }
        Map<ValuePath, Value> changes = new LinkedHashMap<>();
        column.forEach(cell -> changes.put(
                cell.path(),
                operation == Operation.SET
                        ? cells.read(cell, typed)
                        : worked(cell.get().number().orElseThrow(), operation, typed, cell.shape())));
        return variantOf(changes);
    }

    private Value worked(double old, Operation operation, String typed, Shape shape) {
        if (operation == Operation.ADD && cells.format().isInFrames(typed, shape)) {
            // Frames are added as frames, since two times that were each rounded to seconds would drift.
            Frames frames = cells.format().frames();
            return Value.of(frames.seconds(frames.count(old) + frames.count(amount(typed, shape))));
        }
        double result = operation == Operation.ADD ? old + amount(typed, shape) : old * amount(typed, FACTOR);
        return rounded(
                result,
                shape.as(Shape.Numeric.class).filter(Shape.Numeric::whole).isPresent() ? 0 : DECIMALS);
    }

    private double amount(String typed, Shape shape) {
        return cells.format()
                .parse(typed, shape)
                .number()
                .orElseThrow(() -> BadInput.of("Expected a number, but found \"" + typed + "\"."));
    }

    private static Variant variantOf(Map<ValuePath, Value> changes) {
        return new Variant(changes.entrySet().stream()
                .flatMap(change -> change.getValue().at(change.getKey()).changes().entrySet().stream())
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue, (first, last) -> last, LinkedHashMap::new)));
    }
}
