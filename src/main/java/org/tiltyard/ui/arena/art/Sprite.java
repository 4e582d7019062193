package org.tiltyard.ui.arena.art;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.stage.Screen;

/**
 * A piece of artwork in its colours. It is drawn from a cached image, since the software renderer copies one many times faster
 * than it fills the shapes. Use it on the window's thread.
 */
public record Sprite(Art art, Color team, Color accent, Finish finish, boolean mirrored) {

    private static final double SIZES_TO_A_DOUBLING = 3;
    private static final double LARGEST_RADIUS = 160;
    private static final double LARGEST_STAMP = 40;

    /** How the shapes are filled. */
    public enum Finish {
        PLAIN,
        /** Nearly white, for the instant of a hit. */
        FLASH,
        /** Drained of colour, for the fallen. */
        FALLEN,
        /** Pale with a light outline, for A's units over B's. */
        GHOST
    }

    /** An image and the box that it covers, in radii from the artwork's origin. */
    record Rendered(Image image, double left, double top, double width, double height) {}

    public static Sprite of(Look look, Color team) {
        return new Sprite(look, team, look.accent(), Finish.PLAIN, false);
    }

    public static Sprite of(Prop prop, Color colour) {
        return new Sprite(prop, colour, colour, Finish.PLAIN, false);
    }

    public Sprite with(Finish other) {
        return new Sprite(art, team, accent, other, mirrored);
    }

    public Sprite facingLeft(boolean left) {
        return new Sprite(art, team, accent, finish, left);
    }

    /** Draws it upright about a point. All three are pixels. */
    public void draw(GraphicsContext graphics, double x, double y, double radius) {
        rendered(radius)
                .ifPresent(rendered -> graphics.drawImage(
                        rendered.image(),
                        x + rendered.left() * radius,
                        y + rendered.top() * radius,
                        rendered.width() * radius,
                        rendered.height() * radius));
    }

    /** Draws it turned clockwise about its origin by some radians, after scaling its width and height. */
    public void draw(
            GraphicsContext graphics, double x, double y, double radius, double turn, double wide, double tall) {
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        graphics.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, x, y);
        draw(graphics, 0, 0, radius);
        graphics.setTransform(1, 0, 0, 1, 0, 0);
    }

    /** Draws it upright on whole pixels, at the nearest size that is cached. That is a plain copy, and so the way to draw a crowd. */
    public void stamp(GraphicsContext graphics, double x, double y, double radius) {
        if (radius > LARGEST_STAMP || density() != 1) {
            draw(graphics, x, y, radius);
            return;
        }
        double pixels = Math.max(2, Math.rint(2 * radius) / 2);
        SpriteCache.imageOf(this, pixels)
                .ifPresent(rendered -> graphics.drawImage(
                        rendered.image(),
                        Math.rint(x + rendered.left() * pixels),
                        Math.rint(y + rendered.top() * pixels),
                        Math.rint(rendered.width() * pixels),
                        Math.rint(rendered.height() * pixels)));
    }

    /** At the next larger of a few sizes, so that a zoom does not render it for every frame. */
    private Optional<Rendered> rendered(double radius) {
        double pixels = Math.max(2, Math.min(LARGEST_RADIUS, radius * density()));
        double step = Math.ceil(SIZES_TO_A_DOUBLING * Math.log(pixels) / Math.log(2));
        return SpriteCache.imageOf(this, Math.pow(2, step / SIZES_TO_A_DOUBLING));
    }

    /** The screen's own pixels to one of JavaFX's. */
    private static double density() {
        return Screen.getPrimary().getOutputScaleX();
    }
}
