package org.tiltyard.ui.model.editing;

import java.util.Optional;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.ValueCursor;

/** Where a value comes from, in a row that may be based on another. */
public enum Origin {
    /** The row has no base, or this is a field that no base gives. */
    OWN,

    /** The row leaves it out, so it follows the base. */
    INHERITED,

    /** The row gives it in place of what the base has. */
    OVERRIDING;

    /** A list is inherited whole, so the values in a row's own list override nothing by themselves. */
    public static Origin of(Pack pack, ValuePath path) {
        if (path.isRow()
                || pack.written(path.row()).filter(WrittenRow::isBased).isEmpty()
                || Inheritance.NOT_INHERITED.contains(path.fields().get(0))) {
            return OWN;
        }
        ValuePath whole = path;
        for (ValuePath holder = path.parent(); !holder.isRow(); holder = holder.parent()) {
            if (pack.cursorIfAny(holder).filter(ValueCursor::isGroup).isEmpty()) {
                whole = holder;
            }
        }
        if (pack.inheritanceOf(path).layerOf(whole.fields(), 0) > 0) {
            return INHERITED;
        }
        return whole.equals(path) ? OVERRIDING : OWN;
    }

    /** The title of the row that a row is based on. */
    public static Optional<String> baseOf(Pack pack, ValuePath row) {
        return pack.inheritanceOf(row).layers().stream().skip(1).findFirst().map(base -> pack.titleOf(base.path()));
    }
}
