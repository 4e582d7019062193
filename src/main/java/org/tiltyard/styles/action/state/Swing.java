package org.tiltyard.styles.action.state;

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
    public static final int NOT_A_LIGHT = -1;

    private final Unit fighter;
    private final Stamina stamina;
    private final ComboState comboState;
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

    public Swing(Unit fighter, Stamina stamina, ComboState comboState) {
        this.stamina = stamina;
        this.comboState = comboState;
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
    public double chargeFactor() {
        return move == null || times.held() == 0
                ? 1
                : 1 + (move.row().hold().damage() - 1) * times.held() / fullHold(move);
    }

    /** Plans the charge of the move that has just started, or cuts it short. */
    public void holdFor(long time) {
        if (move != null && move.canBeCharged()) {
            times.hold(Math.min(time, fullHold(move)));
            stamina.offerBack(spent, times.activeUntil());
        }
    }

    /** Whether it strikes nobody, and has yet to do its actions. */
    public boolean hasActionsDue() {
        return actionsDue;
    }

    public void noteActionsDone() {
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

    public boolean isPerfectEvasion() {
        MoveRow.Evasion evasion = move == null ? null : move.row().evasion();
        return evasion != null && !perfected && !hasReached(evasion.perfectUntil());
    }

    /** Takes the dodge's one perfect moment, and returns the stamina that it gives back. */
    public double perfect() {
        perfected = true;
        return spent;
    }

    public Stance stance() {
        return stance;
    }

    public boolean isCounter() {
        return counter;
    }

    /** How high the fighter was as the move began. */
    public double startHeight() {
        return startHeight;
    }

    /** The place in the light chain that a press now asks for. */
    public int nextLight() {
        return move == null ? 0 : light + 1;
    }

    public void start(Move started, Stance taken, int placeInChain, double timeFactor, long time) {
        move = started;
        light = placeInChain;
        stance = taken;
        startedOnTick = fighter.world().tick();
        times.plan(started.row(), timeFactor, time, fighter.world().clock());
        partsBegun = started.isAttack() ? 0 : times.parts();
        carry = started.carry(stance);
        carried = 0;
        startHeight = fighter.body().height();
        perfected = false;
        actionsDue = !started.isAttack() && !started.actions().isEmpty();
        counter = started.isAttack() && comboState.spendCounter(time);
        spent = stamina.spend(started.staminaCost(stance), time);
        if (started.isAttack()) {
            stamina.offerBack(spent, times.activeUntil());
        }
    }

    public void end() {
        move = null;
    }

    /** However coarse the ticks, a move does not end before each of its parts has had its chance to hit. */
    public boolean hasPartsLeft() {
        return partsBegun < times.parts();
    }

    public long nextPartStart() {
        return times.partStart(partsBegun);
    }

    public void beginPart() {
        partsBegun++;
        struck.clear();
    }

    public boolean hasStruck(Unit unit) {
        return partsBegun > 0 && struck.get(unit.index());
    }

    public void noteStruck(Unit unit) {
        struck.set(unit.index());
    }

    /** How far the lunge or the dodge has yet to carry the fighter. */
    public double carryLeft() {
        return move == null ? 0 : carry - carried;
    }

    /** How far the lunge or the dodge has carried the fighter since this was last asked. */
    public double takeCarry() {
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
