package org.tiltyard.styles.action.bot;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.UnitSnapshot;
import org.tiltyard.combat.projectile.Shot;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.targeting.LineOfFire;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.Condition;
import org.tiltyard.styles.action.state.Swing;

/** What a player could see of the foes at one moment. It is all that a bot ever knows of them. */
final class Perception {
    long time = Clock.NEVER;

    @Nullable
    Unit target;

    double targetX;
    double targetY;
    double targetRadius;
    double targetHealth;
    double targetStamina;
    long targetFreeAt;
    int foesNear;

    @Nullable
    Unit threat;

    double threatX;
    double threatY;
    long threatAt = Clock.NEVER;
    /** This and the next are kept only for a bot whose rules ask about them. */
    @Nullable
    ZoneSense zone;

    @Nullable
    UnitSnapshot targetState;

    private int cues;
    private boolean threatIsUnblockable;

    /** A bit for each cue, by its ordinal. */
    int cues() {
        return cues | bit(Condition.Cue.THREAT_UNBLOCKABLE, threatIsUnblockable);
    }

    void take(Fighter viewer, BotRow row) {
        time = viewer.now();
        cues = 0;
        foesNear = 0;
        threat = null;
        threatIsUnblockable = false;
        threatAt = Clock.NEVER;
        World world = viewer.world();
        Team foes = viewer.team().other();
        // Foes in slow time wind up more slowly than the viewer's clock runs.
        double stretch =
                world.timeScale().pace(viewer.team()) / world.timeScale().pace(foes);
        target = viewer.targeting().nearestReachable();
        if (target != null) {
            lookAt(target, viewer, stretch);
        }
        for (Unit foe : world.crowd().standing(foes)) {
            if (foe.canBeTargeted()) {
                watch(foe, viewer, row, stretch);
            }
        }
        Shots shots = world.mechanismIfAny(Shots.class);
        for (int index = 0; shots != null && index < shots.count(); index++) {
            watch(shots.get(index), viewer, stretch);
        }
    }

    void lookForZones(Fighter viewer) {
        if (zone == null) {
            zone = new ZoneSense();
        }
        zone.take(viewer);
    }

    /** @param defaults the stats of a unit whose row has none */
    void noteTargetState(Stats defaults) {
        if (targetState == null) {
            targetState = new UnitSnapshot();
        }
        if (target != null) {
            targetState.take(target, defaults);
        }
    }

    private void lookAt(Unit unit, Fighter viewer, double stretch) {
        Body body = unit.body();
        targetX = body.x();
        targetY = body.y();
        targetRadius = body.radius();
        targetHealth = unit.vitals().healthShare();
        targetStamina = 1;
        targetFreeAt = time;
        cues = bit(Condition.Cue.TARGET_FLIES, body.flies())
                | bit(Condition.Cue.TARGET_AIRBORNE, body.isAirborne())
                | bit(Condition.Cue.TARGET_IN_VIEW, LineOfFire.isClearForAll(viewer, unit));
        if (unit instanceof Fighter fighter) {
            lookAtFighter(fighter, viewer, stretch);
        }
    }

    private void lookAtFighter(Fighter fighter, Fighter viewer, double stretch) {
        targetStamina = fighter.stamina().share();
        targetFreeAt = time + (long) (fighter.busyFor() * stretch);
        double dx = viewer.body().x() - targetX;
        double dy = viewer.body().y() - targetY;
        cues |= bit(Condition.Cue.TARGET_GUARDING, fighter.isGuarding())
                | bit(
                        Condition.Cue.TARGET_ADVANCING,
                        fighter.speedAlong(dx, dy) > Math.abs(fighter.speedAlong(-dy, dx)) * 2);
        if (fighter.poise().isStaggered()) {
            cues |= bit(Condition.Cue.TARGET_STAGGERED, true)
                    | bit(Condition.Cue.TARGET_FINISHABLE, fighter.poise().isFinishable());
        }
        Swing swing = fighter.swing();
        if (swing.isUnderWay()) {
            cues |= bit(Condition.Cue.TARGET_WINDING_UP, swing.isWindingUp())
                    | bit(Condition.Cue.TARGET_PIERCING, swing.isPiercingWindUp())
                    | bit(Condition.Cue.TARGET_ARMORED, swing.isArmored())
                    | bit(Condition.Cue.TARGET_EVADING, swing.isEvading());
        }
    }

    private void watch(Unit foe, Fighter viewer, BotRow row, double stretch) {
        if (viewer.body()
                .isNear(foe.body().x(), foe.body().y(), row.near() + foe.body().radius())) {
            foesNear++;
        }
        long left = foe instanceof Fighter fighter ? fighter.windUpLeft(viewer, row.caution()) : foe.windUpLeft(viewer);
        if (left != Clock.NEVER) {
            Move move = foe instanceof Fighter fighter ? fighter.swing().move() : null;
            noteThreat(foe, foe.body().x(), foe.body().y(), time + (long) (left * stretch), move);
        }
    }

    private void watch(Shot shot, Fighter viewer, double stretch) {
        if (shot.owner().team() != viewer.team()) {
            double seconds = shot.secondsToReach(viewer);
            if (seconds != Geometry.NO_CONTACT) {
                noteThreat(
                        shot.owner(),
                        shot.x(),
                        shot.y(),
                        time + Clock.moment(seconds * stretch),
                        shot.load().cause());
            }
        }
    }

    private void noteThreat(Unit source, double x, double y, long due, @Nullable DamageSource cause) {
        if (threat == null || due < threatAt || (due == threatAt && source.luck() > threat.luck())) {
            threat = source;
            threatX = x;
            threatY = y;
            threatAt = due;
            threatIsUnblockable = cause instanceof Move move && move.row().unblockable();
        }
    }

    static int bit(Condition.Cue cue, boolean noticed) {
        return noticed ? 1 << cue.ordinal() : 0;
    }
}
