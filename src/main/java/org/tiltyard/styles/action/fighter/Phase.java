package org.tiltyard.styles.action.fighter;

import static java.util.Objects.requireNonNull;

import org.tiltyard.styles.action.state.Swing;

/** What a fighter is doing in one tick, as the frame meter shows it. */
public enum Phase {
    FREE,
    STARTUP,
    ACTIVE,
    RECOVERY,
    INVULNERABLE,
    GUARD,
    REEL,
    STAGGER;

    static Phase of(Fighter fighter) {
        Swing swing = fighter.swing();
        if (fighter.poise().isStaggered()) {
            return STAGGER;
        }
        if (!fighter.status().mayAct()) {
            return fighter.status().isCasting() ? STARTUP : REEL;
        }
        if (!swing.isUnderWay()) {
            return fighter.isGuarding() ? GUARD : FREE;
        }
        boolean dodges = requireNonNull(swing.move()).isDodge();
        boolean starting = fighter.now() < swing.times().activeFrom();
        if (!dodges && !starting && !swing.isRecovering()) {
            return ACTIVE;
        }
        if (swing.isEvading()) {
            return INVULNERABLE;
        }
        // A dodge has no active part: it is starting before its safe time, and recovering after it.
        long midway = (swing.times().start() + swing.times().activeUntil()) / 2;
        return (dodges ? fighter.now() < midway : starting) ? STARTUP : RECOVERY;
    }
}
