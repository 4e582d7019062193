package org.tiltyard.combat.world;

import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.sim.pool.Pool;

/** The blows that have been made and have yet to land. Units add to it, and the damage pipeline empties it. */
public final class Blows {
    private static final DamageSource NO_ATTACK = () -> "";

    private final Pool<Blow> pool = new Pool<>();
    private boolean anyLanded;

    Blows() {}

    /** Starts a blow, for the attacker to fill in. */
    public Blow strike(Unit source, DamageSource cause, Unit victim) {
        if (pool.isExhausted()) {
            pool.grow(new Blow(source, cause));
        }
        Blow blow = pool.take().reset(source, cause);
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
        return pool.count();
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
        anyLanded |= pool.count() > 0;
        pool.releaseAll();
    }
}
