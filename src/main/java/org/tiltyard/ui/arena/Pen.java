package org.tiltyard.ui.arena;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;
import javafx.scene.transform.NonInvertibleTransformException;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.arena.labels.Lettering;

/**
 * Draws on the arena. Places and sizes are meters on the ground, and line widths are pixels. Angles are radians, clockwise
 * from east, as the ground's y runs south. {@link #screen()} draws in pixels.
 */
public final class Pen {
    private static final double[] DASHES = {5, 4};

    private final GraphicsContext graphics;
    private final Affine ground;
    private final double scale;
    private final double turn;
    private final ScreenPen screen;

    public Pen(GraphicsContext graphics, double scale, double turn, Affine ground, ScreenPen screen) {
        this.graphics = graphics;
        this.ground = ground;
        this.screen = screen;
        this.scale = scale;
        this.turn = turn;
        graphics.setLineCap(StrokeLineCap.ROUND);
    }

    public ScreenPen screen() {
        return screen;
    }

    /** Pixels to the meter. */
    public double scale() {
        return scale;
    }

    public double screenX(double x, double y) {
        return ground.getMxx() * x + ground.getMxy() * y + ground.getTx();
    }

    public double screenY(double x, double y) {
        return ground.getMyx() * x + ground.getMyy() * y + ground.getTy();
    }

    /** How far the ground is turned on the screen, clockwise, in radians. */
    public double turn() {
        return turn;
    }

    /** The box around all the ground that is in view. */
    public Bounds groundInView() {
        try {
            return ground.inverseTransform(new BoundingBox(0, 0, screen.width(), screen.height()));
        } catch (NonInvertibleTransformException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public boolean sees(double x, double y, double radius) {
        double reach = radius * scale;
        return Math.abs(screenX(x, y) - screen.width() / 2) < screen.width() / 2 + reach
                && Math.abs(screenY(x, y) - screen.height() / 2) < screen.height() / 2 + reach;
    }

    public void disc(double x, double y, double radius, Paint paint) {
        double pixels = radius * scale;
        graphics.setFill(paint);
        graphics.fillOval(screenX(x, y) - pixels, screenY(x, y) - pixels, 2 * pixels, 2 * pixels);
    }

    public void ring(double x, double y, double radius, Paint paint, double width) {
        double pixels = radius * scale;
        stroke(paint, width);
        graphics.strokeOval(screenX(x, y) - pixels, screenY(x, y) - pixels, 2 * pixels, 2 * pixels);
    }

    public void dashedRing(double x, double y, double radius, Paint paint) {
        dashed(() -> ring(x, y, radius, paint, 1));
    }

    /** Whatever lines the drawing makes are dashed. */
    public void dashed(Runnable drawing) {
        graphics.setLineDashes(DASHES);
        drawing.run();
        graphics.setLineDashes();
    }

    public void line(double x, double y, double toX, double toY, Paint paint, double width) {
        stroke(paint, width);
        graphics.strokeLine(screenX(x, y), screenY(x, y), screenX(toX, toY), screenY(toX, toY));
    }

    /** A jagged line, like lightning. */
    public void zigzag(double x, double y, double toX, double toY, Paint paint, double width) {
        double length = Math.max(Geometry.length(toX - x, toY - y), Geometry.HAIR);
        int kinks = 2 + (int) Math.min(30, 2.5 * length);
        double lastX = x;
        double lastY = y;
        for (int kink = 1; kink <= kinks; kink++) {
            double along = (double) kink / kinks;
            double aside = kink == kinks ? 0 : (kink % 2 == 0 ? 0.14 : -0.14) / length;
            double nextX = x + (toX - x) * along - (toY - y) * aside;
            double nextY = y + (toY - y) * along + (toX - x) * aside;
            line(lastX, lastY, nextX, nextY, paint, width);
            lastX = nextX;
            lastY = nextY;
        }
    }

    /** The part of a line out from a point that lies between two distances. */
    public void ray(double x, double y, double angle, double from, double to, Paint paint, double width) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        line(x + cos * from, y + sin * from, x + cos * to, y + sin * to, paint, width);
    }

    /** A slice of a disc, from an angle through a sweep. */
    public void wedge(double x, double y, double radius, double from, double sweep, Paint paint) {
        double pixels = radius * scale;
        graphics.setFill(paint);
        graphics.fillArc(
                screenX(x, y) - pixels,
                screenY(x, y) - pixels,
                2 * pixels,
                2 * pixels,
                -Math.toDegrees(from + turn),
                -Math.toDegrees(sweep),
                ArcType.ROUND);
    }

    /** A stretch of a circle, from an angle through a sweep. */
    public void curve(double x, double y, double radius, double from, double sweep, Paint paint, double width) {
        double pixels = radius * scale;
        stroke(paint, width);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.strokeArc(
                screenX(x, y) - pixels,
                screenY(x, y) - pixels,
                2 * pixels,
                2 * pixels,
                -Math.toDegrees(from + turn),
                -Math.toDegrees(sweep),
                ArcType.OPEN);
        graphics.setLineCap(StrokeLineCap.ROUND);
    }

    /** An ellipse whose first radius lies along an angle. */
    public void oval(double x, double y, double along, double across, double angle, Paint paint) {
        graphics.save();
        graphics.translate(screenX(x, y), screenY(x, y));
        graphics.rotate(Math.toDegrees(angle + turn));
        graphics.setFill(paint);
        graphics.fillOval(-along * scale, -across * scale, 2 * along * scale, 2 * across * scale);
        graphics.restore();
    }

    /** A stretch of a circle that is a point where it starts, and thickest near where it ends. */
    public void crescent(double x, double y, double radius, double from, double sweep, double thickness, Paint paint) {
        int steps = 10 + (int) Math.min(90, Math.abs(sweep) * Math.sqrt(radius * scale()));
        double[] corners = new double[4 * (steps + 1)];
        for (int step = 0; step <= steps; step++) {
            double along = (double) step / steps;
            double angle = from + sweep * along;
            double inner = radius - thickness * Math.sin(Math.PI * along * along);
            corners[2 * step] = x + Math.cos(angle) * radius;
            corners[2 * step + 1] = y + Math.sin(angle) * radius;
            corners[corners.length - 2 - 2 * step] = x + Math.cos(angle) * inner;
            corners[corners.length - 1 - 2 * step] = y + Math.sin(angle) * inner;
        }
        polygon(paint, corners);
    }

    /** @param corners x, y, x, y, … */
    public void polygon(Paint paint, double... corners) {
        double[] xs = new double[corners.length / 2];
        double[] ys = new double[xs.length];
        for (int corner = 0; corner < xs.length; corner++) {
            xs[corner] = screenX(corners[2 * corner], corners[2 * corner + 1]);
            ys[corner] = screenY(corners[2 * corner], corners[2 * corner + 1]);
        }
        graphics.setFill(paint);
        graphics.fillPolygon(xs, ys, xs.length);
    }

    public void rectangle(double x, double y, double width, double height, Paint paint) {
        if (turn == 0) {
            screen.box(screenX(x, y), screenY(x, y), width * scale, height * scale, paint);
        } else {
            polygon(paint, x, y, x + width, y, x + width, y + height, x, y + height);
        }
    }

    /** About a point, and so far from it to each side. */
    public void square(double x, double y, double half, Paint paint) {
        rectangle(x - half, y - half, 2 * half, 2 * half, paint);
    }

    /** Four points. */
    public void star(double x, double y, double radius, Paint paint) {
        double waist = radius / 4;
        polygon(
                paint,
                x + radius,
                y,
                x + waist,
                y + waist,
                x,
                y + radius,
                x - waist,
                y + waist,
                x - radius,
                y,
                x - waist,
                y - waist,
                x,
                y - radius,
                x + waist,
                y - waist);
    }

    /** Upright text, centred some pixels above a point. */
    public void word(String text, double x, double y, double pixelsUp, double size, Color colour) {
        double middle = screenX(x, y);
        double half = Lettering.widthOf(text, size) / 2;
        // A word whose point is in view steps in from the edge, which would cut it.
        double shown =
                middle < 0 || middle > screen.width() ? middle : Geometry.clamp(middle, half, screen.width() - half);
        screen.text(text, shown, screenY(x, y) - pixelsUp, size, colour, TextAlignment.CENTER);
    }

    private void stroke(Paint paint, double width) {
        graphics.setStroke(paint);
        graphics.setLineWidth(width);
    }
}
