package org.tiltyard.combat.world;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.schema.path.ValuePath;

/** A unit's rows, resolved for one setup. It is immutable, and every match of the setup shares it. */
public interface UnitSpec {
    /** The unit's row, such as {@code fighters.hero}. */
    ValuePath row();

    String title();

    double radius();

    /** What one of it costs to field. It is 0 for a unit with no price. */
    default double cost() {
        return 0;
    }

    default Stats stats() {
        return Stats.NONE;
    }

    /** The rule of those of its attacks that name none. A style with arithmetic of its own has no rule. */
    default @Nullable DamageRule damageRule() {
        return null;
    }

    Unit create(Spawn spawn);
}
