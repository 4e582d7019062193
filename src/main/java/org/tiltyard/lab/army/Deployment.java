package org.tiltyard.lab.army;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.lab.rosters.BattleLines;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Arena;

/** Puts a roster in the place of one side of a scenario. The side's marked units stay, since it would lose without them. */
final class Deployment {
    private final Matchup matchup;
    private final Team side;
    private final ValuePath list;
    private final List<Placement> replaced;
    private final List<UnitSpec> kinds;

    Deployment(Matchup matchup, Team side, List<ValuePath> units) {
        this.matchup = matchup;
        this.side = side;
        list = Scenario.TABLE.path(matchup.scenarioId()).child(Names.of(side));
        replaced = matchup.scenario().side(side).stream()
                .filter(placement -> !placement.marked())
                .toList();
        Rulebook rules = matchup.setup().rules().over(matchup.rules());
        kinds = units.stream()
                .map(unit -> rules.atLevel(ownOf(unit).map(Placement::level).orElse(1))
                        .spec(unit))
                .toList();
    }

    List<UnitSpec> kinds() {
        return kinds;
    }

    /** What the units that a roster replaces cost. */
    double costAsWritten() {
        return Rosters.specsOf(matchup, side).entrySet().stream()
                .mapToDouble(entry -> {
                    Placement placement = requireNonNull(
                            matchup.scenario().placements(side, list.row()).get(entry.getKey()));
                    return placement.marked()
                            ? 0
                            : placement.count() * entry.getValue().cost();
                })
                .sum();
    }

    /** The shortest range stands in front. In a defence, where a tower's place is all, units first take the side's own places. */
    Matchup fight(List<Integer> roster) {
        List<Value> placements = new ArrayList<>(marked());
        Deque<Placement.Point> places =
                new ArrayDeque<>(matchup.scenario().isADefence() ? pointsOf(replaced) : List.of());
        List<BattleLines.Squad> squads = new ArrayList<>();
        for (int kind : IntStream.range(0, kinds.size())
                .boxed()
                .sorted(Comparator.comparingDouble(each -> rangeOf(kinds.get(each))))
                .toList()) {
            UnitSpec unit = kinds.get(kind);
            int left = roster.get(kind);
            for (; left > 0 && !places.isEmpty(); left--) {
                Placement.Point place = places.remove();
                placements.add(BattleLines.placed(placementOf(unit), place.x(), place.y()));
            }
            squads.add(new BattleLines.Squad(placementOf(unit), unit.radius(), left));
        }
        placements.addAll(lines().of(squads));
        return matchup.with(Value.list(placements).at(list));
    }

    private BattleLines lines() {
        Placement.Point own =
                centreOf(pointsOf(replaced.isEmpty() ? matchup.scenario().side(side) : replaced));
        Placement.Point foes = centreOf(matchup.setup().entrants().stream()
                .filter(entrant -> entrant.team() != side)
                .map(entrant -> new Placement.Point(entrant.x(), entrant.y()))
                .toList());
        Arena arena = matchup.scenario().arena();
        // A side with nobody on it yet stands opposite its foes.
        Placement.Point front = matchup.scenario().side(side).isEmpty()
                ? new Placement.Point(arena.width() - foes.x(), arena.height() - foes.y())
                : own;
        return new BattleLines(arena, front.x(), front.y(), foes.x() - front.x(), foes.y() - front.y());
    }

    private List<Value> marked() {
        List<Value> written = matchup.rules().cursor(list).get().elements();
        return IntStream.range(0, written.size())
                .filter(place -> matchup.scenario().side(side).get(place).marked())
                .mapToObj(written::get)
                .toList();
    }

    /** A unit that the side has already keeps its level, its bot and its stance. */
    private Value placementOf(UnitSpec unit) {
        Optional<Placement> own = ownOf(unit.row());
        return Value.NOTHING
                .with("unit", Value.of(unit.row().toString()))
                .with("level", own.map(placement -> Value.of(placement.level())).orElse(Value.NOTHING))
                .with("bot", own.map(Placement::bot).map(Value::of).orElse(Value.NOTHING))
                .with("stance", own.map(Placement::stance).map(Value::of).orElse(Value.NOTHING));
    }

    private Optional<Placement> ownOf(ValuePath unit) {
        return replaced.stream()
                .filter(placement -> ValuePath.parse(placement.unit()).equals(unit))
                .findFirst();
    }

    private double rangeOf(UnitSpec unit) {
        return matchup.setup().rules().attacksOf(unit).stream()
                .findFirst()
                .map(attack -> attack.range().furthest().gap(unit.radius(), 0))
                .orElse(0.0);
    }

    private static List<Placement.Point> pointsOf(List<Placement> placements) {
        return placements.stream()
                .flatMap(placement -> placement.points().stream())
                .toList();
    }

    private static Placement.Point centreOf(List<Placement.Point> points) {
        return new Placement.Point(
                points.stream().mapToDouble(Placement.Point::x).average().orElse(0),
                points.stream().mapToDouble(Placement.Point::y).average().orElse(0));
    }
}
