package org.tiltyard.ui.arena.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.sim.space.Geometry;

/** Reads a pad's buttons as intents. A move starts on a new press, and what is held with it decides which. */
final class Chords {
    /** No two buttons go down in the same instant, so either half of the ultimate's chord waits this long for the other. */
    static final double CHORD_SECONDS = 0.05;

    private static final double DEAD_ZONE = 0.2;
    private static final double FLICK = 0.7;

    private Pad last = Pad.UNTOUCHED;
    private @Nullable Intent halfChord;
    private double halfChordAge;
    private boolean guarding;

    List<Intent> read(Pad pad, double seconds, boolean swordDrawn) {
        List<Intent> intents = new ArrayList<>();
        halfChordAge += seconds;
        guarding &= pad.down().contains(Pad.Button.LEFT_SHOULDER);
        for (Pad.Button button : Pad.Button.values()) {
            if (pad.down().contains(button) && !last.down().contains(button)) {
                press(button, pad, swordDrawn, intents);
            }
        }
        if (halfChord != null && halfChordAge >= CHORD_SECONDS) {
            intents.add(halfChord);
            halfChord = null;
        }
        if (Math.abs(pad.rightX()) >= FLICK && Math.abs(last.rightX()) < FLICK) {
            intents.add(pad.rightX() < 0 ? Intent.LOCK_LEFT : Intent.LOCK_RIGHT);
        }
        last = pad;
        return intents;
    }

    Held held() {
        boolean leans = Geometry.length(last.leftX(), last.leftY()) > DEAD_ZONE;
        return new Held(
                leans ? last.leftX() : 0, leans ? last.leftY() : 0, last.down().contains(Pad.Button.EAST), guarding);
    }

    /** Whether a button that starts an attack is down. */
    boolean isAttackHeld() {
        return Stream.of(Pad.Button.RIGHT_SHOULDER, Pad.Button.NORTH, Pad.Button.WEST)
                .anyMatch(last.down()::contains);
    }

    private void press(Pad.Button button, Pad pad, boolean swordDrawn, List<Intent> intents) {
        boolean trigger = pad.down().contains(Pad.Button.LEFT_TRIGGER);
        boolean shoulder = !trigger && pad.down().contains(Pad.Button.LEFT_SHOULDER);
        guarding |= button == Pad.Button.LEFT_SHOULDER && !trigger;
        Intent intent = switch (button) {
            case RIGHT_SHOULDER -> trigger ? chordHalf(Intent.FIRST_SPECIAL) : Intent.LIGHT;
            case NORTH -> trigger ? chordHalf(Intent.SECOND_SPECIAL) : shoulder ? Intent.FIRST_STANCE : Intent.HEAVY;
            case WEST -> trigger ? Intent.THIRD_SPECIAL : shoulder ? Intent.SECOND_STANCE : null;
            case SOUTH -> shoulder ? Intent.THIRD_STANCE : Intent.JUMP;
            case EAST -> swordDrawn ? Intent.DODGE : null;
            case LEFT_SHOULDER -> trigger ? Intent.ASSIST : null;
            case RIGHT_STICK -> Intent.LOCK;
            case BACK -> Intent.HEAL;
            case LEFT_TRIGGER -> null;
        };
        if (intent != null) {
            intents.add(intent);
        }
    }

    private @Nullable Intent chordHalf(Intent half) {
        boolean completes = halfChord != null && halfChord != half;
        halfChord = completes ? null : half;
        halfChordAge = 0;
        return completes ? Intent.ULTIMATE : null;
    }
}
