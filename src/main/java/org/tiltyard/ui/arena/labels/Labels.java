package org.tiltyard.ui.arena.labels;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.widgets.Palette;

/**
 * The bars, names, numbers and words of one view, in pixels. They are gathered while a frame is drawn, and then painted where
 * none covers another or a figure: bars first, then words and numbers in the order given, and names in the room that is left.
 */
public final class Labels {
    private static final double NAME_SIZE = 10;
    private static final double WORD_SIZE = 10;
    private static final int TIP = 5;
    private static final Color EMPTY_BAR = Color.web("#4a4759");
    private static final Color BEHIND_A_NAME = Palette.faded(Palette.OUTLINE, 0.78);
    private static final List<Point2D> BAR_STEPS = steps(0, 3, 6, 0);
    private static final List<Point2D> NAME_STEPS = steps(2, 9, 0, 1);
    private static final List<Point2D> STEPS_BESIDE = steps(0, 6, 1, 1);
    private static final List<Point2D> RISING_STEPS = steps(3, 12, 4, 2);

    private final Placer placer = new Placer();
    private final List<Consumer<GraphicsContext>> bars = new ArrayList<>();
    private final List<Consumer<GraphicsContext>> neededNames = new ArrayList<>();
    private final List<Consumer<GraphicsContext>> rising = new ArrayList<>();
    private final List<Consumer<GraphicsContext>> names = new ArrayList<>();
    private final Map<Object, Double> otherHealth = new HashMap<>();

    /** One of a unit's bars. */
    public record Bar(double share, Color colour) {}

    public void startFrame(double width, double height) {
        placer.startFrame(width, height);
        otherHealth.clear();
        List.of(bars, neededNames, rising, names).forEach(List::clear);
    }

    /** Keeps everything off a square about a point. */
    public void keepClear(double x, double y, double half) {
        placer.take(centred(x, y, 2 * half, 2 * half));
    }

    /** A stack of bars that stands on a point. The first is the thickest. */
    public void bars(Object owner, double x, double bottom, double width, List<Bar> stack, boolean stepsAside) {
        double first = width < 24 ? 2 : 4;
        double height = first + 2 + 3 * (stack.size() - 1);
        Rectangle2D wanted =
                new Rectangle2D(Math.rint(x - width / 2), Math.rint(bottom - height), Math.rint(width), height);
        bars.add(graphics -> {
            Rectangle2D box = stepsAside ? placer.place(wanted, BAR_STEPS).orElse(wanted) : wanted;
            placer.take(box);
            paintBars(graphics, box, first, stack, otherHealth.get(owner));
        });
    }

    /** Puts a notch in an owner's first bar, at the share that it has in another fight. */
    public void notch(Object owner, double share) {
        otherHealth.put(owner, share);
    }

    /**
     * A name under a figure, or else beside it.
     *
     * @param figure the box that the figure fills
     * @param needed whether it is shown even where there is no room for it
     */
    public void name(String text, Rectangle2D figure, Color colour, boolean needed) {
        double width = Lettering.widthOf(text, NAME_SIZE) + 6;
        double height = NAME_SIZE + 3;
        double x = figure.getMinX() + figure.getWidth() / 2;
        double y = figure.getMinY() + figure.getHeight() / 2;
        double aside = (figure.getWidth() + width) / 2 + 3;
        Rectangle2D under = centred(x, figure.getMaxY() + 9, width, height);
        (needed ? neededNames : names)
                .add(graphics -> placer.place(under, NAME_STEPS)
                        .or(() -> placer.place(centred(x + aside, y, width, height), STEPS_BESIDE))
                        .or(() -> placer.place(centred(x - aside, y, width, height), STEPS_BESIDE))
                        .or(() -> needed ? Optional.of(under) : Optional.empty())
                        .ifPresent(box -> {
                            plate(graphics, box, text, NAME_SIZE, colour, BEHIND_A_NAME);
                            pointAt(graphics, box, figure);
                        }));
    }

    /** A name that stands beside its figure may be as near to another, so it gets a tip. */
    private static void pointAt(GraphicsContext graphics, Rectangle2D name, Rectangle2D figure) {
        boolean onTheRight = name.getMinX() >= figure.getMaxX();
        if (onTheRight || name.getMaxX() <= figure.getMinX()) {
            double left = Math.rint(name.getMinX());
            double y = Math.rint(name.getMinY());
            graphics.setFill(BEHIND_A_NAME);
            for (int column = 0; column < TIP; column++) {
                double x = onTheRight ? left - 1 - column : left + Math.rint(name.getWidth()) + column;
                graphics.fillRect(x, y + 2 + column, 1, name.getHeight() - 4 - 2 * column);
            }
        }
    }

    /** A line in the style of a name, about a point. It is left out where there is no room. */
    public void note(String text, double x, double y, Color colour) {
        Rectangle2D wanted = centred(x, y, Lettering.widthOf(text, NAME_SIZE) + 6, NAME_SIZE + 3);
        names.add(graphics -> placer.place(wanted, NAME_STEPS)
                .ifPresent(box -> plate(graphics, box, text, NAME_SIZE, colour, BEHIND_A_NAME)));
    }

    /** A word on a coloured plate. The key is whatever stays the same about it from frame to frame. */
    public void word(Object key, String text, double x, double y, Color colour, double opacity) {
        Rectangle2D wanted = centred(x, y, Lettering.widthOf(text, WORD_SIZE) + 8, WORD_SIZE + 4);
        rise(key, wanted, opacity, (graphics, box) -> plate(graphics, box, text, WORD_SIZE, Palette.OUTLINE, colour));
    }

    public void number(Object key, String text, double x, double y, double size, Color colour, double opacity) {
        rise(key, centred(x, y, Lettering.widthOf(text, size) + 9, size + 1), opacity, (graphics, box) -> {
            for (int corner = 0; corner < 4; corner++) {
                write(graphics, box, text, size, Palette.OUTLINE, corner < 2 ? -1 : 1, corner % 2 == 0 ? -1 : 2);
            }
            write(graphics, box, text, size, colour, 0, 0);
        });
    }

    public void paint(GraphicsContext graphics) {
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        List.of(bars, neededNames, rising, names).forEach(layer -> layer.forEach(label -> label.accept(graphics)));
    }

    private void rise(
            Object key, Rectangle2D wanted, double opacity, BiConsumer<GraphicsContext, Rectangle2D> drawing) {
        rising.add(graphics -> placer.placeSteadily(key, wanted, RISING_STEPS).ifPresent(box -> {
            graphics.setGlobalAlpha(opacity);
            drawing.accept(graphics, box);
            graphics.setGlobalAlpha(1);
        }));
    }

    private static void paintBars(
            GraphicsContext graphics, Rectangle2D box, double first, List<Bar> stack, @Nullable Double notch) {
        double left = box.getMinX() + 1;
        double width = box.getWidth() - 2;
        double y = box.getMinY() + 1;
        double height = first;
        fill(graphics, box, Palette.OUTLINE);
        for (Bar bar : stack) {
            fill(graphics, new Rectangle2D(left, y, width, height), EMPTY_BAR);
            fill(graphics, new Rectangle2D(left, y, width * Geometry.clamp(bar.share(), 0, 1), height), bar.colour());
            y += height + 1;
            height = 2;
        }
        if (notch != null) {
            double x = Math.rint(left + width * notch);
            fill(graphics, new Rectangle2D(x - 2, box.getMinY() - 3, 4, first + 5), Palette.OUTLINE);
            fill(graphics, new Rectangle2D(x - 1, box.getMinY() - 2, 2, first + 3), Color.WHITE);
        }
    }

    /** Its corners are cut by a pixel, which looks rounded and costs far less than a curve. */
    private static void plate(
            GraphicsContext graphics, Rectangle2D box, String text, double size, Color words, Color back) {
        double x = Math.rint(box.getMinX());
        double y = Math.rint(box.getMinY());
        double width = Math.rint(box.getWidth());
        graphics.setFill(back);
        graphics.fillRect(x + 1, y, width - 2, box.getHeight());
        graphics.fillRect(x, y + 1, 1, box.getHeight() - 2);
        graphics.fillRect(x + width - 1, y + 1, 1, box.getHeight() - 2);
        write(graphics, new Rectangle2D(x, y, width, box.getHeight()), text, size, words, 0, 0);
    }

    private static void write(
            GraphicsContext graphics, Rectangle2D box, String text, double size, Color colour, double dx, double dy) {
        graphics.setFont(Lettering.font(size));
        graphics.setFill(colour);
        graphics.fillText(text, box.getMinX() + box.getWidth() / 2 + dx, box.getMinY() + box.getHeight() / 2 + dy);
    }

    private static void fill(GraphicsContext graphics, Rectangle2D box, Color colour) {
        graphics.setFill(colour);
        graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    private static Rectangle2D centred(double x, double y, double width, double height) {
        return new Rectangle2D(x - width / 2, y - height / 2, width, height);
    }

    /** A grid of steps, nearest first, that runs so many places to each side, up and down. */
    private static List<Point2D> steps(int aside, double pixels, int up, int down) {
        List<Point2D> steps = new ArrayList<>();
        for (int row = -up; row <= down; row++) {
            for (int column = -aside; column <= aside; column++) {
                steps.add(new Point2D(column * pixels, row * pixels));
            }
        }
        steps.sort(Comparator.comparingDouble(Point2D::magnitude));
        return List.copyOf(steps);
    }
}
