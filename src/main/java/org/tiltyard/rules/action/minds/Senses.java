package org.tiltyard.rules.action.minds;

import java.util.Arrays;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.rows.BotRow;
import org.tiltyard.rules.action.rows.Condition;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Dice;

/**
 * What a bot believes. It knows its own body as it is, sees its foes as they were a reaction ago, and misjudges each
 * moment that it has to time.
 */
final class Senses {
    /** The most glimpses kept. In slow time a reaction spans more ticks than this, so some are passed over. */
    private static final int MEMORY = 64;

    /** A blow expected further than this from the last one expected is another blow, and is judged afresh. */
    private static final long SAME_BLOW = Clock.moment(0.1);

    private final Fighter fighter;
    private final Dice timing;
    private final Glimpse[] glimpses = new Glimpse[MEMORY];
    private final Glimpse nothing = new Glimpse();
    private Glimpse seen = nothing;
    private int taken;
    private int noticed;
    private long expectedBlow = Clock.NEVER;
    private double blowError;
    private long judgedSwing = Clock.LONG_AGO;
    private double swingError;

    Senses(Fighter fighter) {
        this.fighter = fighter;
        timing = fighter.dice("timing");
        Arrays.setAll(glimpses, place -> new Glimpse());
    }

    Glimpse seen() {
        return seen;
    }

    void look(BotRow row) {
        long reaction = fighter.duration(row.reaction());
        // Two places are spoken for: the glimpse being taken, and the one being believed.
        if (taken == noticed || fighter.now() - glimpse(taken - 1).time > reaction / (MEMORY - 3)) {
            glimpse(taken++).take(fighter, row.near());
        }
        while (noticed < taken && glimpse(noticed).time <= fighter.now() - reaction) {
            seen = glimpse(noticed++);
        }
        misjudge(row);
    }

    void forget() {
        noticed = taken;
        seen = nothing;
    }

    boolean holds(Condition condition) {
        if (condition instanceof Condition.Below below) {
            return read(below.sense()) < below.value();
        }
        if (condition instanceof Condition.Above above) {
            return read(above.sense()) > above.value();
        }
        if (condition instanceof Condition.Is is) {
            return notices(is.cue());
        }
        return !notices(((Condition.IsNot) condition).cue());
    }

    private double read(Condition.Sense sense) {
        return switch (sense) {
            case DISTANCE ->
                seen.target == null
                        ? Double.POSITIVE_INFINITY
                        : fighter.body().distanceTo(seen.targetX, seen.targetY) - seen.targetRadius;
            case HEALTH -> fighter.vitals().healthShare();
            case STAMINA -> fighter.stamina().share();
            case SPECIAL -> fighter.gauges().special();
            case LIMIT -> fighter.gauges().limitShare();
            case COMBO -> fighter.momentum().combo();
            case HEIGHT -> fighter.body().height();
            case SINCE_SWING ->
                Clock.span(fighter.now() - fighter.swing().times().activeUntil()) + swingError;
            case THREAT_IN ->
                seen.threat == null ? Double.POSITIVE_INFINITY : Clock.span(seen.threatAt - fighter.now()) + blowError;
            case FOES_NEAR -> seen.foesNear;
            case TARGET_HEALTH -> seen.targetHealth;
            case TARGET_STAMINA -> seen.targetStamina;
            case TARGET_BUSY_FOR -> Clock.span(Math.max(0, seen.targetFreeAt - fighter.now()));
        };
    }

    private boolean notices(Condition.Cue cue) {
        return switch (cue) {
            case SURGING -> fighter.gauges().isSurging();
            case COUNTER_READY -> fighter.momentum().isCounterReady();
            case AIRBORNE -> fighter.body().isAirborne();
            default -> seen.shows(cue);
        };
    }

    private void misjudge(BotRow row) {
        if (seen.threat != null && Math.abs(seen.threatAt - expectedBlow) > SAME_BLOW) {
            blowError = timing.error(row.timingError());
        }
        expectedBlow = seen.threatAt;
        if (fighter.swing().times().start() != judgedSwing) {
            judgedSwing = fighter.swing().times().start();
            swingError = timing.error(row.timingError());
        }
    }

    private Glimpse glimpse(int number) {
        return glimpses[number % MEMORY];
    }
}
