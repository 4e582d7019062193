package org.tiltyard.styles.action.fighter;

import static java.util.Objects.requireNonNull;

import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.moves.Command;
import org.tiltyard.styles.action.rows.Traits;
import org.tiltyard.styles.action.state.LockOn;

/** Drives a fighter by commands alone, as a person or a script gives them. */
public final class CommandDriver implements Driver {
    private final Fighter fighter;
    private final Controls controls;
    private final LockOn lock;
    private double stickX;
    private double stickY;
    private boolean running;
    private boolean guarding;

    public CommandDriver(Fighter fighter) {
        this.fighter = fighter;
        controls = fighter.controls();
        lock = new LockOn(fighter, () -> fighter.numbers().aim());
    }

    @Override
    public void decide() {
        steer();
        // A comeback lets go of the controls, though the button may still be down.
        controls.guard(guarding);
        controls.watch(lock.target());
    }

    @Override
    public boolean isFighting() {
        return fighter.swing().isUnderWay() || fighter.isGuarding() || fighter.target() != null;
    }

    @Override
    public String thought() {
        return "by hand";
    }

    /** Obeys a command that fell due this long before the current tick, as if at that very time. */
    public void obeyLate(Command command, long lateness) {
        long time = fighter.now() - lateness;
        fighter.presses().catchUp(time);
        controls.backdate(lateness);
        obey(command);
        controls.backdate(0);
        decide();
        fighter.noteTarget();
        fighter.presses().catchUp(time);
    }

    void obey(Command command) {
        switch (command.button()) {
            case LIGHT, HEAVY, SPECIAL -> attack(command);
            case RELEASE_CHARGE -> controls.releaseCharge();
            case DODGE -> dodge(command);
            case JUMP -> controls.jump();
            case HEAL -> controls.heal();
            case ASSIST -> controls.callAssist();
            case GUARD -> guard(true);
            case RELEASE_GUARD -> guard(false);
            case MOVE, RUN -> lean(command);
            case LOCK -> lock.toggle();
            case LOCK_LEFT -> lock.shift(-1);
            case LOCK_RIGHT -> lock.shift(1);

            case STANCE -> controls.take(requireNonNull(command.stance()));
        }
    }

    private void attack(Command command) {
        switch (command.button()) {
            case LIGHT -> controls.light();
            case HEAVY -> controls.heavy();
            default -> controls.perform(requireNonNull(command.special()));
        }
        controls.holdFor(command.hold());
    }

    private void guard(boolean held) {
        guarding = held;
        controls.guard(held);
    }

    private void dodge(Command command) {
        boolean pointed = command.x() != 0 || command.y() != 0;
        controls.dodge(pointed ? command.x() : stickX, pointed ? command.y() : stickY);
    }

    private void lean(Command command) {
        stickX = command.x();
        stickY = command.y();
        running = command.button() == Command.Button.RUN;
    }

    private void steer() {
        Traits.Build build = fighter.numbers().body();
        double lean = Math.min(1, Geometry.length(stickX, stickY));
        controls.steer(stickX, stickY, lean * (running ? build.run() : build.walk()));
    }
}
