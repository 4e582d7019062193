package org.tiltyard.styles.troop.unit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;

/**
 * One ability of one troop: its state, and the points at which it may change what the troop does. Its three phases run
 * before the attack's, under the limits that {@link Unit} sets for them.
 */
public abstract class Ability<R extends AbilityRow> {
    protected final Troop troop;
    private final Class<R> type;
    private AbilitySpec abilitySpec;
    private R row;

    protected Ability(Troop troop, AbilitySpec abilitySpec, Class<R> type) {
        this.troop = troop;
        this.type = type;
        this.abilitySpec = abilitySpec;
        row = type.cast(abilitySpec.row());
    }

    public final AbilitySpec abilitySpec() {
        return abilitySpec;
    }

    public final R row() {
        return row;
    }
    /** Where its state machine stands. */
    public abstract Enum<?> state();

    protected void decide() {}

    protected void advance() {}

    protected void strike() {}
    /** The troop's own attack has been made. */
    protected void onAttack() {}

    protected void onKnockback() {}
    /** A stun or a freeze. */
    protected void onDisabled() {
        onKnockback();
    }
    /** A live edit has taken the ability away. */
    protected void onRemoved() {
        onDisabled();
    }
    /** Whether the troop can neither walk, load nor attack for now. */
    protected boolean holds() {
        return false;
    }
    /** Whether no enemy can pick the troop as a target. */
    protected boolean conceals() {
        return false;
    }

    /** Whether it is winding up or making an attack of its own. */
    protected boolean isAttacking() {
        return false;
    }
    /** Whether nothing at all can touch the troop. */
    protected boolean shelters() {
        return false;
    }
    /** Whether blows that touch the troop do nothing. */
    protected boolean wardsOffBlows() {
        return false;
    }

    protected boolean skipsWindUp() {
        return false;
    }
    /** Scales walking speed. */
    protected double pace() {
        return 1;
    }
    /** The damage that stands in for the troop's own. */
    protected double damageInPlaceOf(double damage) {
        return damage;
    }

    protected int bonusDamage() {
        return 0;
    }
    /** As {@link Unit#windUpLeft}. */
    protected long windUpLeft(Unit victim) {
        return Clock.NEVER;
    }

    protected Optional<Reading> reading() {
        return Optional.empty();
    }

    protected final long duration(double seconds) {
        return troop.duration(seconds);
    }

    protected final void tell(EventType event, Unit target, double amount) {
        troop.world().events().tell(event, troop, target, abilitySpec.id(), amount);
    }
    /** Whether a unit can be picked, lies between two gaps from the troop, and has neither wall nor water before it. */
    protected final boolean hasStraightWayTo(@Nullable Unit unit, double nearest, double furthest) {
        if (unit == null || !unit.canBeTargeted()) {
            return false;
        }
        double gap = troop.body().gapTo(unit.body());
        return gap <= furthest + Geometry.HAIR
                && (nearest == 0 || gap >= nearest - Geometry.HAIR)
                && troop.world().terrain().isClearWalk(troop.body(), unit.body());
    }
    /** Takes the numbers of a live edit, unless they are another ability's. */
    final boolean retune(AbilitySpec edited) {
        boolean same = edited.id().equals(abilitySpec.id()) && type.isInstance(edited.row());
        if (same) {
            abilitySpec = edited;
            row = type.cast(edited.row());
        }
        return same;
    }
}
