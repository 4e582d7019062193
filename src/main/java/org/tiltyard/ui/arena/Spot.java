package org.tiltyard.ui.arena;

import javafx.geometry.Rectangle2D;
import org.tiltyard.sim.space.Body;

/**
 * Where a unit's figure is in a view, in pixels.
 *
 * @param facing radians on the screen, clockwise from the right
 * @param lift how far the figure is above its shadow
 */
public record Spot(double x, double y, double radius, double facing, double lift) {
    /** A body that would be a speck is drawn this large. */
    private static final double LEAST_RADIUS = 4;
    /** How far a meter of height moves a figure up the screen, in meters. */
    private static final double RISE = 0.45;

    /** A flyer stays over its place, where shots meet it, and its shadow drops. A jumper rises. */
    public static Spot of(Pen pen, Body body, double x, double y, double height, double leastRadius) {
        double radius = Math.max(leastRadius, body.radius() * pen.scale());
        double lift = body.flies() ? 0.8 * radius : RISE * height * pen.scale();
        return new Spot(
                pen.screenX(x, y),
                pen.screenY(x, y) - (body.flies() ? 0 : lift),
                radius,
                Math.atan2(body.facingY(), body.facingX()) + pen.turn(),
                lift);
    }

    public static Spot of(Pen pen, Body body, double height) {
        return of(pen, body, body.x(), body.y(), height, LEAST_RADIUS);
    }

    public boolean facesLeft() {
        return Math.cos(facing) < 0;
    }

    public double top() {
        return y - radius;
    }

    public double bottom() {
        return y + radius;
    }

    public Rectangle2D box() {
        return new Rectangle2D(x - radius, top(), 2 * radius, 2 * radius);
    }

    /** Moved by some radii, in a direction on the screen. */
    public Spot moved(double angle, double radii) {
        return new Spot(
                x + Math.cos(angle) * radii * radius, y + Math.sin(angle) * radii * radius, radius, facing, lift);
    }
}
