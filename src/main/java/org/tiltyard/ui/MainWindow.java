package org.tiltyard.ui;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.geometry.Dimension2D;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.Recording;
import org.tiltyard.io.ReplayFile;
import org.tiltyard.ui.arena.Arenas;
import org.tiltyard.ui.editor.RowSheet;
import org.tiltyard.ui.editor.RowTree;
import org.tiltyard.ui.model.Draft;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.panels.ForecastTiles;
import org.tiltyard.ui.panels.Inspector;
import org.tiltyard.ui.panels.TimelineBar;
import org.tiltyard.ui.play.ControlsCard;
import org.tiltyard.ui.play.Player;
import org.tiltyard.ui.widgets.Dialogs;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** Lays the parts out, and runs the loop that advances and draws them. */
public final class MainWindow {
    private static final double SECONDS_BETWEEN_REFRESHES = 0.1;

    /** After a stall, the fight goes on from where it was in place of leaping ahead. */
    private static final double LONGEST_FRAME = 0.25;

    private static final Dimension2D SMALLEST = new Dimension2D(1100, 640);
    private static final Dimension2D ROOMY = new Dimension2D(1920, 1080);

    private final Stage stage;
    private final Session session;
    private final ViewOptions options = ViewOptions.usual();
    private final BorderPane root = new BorderPane();
    private final TabPane tabs = new TabPane();
    private final ControlsCard card = new ControlsCard();
    private final Arenas arenas;
    private final Player player;
    private final TimelineBar timeline;
    private final ForecastTiles tiles;
    private final Inspector inspector;
    private final List<Panel> panels;
    private final Set<Panel> calledFor = new HashSet<>();
    private final FileActions files;
    private final Resuming resuming;
    private double sinceRefresh = SECONDS_BETWEEN_REFRESHES;

    /** Shows the window. */
    public MainWindow(Stage stage, Session session) {
        this(stage, session, null);
    }

    /** @param replay what to show, in place of the pack's unfinished fight if it has one */
    MainWindow(Stage stage, Session session, @Nullable Recording replay) {
        this.stage = stage;
        this.session = session;
        arenas = new Arenas(session, options, Parts.painters());
        player = new Player(session, arenas, options);
        timeline = new TimelineBar(session.theatre(), options);
        tiles = new ForecastTiles(session.forecast(), options);
        inspector = new Inspector(session, options);
        panels = Parts.panels(session, options, arenas);
        files = new FileActions(session, root);
        resuming = new Resuming(session, root);
        layOut();
        listen();
        show();
        if (replay == null) {
            resuming.resume();
        } else {
            tell(session.show(replay));
        }
    }

    /** Shows a replay file, or why it cannot be. */
    public void openReplay(Path file) {
        Dialogs.attempt(root, "This replay cannot be opened", () -> tell(session.openReplay(file)));
    }

    public Parent root() {
        return root;
    }

    public ViewOptions options() {
        return options;
    }

    private void tell(List<String> remarks) {
        if (!remarks.isEmpty()) {
            resuming.tell(String.join("\n", remarks));
        }
    }

    private void layOut() {
        Transport transport = new Transport(session, player, files);
        HBox.setHgrow(transport, Priority.ALWAYS);
        Menus menus = new Menus(session, options, files, arenas, player, card, this::quit);
        menus.setMinWidth(Region.USE_PREF_SIZE);
        HBox top = Widgets.row(menus, transport);
        top.setId("top");
        root.setTop(top);
        panels.forEach(panel -> tabs.getTabs().add(new Tab(panel.title(), panel.node())));
        tabs.setId("tabs");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        VBox fight = new VBox(arenas, timeline, tiles);
        VBox.setVgrow(arenas, Priority.ALWAYS);
        SplitPane centre = split(Orientation.VERTICAL, List.of(fight, tabs), 0.69);
        tabs.getSelectionModel().selectedIndexProperty().addListener((property, was, is) -> {
            boolean tall = panels.get(is.intValue()).isTall();
            if (tall != panels.get(was.intValue()).isTall()) {
                centre.setDividerPositions(tall ? 0.52 : 0.69);
            }
        });
        SplitPane left = split(Orientation.VERTICAL, List.of(new RowTree(session), inspector), 0.56);
        root.setCenter(new StackPane(
                split(Orientation.HORIZONTAL, List.of(left, centre, new RowSheet(session)), 0.17, 0.77),
                card,
                resuming.notice()));
    }

    private static SplitPane split(Orientation orientation, List<Region> parts, double... dividers) {
        SplitPane split = new SplitPane();
        parts.forEach(part -> part.setMinSize(0, 0));
        split.getItems().addAll(parts);
        split.setOrientation(orientation);
        split.setDividerPositions(dividers);
        return split;
    }

    private void listen() {
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, this::leaveFieldOnClickElsewhere);
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::undoPastAnUntouchedField);
        arenas.addEventHandler(KeyEvent.KEY_PRESSED, this::transportKey);
        root.setOnDragOver(drag -> drag.acceptTransferModes(
                drag.getDragboard().hasFiles() ? TransferMode.COPY_OR_MOVE : TransferMode.NONE));
        root.setOnDragDropped(drop ->
                drop.getDragboard().getFiles().stream().findFirst().ifPresent(file -> openDropped(file.toPath())));
        options.dark().addListener((property, was, is) -> applyTheme());
        session.draft().onChange(this::showTitle);
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
    }

    private void openDropped(Path path) {
        if (ReplayFile.isNamed(path.toString())) {
            openReplay(path);
        } else {
            files.open(path);
        }
    }

    private void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(SMALLEST.getWidth(), screen.getWidth()));
        stage.setMinHeight(Math.min(SMALLEST.getHeight(), screen.getHeight()));
        Scene scene = new Scene(
                root, Math.min(ROOMY.getWidth(), screen.getWidth()), Math.min(ROOMY.getHeight(), screen.getHeight()));
        stage.setMaximized(screen.getWidth() <= ROOMY.getWidth());
        scene.getStylesheets()
                .add(requireNonNull(MainWindow.class.getResource("tiltyard.css"))
                        .toExternalForm());
        applyTheme();
        showTitle();
        stage.setScene(scene);
        AnimationTimer loop = loop();
        stage.setOnHidden(event -> {
            loop.stop();
            resuming.close();
            panels.forEach(Panel::close);
            session.close();
        });
        stage.show();
        arenas.requestFocus();
        loop.start();
    }

    private AnimationTimer loop() {
        return new AnimationTimer() {
            private long last;

            @Override
            public void handle(long nanos) {
                frame(last == 0 ? 0 : Math.min(LONGEST_FRAME, (nanos - last) / 1e9));
                last = nanos;
            }
        };
    }

    private void frame(double realSeconds) {
        player.poll(realSeconds);
        session.theatre().advance(realSeconds);
        arenas.draw(realSeconds);
        timeline.draw();
        resuming.frame(realSeconds);
        sinceRefresh += realSeconds;
        if (sinceRefresh >= SECONDS_BETWEEN_REFRESHES) {
            sinceRefresh = 0;
            timeline.refreshText();
            tiles.refresh();
            inspector.refresh();
            showPanelThatAsks();
            panels.get(tabs.getSelectionModel().getSelectedIndex()).refresh();
        }
    }

    /** A click on something that takes no focus would otherwise leave a field's text uncommitted. */
    private void leaveFieldOnClickElsewhere(MouseEvent mouse) {
        if (root.getScene().getFocusOwner() instanceof TextField field
                && !field.contains(field.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()))) {
            root.requestFocus();
        }
    }

    /** A text field keeps the undo keys to itself, though after Enter it is the edit that a person means to undo. */
    private void undoPastAnUntouchedField(KeyEvent key) {
        if (key.isShortcutDown()
                && key.getCode() == KeyCode.Z
                && key.getTarget() instanceof TextField field
                && !field.isUndoable()) {
            key.consume();
            Runnable travel = key.isShiftDown() ? session.draft()::redo : session.draft()::undo;
            travel.run();
        }
    }

    private void transportKey(KeyEvent key) {
        if (key.isConsumed() || key.isShortcutDown()) {
            return;
        }
        switch (key.getCode()) {
            case SPACE -> session.theatre().togglePlaying();
            case RIGHT -> session.theatre().step(1);
            case LEFT -> session.theatre().step(-1);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void quit() {
        files.whenWorkIsSafe(stage::hide);
    }

    private void applyTheme() {
        Application.setUserAgentStylesheet(
                (options.dark().get() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    private void showTitle() {
        Draft draft = session.draft();
        Path folder = draft.stored().folder();
        String name = draft.edited().title().isEmpty()
                ? String.valueOf(folder)
                : draft.edited().title();
        stage.setTitle((draft.isDirty() ? "* " : "") + name + " – Tiltyard");
    }

    private void showPanelThatAsks() {
        for (int index = 0; index < panels.size(); index++) {
            if (!panels.get(index).isCalledFor()) {
                calledFor.remove(panels.get(index));
            } else if (calledFor.add(panels.get(index))) {
                tabs.getSelectionModel().select(index);
            }
        }
    }
}
