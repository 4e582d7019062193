package org.tiltyard.ui.editors.sheet.custom;

import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Frames;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.ui.widgets.Widgets;

/** A move's start-up, active and recovery frames, end to end. Dragging the end of a part sets its length in whole frames. */
final class FrameStrip extends Pane {
    private static final double HEIGHT = 88;
    private static final double BAR_TOP = 19;
    private static final double BAR_HEIGHT = 26;
    private static final double GRIP_WIDTH = 9;
    private static final double GRIP_OVERHANG = 3;
    private static final double KEY_TOP = 55;
    private static final double KEY_HEIGHT = 32;
    private static final double SAFE_HEIGHT = 4;
    private static final double NARROWEST_CELL = 3;

    /** The strip spans a multiple of this, so that moves of about the same length share a scale. */
    private static final int SPAN_STEP = 30;

    /** Leaves room to drag the last edge outward. */
    private static final double HEADROOM = 1.1;

    /** Takes a new length for the part whose field is named. Those of one drag share their gesture. */
    interface Sink {
        void set(String field, double frames, Object gesture);
    }

    private record Part(
            String field, String name, ToDoubleFunction<MoveRow> seconds, Region bar, Region grip, Label key) {
        Part(String field, String name, ToDoubleFunction<MoveRow> seconds) {
            this(field, name, seconds, styled("bar", field), styled("grip", field), Widgets.label("", "key", field));
        }
    }

    /** The scale is held through a drag, or the edge would slide from under the mouse. */
    private record Drag(Object gesture, double fromX, double frames, double span) {}

    private final List<Part> parts = List.of(
            new Part("startup", "Start-up", MoveRow::startup),
            new Part("active", "Active", MoveRow::active),
            new Part("recovery", "Recovery", MoveRow::recovery));
    private final Region track = styled("track");
    private final Region safe = styled("safe");
    private final Path cells = new Path();
    private final Label total = Widgets.label("", "caption");
    private Frames frames = new Frames(1);
    private @Nullable MoveRow move;
    private @Nullable Drag drag;

    FrameStrip(Sink sink) {
        getStyleClass().add("frame-strip");
        setMinSize(0, HEIGHT);
        setPrefSize(0, HEIGHT);
        cells.getStyleClass().add("cells");
        cells.setManaged(false);
        getChildren().addAll(total, track, safe);
        parts.forEach(part -> getChildren().addAll(part.bar(), part.key()));
        getChildren().add(cells);
        parts.forEach(part -> addGrip(part, sink));
    }

    void show(MoveRow shown, Frames rate) {
        if (shown.equals(move) && rate.equals(frames)) {
            return;
        }
        move = shown;
        frames = rate;
        parts.forEach(part -> part.key().setText(part.name() + "\n" + written(lengthOf(part))));
        total.setText(written(length()) + " as written, at " + frames.perSecond() + " a second");
        safe.setVisible(shown.evasion() != null || shown.invulnerable());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - GRIP_WIDTH / 2;
        double cell = width / span();
        total.resizeRelocate(0, 0, getWidth(), BAR_TOP - GRIP_OVERHANG);
        track.resizeRelocate(0, BAR_TOP, width, BAR_HEIGHT);
        double start = 0;
        double gripEnd = 0;
        for (Part part : parts) {
            double end = Math.min(width, start + lengthOf(part) * cell);
            part.bar().resizeRelocate(start, BAR_TOP, end - start, BAR_HEIGHT);
            // The grips of a very short part stand side by side, so that each can still be taken.
            double gripStart = Math.max(end - GRIP_WIDTH / 2, gripEnd - GRIP_WIDTH / 2);
            part.grip()
                    .resizeRelocate(
                            snapPositionX(gripStart),
                            BAR_TOP - GRIP_OVERHANG,
                            GRIP_WIDTH,
                            BAR_HEIGHT + 2 * GRIP_OVERHANG);
            double keyWidth = getWidth() / parts.size();
            part.key().resizeRelocate(snapPositionX(parts.indexOf(part) * keyWidth), KEY_TOP, keyWidth, KEY_HEIGHT);
            gripEnd = gripStart + GRIP_WIDTH;
            start = end;
        }
        layOutSafeTime(cell, width);
        drawCells(cell, width);
    }

    /** Underlines the frames in which no blow can hit the fighter. */
    private void layOutSafeTime(double cell, double width) {
        MoveRow.Evasion evasion = move == null || move.invulnerable() ? null : move.evasion();
        double from = Math.min(width, evasion == null ? 0 : frames.count(evasion.from()) * cell);
        double until = Math.min(width, (evasion == null ? length() : frames.count(evasion.until())) * cell);
        safe.resizeRelocate(from, BAR_TOP + BAR_HEIGHT + 2, Math.max(0, until - from), SAFE_HEIGHT);
    }

    /** A line after every frame, or after every fifth, tenth and so on where they would crowd. */
    private void drawCells(double cell, double width) {
        double gap = cell < NARROWEST_CELL ? 5 * cell : cell;
        while (gap > 0 && gap < NARROWEST_CELL) {
            gap *= 2;
        }
        cells.getElements().clear();
        for (int line = 1; gap > 0 && line * gap < width - 1; line++) {
            double x = Math.floor(line * gap) + 0.5;
            cells.getElements().addAll(new MoveTo(x, BAR_TOP), new LineTo(x, BAR_TOP + BAR_HEIGHT));
        }
    }

    private void addGrip(Part part, Sink sink) {
        Region grip = part.grip();
        grip.setAccessibleText("Drag to change the " + StringUtils.uncapitalize(part.name()) + " frames");
        grip.setOnMousePressed(mouse -> drag = new Drag(new Object(), mouse.getScreenX(), lengthOf(part), span()));
        grip.setOnMouseDragged(mouse -> dragTo(mouse.getScreenX(), part, sink));
        grip.setOnMouseReleased(mouse -> {
            // A busy window may not be told of the last movement before the release.
            if (drag != null && (!mouse.isStillSincePress() || mouse.getScreenX() != drag.fromX())) {
                dragTo(mouse.getScreenX(), part, sink);
            }
            drag = null;
            requestLayout();
        });
        getChildren().add(grip);
    }

    private void dragTo(double screenX, Part part, Sink sink) {
        if (drag != null) {
            double moved = (screenX - drag.fromX()) / track.getWidth() * drag.span();
            sink.set(part.field(), Math.rint(drag.frames() + moved), drag.gesture());
        }
    }

    private double span() {
        return drag != null ? drag.span() : SPAN_STEP * Math.max(1, Math.ceil(length() * HEADROOM / SPAN_STEP));
    }

    private double length() {
        return parts.stream().mapToDouble(this::lengthOf).sum();
    }

    private double lengthOf(Part part) {
        return move == null ? 0 : frames.count(part.seconds().applyAsDouble(move));
    }

    private static String written(double count) {
        return Numbers.rounded(count, 1) + Frames.SYMBOL;
    }

    private static Region styled(String... styles) {
        Region region = new Region();
        region.getStyleClass().addAll(styles);
        return region;
    }
}
