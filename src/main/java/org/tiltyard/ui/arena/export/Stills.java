package org.tiltyard.ui.arena.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.art.SpriteCache;
import org.tiltyard.ui.arena.board.ArenaBoard;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;

/** Pictures of a fight that is not on show. Call them on the window's thread. */
public final class Stills {
    /** A strip learns its height when it is drawn, and the fields then take what is left. */
    private static final int LAYOUT_PASSES = 3;

    private Stills() {}

    /** Paints the bare field, with no strip around it. That takes some steps, since each of its figures needs a new image. */
    public static void paint(
            Fight fight,
            double width,
            double height,
            ViewOptions options,
            List<StylePainter> painters,
            Consumer<Image> done) {
        ArenaBoard board = new ArenaBoard(options, painters, unit -> {});
        ArenaBoard.Moment moment =
                new ArenaBoard.Moment(Optional.empty(), fight, -1, fight.world().seconds(), ArenaBoard.Captions.NONE);
        SpriteCache.hurried(() -> settle(board, moment, width, height));
        double withStrips = 2 * height - board.edited().getHeight();
        SlowWork.inSteps(() -> {
            boolean lacksImages = SpriteCache.hurried(() -> settle(board, moment, width, withStrips));
            if (!lacksImages) {
                SlowWork.inAStep(() -> done.accept(board.edited().snapshot(null, null)));
            }
            return lacksImages;
        });
    }

    /** Sizes a board that is in no window, and aims its cameras at a moment. */
    static void settle(ArenaBoard board, ArenaBoard.Moment moment, double width, double height) {
        board.resize(width, height);
        for (int pass = 0; pass < LAYOUT_PASSES; pass++) {
            board.requestLayout();
            board.layout();
            board.cut();
            board.draw(moment, 0, 0);
        }
    }

    /** The board as it was last drawn. */
    static Image of(ArenaBoard board, Palette palette) {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(palette.outside());
        Bounds place = board.getBoundsInParent();
        parameters.setViewport(new Rectangle2D(
                place.getMinX(), place.getMinY(), Math.max(1, board.getWidth()), Math.max(1, board.getHeight())));
        return board.snapshot(parameters, null);
    }
}
