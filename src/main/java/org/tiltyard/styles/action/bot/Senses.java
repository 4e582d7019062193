package org.tiltyard.styles.action.bot;

import static org.tiltyard.styles.action.bot.Perception.bit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.ActionContext;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.action.UnitSnapshot;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.Condition;

/**
 * What a bot believes. It knows its own body as it is, sees its foes as they were a reaction ago, and misjudges each
 * moment that it has to time.
 */
final class Senses {
    /** The most perceptions kept. In slow time a reaction spans more ticks than this, so some are passed over. */
    private static final int MEMORY = 64;

    /** A blow expected further than this from the last one expected is another blow, and is judged afresh. */
    private static final long SAME_BLOW = Clock.moment(0.1);

    private final Fighter fighter;
    private final Dice timing;
    private final Perception[] perceptions = new Perception[MEMORY];

    private final Perception nothing = new Perception();
    private Perception seen = nothing;
    private BotRow row;
    private long reaction;
    private long gapBetweenLooks;
    private boolean watchesZones;

    /** Set for a bot whose rules have formulas. */
    private @Nullable Stats defaultStats;

    private int taken;
    private int noticed;
    private long expectedBlow = Clock.NEVER;
    private double blowError;
    private long judgedSwing = Clock.LONG_AGO;
    private double swingError;

    Senses(Fighter fighter, BotRow row) {
        this.fighter = fighter;
        this.row = row;
        timing = fighter.dice("timing");
        Arrays.setAll(perceptions, place -> new Perception());
    }

    Perception seen() {
        return seen;
    }

    void retune(BotSpec edited) {
        row = edited.row();
        reaction = fighter.duration(row.reaction());
        // Two places are spoken for: the perception being taken, and the one being believed.
        gapBetweenLooks = reaction / (MEMORY - 3);
        watchesZones = edited.watchesZones();
        defaultStats = edited.defaultStats();
    }

    /** A formula about the target is false while it has seen none. */
    boolean believes(UnitFormula condition) {
        ActionContext context = ActionRunner.of(fighter.world()).contextOf(fighter, seen.target);
        UnitSnapshot state = seen.targetState;
        if (seen.target == null || state == null) {
            return !condition.readsTarget() && context.holds(condition);
        }
        return context.seeing(state).holds(condition);
    }

    void look() {
        if (taken == noticed || fighter.now() - perception(taken - 1).time > gapBetweenLooks) {
            perceive(perception(taken++));
        }
        while (noticed < taken && perception(noticed).time <= fighter.now() - reaction) {
            seen = perception(noticed++);
        }
        misjudge();
    }

    void forget() {
        noticed = taken;
        seen = nothing;
    }

    double read(Condition.Sense sense) {
        return switch (sense) {
            case DISTANCE ->
                seen.target == null
                        ? Double.POSITIVE_INFINITY
                        : fighter.body().distanceTo(seen.targetX, seen.targetY) - seen.targetRadius;
            case HEALTH -> fighter.vitals().healthShare();
            case STAMINA -> fighter.stamina().share();
            case SPECIAL -> fighter.gauges().special();
            case LIMIT -> fighter.gauges().limitShare();
            case COMBO -> fighter.comboState().combo();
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

    /** A bit for each cue that it notices. */
    int cues() {
        return seen.cues()
                | bit(Condition.Cue.SURGING, fighter.gauges().isSurging())
                | bit(Condition.Cue.COUNTER_READY, fighter.comboState().isCounterReady())
                | bit(Condition.Cue.AIRBORNE, fighter.body().isAirborne())
                | (watchesZones ? zoneCues() : 0);
    }

    private void perceive(Perception perception) {
        perception.take(fighter, row);
        if (watchesZones) {
            perception.lookForZones(fighter);
        }
        if (defaultStats != null) {
            perception.noteTargetState(defaultStats);
        }
    }

    private int zoneCues() {
        ZoneSense zone = seen.zone;
        return zone == null
                ? 0
                : bit(Condition.Cue.IN_HARMFUL_ZONE, zone.covers(fighter.body()))
                        | bit(
                                Condition.Cue.HARMFUL_ZONE_AHEAD,
                                seen.target != null && zone.liesBefore(fighter.body(), seen.targetX, seen.targetY));
    }

    private void misjudge() {
        if (seen.threat != null && Math.abs(seen.threatAt - expectedBlow) > SAME_BLOW) {
            blowError = timing.error(row.timingError());
        }
        expectedBlow = seen.threatAt;
        if (fighter.swing().times().start() != judgedSwing) {
            judgedSwing = fighter.swing().times().start();
            swingError = timing.error(row.timingError());
        }
    }

    private Perception perception(int number) {
        return perceptions[number % MEMORY];
    }
}
