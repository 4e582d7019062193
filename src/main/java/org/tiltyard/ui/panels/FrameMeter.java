package org.tiltyard.ui.panels;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.tiltyard.lab.measures.Lockdowns;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.model.fight.FrameHistory;
import org.tiltyard.ui.widgets.Palette;

/**
 * A strip for each action fighter and a cell for each tick, with each run's length written on it.
 *
 * @param cell how many pixels wide a tick is
 * @param lockdowns are underlined
 */
record FrameMeter(FrameHistory frames, long lastTick, double width, double cell, List<Lockdowns.Spell> lockdowns) {
    static final Color HIT_STOP = Color.web("#7d8590");

    private static final double NAMES_WIDTH = 124;
    private static final double LOWEST_STRIP = 22;
    private static final double TALLEST_STRIP = 40;

    /** Few fighters share this height among them, which fits the smallest window. */
    private static final double USUAL_HEIGHT = 130;

    private static final double ADVANTAGE_WIDTH = 30;
    private static final double LABEL_HEIGHT = 14;
    private static final double LETTER_WIDTH = 8;
    private static final double NARROWEST_RULED_CELL = 4;

    record Look(String name, String letter, Color colour) {
        static Look of(Phase phase) {
            return switch (phase) {
                case FREE -> new Look("free", "", Palette.faded(HIT_STOP, 0.2));
                case STARTUP -> new Look("start-up", "S", Color.web("#1f9e76"));
                case ACTIVE -> new Look("active", "A", Color.web("#d6455d"));
                case RECOVERY -> new Look("recovery", "R", Color.web("#2f76c0"));
                case INVULNERABLE -> new Look("invulnerable", "I", Color.web("#2bb3c0"));
                case GUARD -> new Look("guard", "G", Color.web("#8a63d2"));
                case REEL -> new Look("reel", "H", Color.web("#b8960c"));
                case STAGGER -> new Look("stagger", "X", Color.web("#c2600f"));
            };
        }
    }

    record Place(Fighter fighter, long tick, FrameHistory.Run run) {}

    double height() {
        return Math.max(1, frames.fighters().size()) * stripHeight();
    }

    private double stripHeight() {
        return Geometry.clamp(Math.floor(USUAL_HEIGHT / frames.fighters().size()), LOWEST_STRIP, TALLEST_STRIP);
    }

    double cellToFit(long ticks) {
        return (width - NAMES_WIDTH - ADVANTAGE_WIDTH) / ticks;
    }

    Optional<Place> under(MouseEvent mouse) {
        int strip = (int) (mouse.getY() / stripHeight());
        long tick = firstTick() + (long) ((mouse.getX() - NAMES_WIDTH) / cell);
        if (mouse.getX() < NAMES_WIDTH
                || strip < 0
                || strip >= frames.fighters().size()) {
            return Optional.empty();
        }
        return frames.runs(strip).stream()
                .filter(run -> run.first() <= tick && tick <= run.last())
                .findFirst()
                .map(run -> new Place(frames.fighters().get(strip), tick, run));
    }

    void draw(ScreenPen pen) {
        if (frames.fighters().isEmpty()) {
            pen.text(
                    "The frame meter follows action fighters. Choose a scenario that has some.",
                    4,
                    stripHeight() / 2,
                    12,
                    pen.palette().faint(),
                    TextAlignment.LEFT);
        }
        for (int strip = 0; strip < frames.fighters().size(); strip++) {
            Fighter fighter = frames.fighters().get(strip);
            pen.text(
                    fighter.spec().title() + " " + fighter.name(),
                    2,
                    (strip + 0.5) * stripHeight(),
                    10,
                    Palette.of(fighter.team()),
                    TextAlignment.LEFT);
            for (FrameHistory.Run run : frames.runs(strip)) {
                drawRun(pen, run, strip * stripHeight());
            }
            for (Lockdowns.Spell spell : lockdowns) {
                if (spell.unit() == fighter.index()) {
                    underline(
                            pen,
                            spell.until() / fighter.world().clock().tick(),
                            spell.ticks(),
                            (strip + 1) * stripHeight());
                }
            }
            for (FrameHistory.Advantage advantage : frames.advantages()) {
                if (advantage.attacker() == fighter.index() && advantage.tick() >= firstTick()) {
                    drawAdvantage(pen, advantage, strip * stripHeight());
                }
            }
        }
    }

    private void drawRun(ScreenPen pen, FrameHistory.Run run, double top) {
        Look look = Look.of(run.phase());
        long from = Math.max(run.first(), firstTick());
        double rule = cell < NARROWEST_RULED_CELL ? 0 : 1;
        for (long tick = from; tick <= run.last(); tick++) {
            pen.box(
                    xOf(tick),
                    top + 2,
                    xOf(tick + 1) - xOf(tick) - rule,
                    stripHeight() - 4,
                    frames.isHitStop(tick) ? HIT_STOP : look.colour());
        }
        String label = look.letter() + run.length();
        double labelWidth = label.length() * LETTER_WIDTH;
        if (xOf(run.last() + 1) - xOf(from) >= labelWidth) {
            double middle = Math.rint((xOf(from) + xOf(run.last() + 1)) / 2);
            // The rules between the cells would run through the figures.
            pen.box(
                    middle - labelWidth / 2,
                    Math.rint(top + (stripHeight() - LABEL_HEIGHT) / 2),
                    labelWidth,
                    LABEL_HEIGHT,
                    pen.palette().outside());
            pen.text(label, middle, top + stripHeight() / 2, 10, pen.palette().ink(), TextAlignment.CENTER);
        }
    }

    private void underline(ScreenPen pen, long last, long ticks, double bottom) {
        double left = xOf(Math.max(firstTick(), last - ticks + 1));
        pen.box(
                left,
                bottom - 2,
                Math.max(0, xOf(Math.min(lastTick, last) + 1) - left),
                3,
                pen.palette().ink());
    }

    private void drawAdvantage(ScreenPen pen, FrameHistory.Advantage advantage, double top) {
        pen.box(
                xOf(advantage.tick()),
                top + 3,
                ADVANTAGE_WIDTH - 1,
                stripHeight() - 6,
                pen.palette().outside());
        pen.text(
                ResultText.signed(advantage.ticks(), 0),
                xOf(advantage.tick()) + ADVANTAGE_WIDTH / 2,
                top + stripHeight() / 2,
                11,
                Palette.GOLD,
                TextAlignment.CENTER);
    }

    /** Leaves room after the newest tick for an advantage. */
    private long firstTick() {
        return Math.max(0, lastTick - (long) ((width - NAMES_WIDTH - ADVANTAGE_WIDTH) / cell));
    }

    private double xOf(long tick) {
        return Math.rint(NAMES_WIDTH + (tick - firstTick()) * cell);
    }
}
