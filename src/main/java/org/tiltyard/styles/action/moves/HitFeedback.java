package org.tiltyard.styles.action.moves;

import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.action.rows.Traits;

/** The weight of a blow: hit-stop and shake, as asked for by the row of a fighter who gives or takes it. */
public final class HitFeedback {
    private HitFeedback() {}

    public static void feel(Unit fighter, Traits.Impact impact, Blow blow) {
        boolean big = blow.is(BlowResult.FINISHER) || blow.is(BlowResult.PIERCE_BREAK);
        double stop = big ? impact.bigHitStop() : impact.hitStop();
        double shake = big ? impact.bigShake() : impact.shake();
        if (!big && !isStrong(blow, impact)) {
            return;
        }
        if (stop > 0) {
            fighter.world().timeScale().hitStop(fighter.duration(stop));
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
        if (blow.is(BlowResult.BROKE_STAMINA)) {
            return true;
        }
        // The move's own launch: keeping an airborne victim aloft does not make a blow strong.
        boolean throwsUp = blow.cause() instanceof Move move && move.row().launch() > 0;
        boolean fells = blow.victim().vitals().health() <= 0;
        return blow.landed()
                && (blow.is(BlowResult.CRITICAL) || fells || throwsUp || blow.push() >= impact.strongPush());
    }
}
