package org.tiltyard.combat.damage;

import java.util.List;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;

/** A formula that gave no number in a fight, as after a division by zero, or an action that ran away. The fight cannot go on. */
public final class RuleFault extends BadInput {
    private final ValuePath step;
    private final String cause;

    RuleFault(ValuePath step, String cause, Blow blow) {
        this(step, cause, blow.source(), named(blow.source()) + " struck " + named(blow.victim()));
    }

    /** For a formula or an action of a unit's own, outside any blow. */
    public RuleFault(ValuePath place, String cause, Unit unit) {
        this(place, cause, unit, named(unit) + " used it");
    }

    private RuleFault(ValuePath step, String cause, Unit unit, String occasion) {
        super(List.of(Problem.error(
                step.toString(),
                cause + " It came up when " + occasion + " at "
                        + Numbers.rounded(unit.world().seconds(), 2) + " s, with seed "
                        + unit.world().seed() + ".")));
        this.step = step;
        this.cause = cause;
    }

    /** The same fault without its time and seed, for a blow that was made outside any match. */
    public BadInput outsideAMatch() {
        return BadInput.of(step.toString(), cause);
    }

    private static String named(Unit unit) {
        return unit.spec().title() + " (" + unit.name() + ")";
    }
}
