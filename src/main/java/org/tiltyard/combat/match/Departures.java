package org.tiltyard.combat.match;

import java.util.function.ToIntFunction;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.navigation.March;

/** Takes out those who have fallen or reached their route's end, and stands the fallen up again where a scenario says so. */
final class Departures {
    private final World world;
    private final Umpire umpire;
    private final ToIntFunction<Unit> leakCost;

    Departures(World world, Umpire umpire, ToIntFunction<Unit> leakCost) {
        this.world = world;
        this.umpire = umpire;
        this.leakCost = leakCost;
    }

    /** Returns whether anybody has left. */
    boolean takeOut() {
        boolean any = false;
        for (Unit unit : world.crowd().standing()) {
            if (unit.vitals().health() <= 0) {
                unit.fall();
                any = true;
            } else if (hasReachedRoutesEnd(unit)) {
                int cost = leakCost.applyAsInt(unit);
                unit.leak(cost);
                umpire.takeLives(cost);
                any = true;
            }
        }
        return any;
    }

    /** Returns whether anybody has come back. */
    boolean bringBackTheFallen() {
        boolean any = false;
        for (int index = 0; index < world.crowd().all().size(); index++) {
            Unit unit = world.crowd().all().get(index);
            if (!unit.isStanding() && !unit.hasLeaked() && world.now() >= unit.fellAt() + unit.comebackDelay()) {
                unit.comeBack();
                any = true;
            }
        }
        return any;
    }

    private static boolean hasReachedRoutesEnd(Unit unit) {
        March march = unit.march();
        return march != null && march.hasArrived();
    }
}
