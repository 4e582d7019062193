package org.tiltyard.pack.edit.scenario;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.space.Wall;

/** The changes that arrange a scenario. A piece is a placement, a wall or a route's point, named by its path. */
public record ScenarioEdits(Pack pack, String id) {
    public static final String WALLS = "walls";

    public ValuePath path() {
        return Scenario.TABLE.path(id);
    }

    public Scenario scenario() {
        return pack.row(Scenario.TABLE, id);
    }

    public ValuePath side(Team team) {
        return path().child(Names.of(team));
    }

    public ValuePath routes() {
        return path().child(Scenario.ROUTES);
    }

    /** Blue's placements, red's, the walls, and then the routes' points. */
    public List<ValuePath> pieces() {
        return Stream.concat(
                        Stream.of(side(Team.BLUE), side(Team.RED), path().child(WALLS))
                                .map(pack::cursor),
                        pack.cursor(routes()).children().stream())
                .flatMap(list -> list.children().stream())
                .map(ValueCursor::path)
                .toList();
    }

    public boolean isWall(ValuePath piece) {
        return path().child(WALLS).covers(piece);
    }

    public boolean isRoutePoint(ValuePath piece) {
        return routes().covers(piece);
    }

    public RoutePoint routePoint(ValuePath piece) {
        return requireNonNull(scenario().routes().get(piece.parent().last())).get(indexOf(piece));
    }

    /** Nothing, for a piece that is no placement. */
    public Optional<Team> teamOf(ValuePath piece) {
        return Stream.of(Team.values()).filter(team -> side(team).covers(piece)).findFirst();
    }

    public Placement placement(ValuePath piece) {
        return scenario().side(teamOf(piece).orElseThrow()).get(indexOf(piece));
    }

    public Wall wall(ValuePath piece) {
        return scenario().walls().get(indexOf(piece));
    }

    /** Blue has the west half. Where red only comes along routes or in waves, blue has all of the ground. */
    public Team teamAt(double x) {
        Scenario scenario = scenario();
        boolean defends = scenario.red().isEmpty()
                && !(scenario.routes().isEmpty() && scenario.waves().isEmpty());
        return defends || x < scenario.arena().width() / 2 ? Team.BLUE : Team.RED;
    }

    /** A fight in turns cannot have one fighter alone, so the first of them comes with a twin to face. */
    public Variant place(ValuePath unit, Team team, double x, double y) {
        boolean needsTwin = scenario().blue().isEmpty()
                && scenario().red().isEmpty()
                && Rulebook.styleOf(unit, Tables.STYLES).turnClock(pack).isPresent();
        Variant placed = append(side(team), standing(unit, x, y));
        return needsTwin
                ? placed.then(append(
                        side(team.other()), standing(unit, scenario().arena().width() - x, y)))
                : placed;
    }

    /** Moves a placement's centre, a route's point or a wall's north-west corner, as far as the arena's edges let it. */
    public Variant move(ValuePath piece, double x, double y) {
        boolean isWall = isWall(piece);
        return Variant.of(piece.child("x"), across(x, isWall ? wall(piece).width() : 0))
                .then(Variant.of(piece.child("y"), down(y, isWall ? wall(piece).height() : 0)));
    }

    /** Puts a wall's south-east corner at a point, but no nearer to its other corner than the least size. */
    public Variant stretch(ValuePath piece, double east, double south, double least) {
        Wall wall = wall(piece);
        return Variant.of(
                        piece.child("width"),
                        meters(Math.max(least, across(east, 0).asDouble() - wall.x())))
                .then(Variant.of(
                        piece.child("height"),
                        meters(Math.max(least, down(south, 0).asDouble() - wall.y()))));
    }

    /** Adds as much of a wall as lies in the arena, which may be nothing. */
    public Variant build(Wall wall) {
        double width = across(wall.east(), 0).asDouble() - across(wall.x(), 0).asDouble();
        double height = down(wall.south(), 0).asDouble() - down(wall.y(), 0).asDouble();
        if (width <= 0 || height <= 0) {
            return Variant.NONE;
        }
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        tree.set("x", across(wall.x(), 0));
        tree.set("y", down(wall.y(), 0));
        tree.set("width", meters(width));
        tree.set("height", meters(height));
        return append(
                path().child(WALLS), wall.kind() == Wall.Kind.WALL ? tree : tree.put("kind", Names.of(wall.kind())));
    }

    public Variant changeSides(ValuePath piece) {
        return append(
                        side(teamOf(piece).orElseThrow().other()),
                        pack.cursor(piece).value())
                .then(remove(piece));
    }

    public Variant remove(ValuePath piece) {
        return isRoutePoint(piece) ? new WaveEdits(this).removePoint(piece) : Variant.removing(piece);
    }

    private Variant append(ValuePath list, JsonNode piece) {
        return Variant.of(list.element(pack.cursor(list).value().size()), piece);
    }

    private JsonNode standing(ValuePath unit, double x, double y) {
        ObjectNode tree = JsonNodeFactory.instance.objectNode().put("unit", unit.toString());
        tree.set("x", across(x, 0));
        tree.set("y", down(y, 0));
        return tree;
    }

    JsonNode across(double x, double width) {
        return meters(Math.max(0, Math.min(x, scenario().arena().width() - width)));
    }

    JsonNode down(double y, double height) {
        return meters(Math.max(0, Math.min(y, scenario().arena().height() - height)));
    }

    /** To the millimeter, which drops the dust of adding doubles. */
    private static JsonNode meters(double value) {
        return Numbers.node(Numbers.round(value, 3));
    }

    private static int indexOf(ValuePath piece) {
        return Integer.parseInt(piece.last()) - 1;
    }
}
