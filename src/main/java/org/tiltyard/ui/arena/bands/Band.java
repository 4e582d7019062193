package org.tiltyard.ui.arena.bands;

import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.tiltyard.ui.arena.labels.Lettering;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.Palette;

/** A strip that is painted again only when what it shows has changed, since text is slow to draw. */
abstract class Band extends Drawing {
    private List<Object> painted = List.of();

    Band() {
        // A canvas that shrinks loses pixels, even if it has its old size back by the next frame.
        layoutBoundsProperty().addListener((property, was, is) -> painted = List.of());
    }

    /** Returns a wiped canvas, or nothing when the strip already shows this content. */
    final Optional<GraphicsContext> canvasFor(Palette palette, Object content) {
        List<Object> wanted = List.of(palette, content);
        if (wanted.equals(painted)) {
            return Optional.empty();
        }
        painted = wanted;
        GraphicsContext graphics = cleared();
        graphics.setFill(palette.panel());
        graphics.fillRect(0, 0, getWidth(), getHeight());
        graphics.setTextBaseline(VPos.CENTER);
        return Optional.of(graphics);
    }

    final void fixHeight(double height) {
        setMinHeight(height);
        setPrefHeight(height);
    }

    static void write(GraphicsContext graphics, String text, double x, double y, double size, Color colour) {
        graphics.setFont(Lettering.font(size));
        graphics.setFill(colour);
        graphics.fillText(text, x, y);
    }
}
