package org.tiltyard.rules.action.fighter;

import org.tiltyard.rules.action.rows.Traits;
import org.tiltyard.sim.Blow;

/** The weight of a blow: hit-stop and shake, as asked for by the row of a fighter who gives or takes it. */
final class Weight {
    private Weight() {}

    static void feel(Fighter fighter, Blow blow) {
        Traits.Impact impact = fighter.numbers().impact();
        boolean big = blow.is(Finding.FINISHER) || blow.is(Finding.PIERCE_BREAK);
        double stop = big ? impact.bigHitStop() : impact.hitStop();
        double shake = big ? impact.bigShake() : impact.shake();
        if (!big && !isStrong(blow, impact)) {
            return;
        }
        if (stop > 0) {
            fighter.world().tempo().hitStop(fighter.duration(stop));
        }
        if (shake > 0) {
            fighter.world()
                    .events()
                    .tell(
                            ActionEvents.STRONG_BLOW,
                            blow.source(),
                            blow.victim(),
                            blow.cause().name(),
                            shake);
        }
    }

    private static boolean isStrong(Blow blow, Traits.Impact impact) {
        if (blow.is(Finding.BROKE_STAMINA)) {
            return true;
        }
        // The move's own launch: keeping an airborne victim aloft does not make a blow strong.
        boolean throwsUp = blow.cause() instanceof Move move && move.row().launch() > 0;
        boolean fells = blow.victim().vitals().health() <= 0;
        return blow.landed() && (blow.is(Finding.CRITICAL) || fells || throwsUp || blow.push() >= impact.strongPush());
    }
}
