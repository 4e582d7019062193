package org.tiltyard.styles.action.fighter;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.MoveTimes;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.rows.MoveRow;

/** The move that a fighter is making, if any. Its numbers are fixed as it starts, so a live edit leaves it alone. */
public final class Swing {
    static final int NOT_A_LIGHT = -1;

    private final Fighter fighter;
    private final MoveTimes times = new MoveTimes();
    private final BitSet struck = new BitSet();
    private @Nullable Move move;
    private Stance stance = Stance.NEUTRAL;
    private long startedOnTick;
    private int light = NOT_A_LIGHT;
    private int partsBegun;
    private double spent;
    private double carry;
    private double carried;
    private double startHeight;
    private boolean counter;
    private boolean perfected;
    private boolean actionsDue;

    Swing(Fighter fighter) {
        this.fighter = fighter;
    }

    public @Nullable Move move() {
        return move;
    }

    public MoveTimes times() {
        return times;
    }

    public boolean isUnderWay() {
        return move != null;
    }

    public boolean isAttack() {
        return move != null && move.isAttack();
    }

    public long startedOnTick() {
        return startedOnTick;
    }

    public boolean isWindingUp() {
        return isAttack() && fighter.now() < times.activeFrom();
    }

    public boolean isRecovering() {
        return move != null && fighter.now() >= times.activeUntil();
    }

    public boolean isCharging() {
        return move != null && fighter.now() < times.releasedAt();
    }

    /** How far it has been charged, from 0 to 1. */
    public double charge() {
        return move == null || times.held() == 0
                ? 0
                : (double) Math.min(times.held(), fighter.now() - times.start()) / fullHold(move);
    }

    /** What its charge makes of its damage. */
    double chargeFactor() {
        return move == null || times.held() == 0
                ? 1
                : 1 + (move.row().hold().damage() - 1) * times.held() / fullHold(move);
    }

    /** Plans the charge of the move that has just started, or cuts it short. */
    void holdFor(long time) {
        if (move != null && move.canBeCharged()) {
            times.hold(Math.min(time, fullHold(move)));
            fighter.stamina().offerBack(spent, times.activeUntil());
        }
    }

    /** Whether it strikes nobody, and has yet to do its actions. */
    boolean hasActionsDue() {
        return actionsDue;
    }

    void noteActionsDone() {
        actionsDue = false;
    }

    public boolean isPiercingWindUp() {
        return move != null && move.row().piercing() && isWindingUp();
    }

    public boolean isArmored() {
        return move != null
                && switch (move.row().armor()) {
                    case NONE -> false;
                    case THROUGH_STARTUP -> fighter.now() < times.activeFrom();
                    case THROUGH_ACTIVE -> fighter.now() < times.activeUntil();
                };
    }

    /** Whether no blow can hit the fighter. */
    public boolean isEvading() {
        if (move == null) {
            return false;
        }
        MoveRow.Evasion evasion = move.row().evasion();
        return move.row().invulnerable()
                || (evasion != null && hasReached(evasion.from()) && !hasReached(evasion.until()));
    }

    boolean isPerfectEvasion() {
        MoveRow.Evasion evasion = move == null ? null : move.row().evasion();
        return evasion != null && !perfected && !hasReached(evasion.perfectUntil());
    }

    /** Takes the dodge's one perfect moment, and returns the stamina that it gives back. */
    double perfect() {
        perfected = true;
        return spent;
    }

    Stance stance() {
        return stance;
    }

    boolean isCounter() {
        return counter;
    }

    /** How high the fighter was as the move began. */
    double startHeight() {
        return startHeight;
    }

    /** The place in the light chain that a press now asks for. */
    int nextLight() {
        return move == null ? 0 : light + 1;
    }

    void start(Move started, int placeInChain, double timeFactor, long time) {
        move = started;
        light = placeInChain;
        stance = fighter.stance();
        startedOnTick = fighter.world().tick();
        times.plan(started.row(), timeFactor, time, fighter.world().clock());
        partsBegun = started.isAttack() ? 0 : times.parts();
        carry = started.carry(stance);
        carried = 0;
        startHeight = fighter.body().height();
        perfected = false;
        actionsDue = !started.isAttack() && !started.actions().isEmpty();
        counter = started.isAttack() && fighter.comboState().spendCounter(time);
        spent = fighter.stamina().spend(started.staminaCost(stance), time);
        if (started.isAttack()) {
            fighter.stamina().offerBack(spent, times.activeUntil());
        }
    }

    void end() {
        move = null;
    }

    /** However coarse the ticks, a move does not end before each of its parts has had its chance to hit. */
    boolean hasPartsLeft() {
        return partsBegun < times.parts();
    }

    long nextPartStart() {
        return times.partStart(partsBegun);
    }

    void beginPart() {
        partsBegun++;
        struck.clear();
    }

    boolean hasStruck(Unit unit) {
        return partsBegun > 0 && struck.get(unit.index());
    }

    void noteStruck(Unit unit) {
        struck.set(unit.index());
    }

    /** How far the lunge or the dodge has yet to carry the fighter. */
    double carryLeft() {
        return move == null ? 0 : carry - carried;
    }

    /** How far the lunge or the dodge has carried the fighter since this was last asked. */
    double takeCarry() {
        if (move == null || carried == carry) {
            return 0;
        }
        long from = move.isDodge() ? times.activeFrom() : times.releasedAt();
        double share = Geometry.clamp((double) (fighter.now() - from) / (times.activeUntil() - from), 0, 1);
        double step = share * carry - carried;
        carried += step;
        return step;
    }

    private boolean hasReached(double seconds) {
        return fighter.now() - times.start() >= fighter.duration(seconds);
    }

    private long fullHold(Move charged) {
        return fighter.duration(charged.row().hold().time());
    }
}
