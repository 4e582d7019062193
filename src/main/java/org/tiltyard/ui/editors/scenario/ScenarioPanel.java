package org.tiltyard.ui.editors.scenario;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.ui.arena.board.Arenas;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.field.FieldForm;
import org.tiltyard.ui.editors.rows.RowCommand;
import org.tiltyard.ui.editors.rows.RowCommands;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** Arranges the scenario on show: its terms, its pieces, and the chosen piece's values. The arena takes the mouse's part. */
public final class ScenarioPanel implements Panel {
    private static final List<String> TERMS =
            List.of("title", "arena.width", "arena.height", "tickRate", "timeLimit", "victory");
    private static final List<String> OF_A_PLACEMENT =
            List.of("unit", "count", "level", "x", "y", "formation", "gap", "at", "every", "bot", "marked");
    private static final List<String> OF_A_WALL = List.of("kind", "x", "y", "width", "height");

    private record Framing(ValuePath scenario, Arena arena, Bounds room) {}

    private final Selection selection;
    private final RowCommands rowCommands;
    private final Arenas arenas;
    private final Arrangement arrangement;
    private final WavesPanel waves;
    private final PieceList pieces;
    private final FieldForm terms;
    private final FieldForm values;
    private final Label heading = Widgets.label("", Styles.TEXT_BOLD);
    private final Button changeSides;
    private final Button keep;
    private final List<MenuAction> actions = new ArrayList<>();
    private final VBox node = new VBox();
    private final ObservableValue<Boolean> onShow =
            node.parentProperty().flatMap(Parent::visibleProperty).orElse(false);
    private @Nullable Framing framed;
    private boolean stale = true;
    private boolean calledFor;

    public ScenarioPanel(
            Draft draft,
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            FieldEditors fields,
            RowCommands rowCommands,
            Arenas arenas,
            ViewOptions options) {
        selection = fields.selection();
        this.rowCommands = rowCommands;
        this.arenas = arenas;
        arrangement = new Arrangement(draft, scenarios, fightPlayer);
        waves = new WavesPanel(arrangement, fightPlayer, fields, options);
        pieces = new PieceList(arrangement);
        terms = new FieldForm(fields, 1);
        values = new FieldForm(fields, 2);
        changeSides = Widgets.button("", () -> arrangement.changeChosen(ScenarioEdits::changeSides, new Object()));
        keep = Widgets.button(
                "Add this matchup to the pack", () -> arrangement.change(edits -> Variant.NONE, new Object()));
        new ArenaGestures(
                        arrangement,
                        arenas,
                        () -> framed != null && !fightPlayer.playing().get())
                .listen(arenas, () -> calledFor = true);
        layOut();
        scenarios.sides().addListener((property, was, is) -> stale = true);
        arrangement.chosen().addListener((property, was, is) -> stale = true);
        onShow.addListener((property, was, is) -> {
            if (!is) {
                leave();
            }
        });
    }

    /** The tab that lays out the same scenario's waves. */
    public Panel wavesPanel() {
        return waves;
    }

    @Override
    public String title() {
        return "Scenario";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public List<MenuAction> actions() {
        return List.copyOf(actions);
    }

    @Override
    public boolean isCalledFor() {
        return calledFor;
    }

    @Override
    public void refresh() {
        calledFor = false;
        frameTheArena();
        if (!stale) {
            return;
        }
        stale = false;
        ScenarioEdits edits = arrangement.edits();
        Optional<ValuePath> piece = arrangement.chosen().get();
        Optional<Team> team = piece.flatMap(edits::teamOf);
        pieces.follow();
        terms.show(pathsIn(edits.path(), TERMS));
        values.show(piece.map(path -> pathsIn(path, team.isPresent() ? OF_A_PLACEMENT : OF_A_WALL))
                .orElse(List.of()));
        heading.setText(piece.map(arrangement::describe).orElse("Drag a unit in from the tree, or click a piece."));
        changeSides.setText(
                team.map(side -> "Move to " + Names.of(side.other())).orElse(""));
        keep.setVisible(!arrangement.isInThePack() && !edits.scenario().blue().isEmpty());
    }

    /** On coming to the front, and when the ground or the room for it changes. In between, the camera is the designer's. */
    private void frameTheArena() {
        Framing wanted = new Framing(
                arrangement.edits().path(),
                arrangement.edits().scenario().arena(),
                arenas.edited().getLayoutBounds());
        if (framed == null || !framed.scenario().equals(wanted.scenario())) {
            arrangement.rewind();
        }
        if (!wanted.equals(framed)) {
            framed = wanted;
            arenas.showWholeArena();
        }
    }

    private void leave() {
        if (framed != null) {
            framed = null;
            arrangement.tool().set(Arrangement.Tool.MOVE);
            arenas.camera().follow();
        }
    }

    private void layOut() {
        Label refusal = Widgets.note("problem", "refusal");
        refusal.textProperty().bind(arrangement.refusal());
        keep.managedProperty().bind(keep.visibleProperty());
        terms.setId("terms");
        values.setId("piece");
        HBox body = new HBox(
                scrolling(new VBox(keep, terms), 235), pieces, scrolling(new VBox(4, pieceTools(), values), 400));
        pieces.setPrefWidth(165);
        body.getStyleClass().add("body");
        VBox.setVgrow(body, Priority.ALWAYS);
        node.setId("scenario-panel");
        node.getStylesheets().add(styleSheet());
        node.getChildren().addAll(toolbar(), refusal, body);
        actions.add(MenuAction.pressing("Move the piece to the other side", changeSides));
        actions.add(new MenuAction("Remove the piece", arrangement::removeChosen));
        actions.add(MenuAction.pressing(keep.getText(), keep).enabledWhen(() -> !arrangement.isInThePack()));
    }

    private HBox pieceTools() {
        changeSides.setId("change-sides");
        Widgets.showWhile(changeSides, changeSides.textProperty().isNotEmpty());
        Button more = Widgets.iconButton(
                Feather.MORE_HORIZONTAL,
                "Its stance, bans and script, in the property sheet",
                () -> arrangement.chosen().get().ifPresent(selection::reveal));
        Button remove = Widgets.iconButton(Feather.TRASH_2, "Remove it", arrangement::removeChosen);
        Stream.of(more, remove)
                .forEach(
                        button -> Widgets.showWhile(button, arrangement.chosen().map(Optional::isPresent)));
        return Widgets.row(heading, Widgets.spacer(), changeSides, more, remove);
    }

    private HBox toolbar() {
        Button create = Widgets.button(
                "New…",
                () -> rowCommands.ask(RowCommand.ADD, node, arrangement.edits().path()));
        create.setId("new-scenario");
        HBox bar = Widgets.row(
                create,
                Widgets.button(
                        "Duplicate…",
                        () -> rowCommands.ask(
                                RowCommand.DUPLICATE, node, arrangement.edits().path())),
                new Separator(Orientation.VERTICAL));
        Stream.of(Arrangement.Tool.values()).map(this::toolButton).forEach(bar.getChildren()::add);
        bar.getChildren()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        addButton(Team.BLUE),
                        addButton(Team.RED),
                        waves.addWaveButton());
        bar.getStyleClass().add("tools");
        for (Node tool : bar.getChildren()) {
            if (tool instanceof ButtonBase button) {
                actions.add(MenuAction.pressing(button.getText(), button));
            }
        }
        return bar;
    }

    private ToggleButton toolButton(Arrangement.Tool tool) {
        ToggleButton button = new ToggleButton(tool == Arrangement.Tool.MOVE ? "Move" : "Draw " + Names.of(tool));
        Runnable follow = () -> button.setSelected(arrangement.tool().get() == tool);
        button.setId("tool-" + Names.of(tool));
        button.setOnAction(event -> {
            arenas.options().showTheArena();
            arrangement.tool().set(tool);
            arrangement.rewind();
            follow.run();
        });
        arrangement.tool().addListener((property, was, is) -> follow.run());
        follow.run();
        return button;
    }

    /** Does for the keyboard what a drag from the tree does. */
    private Button addButton(Team team) {
        ObservableValue<Optional<ValuePath>> unit =
                selection.row().map(row -> row.filter(path -> Tables.OF_UNITS.contains(Tables.named(path.table()))));
        Button button = Widgets.button(
                "Add to " + Names.of(team),
                () -> unit.getValue()
                        .ifPresent(row -> arrangement.change(
                                edits -> {
                                    Arena arena = edits.scenario().arena();
                                    return edits.place(
                                            row,
                                            team,
                                            arena.width() * (team == Team.BLUE ? 0.25 : 0.75),
                                            arena.height() / 2);
                                },
                                new Object())));
        button.disableProperty().bind(unit.map(Optional::isEmpty));
        button.setTooltip(new Tooltip("Adds the unit that is selected in the tree"));
        return button;
    }

    static String styleSheet() {
        return requireNonNull(ScenarioPanel.class.getResource("scenario.css")).toExternalForm();
    }

    static ScrollPane scrolling(Region content, double width) {
        content.getStyleClass().add("part");
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setPrefWidth(width);
        HBox.setHgrow(scroll, Priority.ALWAYS);
        return scroll;
    }

    static List<ValuePath> pathsIn(ValuePath parent, List<String> fields) {
        return fields.stream()
                .map(field -> ValuePath.parse(parent + "." + field))
                .toList();
    }
}
