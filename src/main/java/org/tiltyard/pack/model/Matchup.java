package org.tiltyard.pack.model;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.sim.navigation.GraphCache;
import org.tiltyard.sim.space.Terrain;
import org.tiltyard.sim.time.Clock;

/**
 * A scenario under a pack and a variant, ready to play. Later layers win: the pack, the scenario's {@code set}, the variant.
 *
 * @param pack the pack before any of the changes
 * @param variant as {@link Pack#resolve} gives it, over the layers beneath it
 * @param rules the pack with all the layers applied, and its rows as they are written
 */
public record Matchup(Pack pack, String scenarioId, Variant variant, Pack rules, Scenario scenario, Setup setup) {
    /** @throws BadInput when a row that the match needs is missing or unusable */
    public static Matchup of(Pack pack, String scenarioId, Variant changes) {
        Variant variant = resolved(pack, scenarioId, Variant.NONE, changes);
        Pack rules = layered(pack, scenarioId, variant);
        Scenario scenario = rules.row(Scenario.TABLE, scenarioId);
        return new Matchup(
                pack, scenarioId, variant, rules, scenario, setUp(rules, scenario, Scenario.TABLE.path(scenarioId)));
    }

    /** The same scenario with further changes. */
    public Matchup with(Variant later) {
        return of(pack, scenarioId, resolved(pack, scenarioId, variant, later));
    }

    /** The value at a path as the match plays it: worked out, for the lowest level at which its row is used. */
    public ValueCursor workedCursor(ValuePath path) {
        return rules.workedCursor(
                path, path.isTable() ? 1 : setup.rules().uses().lowestLevelOf(path.row()));
    }

    /** The change that brings a number from one value to another. A formula is scaled and not replaced, so that levels and waves keep their proportions. */
    public Variant moving(ValuePath path, double now, double number) {
        return rules.cursor(path).isFormula() && now != 0
                ? Variant.of(path, Formula.MARK + FormulaText.VALUE + " * " + factorOf(number, now))
                : Variant.of(path, number);
    }

    /**
     * The change that gives a path a number. In place of a formula, one number would cut its tie to levels, waves, knobs and its
     * base. So a formula is scaled until its {@link #workedCursor} has the number, or is shifted where it gives 0.
     */
    public Variant setting(ValuePath path, double number) {
        if (rules.cursorIfAny(path).filter(ValueCursor::isFormula).isEmpty()) {
            return Variant.of(path, number);
        }
        double now = workedCursor(path).value().asDouble();
        return rules.resolve(
                now == 0
                        ? Variant.of(path, Formula.MARK + FormulaText.VALUE + " + " + Formula.operand(number))
                        : moving(path, now, number));
    }

    /** The shorter spelling: "1400 / 605" reads better than its quotient of 17 digits. */
    private static String factorOf(double number, double now) {
        String quotient = Formula.operand(number / now);
        String fraction = Formula.operand(number) + " / " + Formula.operand(Numbers.tidied(now));
        return fraction.length() < quotient.length() ? fraction : quotient;
    }

    /** Whether a tick is a turn. */
    public boolean isTurnBased() {
        return turnClock(rules, scenario, Scenario.TABLE.path(scenarioId)).isPresent();
    }

    /** The scenario and the rows that its units were built from, in order of path. No other row can change a match. */
    public List<ValuePath> rowsUsed() {
        return Stream.of(
                        Set.of(Scenario.TABLE.path(scenarioId)),
                        rules.sourcesOf(Scenario.TABLE.path(scenarioId)),
                        setup.rules().uses().rows())
                .flatMap(Set::stream)
                .distinct()
                .sorted(Comparator.comparing(ValuePath::toString))
                .toList();
    }

    /** Whether the two are built from equal rows, so that every seed is certain to play alike. */
    public boolean playsAs(Matchup other) {
        List<ValuePath> rows = rowsUsed();
        return rows.equals(other.rowsUsed())
                && rows.stream().allMatch(row -> rules.holderOf(row).playsAs(other.rules.holderOf(row)));
    }

    /** The variant as it must be saved for the scenario to go on playing as it does here. */
    public Variant variantToSave() {
        return Overrides.redirect(pack, scenarioId, variant);
    }

    public String title() {
        return Names.titleOr(scenario.title(), scenarioId);
    }

    /**
     * The variant goes on first, since it may add the scenario or the rows that its set names. The set then leaves alone
     * whatever the variant changed in the pack.
     */
    private static Pack layered(Pack pack, String scenarioId, Variant variant) {
        Pack edited = pack.with(variant);
        Variant whole = edited.resolve(edited.row(Scenario.TABLE, scenarioId).set());
        if (whole.isEmpty()) {
            return edited;
        }
        Variant overriding = variant.where(path -> pack.has(path.row()));
        Variant set = whole.where(path -> !overriding.covers(path));
        return edited.with(set).with(overriding.where(set::covers));
    }

    /** Each later change is worked out against all that lies beneath it, the scenario's {@code set} included. */
    private static Variant resolved(Pack pack, String scenarioId, Variant earlier, Variant later) {
        if (RelativeChange.isPlain(later)) {
            return earlier.then(later);
        }
        Variant all = earlier;
        for (Map.Entry<ValuePath, JsonNode> change : later.changes().entrySet()) {
            Variant step = Variant.of(change.getKey(), change.getValue());
            if (!RelativeChange.isPlain(step)) {
                Pack edited = pack.with(all);
                step = (edited.has(Scenario.TABLE.path(scenarioId)) ? layered(pack, scenarioId, all) : edited)
                        .resolve(step);
            }
            all = all.then(step);
        }
        return all;
    }

    private static Setup setUp(Pack rules, Scenario scenario, ValuePath path) {
        Optional<Style.TurnClock> turns = turnClock(rules, scenario, path);
        Clock clock = turns.map(turn -> new Clock(Clock.moment(turn.turnSeconds()), Clock.Timing.EXACT))
                .orElseGet(() -> Clock.ticking(scenario.tickRate(), scenario.timing()));
        Rulebook rulebook = Tables.rulebook(rules, clock, scenario.damageRule());
        // A replay must carry the rule that its scenario names, even if every unit has one of its own.
        rulebook.damageRule(scenario.damageRule());
        Setup.Terms terms = new Setup.Terms(
                scenario.victory(), Clock.moment(timeLimit(scenario, turns)), scenario.jitter(), scenario.comebacks());
        if (turns.isPresent()
                && (scenario.isADefence()
                        || scenario.allPlacements().anyMatch(placement -> placement.at() + placement.every() > 0))) {
            throw BadInput.of(
                    path.toString(),
                    "A fight in turns can have no waves, routes or lives, and nobody can enter it late.");
        }
        Lineup lineup = new Lineup(rules, path, rulebook);
        List<Setup.Entrant> entrants = lineup.entrants();
        if (turns.isPresent() && entrants.size() < 2) {
            throw BadInput.of(path.toString(), "A fight in turns takes two or more fighters, and this has one.");
        }
        return new Setup(
                rulebook,
                new GraphCache(new Terrain(scenario.arena(), scenario.walls())),
                scenario.physics(),
                terms,
                entrants,
                lineup.waves());
    }

    /** Waves are called off when nothing happens, so they get the longest limit that a scenario could give. */
    private static double timeLimit(Scenario scenario, Optional<Style.TurnClock> turns) {
        double usual = scenario.waves().isEmpty() ? Scenario.USUAL_TIME_LIMIT : Quantity.SECONDS.ceiling();
        return turns.map(turn -> turn.turnSeconds() * turn.mostTurns())
                .map(lastTurn -> Math.min(lastTurn, requireNonNullElse(scenario.timeLimit(), lastTurn)))
                .orElse(requireNonNullElse(scenario.timeLimit(), usual));
    }

    private static Optional<Style.TurnClock> turnClock(Pack rules, Scenario scenario, ValuePath path) {
        List<Style> styles = scenario.allPlacements()
                .map(placement -> Rulebook.styleOf(ValuePath.parse(placement.unit()), Tables.STYLES))
                .distinct()
                .toList();
        for (Style style : styles) {
            Optional<Style.TurnClock> turns = style.turnClock(rules);
            if (turns.isPresent() && styles.size() > 1) {
                String others = styles.stream()
                        .filter(other -> !other.equals(style))
                        .map(Style::title)
                        .collect(joining(" and "));
                throw BadInput.of(
                        path.toString(),
                        "It mixes " + style.title() + ", who act in turns, with " + others
                                + ", who act in real time. The two cannot share a clock.");
            }
            if (turns.isPresent()) {
                return turns;
            }
        }
        return Optional.empty();
    }
}
