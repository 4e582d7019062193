package org.tiltyard.styles.action.state;

import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.Rewards;

/** A fighter's stamina, with its regeneration and the chance to win back what a swing spent. */
public final class Stamina {
    private final Unit fighter;
    private FighterRow numbers;
    private double level;
    private double capacity;
    private long regainsFrom;
    private boolean winded;
    private double recoverable;
    private long recoverableFrom = Clock.NEVER;

    public Stamina(Unit fighter, FighterRow numbers) {
        this.numbers = numbers;
        this.fighter = fighter;
    }

    public double level() {
        return level;
    }

    public double share() {
        return level / capacity;
    }

    /** It spent its last stamina, and will stagger when its move ends. */
    public boolean isWinded() {
        return winded;
    }

    /** Whether the swing under way, or just made, has stamina that can still be won back. */
    public boolean isRecoveryOffered() {
        return recoverableFrom != Clock.NEVER && fighter.now() < recoveryEnd();
    }

    public void retune(FighterRow edited) {
        numbers = edited;
        double newCapacity = edited.stamina();
        level = Reading.resized(level, capacity, newCapacity);
        capacity = newCapacity;
    }

    public void restore() {
        level = capacity;
        interrupt();
    }

    public void regain(boolean guarding) {
        if (level >= capacity) {
            return;
        }
        long time = Math.min(fighter.elapsed(), fighter.now() - regainsFrom);
        if (time > 0) {
            double share = guarding ? numbers.guard().regenShare() : 1;
            gain(numbers.staminaRegen() * share * Clock.span(time));
        }
    }

    /** Gives back what a move spent, which ends a winded state. */
    public void refund(double amount) {
        gain(amount);
        winded &= amount == 0;
    }

    /** Ends a winded state with no stagger. */
    public void catchBreath() {
        winded = false;
    }

    /** Returns what was really spent. */
    public double spend(double cost, long time) {
        recoverableFrom = Clock.NEVER;
        if (cost == 0) {
            return 0;
        }
        double spent = drain(cost, time);
        if (level == 0) {
            winded = true;
            fighter.tell(ActionEvents.WINDED);
        }
        return spent;
    }

    /** Takes stamina and restarts the wait for more. Returns what was really lost. */
    public double drain(double amount, long time) {
        double lost = amount >= level - Geometry.HAIR ? level : amount;
        level -= lost;
        regainsFrom = time + fighter.duration(numbers.regenDelay());
        return lost;
    }

    public void offerBack(double spent, long from) {
        recoverable = spent;
        recoverableFrom = spent > 0 ? from : Clock.NEVER;
    }

    /** The stamina recovery: a press of the guard just after a swing. It works once a swing. */
    public void recover(long time) {
        if (time < recoverableFrom || time >= recoveryEnd()) {
            return;
        }
        Rewards.Recovery row = numbers.staminaRecovery();
        boolean prompt = time - recoverableFrom <= fighter.duration(row.fullWithin());
        double regained = prompt ? recoverable : recoverable * row.lateShare();
        refund(regained);
        recoverableFrom = Clock.NEVER;
        fighter.world().events().tell(ActionEvents.STAMINA_RECOVERY, fighter, fighter, "", regained);
    }

    /** A reel or a stagger leaves no swing to recover from. */
    public void interrupt() {
        winded = false;
        recoverableFrom = Clock.NEVER;
    }

    /** Just past the last moment of the window, which includes its end. */
    private long recoveryEnd() {
        Rewards.Recovery row = numbers.staminaRecovery();
        long window = fighter.duration(Math.max(row.fullWithin(), row.lateWithin()));
        return window == 0 ? Clock.LONG_AGO : recoverableFrom + window + 1;
    }

    private void gain(double amount) {
        level = Math.min(capacity, level + amount);
    }
}
