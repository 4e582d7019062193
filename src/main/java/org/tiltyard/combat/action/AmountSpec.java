package org.tiltyard.combat.action;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.sim.space.Geometry;

/** An action's amount, compiled: a number, or else a formula. */
record AmountSpec(double number, @Nullable UnitFormula formula) {
    /** A formula's result is kept within what the field could hold as a number. */
    private static final double MOST = Quantity.POINTS.ceiling();

    double in(ActionContext context) {
        return formula == null ? number : Geometry.clamp(context.work(formula), -MOST, MOST);
    }

    /** A negative result counts as 0. */
    double positiveIn(ActionContext context) {
        return Math.max(0, in(context));
    }
}
