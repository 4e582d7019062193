package org.tiltyard.styles.troop.abilities;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.projectile.Splashes;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.AbilitySpec;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopEvents;

/** Stands, flies to where its target was at take-off, and strikes as it lands. */
public final class DashHandler extends Ability<AbilityRow.Dash> {
    public enum State {
        IDLE,
        WINDING_UP,
        DASHING,
        LANDING
    }

    private final Blow load;
    private State state = State.IDLE;
    private @Nullable Unit victim;
    private boolean wanted;
    private boolean landsNow;
    private long began;
    private long due;
    private long immuneUntil = Clock.LONG_AGO;
    private double flightX;
    private double flightY;
    private double flown;

    DashHandler(Troop troop, AbilitySpec abilitySpec) {
        super(troop, abilitySpec, AbilityRow.Dash.class);
        load = new Blow(troop, abilitySpec.cause());
    }

    @Override
    public State state() {
        return state;
    }

    public @Nullable Unit victim() {
        return victim;
    }
    /** How far through its present state it is, from 0 to 1. */
    public double progress() {
        return due > began ? Math.min(1, (double) (troop.now() - began) / (due - began)) : 1;
    }

    @Override
    protected void decide() {
        if (state == State.IDLE) {
            victim = troop.target();
            wanted = !troop.body().isRooted() && hasStraightWayTo(victim, row().dashMinRange(), row().dashMaxRange());
        } else {
            wanted = victim != null && victim.canBeTargeted();
        }
    }

    @Override
    protected void advance() {
        if (state == State.IDLE && wanted && troop.isFree()) {
            due = troop.now() - troop.readiness().freeTime();
            enter(State.WINDING_UP, duration(row().dashWindUp()));
        }
        if (state == State.WINDING_UP) {
            windUp();
        }
        if (state == State.DASHING) {
            fly();
        }
        if (state == State.LANDING && troop.now() >= due) {
            state = State.IDLE;
            troop.readiness().resumeAt(due);
        }
    }

    @Override
    protected void strike() {
        if (!landsNow) {
            return;
        }
        landsNow = false;
        Body body = troop.body();
        load.reset(troop, troop.form().cause()).damage(row().dashDamage()).knockback(row().dashPushback());
        if (row().dashRadius() > 0) {
            Splashes.in(troop.world())
                    .burst(
                            load,
                            body.x(),
                            body.y(),
                            row().dashRadius(),
                            troop.numbers().targetType().layers(),
                            null);
        } else if (victim != null
                && victim.canBeStruck()
                && body.isWithin(victim.body(), troop.numbers().range())) {
            troop.world().blows().deliver(load, victim);
        }
    }

    @Override
    protected void onKnockback() {
        state = State.IDLE;
        troop.body().pass(false);
    }

    @Override
    protected boolean holds() {
        return state != State.IDLE;
    }

    @Override
    protected boolean isAttacking() {
        return holds();
    }

    @Override
    public boolean wardsOffBlows() {
        return troop.now() < immuneUntil;
    }

    @Override
    protected long windUpLeft(Unit unit) {
        return state == State.DASHING && unit == victim ? Math.max(0, due - troop.now()) : Clock.NEVER;
    }

    private void windUp() {
        if (victim == null || !wanted) {
            state = State.IDLE;
            return;
        }
        troop.body().face(victim.body());
        if (troop.now() >= due) {
            takeOff(victim);
        }
    }

    private void takeOff(Unit target) {
        Body body = troop.body();
        double gap = Math.max(0, body.gapTo(target.body()));
        flightX = body.facingX() * gap;
        flightY = body.facingY() * gap;
        flown = 0;
        immuneUntil = due + duration(row().dashImmuneTime());
        // Rounded to a microsecond, so that the last digit of a mirrored distance cannot move the landing to another
        // tick.
        double seconds =
                row().dashFlightTime() > 0 ? row().dashFlightTime() : Math.rint(gap / row().dashSpeed() * 1e6) / 1e6;
        enter(State.DASHING, duration(seconds));
        body.pass(true);
        tell(TroopEvents.DASH, target, gap);
    }

    private void fly() {
        double share = progress() - flown;
        flown += share;
        troop.body().step(flightX * share, flightY * share);
        if (troop.now() >= due) {
            troop.body().pass(false);
            landsNow = true;
            enter(State.LANDING, duration(row().dashLandingTime()));
        }
    }

    private void enter(State next, long length) {
        state = next;
        began = due;
        due += length;
    }
}
