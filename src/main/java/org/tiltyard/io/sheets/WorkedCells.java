package org.tiltyard.io.sheets;

import java.util.List;
import java.util.Optional;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A row with formulas or a base, as a sheet was given it. A cell that still holds such a worked value has not been edited,
 * and must leave the formula or the inheritance alone.
 *
 * @param pending changes that were made for the export alone, whose cells count as edits
 */
record WorkedCells(Pack pack, ValueCursor worked, Variant pending) {
    /** Whether a field's cell came from a formula or a base, and still says the same. */
    boolean leavesAlone(Column column, Cell cell, CellValues values) {
        ValuePath path = ValuePath.parse(worked.path() + "." + column.name());
        boolean isWorkedOut = pack.cursorIfAny(path)
                .filter(field -> FormulaText.holdsFormula(field.value())
                        || pack.inheritedFrom(path).isPresent())
                .isPresent();
        return isWorkedOut
                && !pending.covers(path)
                && values.fill(worked, column, cell).equals(worked.value());
    }

    /** A list's cell holds many values. Where one of them was edited, the others keep their formulas. */
    ValueCursor withFormulasKept(ValueCursor before, ValueCursor after, Column column) {
        ValueCursor row = after;
        ValueCursor cell = before.descend(column.steps());
        for (ValueCursor formula :
                cell.walk().skip(1).filter(ValueCursor::isFormula).toList()) {
            List<String> fields = formula.path().fields();
            Optional<Value> given = valueAt(after, fields);
            if (given.isPresent() && given.equals(valueAt(worked, fields))) {
                row = row.holding(row.with(fields, formula.value()));
            }
        }
        return row;
    }

    private static Optional<Value> valueAt(ValueCursor row, List<String> fields) {
        try {
            return Optional.of(row.descend(fields).get());
        } catch (BadInput gone) {
            return Optional.empty();
        }
    }
}
