package org.tiltyard.ui.editors.sheet.custom;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Arc;
import javafx.scene.shape.ArcType;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.ui.widgets.Widgets;

/** A move from above, with the fighter facing up: how far it carries them, and the sector that it strikes. */
final class ReachPicture extends Pane {
    private static final double SIZE = 88;
    private static final double CAPTION_HEIGHT = 16;
    private static final double MARGIN = 4;
    private static final double BODY = 3.5;
    private static final double UP = 90;
    private static final double HALF_TURN = 180;

    /** The picture spans this many grid squares. A square is a meter, or a power of two meters for a large move. */
    private static final int SQUARES = 4;

    private static final double FIELD = SIZE - CAPTION_HEIGHT - 2 * MARGIN;

    private @Nullable MoveRow shown;

    ReachPicture() {
        getStyleClass().add("reach-picture");
        setMinSize(SIZE, SIZE);
        setPrefSize(SIZE, SIZE);
        setMaxSize(SIZE, SIZE);
    }

    void show(MoveRow move) {
        if (move.equals(shown)) {
            return;
        }
        shown = move;
        MoveRow.Evasion evasion = move.evasion();
        boolean swings = evasion == null && move.projectile() == null;
        double travel = evasion == null ? move.lunge() : evasion.distance();
        double reach = swings ? move.reach() : 0;
        double half = Math.toRadians(move.arc() / 2);
        double behind = Math.max(0, -(travel + reach * Math.min(0, Math.cos(half))));
        double across = 2 * reach * (move.arc() < HALF_TURN ? Math.sin(half) : 1);
        double square = squareFor(Math.max(across, behind + travel + reach));
        double scale = FIELD / (SQUARES * square);
        double x = SIZE / 2;
        double start = MARGIN + FIELD - behind * scale;
        double end = start - travel * scale;

        getChildren().clear();
        drawGrid();
        if (swings) {
            Arc sector = new Arc(x, end, reach * scale, reach * scale, UP - move.arc() / 2, move.arc());
            sector.setType(move.arc() < 2 * HALF_TURN ? ArcType.ROUND : ArcType.OPEN);
            add(sector, "sector");
        } else if (evasion == null) {
            add(new Line(x, end, x, MARGIN), "shot");
        }
        add(new Line(x, start, x, end), "travel");
        add(new Circle(x, start, BODY), "before");
        add(new Circle(x, end, BODY), "body");
        Label caption = Widgets.label(captionOf(move), "caption");
        caption.setPrefSize(SIZE, CAPTION_HEIGHT);
        caption.setLayoutY(SIZE - CAPTION_HEIGHT);
        Widgets.named(caption, "The move from above. A square is " + Numbers.plain(square) + " m.");
        getChildren().add(caption);
    }

    private static String captionOf(MoveRow move) {
        MoveRow.Evasion evasion = move.evasion();
        if (evasion != null) {
            return "Dodges " + Numbers.rounded(evasion.distance(), 1) + " m";
        }
        return move.projectile() != null
                ? "Fires a shot"
                : Numbers.rounded(move.reach(), 1) + " m, " + Numbers.rounded(move.arc(), 0) + "°";
    }

    private static double squareFor(double extent) {
        double square = 1;
        while (square * SQUARES < extent) {
            square *= 2;
        }
        return square;
    }

    private void drawGrid() {
        double left = (SIZE - FIELD) / 2;
        for (int line = 0; line <= SQUARES; line++) {
            double offset = line * FIELD / SQUARES + 0.5;
            add(new Line(left + offset, MARGIN, left + offset, MARGIN + FIELD), "square");
            add(new Line(left, MARGIN + offset, left + FIELD, MARGIN + offset), "square");
        }
    }

    private void add(Node shape, String style) {
        shape.getStyleClass().add(style);
        getChildren().add(shape);
    }
}
