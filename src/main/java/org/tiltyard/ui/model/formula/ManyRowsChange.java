package org.tiltyard.ui.model.formula;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.tiltyard.pack.edit.Assignment;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Table;

/**
 * A change to one number of many rows, as a form puts it together.
 *
 * @param path such as {@code troops.*.health} or {@code troops.@cavalry.health}
 * @param amount as it was typed
 */
public record ManyRowsChange(Pack pack, ValuePath path, Operation operation, String amount) {
    /** The same change as the command line takes it. */
    public String assignment() {
        return path + operation.operator() + "=" + amount.strip();
    }

    /** @throws BadInput when the amount is no number or formula */
    public Variant changes() {
        return operation == Operation.SET && amount.strip().startsWith(Formula.MARK)
                ? pack.resolve(Variant.of(path, amount.strip()))
                : Assignment.read(assignment(), pack);
    }

    /**
     * A line for each row whose number would change at level 1, such as "Knight: 100 → 110".
     *
     * @throws BadInput when the change would be refused
     */
    public List<String> preview(Predicate<ValuePath> isOverridden) {
        Pack after = pack.edited(changes());
        Table<?> table = Tables.named(path.table());
        return pack.ids(table).stream()
                .map(path::inRow)
                .filter(each -> pack.cursorIfAny(each).isPresent())
                .filter(each -> !numberIn(pack, each).equals(numberIn(after, each)))
                .map(each -> pack.titleOf(each.row()) + ": " + numberIn(pack, each) + " → " + numberIn(after, each)
                        + (isOverridden.test(each) ? ", though this scenario overrides it" : ""))
                .toList();
    }

    private static String numberIn(Pack pack, ValuePath path) {
        OptionalDouble number = pack.workedCursor(path, 1).get().number();
        return number.isPresent() ? WorkedFormula.shortened(number.getAsDouble()) : "none";
    }
}
