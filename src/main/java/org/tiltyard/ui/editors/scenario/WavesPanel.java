package org.tiltyard.ui.editors.scenario;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.edit.scenario.WaveEdits;
import org.tiltyard.pack.model.Lineup;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.field.FieldForm;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.Picker;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** Lays out the waves of the scenario on show: a timeline, and the values of the chosen entry and of its chosen placement. */
final class WavesPanel implements Panel {
    private static final List<String> OF_AN_ENTRY = List.of(WaveRow.REPEAT, "after", "start");
    private static final List<String> ON_A_ROUTE =
            List.of("unit", "count", "every", "level", "at", "leakCost", "fights");
    private static final List<String> STANDING =
            List.of("unit", "count", "every", "level", "at", "x", "y", "formation");

    /** A drag along the timeline, which changes the wait before an entry's waves. */
    private record Drag(double fromX, double after, double pixelsASecond) {}

    private final Arrangement arrangement;
    private final FightPlayer fightPlayer;
    private final Selection selection;
    private final ViewOptions options;
    private final WaveTimeline timeline = new WaveTimeline();
    private final FieldForm lives;
    private final FieldForm entryValues;
    private final FieldForm placementValues;
    private final Picker entries;
    private final Picker placements;
    private final Picker routes;
    private final BooleanProperty hasEntry = new SimpleBooleanProperty();
    private final BooleanProperty hasPlacement = new SimpleBooleanProperty();
    private final List<MenuAction> actions = new ArrayList<>();
    private final VBox node = new VBox(4);
    private List<Lineup.Wave> waves = List.of();
    private @Nullable ScenarioEdits shown;
    private Optional<Drag> drag = Optional.empty();
    private int entry;
    private int placement;
    private boolean calledFor;

    WavesPanel(Arrangement arrangement, FightPlayer fightPlayer, FieldEditors fields, ViewOptions options) {
        this.arrangement = arrangement;
        this.fightPlayer = fightPlayer;
        this.options = options;
        selection = fields.selection();
        lives = new FieldForm(fields, 1);
        entryValues = new FieldForm(fields, 1);
        placementValues = new FieldForm(fields, 2);
        entries = new Picker(
                "Entry of the waves",
                () -> placesUpTo(rows().size()),
                this::describeEntry,
                () -> Integer.toString(entry),
                place -> choose(Integer.parseInt(place), 0));
        placements = new Picker(
                "Units of the entry",
                () -> placesUpTo(units().size()),
                this::describePlacement,
                () -> Integer.toString(placement),
                place -> choose(entry, Integer.parseInt(place)));
        routes = new Picker(
                "Route",
                () -> Stream.concat(Stream.of(""), scenario().routes().keySet().stream())
                        .toList(),
                name -> name.isEmpty() ? "No route" : "Along " + name,
                this::chosenRoute,
                this::takeRoute);
        layOut();
        timeline.setOnMousePressed(this::press);
        timeline.setOnMouseDragged(this::drag);
    }

    @Override
    public String title() {
        return "Waves";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public boolean isUsed() {
        return scenario().isADefence();
    }

    @Override
    public boolean isCalledFor() {
        return calledFor;
    }

    @Override
    public List<MenuAction> actions() {
        return List.copyOf(actions);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The arrangement makes new edits whenever the scenario changes.
    public void refresh() {
        calledFor = false;
        if (shown != arrangement.edits()) {
            shown = arrangement.edits();
            waves = Lineup.wavesOf(shown.pack(), shown.id());
            choose(entry, placement);
        }
        timeline.draw(
                waves,
                path -> path.equals(entryPath()) || path.equals(placementPath()),
                fightPlayer.b().match().wave(),
                this::titleOf,
                options.palette());
    }

    /** It also brings this tab to the front. */
    Button addWaveButton() {
        Button button = Widgets.button(
                "Add a wave",
                () -> newUnit().ifPresent(unit -> {
                    change(edits -> edits.addWave(unit));
                    choose(rows().size(), 0);
                    calledFor = true;
                }));
        button.setTooltip(
                new Tooltip("Adds a wave of the unit that is selected in the tree, unless that is one of blue's"));
        return button;
    }

    private void layOut() {
        Label refusal = Widgets.note("problem", "refusal");
        refusal.textProperty().bind(arrangement.refusal());
        Button addWave = addWaveButton();
        Button addUnits = Widgets.button(
                "Add units",
                () -> newUnit().ifPresent(unit -> {
                    change(edits -> edits.addUnits(entryPath(), unit));
                    choose(entry, units().size());
                }));
        List<Button> ofEntry = List.of(
                Widgets.iconButton(Feather.ARROW_LEFT, "Move the entry earlier", () -> move(-1)),
                Widgets.iconButton(Feather.ARROW_RIGHT, "Move the entry later", () -> move(1)),
                Widgets.iconButton(
                        Feather.TRASH_2, "Remove the entry", () -> change(edits -> Variant.removing(entryPath()))));
        Button remove = Widgets.iconButton(
                Feather.TRASH_2, "Remove these units", () -> change(edits -> Variant.removing(placementPath())));
        actions.addAll(List.of(
                MenuAction.pressing("Add a wave", addWave), MenuAction.pressing("Add units to the wave", addUnits)));
        HBox entryTools = Widgets.row(entries);
        entryTools.getChildren().addAll(ofEntry);
        entryTools.disableProperty().bind(hasEntry.not());
        addUnits.disableProperty().bind(hasEntry.not());
        Stream.of(placements, routes, remove).forEach(tool -> Widgets.showWhile(tool, hasPlacement));
        HBox.setHgrow(lives, Priority.ALWAYS);
        HBox body = new HBox(
                ScenarioPanel.scrolling(new VBox(2, Widgets.row(addWave, lives), entryTools, entryValues), 290),
                ScenarioPanel.scrolling(
                        new VBox(
                                2,
                                Widgets.row(placements, routes, Widgets.spacer(), addUnits, remove),
                                placementValues),
                        510));
        VBox.setVgrow(body, Priority.ALWAYS);
        node.setId("waves-panel");
        node.getStylesheets().add(ScenarioPanel.styleSheet());
        node.getChildren().addAll(timeline, refusal, body);
    }

    /** A place past the end stands for the last. Returns true, as a picker wants. */
    private boolean choose(int wantedEntry, int wantedPlacement) {
        entry = Math.max(0, Math.min(wantedEntry, rows().size() - 1));
        placement = Math.max(0, Math.min(wantedPlacement, units().size() - 1));
        hasEntry.set(!rows().isEmpty());
        hasPlacement.set(!units().isEmpty());
        lives.show(List.of(arrangement.edits().path().child("lives")));
        entryValues.show(ScenarioPanel.pathsIn(entryPath(), hasEntry.get() ? OF_AN_ENTRY : List.of()));
        placementValues.show(ScenarioPanel.pathsIn(
                placementPath(), !hasPlacement.get() ? List.of() : chosenRoute().isEmpty() ? STANDING : ON_A_ROUTE));
        // A list must not be changed while it announces a pick.
        Platform.runLater(() -> Stream.of(entries, placements, routes).forEach(Picker::follow));
        return true;
    }

    private void press(MouseEvent mouse) {
        Optional<WaveTimeline.Place> place = timeline.placeAt(mouse.getX(), mouse.getY());
        place.ifPresent(found -> choose(Integer.parseInt(found.wave().entry().last()) - 1, found.lane()));
        drag = place.map(WaveTimeline.Place::wave)
                .filter(wave -> !arrangement
                        .edits()
                        .pack()
                        .cursor(wave.entry().child("after"))
                        .isFormula())
                .map(wave -> new Drag(mouse.getX(), wave.row().after(), timeline.pixelsASecond()));
    }

    private void drag(MouseEvent mouse) {
        drag.filter(started -> !mouse.isStillSincePress()).ifPresent(started -> {
            double after = started.after() + (mouse.getX() - started.fromX()) / started.pixelsASecond();
            arrangement.change(
                    edits -> Variant.of(entryPath().child("after"), Math.max(0, Math.rint(2 * after) / 2)), started);
        });
    }

    private void move(int places) {
        change(edits -> edits.moveWave(entry, places));
        choose(entry + places, placement);
    }

    private boolean takeRoute(String name) {
        change(edits -> edits.setRoute(placementPath(), name));
        return chosenRoute().equals(name);
    }

    private void change(Function<WaveEdits, Variant> change) {
        arrangement.change(edits -> change.apply(new WaveEdits(edits)), new Object());
    }

    /** The first that does not defend, among the unit that is selected in the tree, red's, and all the pack's. */
    private Optional<ValuePath> newUnit() {
        List<ValuePath> all = arrangement.edits().pack().units();
        Set<String> defenders = scenario().blue().stream().map(Placement::unit).collect(Collectors.toSet());
        Optional<ValuePath> unit = Stream.of(
                        selection.row().getValue().stream(),
                        scenario().placements(Team.RED, arrangement.edits().path()).values().stream()
                                .map(placement -> ValuePath.parse(placement.unit())),
                        all.stream())
                .flatMap(Function.identity())
                .filter(all::contains)
                .min(Comparator.comparing(row -> defenders.contains(row.toString())));
        if (unit.isEmpty()) {
            arrangement.refusal().set("A wave needs a unit. Add a troop to the pack first.");
        }
        return unit;
    }

    private String describeEntry(String place) {
        ValuePath path = new WaveEdits(arrangement.edits()).waves().element(Integer.parseInt(place));
        IntSummaryStatistics numbers = waves.stream()
                .filter(wave -> wave.entry().equals(path))
                .mapToInt(Lineup.Wave::number)
                .summaryStatistics();
        if (numbers.getCount() == 0) {
            return "No wave";
        }
        return numbers.getCount() == 1
                ? "Wave " + numbers.getMin()
                : "Waves " + numbers.getMin() + " to " + numbers.getMax();
    }

    private String describePlacement(String place) {
        int index = Integer.parseInt(place);
        return index < units().size() ? (index + 1) + ". " + titleOf(units().get(index)) : "";
    }

    private String titleOf(Placement units) {
        return arrangement.edits().pack().titleOf(ValuePath.parse(units.unit()));
    }

    private String chosenRoute() {
        return placement < units().size()
                ? requireNonNullElse(units().get(placement).route(), "")
                : "";
    }

    private Scenario scenario() {
        return arrangement.edits().scenario();
    }

    private List<WaveRow> rows() {
        return scenario().waves();
    }

    private List<Placement> units() {
        return entry < rows().size() ? rows().get(entry).units() : List.of();
    }

    private ValuePath entryPath() {
        return new WaveEdits(arrangement.edits()).waves().element(entry);
    }

    private ValuePath placementPath() {
        return entryPath().child(WaveRow.UNITS).element(placement);
    }

    private static List<String> placesUpTo(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
