package org.tiltyard.combat.action;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.Recipients;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.schema.path.ValuePath;

/**
 * One entry of a {@code do} list, compiled.
 *
 * @param path where it is written, for naming it when it runs away
 */
record Action(ValuePath path, @Nullable UnitFormula condition, Recipients on, double radius, Operation operation) {
    /** An action that is always done, to one unit. */
    static Action plain(ValuePath path, Recipients on, Operation operation) {
        return new Action(path, null, on, 0, operation);
    }
}
