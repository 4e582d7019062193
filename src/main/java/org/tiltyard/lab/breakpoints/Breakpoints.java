package org.tiltyard.lab.breakpoints;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** Hits and seconds to fell, for each unit against each other one, at each level. */
public record Breakpoints(Question question, List<Cell> cells) {
    public static final int MOST_CELLS = 20_000;

    /**
     * @param move the attack to use, for the units that have it; null for each unit's first
     * @param targetLevel null for targets of the attacker's level
     */
    public record Question(
            List<ValuePath> units,
            List<ValuePath> against,
            int lowLevel,
            int highLevel,
            @Nullable Integer targetLevel,
            @Nullable String move) {
        /** @throws BadInput when it asks for nothing, or for too much */
        public Question {
            if (lowLevel > highLevel) {
                throw BadInput.of("Expected the low level first, but " + lowLevel + " is above " + highLevel + ".");
            }
            long cells = (long) units.size() * against.size() * (highLevel - lowLevel + 1);
            if (cells < 1 || cells > MOST_CELLS) {
                throw BadInput.of("Expected from 1 to " + Numbers.count(MOST_CELLS)
                        + " cells, but these units and levels make " + Numbers.count(cells) + ".");
            }
        }

        public int levels() {
            return highLevel - lowLevel + 1;
        }

        /** It is also the number of steps of progress. */
        public int size() {
            return units.size() * against.size() * levels();
        }
    }

    /** @param count empty for a unit with no attack that can be worked out */
    public record Cell(
            UnitSpec unit, String move, UnitSpec against, int level, int targetLevel, Optional<HitsToFell> count) {
        /** The change that adds the two's duel to a pack, at their levels. */
        public Variant duel(Pack pack) {
            ValuePath scenario = Scenario.TABLE.path(Duels.ID);
            return Duels.between(pack, List.of(unit.row()), List.of(against.row()))
                    .then(Variant.of(scenario.child("blue").element(0).child("level"), level))
                    .then(Variant.of(scenario.child("red").element(0).child("level"), targetLevel));
        }
    }

    /** @throws BadInput when none of the units has an attack to work out, or a target acts in turns */
    public static Breakpoints run(Pack pack, Question question, RunOptions runOptions) {
        Rulebook rules = Matchup.of(pack.with(Duels.emptyArena()), Duels.ID, Variant.NONE)
                .setup()
                .rules();
        refuseWhatCannotBeCounted(question, rules);
        List<Cell> cells = new ArrayList<>();
        Workers.inOrder(question.size(), index -> cellAt(index, question, rules), cells::add, runOptions);
        return new Breakpoints(question, List.copyOf(cells));
    }

    /** The cells of one unit against one other, from the lowest level up. */
    public List<Cell> cellsOf(int unit, int against) {
        int first = (unit * question.against().size() + against) * question.levels();
        return cells.subList(first, first + question.levels());
    }

    private static void refuseWhatCannotBeCounted(Question question, Rulebook rules) {
        for (ValuePath target : question.against()) {
            if (rules.actsInTurns(rules.spec(target))) {
                throw BadInput.of(target.toString(), "This unit acts in turns, so no fighter or troop can attack it.");
            }
        }
        List<String> attacks = question.units().stream()
                .flatMap(unit -> rules.attacksOf(rules.spec(unit)).stream())
                .map(RepeatedAttack::name)
                .distinct()
                .toList();
        if (attacks.isEmpty()) {
            throw BadInput.of(
                    "None of these units has an attack to count. That takes a fighter with a move, or a troop with damage.");
        }
        String move = question.move();
        if (move != null && !attacks.contains(move)) {
            throw BadInput.of(move, "None of these units has this attack. " + Names.hint(move, attacks));
        }
    }

    private static Cell cellAt(int index, Question question, Rulebook rules) {
        int level = question.lowLevel() + index % question.levels();
        int pair = index / question.levels();
        int targetLevel = requireNonNullElse(question.targetLevel(), level);
        UnitSpec unit = rules.atLevel(level)
                .spec(question.units().get(pair / question.against().size()));
        UnitSpec target = rules.atLevel(targetLevel)
                .spec(question.against().get(pair % question.against().size()));
        List<RepeatedAttack> attacks = rules.attacksOf(unit);
        Optional<RepeatedAttack> attack = attacks.stream()
                .filter(each -> each.name().equals(question.move()))
                .findFirst()
                .or(() -> attacks.stream().findFirst());
        return new Cell(
                unit,
                attack.map(RepeatedAttack::name).orElse(""),
                target,
                level,
                targetLevel,
                attack.map(made -> HitsToFell.of(made, target, rules.clock(), Effort.MODERATE)));
    }
}
