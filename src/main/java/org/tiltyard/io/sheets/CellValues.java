package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.shape.Notation;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;

/** Reads cells as the values of fields. */
record CellValues(Notation notation) {
    private static final Notation STORED = Notation.withPoint();

    /** A spreadsheet keeps 15 digits, and its sums are off in the ones after them. */
    private static final double ROUNDING_ERROR = 1e-14;

    private static final MathContext MEANT_DIGITS = new MathContext(10);
    private static final double ERROR_ON_A_WHOLE_NUMBER = 1e-9;

    /** Lets a typed number show which decimal mark the sheet uses. */
    void learnFrom(Cell cell, Column column) {
        if (cell.kind() == Cell.Kind.TYPED && !cell.isEmpty()) {
            column.shape().as(Shape.Numeric.class).ifPresent(numeric -> notation.learnFrom(cell.text(), numeric));
        }
    }

    /**
     * A row with a cell's value in it. Where the cell says what the row already does, that is the same row.
     *
     * @throws BadInput when the cell holds no value of its field, or the row has no such field
     */
    JsonNode fill(ValueCursor row, Column column, Cell cell) {
        List<String> steps = column.steps();
        ValueCursor field = row.descend(steps);
        // A default in a group that is not there yet still has to be written, to bring the group into being.
        boolean isThere = steps.isEmpty()
                || !row.descend(steps.subList(0, steps.size() - 1)).value().isNull();
        if (isThere && shows(cell, field.value())) {
            return row.value();
        }
        JsonNode value = read(cell, field.shape());
        return alike(value, field) && (isThere || value.isNull()) ? row.value() : row.with(steps, value);
    }

    /** Whether the cell is what an export writes. That holds even for the faulty values that a game's file may have. */
    private static boolean shows(Cell cell, JsonNode value) {
        if (value.isNumber() || value.isNull()) {
            return false;
        }
        String text = TypedText.show(value);
        return cell.text().equals(Cell.bare(text))
                || Cell.unguarded(cell.text()).equals(text);
    }

    private JsonNode read(Cell cell, Shape shape) {
        String text = cell.soundText();
        Optional<Shape.Numeric> numeric = shape.as(Shape.Numeric.class);
        if (numeric.isPresent() && Cell.unguarded(text).startsWith(Formula.MARK)) {
            return TextNode.valueOf(Cell.unguarded(text));
        }
        if (numeric.isPresent() && !text.equals(TypedText.NOTHING)) {
            return Numbers.node(withoutRoundingError(
                    (cell.kind() == Cell.Kind.NUMBER ? STORED : notation).read(text, numeric.get())));
        }
        return TypedText.parse(text, shape);
    }

    private static boolean alike(JsonNode one, ValueCursor field) {
        JsonNode other = field.value();
        if (field.shape().is(Shape.Choice.class) && one.isTextual() && other.isTextual()) {
            return Names.kebab(one.textValue()).equals(Names.kebab(other.textValue()));
        }
        return (one.isNumber() && other.isNumber())
                ? alike(one.doubleValue(), other.doubleValue())
                : JsonTrees.same(one, other);
    }

    /** Whether two numbers differ by no more than a trip through a spreadsheet makes them. */
    private static boolean alike(double one, double other) {
        return Math.abs(one - other) <= ROUNDING_ERROR * Math.abs(other);
    }

    private static double withoutRoundingError(BigDecimal number) {
        double exact = number.doubleValue();
        if (Math.abs(exact - Math.rint(exact)) < ERROR_ON_A_WHOLE_NUMBER) {
            return Math.rint(exact);
        }
        double meant = number.round(MEANT_DIGITS).doubleValue();
        return alike(meant, exact) ? meant : exact;
    }
}
