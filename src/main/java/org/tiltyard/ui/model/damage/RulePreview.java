package org.tiltyard.ui.model.damage;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.odds.Explanation;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** A damage rule worked out for two units, in the background. They follow the selected unit and its foe until others are picked. */
public final class RulePreview {
    /** @param attack the id of one of the attacker's attacks. Any other text stands for its usual one */
    public record Pair(ValuePath attacker, int level, String attack, ValuePath target, int targetLevel) {
        public Pair withAttacker(ValuePath unit, int newLevel) {
            return new Pair(unit, newLevel, attack, target, targetLevel);
        }

        public Pair withAttack(String id) {
            return new Pair(attacker, level, id, target, targetLevel);
        }

        public Pair withTarget(ValuePath unit, int newLevel) {
            return new Pair(attacker, level, attack, unit, newLevel);
        }

        public Pair swapped() {
            return new Pair(target, targetLevel, "", attacker, level);
        }
    }

    /**
     * @param attacks the ids of the attacker's attacks
     * @param remark why there is no explanation, or that the attack would go by another rule in a fight; else empty
     */
    public record Result(String rule, List<String> attacks, Optional<Explanation> explanation, String remark) {
        private static Result refusing(String rule, List<String> attacks, String why) {
            return new Result(rule, attacks, Optional.empty(), why);
        }
    }

    private record Question(Matchup matchup, String rule, Optional<Pair> pair) {}

    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final BackgroundTask task;
    private Optional<Pair> picked = Optional.empty();
    private Optional<Question> asked = Optional.empty();
    private Optional<Result> latest = Optional.empty();
    private Consumer<Result> listener = result -> {};

    public RulePreview(ScenarioSelection scenarios, Selection selection, Executor window) {
        this.scenarios = scenarios;
        this.selection = selection;
        task = new BackgroundTask(window);
        selection.unitIndex().addListener((property, was, is) -> picked = Optional.empty());
    }

    /** The fighters and troops, which are the units that rules cover. */
    public List<ValuePath> units() {
        Pack pack = scenarios.sides().get().b().rules();
        return pack.units().stream()
                .filter(unit -> pack.cursorIfAny(unit.child("damageRule")).isPresent())
                .toList();
    }

    /** Nothing while the pack has no such unit. */
    public Optional<Pair> pair() {
        List<ValuePath> units = units();
        return picked.filter(pair -> units.contains(pair.attacker()) && units.contains(pair.target()))
                .or(() -> selectedPair(units));
    }

    /** Call {@link #show} afterwards. */
    public void pick(Pair pair) {
        picked = Optional.of(pair);
    }

    /** Works a rule out as things stand now. The listener takes the place of any earlier one. */
    public void show(String rule, Consumer<Result> newListener) {
        listener = newListener;
        latest.filter(result -> result.rule().equals(rule)).ifPresent(listener);
        Question question = new Question(scenarios.sides().get().b(), rule, pair());
        if (!asked.equals(Optional.of(question))) {
            asked = Optional.of(question);
            task.start((cancelled, window) -> {
                Result result = answer(question);
                window.execute(() -> {
                    latest = Optional.of(result);
                    listener.accept(result);
                });
            });
        }
    }

    public void close() {
        task.cancel();
    }

    private Optional<Pair> selectedPair(List<ValuePath> units) {
        List<Selection.Kind> present = selection.kindsFromSelected().stream()
                .filter(unit -> units.contains(unit.spec().row()))
                .toList();
        if (present.isEmpty()) {
            return units.stream()
                    .findFirst()
                    .map(first -> new Pair(first, 1, "", units.get(Math.min(1, units.size() - 1)), 1));
        }
        Selection.Kind own = present.get(0);
        Selection.Kind foe = present.stream()
                .filter(unit -> unit.team() != own.team())
                .findFirst()
                .orElse(own);
        return Optional.of(new Pair(
                own.spec().row(),
                own.spec().stats().level(),
                "",
                foe.spec().row(),
                foe.spec().stats().level()));
    }

    private static Result answer(Question question) {
        String rule = question.rule();
        if (question.pair().isEmpty()) {
            return Result.refusing(rule, List.of(), "Add a troop or a fighter to see the rule's numbers.");
        }
        Pair pair = question.pair().get();
        Rulebook rules = rulebookOf(question.matchup());
        List<String> names = List.of();
        try {
            UnitSpec attacker = rules.atLevel(pair.level()).spec(pair.attacker());
            List<RepeatedAttack> attacks = rules.attacksOf(attacker);
            if (attacks.isEmpty()) {
                return Result.refusing(
                        rule,
                        names,
                        attacker.title() + " has no attack. Give it some damage, or pick another attacker.");
            }
            names = attacks.stream().map(RepeatedAttack::name).toList();
            Encounter encounter = Encounter.of(
                    attacks.get(Math.max(0, names.indexOf(pair.attack()))),
                    rules.atLevel(pair.targetLevel()).spec(pair.target()),
                    rules.clock());
            String remark = encounter
                    .ownRule()
                    .filter(own -> !own.equals(rule))
                    .map(own -> "In a fight, this attack goes by the rule \"" + own + "\".")
                    .orElse("");
            Explanation explanation =
                    Explanation.of(encounter.by(requireNonNull(rules.damageRule(rule))), Effort.MODERATE);
            return new Result(rule, names, Optional.of(explanation), remark);
        } catch (BadInput fault) {
            return Result.refusing(rule, names, fault.reason());
        }
    }

    /** One of its own, so that the rows that it reads do not count among the match's. A turn is no clock for these units. */
    private static Rulebook rulebookOf(Matchup matchup) {
        Matchup setting = matchup.isTurnBased()
                ? Matchup.of(matchup.rules().with(Duels.emptyArena()), Duels.ID, Variant.NONE)
                : matchup;
        return setting.setup().rules().over(setting.rules());
    }
}
