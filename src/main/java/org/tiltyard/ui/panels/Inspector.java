package org.tiltyard.ui.panels;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import eu.hansolo.tilesfx.Tile;
import eu.hansolo.tilesfx.TileBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.status.ActiveEffect;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.charts.ChartStyles;
import org.tiltyard.ui.charts.Inks;
import org.tiltyard.ui.model.charts.FightCharts;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** The selected unit's live state under B: a tile for each gauge, and a line for each fact. */
public final class Inspector extends VBox {
    private static final double TILE_SIZE = 40;

    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final ViewOptions options;
    private final Label title = Widgets.label("", Styles.TEXT_BOLD);
    private final Label activity = Widgets.label("", Styles.TEXT_MUTED);
    private final FlowPane gauges = new FlowPane();
    private final Map<String, Tile> tiles = new LinkedHashMap<>();
    private final FactList facts = new FactList();
    private final Hyperlink rulesLink = new Hyperlink();
    private final Runnable refreshSoon = SlowWork.whenAsked(this::refresh);
    private boolean showsRules;

    public Inspector(FightPlayer fightPlayer, Selection selection, ViewOptions options) {
        this.fightPlayer = fightPlayer;
        this.selection = selection;
        this.options = options;
        setId("inspector");
        getStylesheets().add(ChartStyles.SHEET);
        options.dark()
                .addListener((property, was, is) ->
                        tiles.values().forEach(tile -> FigureTile.paint(tile, options.palette())));
        gauges.getStyleClass().add("gauges");
        rulesLink.setId("bot-rules");
        rulesLink.getStyleClass().add("detail");
        rulesLink.managedProperty().bind(rulesLink.visibleProperty());
        rulesLink.setOnAction(event -> {
            showsRules = !showsRules;
            refresh();
        });
        VBox state = new VBox(6, gauges, rulesLink, facts);
        ScrollPane scroll = new ScrollPane(state);
        scroll.setFitToWidth(true);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getChildren().addAll(title, activity, scroll);
    }

    public void refresh() {
        Optional<Unit> unit = selection.unit();
        title.setText(unit.map(shown -> shown.spec().title() + " (" + shown.name() + ")"
                        + (fightPlayer.comparing().get() ? ", in B" : ""))
                .orElse("No unit is selected"));
        activity.setText(unit.map(shown -> shown.isStanding() ? shown.activity() : "fallen")
                .orElse("Click one in the arena."));
        showGauges(unit.map(Unit::readings).orElse(List.of()));
        showFacts(unit.map(this::factsOf).orElse(List.of()));
    }

    private List<Fact> factsOf(Unit unit) {
        List<Fact> all = new ArrayList<>(List.of(new Fact("Damage dealt", Numbers.rounded(unit.damageDealt(), 0))));
        List<ActiveEffect> effects = unit.effects().active();
        if (!effects.isEmpty()) {
            all.add(new Fact(
                    "Effects",
                    effects.stream().map(active -> active.inWords(unit.now())).collect(joining("\n"))));
        }
        fightPlayer.b().match().triggers().ifPresent(triggers -> all.addAll(triggers.factsOf(unit)));
        all.addAll(unit.facts());
        return all;
    }

    private void showGauges(List<Reading> readings) {
        List<String> names = readings.stream().map(Reading::gauge).toList();
        if (Collections.indexOfSubList(names, List.copyOf(tiles.keySet())) != 0) {
            tiles.clear();
            gauges.getChildren().clear();
        }
        // A tile is slow to make and style, so each gets a step.
        if (tiles.size() < names.size()) {
            gauges.getChildren().add(gauge(names.get(tiles.size())));
            gauges.applyCss();
            refreshSoon.run();
        }
        for (Reading reading : readings.subList(0, tiles.size())) {
            Tile tile = requireNonNull(tiles.get(reading.gauge()));
            tile.setValue(100 * reading.share());
            ((Label) tile.getUserData()).setText(levelOf(reading));
        }
    }

    /** Four figures fit in the ring. */
    private static String levelOf(Reading reading) {
        double level = reading.level();
        if (level >= 1e6) {
            return Numbers.rounded(level / 1e6, level < 1e7 ? 1 : 0) + "M";
        }
        return level >= 1e4
                ? Numbers.rounded(level / 1e3, 0) + "k"
                : Numbers.rounded(level, reading.capacity() < 20 ? 1 : 0);
    }

    /** The tile draws the ring. Its own figure would be a percentage, and too small to read, so the style sheet hides it. */
    private Node gauge(String name) {
        Tile tile = TileBuilder.create()
                .skinType(Tile.SkinType.CIRCULAR_PROGRESS)
                .minSize(0, 0)
                .prefSize(TILE_SIZE, TILE_SIZE)
                .animated(false)
                .barColor(Inks.colourOf(FightCharts.inkOfGauge(tiles.size()), options.palette()))
                .build();
        tile.getStyleClass().add("ring");
        FigureTile.paint(tile, options.palette());
        Label level = Widgets.label("", "detail");
        tile.setUserData(level);
        tile.setAccessibleText(name);
        tiles.put(name, tile);
        VBox gauge = new VBox(new StackPane(tile, level), Widgets.label(name, "gauge-name"));
        gauge.setAlignment(Pos.CENTER);
        return gauge;
    }

    private void showFacts(List<Fact> all) {
        rulesLink.setVisible(all.stream().anyMatch(Fact::isRule));
        rulesLink.setText(showsRules ? "Back to its state" : "See how often each rule fired");
        boolean rules = showsRules && rulesLink.isVisible();
        facts.show(all.stream().filter(fact -> fact.isRule() == rules).toList());
    }
}
