package org.tiltyard.rules.troop.abilities;

import org.tiltyard.rules.troop.rows.AbilityRow;
import org.tiltyard.rules.troop.unit.Ability;
import org.tiltyard.rules.troop.unit.Talent;
import org.tiltyard.rules.troop.unit.Troop;
import org.tiltyard.rules.troop.unit.TroopEvents;
import org.tiltyard.sim.Blow;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Geometry;

/** Answers each melee hit from nearby, of any style, the killing one too. */
public final class ReflectHandler extends Ability<AbilityRow.Reflect> {
    public enum State {
        READY
    }

    ReflectHandler(Troop troop, Talent talent) {
        super(troop, talent, AbilityRow.Reflect.class);
    }

    @Override
    public State state() {
        return State.READY;
    }

    @Override
    protected void suffer(Blow blow) {
        Body attacker = blow.source().body();
        if (blow.landed()
                && blow.reach() == Blow.Reach.MELEE
                && troop.body().distanceTo(attacker) <= row().reflectRadius() + attacker.radius() + Geometry.HAIR) {
            troop.world()
                    .blows()
                    .answer(blow, talent().cause())
                    .damage(row().reflectDamage())
                    .afflictions(talent().afflictions());
            tell(TroopEvents.REFLECT, blow.source(), 0);
        }
    }
}
