package org.tiltyard.ui.widgets;

import javafx.scene.paint.Color;
import org.tiltyard.combat.terms.Team;

/**
 * The colours that canvases draw in. The teams' pair is told apart by every common kind of colour blindness.
 *
 * @param outside the window's own background
 * @param panel a strip or a card on that background
 * @param grid the lines of a chart, and borders
 * @param ground the arena's paving, which is dull so that the teams' colours stand out on it
 * @param moss what grows on the paving
 */
public record Palette(
        Color outside,
        Color panel,
        Color grid,
        Color ink,
        Color faint,
        Color steel,
        Color ground,
        Color moss,
        Color wall,
        Color water) {
    public static final Palette DARK = new Palette(
            Color.web("#14171c"),
            Color.web("#1b1f26"),
            Color.web("#2c323c"),
            Color.web("#e3e7ee"),
            Color.web("#98a2b3"),
            Color.web("#f2f6fa"),
            Color.web("#43444f"),
            Color.web("#41594b"),
            Color.web("#7f8094"),
            Color.web("#25546e"));
    public static final Palette LIGHT = new Palette(
            Color.web("#ffffff"),
            Color.web("#f4f5f7"),
            Color.web("#d9dde3"),
            Color.web("#1d2430"),
            Color.web("#5b6575"),
            Color.web("#48525e"),
            Color.web("#e6dcc6"),
            Color.web("#c3cd9f"),
            Color.web("#b0a494"),
            Color.web("#8cc3d6"));

    public static final Color BLUE = Color.web("#3d9be9");
    public static final Color RED = Color.web("#e8663c");
    public static final Color GOLD = Color.web("#f0b90b");
    public static final Color DANGER = Color.web("#ff3b3b");
    public static final Color STAMINA = Color.web("#35b889");
    public static final Color SPECIAL = Color.web("#b48cf2");
    /** The line around figures, bars and words in the arena, in both themes. */
    public static final Color OUTLINE = Color.web("#1a1826");

    /** The brightest that coloured words may be on a light ground. */
    private static final double BRIGHTEST_ON_LIGHT = 0.6;

    /** The same hue, dark enough to read as text. White stays, since it is meant for a coloured body. */
    public Color legible(Color colour) {
        return isLight() && colour.getSaturation() > 0 && colour.getBrightness() > BRIGHTEST_ON_LIGHT
                ? Color.hsb(
                        colour.getHue(),
                        Math.min(1, 1.5 * colour.getSaturation()),
                        BRIGHTEST_ON_LIGHT,
                        colour.getOpacity())
                : colour;
    }

    /** What sets words of a colour off from whatever lies behind them. */
    public Color shadowOf(Color words) {
        return isLight() && words.getSaturation() == 0 ? ink : outside;
    }

    /** The empty part of a bar. */
    public Color trough() {
        return faded(Color.BLACK, isLight() ? 0.18 : 0.55);
    }

    public boolean isLight() {
        return outside.getBrightness() > ink.getBrightness();
    }

    public static Color of(Team team) {
        return team == Team.BLUE ? BLUE : RED;
    }

    public static Color faded(Color colour, double opacity) {
        return new Color(
                colour.getRed(),
                colour.getGreen(),
                colour.getBlue(),
                colour.getOpacity() * Math.max(0, Math.min(1, opacity)));
    }

    /** As a style sheet writes it. */
    public static String css(Color colour) {
        return "#" + colour.toString().substring("0x".length());
    }
}
