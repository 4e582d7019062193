package org.tiltyard.ui.editors.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.board.Camera;
import org.tiltyard.ui.widgets.Palette;

/** Draws a handle on each piece of a scenario, and says which one lies under the mouse. */
final class Handles {
    private static final double RADIUS = 0.6;
    private static final double SLACK_PIXELS = 7;

    /** Past this many units, a formation shows only its centre. */
    private static final int MOST_RINGS = 60;

    private final Arrangement arrangement;
    private final Camera camera;

    Handles(Arrangement arrangement, Camera camera) {
        this.arrangement = arrangement;
        this.camera = camera;
    }

    /** Units come before the walls that they may stand on. */
    Optional<ValuePath> pieceAt(Point2D point) {
        ScenarioEdits edits = arrangement.edits();
        return arrangement.pieces().stream()
                .filter(piece -> gap(piece, point) <= slack())
                .min(Comparator.<ValuePath, Boolean>comparing(edits::isWall)
                        .thenComparingDouble(piece -> gap(piece, point)));
    }

    /** Whether a point is on the corner by which the chosen wall is stretched. */
    boolean isOnCorner(Point2D point) {
        ScenarioEdits edits = arrangement.edits();
        return arrangement
                .chosen()
                .get()
                .filter(edits::isWall)
                .map(edits::wall)
                .filter(wall -> point.distance(wall.east(), wall.south()) <= slack())
                .isPresent();
    }

    void paint(Shown shown) {
        ScenarioEdits edits = arrangement.edits();
        for (ValuePath piece : arrangement.pieces()) {
            boolean chosen = arrangement.chosen().get().equals(Optional.of(piece));
            Optional<Team> team = edits.teamOf(piece);
            if (edits.isRoutePoint(piece)) {
                RoutePoint point = edits.routePoint(piece);
                shown.pen()
                        .square(
                                point.x(),
                                point.y(),
                                0.7 * slack(),
                                chosen ? Palette.GOLD : shown.palette().ink());
            } else if (team.isPresent() && edits.placement(piece).route() == null) {
                Placement placement = edits.placement(piece);
                List<Placement.Point> points = placement.count() > MOST_RINGS
                        ? List.of(new Placement.Point(placement.x(), placement.y()))
                        : placement.points();
                points.forEach(point -> shown.pen()
                        .ring(
                                point.x(),
                                point.y(),
                                RADIUS,
                                chosen ? Palette.GOLD : Palette.of(team.get()),
                                chosen ? 2.5 : 1.2));
            } else if (chosen && edits.isWall(piece)) {
                Wall wall = edits.wall(piece);
                outline(shown.pen(), wall);
                shown.pen().disc(wall.east(), wall.south(), 0.7 * slack(), Palette.GOLD);
            }
        }
    }

    static void outline(Pen pen, Wall wall) {
        pen.line(wall.x(), wall.y(), wall.east(), wall.y(), Palette.GOLD, 2);
        pen.line(wall.east(), wall.y(), wall.east(), wall.south(), Palette.GOLD, 2);
        pen.line(wall.east(), wall.south(), wall.x(), wall.south(), Palette.GOLD, 2);
        pen.line(wall.x(), wall.south(), wall.x(), wall.y(), Palette.GOLD, 2);
    }

    /** A unit on its way from the tree, in the colour of the side that it would join. */
    void paintArrival(Shown shown, ValuePath unit, Point2D point) {
        Color colour = Palette.of(arrangement.edits().teamAt(point.getX()));
        shown.pen().disc(point.getX(), point.getY(), RADIUS, Palette.faded(colour, 0.6));
        shown.pen().word(arrangement.edits().pack().titleOf(unit), point.getX(), point.getY() - RADIUS, 10, 12, colour);
    }

    private double gap(ValuePath piece, Point2D point) {
        ScenarioEdits edits = arrangement.edits();
        if (edits.isWall(piece)) {
            return edits.wall(piece).distanceTo(point.getX(), point.getY());
        }
        if (edits.isRoutePoint(piece)) {
            return point.distance(
                            edits.routePoint(piece).x(), edits.routePoint(piece).y())
                    - slack();
        }
        if (edits.placement(piece).route() != null) {
            return Double.POSITIVE_INFINITY;
        }
        return edits.placement(piece).points().stream()
                .mapToDouble(each -> point.distance(each.x(), each.y()) - RADIUS)
                .min()
                .orElseThrow();
    }

    double slack() {
        return SLACK_PIXELS / camera.scale();
    }
}
