package org.tiltyard.lab.studies.matrix;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.lab.rosters.BattleLines;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.StanceRow;

/** An entry of the matrix: a unit, perhaps held to one stance, or several of them. */
public record Contender(ValuePath unit, @Nullable String stance, String title, int count) {
    /**
     * Takes a unit, {@code UNIT:STANCE}, or {@code stances.ID} for the first fighter that can take that stance.
     *
     * @throws BadInput when that names nobody
     */
    public static Contender named(Pack pack, String name) {
        ValuePath path = ValuePath.parse(name);
        if (path.isRow() && path.table().equals(StanceRow.TABLE.name())) {
            pack.cursor(path);
            return inStance(
                    pack,
                    pack.units().stream()
                            .filter(unit -> stancesOf(pack, unit).contains(path.id()))
                            .findFirst()
                            .orElseThrow(() -> BadInput.of(name, "No fighter can take this stance.")),
                    path.id());
        }
        int colon = name.indexOf(':');
        if (colon >= 0) {
            return inStance(pack, Duels.unitNamed(pack, name.substring(0, colon)), name.substring(colon + 1));
        }
        ValuePath unit = Duels.unitNamed(pack, name);
        return new Contender(unit, null, pack.titleOf(unit), 1);
    }

    public static List<Contender> allNamed(Pack pack, List<String> names) {
        return names.stream().map(name -> named(pack, name)).distinct().toList();
    }

    /** Whether a duel with this unit can have a winner worth counting. One with a dummy cannot. */
    public static boolean canLose(Pack pack, ValuePath unit) {
        try {
            Setup duel = Matchup.of(
                            pack.with(Duels.between(pack, List.of(unit), List.of(unit))), Duels.ID, Variant.NONE)
                    .setup();
            return new Match(duel, 0)
                    .units().stream()
                            .allMatch(each -> each.canBeHurt() && !each.vitals().isEndless());
        } catch (BadInput unusable) {
            return false;
        }
    }

    /** The change that adds the two's duel to a pack, as the scenario {@link Duels#ID}. */
    public static Variant duel(Pack pack, Contender blue, Contender red) {
        Value scenario = Duels.scenario(pack, List.of(blue.unit), List.of(red.unit));
        Value blueEntry = blue.held(pack, scenario.field("blue").elements().get(0));
        Value redEntry = red.held(pack, scenario.field("red").elements().get(0));
        Value placed = blue.count > 1 || red.count > 1
                ? linedUp(blue.squad(pack, blueEntry), red.squad(pack, redEntry), scenario)
                : scenario.with("blue", Value.list(List.of(blueEntry))).with("red", Value.list(List.of(redEntry)));
        return placed.with("title", Value.of(blue.counted() + " against " + red.counted()))
                .at(Scenario.TABLE.path(Duels.ID));
    }

    /** Its row, resolved at level 1. */
    public UnitSpec spec(Pack pack) {
        return Matchup.of(pack.with(Duels.emptyArena()), Duels.ID, Variant.NONE)
                .setup()
                .rules()
                .spec(unit);
    }

    /** @throws BadInput when it has no cost, or the budget buys none of it */
    public Contender boughtFor(double budget, Pack pack) {
        UnitSpec spec = spec(pack);
        int bought = Prices.countOf(spec, budget);
        if (bought == 0) {
            throw BadInput.of(
                    unit.toString(),
                    "It costs " + Numbers.plain(spec.cost()) + ", so " + Numbers.plain(budget) + " buys none of it.");
        }
        return times(bought);
    }

    Contender times(int other) {
        return new Contender(unit, stance, title, other);
    }

    /** Such as "4 × Archer". */
    public String counted() {
        return count == 1 ? title : count + " × " + title;
    }

    /** As {@link #named} reads it. */
    public String name() {
        return stance == null ? unit.toString() : unit + ":" + stance;
    }

    private static Contender inStance(Pack pack, ValuePath unit, String stance) {
        if (!stancesOf(pack, unit).contains(stance)) {
            throw BadInput.of(
                    unit.toString(),
                    "It cannot take the stance \"" + stance + "\". " + Names.hint(stance, stancesOf(pack, unit)));
        }
        return new Contender(unit, stance, pack.titleOf(unit) + ", " + stance, 1);
    }

    private static List<String> stancesOf(Pack pack, ValuePath unit) {
        return unit.table().equals(FighterRow.TABLE.name())
                ? pack.row(FighterRow.TABLE, unit.id()).stances()
                : List.of();
    }

    private Value held(Pack pack, Value placement) {
        return stance == null
                ? placement
                : placement
                        .with("stance", Value.of(stance))
                        .with(
                                "banned",
                                Value.texts(stancesOf(pack, unit).stream().filter(other -> !other.equals(stance))));
    }

    private BattleLines.Squad squad(Pack pack, Value placement) {
        return new BattleLines.Squad(placement, spec(pack).radius(), count);
    }

    /** The front lines stand as far apart as two single units do, in an arena that has room behind them. */
    private static Value linedUp(BattleLines.Squad blue, BattleLines.Squad red, Value scenario) {
        Arena usual = Binder.defaults(Arena.class);
        double depth = Math.max(
                BattleLines.roomFor(blue).width(), BattleLines.roomFor(red).width());
        double breadth = Math.max(
                BattleLines.roomFor(blue).height(), BattleLines.roomFor(red).height());
        Arena arena = new Arena(
                Math.ceil(Math.max(usual.width(), 2 * (depth + Duels.APART))),
                Math.ceil(Math.max(usual.height(), breadth + Duels.APART)));
        Value placed = scenario.with(
                "arena", Value.NOTHING.with("width", Value.of(arena.width())).with("height", Value.of(arena.height())));
        for (Team team : Team.values()) {
            double toward = team == Team.BLUE ? 1 : -1;
            BattleLines lines =
                    new BattleLines(arena, (arena.width() - toward * Duels.APART) / 2, arena.height() / 2, toward, 0);
            placed = placed.with(Names.of(team), Value.list(lines.of(List.of(team == Team.BLUE ? blue : red))));
        }
        return placed;
    }
}
