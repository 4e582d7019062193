package org.tiltyard.combat.damage;

import java.util.List;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.UnitSpec;

/** One of a unit's attacks, made again each time that it can be. Each style says how its own are loaded and timed. */
public interface RepeatedAttack {
    /** The id of its move, its ability or its troop. */
    String name();

    String title();

    UnitSpec attacker();

    AttackRange range();

    /** Its hits and pellets, which all go to the one target. */
    int blowsPerAttack();

    /**
     * Lets time pass until a blow is due, and starts it.
     *
     * @param number from 0. It is one more at each call for a trial
     */
    Blow strike(DamageTrial trial, int number);

    /** What a fight would add to it and a trial does not, as sentences. */
    default List<String> caveats() {
        return List.of();
    }
}
