package org.tiltyard.ui.editors.rows;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.edit.BenchmarkRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.Widgets;

/** The tables that have rows, less the benchmarks, with a search that finds values too. Changed rows are marked. */
public final class RowTree extends VBox {
    /** A row that comes into view shows this many above it, which often include its table's name. */
    private static final int ROWS_ABOVE = 5;

    private static final int MOST_FOUND = 300;
    private static final Duration PAUSE_IN_TYPING = Duration.millis(150);

    private final Draft draft;
    private final Selection selection;
    private final RowCommands rowCommands;
    private final TextField search = new TextField();
    private final Label verdict = Widgets.note(Styles.TEXT_MUTED, "detail");
    private final LiveSearch finding = new LiveSearch(MOST_FOUND, found -> show(found, true));
    private final TreeView<ValuePath> tree = new TreeView<>(new TreeItem<>());
    private final Set<ValuePath> expanded =
            new HashSet<>(Set.of(ValuePath.of(Tables.ALL.get(0).name())));
    private RowItems shown = new RowItems(List.of(), item -> {});
    private RowItems newest = shown;
    private Set<ValuePath> benchmarks = Set.of();
    private boolean following;

    public RowTree(Draft draft, Selection selection, RowCommands rowCommands) {
        this.draft = draft;
        this.selection = selection;
        this.rowCommands = rowCommands;
        setUpSearch();
        tree.setId("rows");
        tree.setShowRoot(false);
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setCellFactory(view -> new RowCell(draft, this::goTo));
        tree.getSelectionModel().selectedItemProperty().addListener((property, was, item) -> choose(item));
        ObservableValue<ValuePath> chosen = tree.getSelectionModel()
                .selectedItemProperty()
                .map(TreeItem::getValue)
                .orElse(RowCommands.FIRST_TABLE);
        ObservableValue<ValuePath> subject = chosen.map(path -> path.isTable() ? path : path.row());
        tree.setContextMenu(new ContextMenu(Stream.of(RowCommand.values())
                .map(command -> rowCommands.menuItem(command, this, subject))
                .toArray(MenuItem[]::new)));
        tree.setOnKeyPressed(key -> press(key, chosen.getValue()));
        VBox.setVgrow(tree, Priority.ALWAYS);
        Button add = Widgets.iconButton(
                RowCommand.ADD.icon(),
                "Add a row to any table",
                () -> rowCommands.ask(RowCommand.ADD, this, subject.getValue()));
        add.setId("add-row");
        HBox top = new HBox(2, search, add);
        HBox.setHgrow(search, Priority.ALWAYS);
        VBox.setMargin(top, new Insets(6, 2, 6, 6));
        getChildren().addAll(top, verdict, tree);
        draft.onChange(SlowWork.whenAsked(this::refresh));
        selection.row().addListener((property, was, is) -> {
            // A benchmark's row is listed for as long as it is open.
            if (is.filter(benchmarks::contains).isPresent()) {
                refresh();
            }
            followSelection();
        });
        refresh();
    }

    /** The unit that is being dragged out of the tree, if this drag began on one. */
    public static Optional<ValuePath> unitDraggedIn(MouseDragEvent drag) {
        return drag.getGestureSource() instanceof RowCell cell ? cell.dragged() : Optional.empty();
    }

    private void setUpSearch() {
        PauseTransition pause = new PauseTransition(PAUSE_IN_TYPING);
        pause.setOnFinished(event -> refresh());
        finding.slow().addListener((property, was, slow) -> verdict.setText(slow ? "Searching…" : ""));
        search.setId("search");
        // Styled before it has a skin, it would keep no colour for its text, and show that black once it has lost the
        // focus.
        search.setSkin(new TextFieldSkin(search));
        search.setPromptText("Search rows and values");
        search.textProperty().addListener((property, was, is) -> pause.playFromStart());
        search.setOnAction(event -> {
            pause.stop();
            refresh();
            finding.whenDone(
                    getScene(),
                    () -> newest.paths().stream()
                            .findFirst()
                            .filter(path -> !search.getText().isBlank())
                            .ifPresent(this::goTo));
        });
        search.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                search.clear();
            } else if (key.getCode() == KeyCode.DOWN) {
                tree.requestFocus();
            }
        });

        VBox.setMargin(verdict, new Insets(0, 8, 4, 8));
    }

    private void press(KeyEvent key, ValuePath chosen) {
        switch (key.getCode()) {
            case ENTER -> goTo(chosen);
            case F2 -> rowCommands.ask(RowCommand.RENAME, this, chosen);
            case DELETE -> rowCommands.ask(RowCommand.DELETE, this, chosen);
            default -> {}
        }
    }

    private void goTo(ValuePath path) {
        if (!path.isTable()) {
            selection.reveal(path);
        }
    }

    private void choose(@Nullable TreeItem<ValuePath> item) {
        if (!following && item != null && !item.getValue().isTable()) {
            selection.scrollTo(item.getValue());
        }
    }

    private void refresh() {
        Pack pack = draft.edited();
        benchmarks = BenchmarkRows.of(pack);
        if (!search.getText().isBlank()) {
            finding.start(pack, search.getText());
            return;
        }
        finding.cancel();
        show(
                Tables.ALL.stream()
                        .flatMap(table -> pack.ids(table).stream().map(table::path))
                        .filter(row -> !benchmarks.contains(row)
                                || selection.row().get().equals(Optional.of(row)))
                        .toList(),
                false);
    }

    private void show(List<ValuePath> paths, boolean searching) {
        verdict.setText(searching ? verdictOn(paths.size()) : "");
        if (!paths.equals(newest.paths())) {
            RowItems fresh = new RowItems(paths, item -> setUp(item, searching));
            newest = fresh;
            if (makeMore(fresh)) {
                SlowWork.inSteps(() -> fresh.equals(newest) && makeMore(fresh));
            }
        }
        tree.lookupAll(".tree-cell").forEach(cell -> ((RowCell) cell).repaint());
    }

    private static String verdictOn(int found) {
        if (found == 0) {
            return "Nothing has all of these words.";
        }
        return found == MOST_FOUND ? "The first " + MOST_FOUND + ". Add a word to see fewer." : "";
    }

    /** Shows the items once all are made. Returns whether any are still to make. */
    private boolean makeMore(RowItems fresh) {
        if (fresh.makeMore()) {
            return true;
        }
        shown = fresh;
        following = true;
        tree.setRoot(fresh.root());
        following = false;
        followSelection();
        return false;
    }

    private void setUp(TreeItem<ValuePath> item, boolean searching) {
        ValuePath path = item.getValue();
        item.setExpanded(searching || expanded.contains(path));
        if (path.isTable() && !searching) {
            item.expandedProperty().addListener((property, was, is) -> {
                if (is) {
                    expanded.add(path);
                } else {
                    expanded.remove(path);
                }
            });
        }
    }

    private void followSelection() {
        Optional<ValuePath> row = selection.row().get();
        TreeItem<ValuePath> chosen = tree.getSelectionModel().getSelectedItem();
        if (chosen != null && row.filter(path -> path.covers(chosen.getValue())).isPresent()) {
            return;
        }
        following = true;
        row.flatMap(shown::find)
                .ifPresentOrElse(tree.getSelectionModel()::select, tree.getSelectionModel()::clearSelection);
        following = false;
        if (tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && !tree.getSelectionModel().isEmpty()) {
            int index = tree.getSelectionModel().getSelectedIndex();
            tree.layout();
            if (flow.getVisibleCell(index) == null) {
                tree.scrollTo(Math.max(0, index - ROWS_ABOVE));
            } else {
                flow.scrollTo(index);
            }
        }
    }
}
