package org.tiltyard.styles.action.fighter;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Stance;

/**
 * The buttons and the stick: all that a person, a script, a bot or a brain can do to a fighter. They only take note.
 * The fighter acts on them when it advances, so that nobody deciding in the same tick can see them.
 */
public final class Controls {
    /** The press that waits for the chain point. */
    enum Ask {
        NOTHING,
        LIGHT,
        HEAVY,
        DODGE,
        MOVE
    }

    /** The presses that act at once or not at all. */
    enum Tap {
        GUARD,
        JUMP,
        HEAL,
        ASSIST,
        CANCEL,
        RELEASE_CHARGE
    }

    private final Fighter fighter;
    /** A bit for each tap that waits, by its ordinal. */
    private int tapped;

    private Ask ask = Ask.NOTHING;
    private @Nullable Move move;
    private int light;
    private long askedAt;
    private long hold;
    private boolean fresh;
    private long lateness;
    private @Nullable Stance stance;
    private @Nullable Unit target;
    private boolean guardHeld;
    private double headingX;
    private double headingY;
    private double speed;
    private double dodgeX;
    private double dodgeY;

    Controls(Fighter fighter) {
        this.fighter = fighter;
    }

    /** Leans the stick along a direction of any length, to go at a speed. */
    public void steer(double dx, double dy, double metersASecond) {
        double length = Geometry.length(dx, dy);
        boolean leans = length > Geometry.HAIR;
        headingX = leans ? dx / length : 0;
        headingY = leans ? dy / length : 0;
        speed = leans ? metersASecond : 0;
    }

    public void halt() {
        speed = 0;
    }

    /** Keeps facing a unit, and aims attacks at it. */
    public void watch(@Nullable Unit unit) {
        target = unit;
    }

    public void light() {
        if (ask(Ask.LIGHT)) {
            light = fighter.swing().nextLight();
        }
    }

    public void heavy() {
        ask(Ask.HEAVY);
    }

    /** Dodges along a direction, or backward when given none. */
    public void dodge(double dx, double dy) {
        if (ask(Ask.DODGE)) {
            dodgeX = dx;
            dodgeY = dy;
        }
    }

    public void perform(Move chosen) {
        if (ask(Ask.MOVE)) {
            move = chosen;
        }
    }

    /** Says how long the attack that was just asked for is held, if it can be charged. Otherwise it is only tapped. */
    public void holdFor(long time) {
        hold = time;
    }

    /** Lets go of the attack that is being charged, or that waits to be. */
    public void releaseCharge() {
        hold = 0;
        tap(Tap.RELEASE_CHARGE);
    }

    /** A new press is also a try at a stamina recovery. */
    public void guard(boolean held) {
        if (held && !guardHeld) {
            tap(Tap.GUARD);
        }
        guardHeld = held;
    }

    public void take(Stance chosen) {
        stance = chosen;
    }

    public void jump() {
        tap(Tap.JUMP);
    }

    public void heal() {
        tap(Tap.HEAL);
    }

    public void callAssist() {
        tap(Tap.ASSIST);
    }

    /** Gives up the move under way and any waiting press. Only a companion does this, and a player has no button for it. */
    public void cancelMove() {
        tap(Tap.CANCEL);
    }

    public boolean hasPressWaiting() {
        return ask != Ask.NOTHING;
    }

    public void dropPress() {
        ask = Ask.NOTHING;
    }

    /** Lets go of everything. */
    public void release() {
        dropPress();
        halt();
        tapped = 0;
        guardHeld = false;
        stance = null;
        target = null;
    }

    /** Dates the following presses this long before the fighter's clock, for a script's press between two ticks. */
    void backdate(long time) {
        lateness = time;
    }

    /** A person presses between ticks, while the clock still shows the last one. The press belongs to this one. */
    void dateFreshPressNow() {
        if (fresh) {
            askedAt = fighter.now();
            fresh = false;
        }
    }

    Ask asked() {
        return ask;
    }

    long askedAt() {
        return askedAt;
    }

    @Nullable
    Move askedMove() {
        return move;
    }

    int askedLight() {
        return light;
    }

    long askedHold() {
        return hold;
    }

    boolean wasTapped(Tap tap) {
        int bit = 1 << tap.ordinal();
        boolean was = (tapped & bit) != 0;
        tapped &= ~bit;
        return was;
    }

    /** Whether no tap, press or change of stance waits. */
    boolean areIdle() {
        return tapped == 0 && ask == Ask.NOTHING && stance == null;
    }

    @Nullable
    Stance takeAskedStance() {
        Stance asked = stance;
        stance = null;
        return asked;
    }

    boolean isGuardHeld() {
        return guardHeld;
    }

    @Nullable
    Unit target() {
        return target;
    }

    double headingX() {
        return headingX;
    }

    double headingY() {
        return headingY;
    }

    double speed() {
        return speed;
    }

    double dodgeX() {
        return dodgeX;
    }

    double dodgeY() {
        return dodgeY;
    }

    /** The newest press wins, and one made in a reel or a stagger is dropped. */
    private boolean ask(Ask asked) {
        long time = fighter.now() - lateness;
        if (time < fighter.status().actsFrom()) {
            return false;
        }
        ask = asked;
        askedAt = time;
        hold = 0;
        fresh = true;
        return true;
    }

    private void tap(Tap tap) {
        tapped |= 1 << tap.ordinal();
    }
}
