package org.tiltyard.styles.troop.abilities;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.AbilitySpec;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopEvents;

/** Stands, hooks its target and drags it to contact. It hauls itself over whatever distance the victim will not come. */
public final class HookHandler extends Ability<AbilityRow.Hook> {
    public enum State {
        IDLE,
        WINDING_UP,
        PULLING,
        DRAGGING_SELF
    }

    private State state = State.IDLE;
    private @Nullable Unit victim;
    private boolean wanted;
    private boolean movable;
    private long due;
    /** The line left to wind in. It runs out even when water or a wall keeps the two apart. */
    private double line;

    HookHandler(Troop troop, AbilitySpec abilitySpec) {
        super(troop, abilitySpec, AbilityRow.Hook.class);
    }

    @Override
    public State state() {
        return state;
    }

    public @Nullable Unit victim() {
        return victim;
    }

    @Override
    protected void decide() {
        if (state == State.IDLE) {
            victim = troop.target();
            wanted = hasStraightWayTo(victim, row().hookMinRange(), row().hookMaxRange());
        } else {
            wanted = victim != null && victim.canBeTargeted();
        }
        movable = victim != null && !victim.body().isRooted();
    }

    @Override
    protected void advance() {
        if (victim == null || !wanted) {
            state = State.IDLE;
            return;
        }
        if (state == State.IDLE && troop.isFree()) {
            state = State.WINDING_UP;
            due = troop.now() - troop.readiness().freeTime() + duration(row().hookWindUp());
        }
        if (state == State.IDLE) {
            return;
        }
        troop.body().face(victim.body());
        double gap = troop.body().gapTo(victim.body());
        if (state == State.WINDING_UP && troop.now() >= due) {
            state = movable ? State.PULLING : State.DRAGGING_SELF;
            line = gap;
            tell(TroopEvents.HOOK, victim, gap);
        }
        if (state != State.WINDING_UP) {
            windIn(victim.body(), gap);
        }
    }

    @Override
    protected void onKnockback() {
        state = State.IDLE;
    }

    @Override
    protected boolean holds() {
        return state != State.IDLE;
    }

    @Override
    protected boolean isAttacking() {
        return holds();
    }

    private void windIn(Body hooked, double gap) {
        if (state == State.PULLING && line <= Geometry.HAIR) {
            state = State.DRAGGING_SELF;
            line = gap;
        }
        if (gap <= Geometry.HAIR || line <= Geometry.HAIR) {
            state = State.IDLE;
            return;
        }
        Body body = troop.body();
        double speed =
                (state == State.PULLING ? row().hookPullSpeed() : row().hookDragSelfSpeed()) / AbilityRow.RAW_SPEED;
        double meters = Math.min(gap, speed * Clock.span(Math.min(troop.elapsed(), troop.now() - due)));
        line -= meters;
        if (state == State.PULLING) {
            hooked.externalMotion().drag(-body.facingX() * meters, -body.facingY() * meters);
        } else {
            body.step(body.facingX() * meters, body.facingY() * meters);
        }
    }
}
