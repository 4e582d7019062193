package org.tiltyard.ui.shell.finder;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.editors.rows.LiveSearch;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.Widgets;

/** The box that Ctrl+K lays over the window, which finds any command, row or value. */
public final class Finder extends VBox {
    private static final double ROW_HEIGHT = 30;
    private static final int ROWS_ON_SHOW = 12;
    private static final int MOST_VALUES = 60;

    private final Commands commands;
    private final Supplier<Pack> pack;
    private final Consumer<ValuePath> reveal;
    private final TextField query = new TextField();
    private final ListView<Finding> list = new ListView<>();
    private final LiveSearch search = new LiveSearch(MOST_VALUES, this::show);
    private @Nullable Node focusBefore;
    private Pack searched;

    public Finder(Commands commands, Supplier<Pack> pack, Consumer<ValuePath> reveal) {
        this.commands = commands;
        this.pack = pack;
        this.reveal = reveal;
        searched = pack.get();
        setId("finder");
        setVisible(false);
        setMaxSize(620, USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        StackPane.setMargin(this, new Insets(28));

        query.setId("finder-query");
        query.setPromptText("Find a command, a row or a value");
        query.textProperty().addListener((property, was, is) -> find());
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        list.setFocusTraversable(false);
        list.disableProperty().bind(search.slow());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(Widgets.label("Nothing has all of these words.", Styles.TEXT_MUTED));
        list.setCellFactory(view -> new FindingCell(this::go));
        list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        hideWhenLeft();
    }

    /** It cannot go by {@code focusWithin}, which the list's chosen line keeps true wherever the keyboard is. */
    private void hideWhenLeft() {
        sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((property, was, is) -> {
            if (!query.equals(is) && !isHover()) {
                setVisible(false);
            }
        });
        addEventFilter(MouseEvent.MOUSE_RELEASED, mouse -> query.requestFocus());
    }

    public void open() {
        if (getChildren().isEmpty()) {
            Label keys = Widgets.label("", "keys");
            keys.textProperty()
                    .bind(search.slow().map(slow -> slow ? "Searching…" : "↑ ↓ choose      Enter go      Esc close"));
            getChildren().addAll(query, list, keys);
            // A field hears no keys until it has its skin, which it would otherwise get with the next frame.
            applyCss();
        }
        if (!isVisible()) {
            focusBefore = getScene().getFocusOwner();
        }
        setVisible(true);
        query.clear();
        query.requestFocus();
        find();
    }

    private void close() {
        search.cancel();
        Optional.ofNullable(focusBefore).ifPresent(Node::requestFocus);
        setVisible(false);
    }

    private void find() {
        searched = pack.get();
        search.start(searched, query.getText());
    }

    private void show(List<ValuePath> inPack) {
        String words = query.getText();
        List<Finding> found =
                Findings.merged(Findings.ofCommands(commands, words), Findings.inPack(searched, inPack, reveal), words);
        list.getItems().setAll(found);
        list.setPrefHeight(ROW_HEIGHT * Math.max(1, Math.min(ROWS_ON_SHOW, found.size())) + 2);
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    private void press(KeyEvent key) {
        switch (key.getCode()) {
            case ESCAPE -> close();
            case ENTER -> enter();
            case DOWN -> move(1);
            case TAB -> move(key.isShiftDown() ? -1 : 1);
            case UP -> move(-1);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void move(int steps) {
        if (!list.getItems().isEmpty()) {
            int place = Math.floorMod(
                    list.getSelectionModel().getSelectedIndex() + steps,
                    list.getItems().size());
            list.getSelectionModel().select(place);
            list.scrollTo(Math.max(0, place - ROWS_ON_SHOW / 2));
        }
    }

    private void enter() {
        search.whenDone(
                getScene(),
                () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .filter(best -> isVisible())
                        .ifPresent(this::go));
    }

    private void go(Finding finding) {
        close();
        finding.go().run();
    }
}
