package org.tiltyard.ui.panels;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.tiltyard.lab.report.Headline;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.ui.charts.ChartStyles;
import org.tiltyard.ui.charts.Chooser;
import org.tiltyard.ui.model.charts.TileFigures;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** A column of tiles with the background batch's figures. A click on a tile's title picks its measure. */
public final class ForecastTiles extends VBox {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");
    private static final Headline NOT_YET = new Headline("…", "");
    private static final double WIDEST_VERDICT = 420;

    private final TileFigures figures;
    private final List<FigureTile> tiles;
    private final Label footnote = Widgets.label("", "detail", Styles.TEXT_MUTED);
    private final Label player = Widgets.label("", "detail", Styles.TEXT_MUTED);
    private final Label warning = Widgets.label("", "detail", Styles.WARNING);
    private final Tooltip verdict = new Tooltip();
    private final BooleanProperty measurable = new SimpleBooleanProperty(true);

    public ForecastTiles(TileFigures figures, ViewOptions options) {
        this.figures = figures;
        tiles = IntStream.range(0, TileFigures.TILES)
                .mapToObj(place -> new FigureTile("tile-" + (place + 1), chooser(place), options))
                .toList();
        setId("tiles");
        footnote.setId("tiles-footnote");
        getStylesheets().add(ChartStyles.SHEET);
        tiles.forEach(tile -> Widgets.showWhile(tile, measurable));
        Widgets.showWhile(player, measurable);
        getChildren().addAll(tiles);
        getChildren().addAll(footnote, player, warning);
        player.setId("tiles-player");
        footnote.setWrapText(true);
        player.setWrapText(true);
        warning.setId("tiles-warning");
        warning.setWrapText(true);
        warning.setTooltip(verdict);
        Widgets.showWhile(warning, warning.textProperty().isNotEmpty());
        verdict.setWrapText(true);
        verdict.setMaxWidth(WIDEST_VERDICT);
    }

    public void refresh() {
        measurable.set(!figures.isEndless());
        List<Measure> measures = figures.measures();
        for (int place = 0; place < tiles.size(); place++) {
            Measure measure = measures.get(place);
            tiles.get(place).show(measure, figures.headline(measure).orElse(NOT_YET));
        }
        pseudoClassStateChanged(STALE, figures.isStale());
        footnote.setText(figures.footnote());
        player.setText(figures.player());
        warning.setText(figures.warning());
        verdict.setText(figures.verdict());
        footnote.setTooltip(verdict.getText().isEmpty() ? null : verdict);
    }

    private Chooser<Measure> chooser(int place) {
        return new Chooser<>(
                "What this tile measures",
                figures::choices,
                Measure::title,
                () -> figures.measures().get(place),
                measure -> {
                    figures.pick(place, measure);
                    refresh();
                });
    }
}
