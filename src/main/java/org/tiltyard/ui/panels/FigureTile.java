package org.tiltyard.ui.panels;

import atlantafx.base.theme.Styles;
import eu.hansolo.tilesfx.Tile;
import eu.hansolo.tilesfx.TileBuilder;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** A tile with one figure. TilesFX scales its own text with the tile, too small to read in a strip, so the text is ours. */
final class FigureTile extends StackPane {
    private final Label title;
    private final Label figure = Widgets.label("", "figure");
    private final Label detail = Widgets.label("", Styles.TEXT_MUTED, "detail");

    FigureTile(String id, String name, ViewOptions options) {
        title = Widgets.label(name, "detail");
        VBox lines = new VBox(title, figure, detail);
        lines.setAlignment(Pos.CENTER);
        Tile tile = themed(
                TileBuilder.create()
                        .skinType(Tile.SkinType.CUSTOM)
                        .textVisible(false)
                        .graphic(lines)
                        .build(),
                options);
        setId(id);
        setMinWidth(0);
        setPrefSize(0, 66);
        HBox.setHgrow(this, Priority.ALWAYS);
        getChildren().add(tile);
    }

    /** Tiles take no colours from the style sheet. */
    static Tile themed(Tile tile, ViewOptions options) {
        Runnable paint = () -> {
            Palette palette = options.palette();
            tile.setBackgroundColor(Palette.faded(palette.faint(), 0.12));
            tile.setForegroundBaseColor(palette.ink());
            tile.setBarBackgroundColor(Palette.faded(palette.faint(), 0.3));
        };
        options.dark().addListener((property, was, is) -> paint.run());
        paint.run();
        tile.setMinSize(0, 0);
        return tile;
    }

    void show(String newFigure, String newDetail) {
        figure.setText(newFigure);
        detail.setText(newDetail);
    }
}
