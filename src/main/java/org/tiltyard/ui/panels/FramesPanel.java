package org.tiltyard.ui.panels;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.TextAlignment;
import org.tiltyard.lab.Wording;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.fighter.Phase;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.model.FrameHistory;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** The frame meter: a strip for each action fighter and a cell for each tick, with each run's length written on it. */
public final class FramesPanel implements Panel {
    private static final double NAMES_WIDTH = 124;
    private static final double CELL = 6;
    private static final double STRIP = 22;
    private static final Color HIT_STOP = Color.web("#7d8590");

    private record Look(String name, String letter, Color colour) {}

    private final Session session;
    private final ViewOptions options;
    private final Drawing drawing = new Drawing();
    private final VBox node;

    public FramesPanel(Session session, ViewOptions options) {
        this.session = session;
        this.options = options;
        ScrollPane scroll = new ScrollPane(drawing);
        scroll.setFitToWidth(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        drawing.setId("frame-meter");
        drawing.setOnMouseClicked(this::jump);
        FlowPane legend = new FlowPane(10, 0);
        Stream.of(Phase.values())
                .skip(1)
                .map(FramesPanel::lookOf)
                .forEach(look -> legend.getChildren().add(key(look.letter() + " " + look.name(), look.colour())));
        legend.getChildren()
                .addAll(
                        key("hit-stop", HIT_STOP),
                        Widgets.label(
                                "+n: the attacker was free n ticks sooner. Click a tick to go there.",
                                "detail",
                                Styles.TEXT_MUTED));
        node = new VBox(4, scroll, legend);
        node.getStyleClass().add("charts");
    }

    @Override
    public String title() {
        return "Frames";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        FrameHistory frames = session.theatre().b().frames();
        drawing.setPrefHeight(Math.max(1, frames.fighters().size()) * STRIP);
        ScreenPen pen = new ScreenPen(drawing.cleared(), options.palette(), drawing.getWidth(), drawing.getHeight());
        if (frames.fighters().isEmpty()) {
            pen.text(
                    "The frame meter follows action fighters. Choose a scenario that has some.",
                    4,
                    STRIP / 2,
                    12,
                    pen.palette().faint(),
                    TextAlignment.LEFT);
        }
        for (int strip = 0; strip < frames.fighters().size(); strip++) {
            Fighter fighter = frames.fighters().get(strip);
            pen.text(
                    fighter.blueprint().title() + " " + fighter.name(),
                    2,
                    (strip + 0.5) * STRIP,
                    10,
                    Palette.of(fighter.team()),
                    TextAlignment.LEFT);
            drawCells(pen, frames, strip);
            drawRuns(pen, frames, strip);
            drawAdvantages(pen, frames, strip);
        }
    }

    private void drawCells(ScreenPen pen, FrameHistory frames, int strip) {
        for (long tick = firstTick(); tick <= lastTick(); tick++) {
            Optional<Phase> phase = frames.phase(strip, tick);
            if (phase.isPresent()) {
                pen.box(
                        xOf(tick),
                        strip * STRIP + 2,
                        CELL - 1,
                        STRIP - 4,
                        frames.isHitStop(tick) ? HIT_STOP : lookOf(phase.get()).colour());
            }
        }
    }

    /** Ticks of hit-stop do not count toward a run's length. */
    private void drawRuns(ScreenPen pen, FrameHistory frames, int strip) {
        long start = Math.max(0, lastTick() - FrameHistory.TICKS_KEPT + 1);
        int length = 0;
        for (long tick = start; tick <= lastTick(); tick++) {
            Optional<Phase> phase = frames.phase(strip, tick);
            length += frames.isHitStop(tick) ? 0 : 1;
            if (phase.equals(frames.phase(strip, tick + 1))) {
                continue;
            }
            long shownFrom = Math.max(start, firstTick());
            if (phase.isPresent() && tick - shownFrom >= 2) {
                pen.text(
                        lookOf(phase.get()).letter() + length,
                        (xOf(shownFrom) + xOf(tick + 1)) / 2,
                        (strip + 0.5) * STRIP,
                        10,
                        pen.palette().ink(),
                        TextAlignment.CENTER);
            }
            start = tick + 1;
            length = 0;
        }
    }

    private void drawAdvantages(ScreenPen pen, FrameHistory frames, int strip) {
        for (FrameHistory.Advantage advantage : frames.advantages()) {
            if (advantage.attacker() == frames.fighters().get(strip).index() && advantage.tick() >= firstTick()) {
                pen.box(
                        xOf(advantage.tick()),
                        strip * STRIP + 3,
                        5 * CELL - 1,
                        STRIP - 6,
                        pen.palette().outside());
                pen.text(
                        Wording.signed(advantage.ticks(), 0),
                        xOf(advantage.tick()) + 2.5 * CELL,
                        (strip + 0.5) * STRIP,
                        11,
                        Palette.GOLD,
                        TextAlignment.CENTER);
            }
        }
    }

    private void jump(MouseEvent mouse) {
        long tick = firstTick() + (long) ((mouse.getX() - NAMES_WIDTH) / CELL);
        if (mouse.getX() >= NAMES_WIDTH && tick <= lastTick()) {
            session.theatre().step((int) (tick - lastTick()));
        }
    }

    private long lastTick() {
        return session.theatre().b().world().tick();
    }

    /** Leaves room after the newest tick for an advantage. */
    private long firstTick() {
        return Math.max(0, lastTick() - (long) ((drawing.getWidth() - NAMES_WIDTH) / CELL) + 5);
    }

    private double xOf(long tick) {
        return NAMES_WIDTH + (tick - firstTick()) * CELL;
    }

    private static Look lookOf(Phase phase) {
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

    private static Label key(String text, Color colour) {
        Label key = Widgets.label(text, "detail");
        key.setGraphic(new Rectangle(9, 9, colour));
        return key;
    }
}
