package org.tiltyard.pack.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tiltyard.combat.setup.Arrival;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Waves;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.scaling.RowWorker;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.time.Clock;

/** Everybody who enters a scenario: its two sides, and then each of its waves, worked out. */
public final class Lineup {
    /**
     * One wave of a scenario.
     *
     * @param entry the path of the entry that makes it
     */
    public record Wave(int number, ValuePath entry, WaveRow row) {}

    private final Scenario scenario;
    private final Rulebook rulebook;
    private final List<Setup.Entrant> entrants = new ArrayList<>();
    private final List<Waves.Start> starts = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** @throws BadInput when a unit cannot be made, or there are too many */
    Lineup(Pack rules, ValuePath path, Rulebook rulebook) {
        this.rulebook = rulebook;
        scenario = rules.row(Scenario.TABLE, path.id());
        for (Team team : Team.values()) {
            addAll(scenario.side(team), path.child(Names.of(team)), team, 0);
        }
        BadInput.throwIfAny(problems);
        for (Wave wave : wavesOf(rules, path.id())) {
            starts.add(new Waves.Start(
                    rulebook.clock().duration(wave.row().after()), wave.row().start() == WaveRow.Start.ENTERED));
            addAll(wave.row().units(), wave.entry().child(WaveRow.UNITS), Team.RED, wave.number());
            BadInput.throwIfAny(problems);
        }
    }

    /**
     * Each wave of a scenario, in order.
     *
     * @throws BadInput at the first wave whose numbers are unsound, or that passes the limit of units
     */
    public static List<Wave> wavesOf(Pack rules, String scenarioId) {
        Scenario scenario = rules.row(Scenario.TABLE, scenarioId);
        List<Wave> waves = new ArrayList<>();
        long units = unitsIn(scenario.blue()) + unitsIn(scenario.red());
        for (int index = 0; index < scenario.waves().size(); index++) {
            ValuePath entry =
                    Scenario.TABLE.path(scenarioId).child(Scenario.WAVES).element(index);
            WaveRow first = scenario.waves().get(index);
            boolean varies = FormulaText.holdsFormula(rules.cursor(entry).value());
            for (int turn = 0; turn < first.repeat(); turn++) {
                int number = waves.size() + 1;
                WaveRow row = varies && turn > 0 ? RowWorker.wave(rules, entry, number) : first;
                units += unitsIn(row.units());
                if (units > Scenario.MOST_UNITS) {
                    throw BadInput.of(
                            entry.toString(),
                            "By wave " + number + " the scenario has " + Numbers.count(units) + " units. The limit is "
                                    + Numbers.count(Scenario.MOST_UNITS) + ".");
                }
                waves.add(new Wave(number, entry, row));
            }
        }
        return waves;
    }

    List<Setup.Entrant> entrants() {
        return List.copyOf(entrants);
    }

    Waves waves() {
        boolean endsWhenQuiet = !starts.isEmpty() && scenario.timeLimit() == null;
        return new Waves(
                List.copyOf(starts),
                Team.RED,
                requireNonNullElse(scenario.lives(), 0),
                endsWhenQuiet ? Clock.moment(Scenario.USUAL_TIME_LIMIT) : Clock.NEVER);
    }

    private static long unitsIn(List<Placement> placements) {
        return placements.stream().mapToLong(Placement::count).sum();
    }

    private void addAll(List<Placement> placements, ValuePath list, Team team, int wave) {
        for (int index = 0; index < placements.size(); index++) {
            try {
                add(placements.get(index), list.element(index), team, wave);
            } catch (BadInput refusal) {
                problems.addAll(refusal.problems());
            }
        }
    }

    private void add(Placement placement, ValuePath path, Team team, int wave) {
        ValuePath unit = ValuePath.parse(placement.unit());
        if (!unit.isRow()) {
            throw BadInput.of(unit.toString(), "This is not a unit.");
        }
        UnitSpec spec = rulebook.atLevel(placement.level()).spec(unit, placement.orders(path));
        List<RoutePoint> route = placement.route() == null
                ? List.of()
                : requireNonNull(scenario.routes().get(placement.route()));
        if (route.isEmpty()
                && (placement.x() > scenario.arena().width()
                        || placement.y() > scenario.arena().height())) {
            throw BadInput.of(path.toString(), "In wave " + wave + " it is outside the arena.");
        }
        List<Placement.Point> points = route.isEmpty()
                ? placement.points()
                : Collections.nCopies(
                        placement.count(),
                        new Placement.Point(route.get(0).x(), route.get(0).y()));
        Clock clock = rulebook.clock();
        long delay = clock.duration(placement.at());
        for (Placement.Point point : points) {
            Arrival arrival = new Arrival(wave, delay, route, placement.fights(), placement.leakCost());
            entrants.add(new Setup.Entrant(spec, team, point.x(), point.y(), placement.marked(), arrival));
            delay += clock.duration(placement.every());
        }
    }
}
