package org.tiltyard.ui.editors.scenario;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import org.tiltyard.pack.edit.scenario.WaveEdits;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.widgets.Palette;

/** A route that is being drawn in the arena, a click for each point. */
final class RouteSketch {
    private final Arrangement arrangement;
    private final List<RoutePoint> points = new ArrayList<>();
    private Point2D pointer = Point2D.ZERO;

    RouteSketch(Arrangement arrangement) {
        this.arrangement = arrangement;
        arrangement.tool().addListener((property, was, is) -> points.clear());
    }

    boolean isInHand() {
        return arrangement.tool().get() == Arrangement.Tool.ROUTE;
    }

    void pointAt(Point2D point) {
        pointer = point;
    }

    /** A second click on the last point ends the route. */
    void click(Point2D place) {
        RoutePoint point = new RoutePoint(place.getX(), place.getY());
        if (!points.isEmpty() && points.get(points.size() - 1).equals(point)) {
            finish();
        } else {
            points.add(point);
        }
    }

    void finish() {
        if (points.size() >= 2) {
            List<RoutePoint> route = List.copyOf(points);
            arrangement.change(edits -> new WaveEdits(edits).addRoute(route), new Object());
            arrangement.tool().set(Arrangement.Tool.MOVE);
        }
    }

    void paint(Pen pen) {
        if (!isInHand()) {
            return;
        }
        for (int index = 0; index < points.size(); index++) {
            RoutePoint from = points.get(index);
            RoutePoint to =
                    index + 1 < points.size() ? points.get(index + 1) : new RoutePoint(pointer.getX(), pointer.getY());
            pen.line(from.x(), from.y(), to.x(), to.y(), Palette.GOLD, 2);
            pen.disc(from.x(), from.y(), 4 / pen.scale(), Palette.GOLD);
        }
        String help =
                points.isEmpty() ? "Click where units enter" : "Click each corner, and double-click where they leak";
        pen.screen().text(help, pen.screen().width() / 2, 14, 12, Palette.GOLD, TextAlignment.CENTER);
    }
}
