package org.tiltyard.styles.action.control;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.CommandDriver;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Mind;
import org.tiltyard.styles.action.moves.Command;
import org.tiltyard.styles.action.moves.Moveset;

/** Presses at set times, and nothing else. */
public record Script(List<Step> steps) implements Mind {
    record Step(long time, Command command) {}

    /** @throws BadInput naming each press that means nothing to this fighter */
    public static Script of(List<Press> presses, Moveset moves, Orders orders) {
        List<Step> steps = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (int index = 0; index < presses.size(); index++) {
            Press press = presses.get(index);
            Optional<Command> command = Command.of(press, moves);
            command.ifPresent(understood -> addSteps(press, understood, steps));
            if (command.isEmpty() && !orders.banned().contains(press.press())) {
                problems.add(Problem.error(
                        orders.path()
                                .child("script")
                                .element(index)
                                .child("press")
                                .toString(),
                        "This fighter has no \"" + press.press() + "\". "
                                + Names.hint(press.press(), Command.words(moves))));
            }
        }
        BadInput.throwIfAny(problems);
        steps.sort(Comparator.comparingLong(Step::time));
        return new Script(List.copyOf(steps));
    }

    /** With no hold, a guard is a tap and the stick stays where it was put. */
    private static void addSteps(Press press, Command command, List<Step> steps) {
        steps.add(new Step(Clock.moment(press.at()), command));
        if (press.hold() > 0 || command.button() == Command.Button.GUARD) {
            command.release()
                    .ifPresent(release -> steps.add(new Step(Clock.moment(press.at() + press.hold()), release)));
        }
    }

    @Override
    public Driver drive(Fighter fighter, @Nullable Driver running) {
        Player player = running instanceof Player same ? same : new Player(fighter);
        player.read(steps);
        return player;
    }

    private static final class Player implements Driver {
        private final Fighter fighter;
        private final CommandDriver commands;
        private List<Step> steps = List.of();
        private int next;

        Player(Fighter fighter) {
            this.fighter = fighter;
            commands = new CommandDriver(fighter);
        }

        void read(List<Step> newSteps) {
            steps = newSteps;
            World world = fighter.world();
            next = world.tick() < 0
                    ? 0
                    : (int) steps.stream()
                            .filter(step -> step.time() <= world.now())
                            .count();
        }

        @Override
        public void decide() {
            commands.decide();
        }

        @Override
        public void advance() {
            World world = fighter.world();
            for (; next < steps.size() && steps.get(next).time() <= world.now(); next++) {
                long lateness = Math.round((world.now() - steps.get(next).time())
                        * world.timeScale().pace(fighter.team()));
                commands.obeyLate(steps.get(next).command(), Math.min(lateness, fighter.elapsed()));
            }
        }

        @Override
        public boolean isFighting() {
            return commands.isFighting();
        }

        @Override
        public String thought() {
            return "scripted";
        }
    }
}
