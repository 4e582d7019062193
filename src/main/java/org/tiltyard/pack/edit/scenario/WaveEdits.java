package org.tiltyard.pack.edit.scenario;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.sim.space.Geometry;

/** The changes that lay out a scenario's routes and waves. Each leaves a scenario that can be played. */
public record WaveEdits(ScenarioEdits edits) {
    /** A first route brings these, since a leak would otherwise cost nothing. */
    private static final int STARTING_LIVES = 20;

    private static final int STARTING_COUNT = 5;
    private static final double STARTING_EVERY = 1;
    private static final double STARTING_AFTER = 3;
    private static final Value EMPTY = Value.blank(Shapes.of(WaveRow.class));
    private static final String ROUTE = "route";

    public ValuePath waves() {
        return edits.path().child(Scenario.WAVES);
    }

    /** Adds a route under a free name. The waves' units that have none take a scenario's first route. */
    public Variant addRoute(List<RoutePoint> points) {
        String name = Names.free("road", "-", edits.scenario().routes()::containsKey);
        Variant change = Value.list(points.stream().map(this::valueOf).toList())
                .at(edits.routes().child(name))
                .then(withLives());
        if (edits.scenario().routes().isEmpty()) {
            for (ValuePath placement :
                    edits.scenario().placements(Team.RED, edits.path()).keySet()) {
                change = waves().covers(placement) ? change.then(setRoute(placement, name)) : change;
            }
        }
        return change;
    }

    /** Puts a new point into the first route that passes within a distance of it. There may be none. */
    public Variant bendRoute(RoutePoint point, double within) {
        for (Map.Entry<String, List<RoutePoint>> route :
                edits.scenario().routes().entrySet()) {
            List<RoutePoint> points = route.getValue();
            for (int index = 1; index < points.size(); index++) {
                if (distance(point, points.get(index - 1), points.get(index)) <= within) {
                    ValuePath path = edits.routes().child(route.getKey());
                    List<Value> written = new ArrayList<>(valueAt(path).elements());
                    written.add(index, valueOf(point));
                    return Value.list(written).at(path);
                }
            }
        }
        return Variant.NONE;
    }

    /** A route cannot do with one point, so it goes with its last but one. Its units then stand where it began. */
    public Variant removePoint(ValuePath point) {
        String name = point.parent().last();
        if (pointsOf(name).size() > 2) {
            return Variant.removing(point);
        }
        Variant change = Variant.removing(point.parent());
        for (Team team : Team.values()) {
            for (Map.Entry<ValuePath, Placement> placement :
                    edits.scenario().placements(team, edits.path()).entrySet()) {
                if (name.equals(placement.getValue().route())) {
                    change = change.then(leaveRoute(placement.getKey(), name));
                }
            }
        }
        return change;
    }

    /** @param name empty for none, which leaves it standing where its route began */
    public Variant setRoute(ValuePath placement, String name) {
        String former = valueAt(placement.child(ROUTE)).text();
        if (name.isEmpty()) {
            return former.isEmpty() ? Variant.NONE : leaveRoute(placement, former);
        }
        return valueAt(placement)
                .with(ROUTE, Value.of(name))
                .with("x", Value.NOTHING)
                .with("y", Value.NOTHING)
                .at(placement);
    }

    /** Adds an entry after the last, with a few of a unit. */
    public Variant addWave(ValuePath unit) {
        return EMPTY.with("after", Value.of(STARTING_AFTER))
                .with(WaveRow.UNITS, Value.list(List.of(placementOf(unit))))
                .at(waves().element(edits.scenario().waves().size()));
    }

    public Variant addUnits(ValuePath entry, ValuePath unit) {
        ValuePath units = entry.child(WaveRow.UNITS);
        return placementOf(unit).at(units.element(valueAt(units).elements().size()));
    }

    /** Moves an entry of the waves by some places, or not at all where that leads out of the list. */
    public Variant moveWave(int index, int places) {
        List<Value> entries = new ArrayList<>(valueAt(waves()).elements());
        if (index + places < 0 || index + places >= entries.size()) {
            return Variant.NONE;
        }
        entries.add(index + places, entries.remove(index));
        return Value.list(entries).at(waves());
    }

    private Variant withLives() {
        return edits.scenario().lives() == null
                ? Variant.of(edits.path().child("lives"), STARTING_LIVES)
                : Variant.NONE;
    }

    /** On the first route, or else near the east edge. */
    private Value placementOf(ValuePath unit) {
        Arena arena = edits.scenario().arena();
        Value who = EMPTY.with("unit", Value.of(unit.toString()));
        return edits.scenario().routes().keySet().stream()
                .findFirst()
                .map(route -> who.with(ROUTE, Value.of(route)))
                .orElseGet(() -> who.with("x", Value.of(Math.floor(0.9 * arena.width())))
                        .with("y", Value.of(arena.height() / 2)))
                .with("count", Value.of(STARTING_COUNT))
                .with("every", Value.of(STARTING_EVERY));
    }

    private Variant leaveRoute(ValuePath placement, String route) {
        RoutePoint start = pointsOf(route).get(0);
        return valueAt(placement)
                .with(ROUTE, Value.NOTHING)
                .with("x", Value.of(start.x()))
                .with("y", Value.of(start.y()))
                .at(placement);
    }

    private List<RoutePoint> pointsOf(String route) {
        return requireNonNull(edits.scenario().routes().get(route));
    }

    private Value valueAt(ValuePath path) {
        return edits.pack().cursor(path).get();
    }

    private Value valueOf(RoutePoint point) {
        return EMPTY.with("x", Value.of(edits.across(point.x(), 0))).with("y", Value.of(edits.down(point.y(), 0)));
    }

    private static double distance(RoutePoint point, RoutePoint from, RoutePoint to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double along = ((point.x() - from.x()) * dx + (point.y() - from.y()) * dy)
                / Math.max(Geometry.HAIR, dx * dx + dy * dy);
        double share = Geometry.clamp(along, 0, 1);
        return Geometry.length(from.x() + share * dx - point.x(), from.y() + share * dy - point.y());
    }
}
