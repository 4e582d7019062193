package org.tiltyard.styles.action.state;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.Rewards;

/** What a fighter's last few seconds have earned it: a combo, a counter, and slowed foes. */
public final class ComboState {
    private final Unit fighter;
    private FighterRow numbers;
    private int blows;
    private long comboEnd = Clock.LONG_AGO;
    private long counterEnd = Clock.LONG_AGO;
    private long slowEnd = Clock.LONG_AGO;

    public ComboState(Unit fighter, FighterRow numbers) {
        this.numbers = numbers;
        this.fighter = fighter;
    }

    public int combo() {
        return fighter.now() < comboEnd ? blows : 0;
    }

    public boolean isCounterReady() {
        return fighter.now() <= counterEnd;
    }

    public boolean slowsFoes() {
        return fighter.now() < slowEnd;
    }

    public double comboFactor() {
        Rewards.Combo row = numbers.combo();
        return 1 + row.bonus() * Math.min(combo(), row.cap());
    }

    public void addBlow() {
        blows = combo() + 1;
        comboEnd = fighter.now() + fighter.duration(numbers.combo().lasts());
    }

    public void endCombo() {
        comboEnd = Clock.LONG_AGO;
    }

    public void earnCounter() {
        long window = fighter.duration(numbers.counter().window());
        counterEnd = window == 0 ? Clock.LONG_AGO : fighter.now() + window;
    }

    public void earnSlowTime() {
        slowEnd = fighter.now() + fighter.duration(numbers.counter().slowTime());
        slowFoes(null);
    }

    /** Asks for the next tick's slow time, which the move under way or a perfect dodge may bring. */
    public void slowFoes(@Nullable Move move) {
        if (move != null && move.row().foePace() < 1) {
            slowFoesTo(move.row().foePace());
        }
        if (slowsFoes()) {
            slowFoesTo(numbers.counter().foePace());
        }
    }

    /** Whether an attack that starts at this time is the counter. Only one is. */
    public boolean spendCounter(long time) {
        boolean counters = time <= counterEnd;
        counterEnd = Clock.LONG_AGO;
        return counters;
    }

    public void restore() {
        endCombo();
        counterEnd = Clock.LONG_AGO;
        slowEnd = Clock.LONG_AGO;
    }

    public void retune(FighterRow edited) {
        numbers = edited;
    }

    private void slowFoesTo(double pace) {
        fighter.world().timeScale().slow(fighter.team().other(), pace);
    }
}
