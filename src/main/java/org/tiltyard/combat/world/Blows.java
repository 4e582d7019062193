package org.tiltyard.combat.world;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.terms.DamageSource;

/** The blows that have been made and have yet to land. Units add to it, and the damage pipeline empties it. */
public final class Blows {
    private static final DamageSource NO_ATTACK = () -> "";

    private final List<Blow> pool = new ArrayList<>();
    private int count;
    private boolean anyLanded;

    Blows() {}

    /** Starts a blow, for the attacker to fill in. */
    public Blow strike(Unit source, DamageSource cause, Unit victim) {
        if (count == pool.size()) {
            pool.add(new Blow(source, cause));
        }
        Blow blow = pool.get(count++).reset(source, cause);
        blow.aimAt(victim);
        return blow;
    }

    /** Strikes a victim with a copy of a load. */
    public Blow deliver(Blow load, Unit victim) {
        return strike(load.source(), load.cause(), victim).copy(load);
    }

    /** Strikes back at whoever made a blow. */
    public Blow answer(Blow blow, DamageSource cause) {
        return strike(/* source= */ blow.victim(), cause, /* victim= */ blow.source())
                .reach(Blow.Reach.ANSWER);
    }

    public void heal(Unit healer, Unit patient, double health) {
        strike(healer, NO_ATTACK, patient).reach(Blow.Reach.SUPPORT).healing(health);
    }

    /** Takes health from a unit with no attack behind it. */
    public void wear(Unit unit, double health) {
        strike(unit, NO_ATTACK, unit).reach(Blow.Reach.WEAR).damage(health);
    }

    public int count() {
        return count;
    }

    public Blow get(int index) {
        return pool.get(index);
    }

    /** Whether any blow has landed since this was last asked. A gunfight lands its blows in the middle of a tick. */
    public boolean takeAnyLanded() {
        boolean any = anyLanded;
        anyLanded = false;
        return any;
    }

    public void clear() {
        anyLanded |= count > 0;
        count = 0;
    }
}
