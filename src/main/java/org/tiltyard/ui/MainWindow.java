package org.tiltyard.ui;

import javafx.animation.AnimationTimer;
import javafx.scene.Parent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.Recording;
import org.tiltyard.io.WindowMemory;
import org.tiltyard.ui.arena.Arenas;
import org.tiltyard.ui.editor.RowSheet;
import org.tiltyard.ui.editor.RowTree;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.panels.ForecastTiles;
import org.tiltyard.ui.panels.Inspector;
import org.tiltyard.ui.panels.TimelineBar;
import org.tiltyard.ui.play.ControlsCard;
import org.tiltyard.ui.play.Player;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** Puts the window's parts together, and runs the loop that advances and draws them. */
public final class MainWindow {
    private static final double SECONDS_BETWEEN_REFRESHES = 0.1;
    /** After a stall, the fight goes on from where it was in place of leaping ahead. */
    private static final double LONGEST_FRAME = 0.25;

    private final Stage stage;
    private final Session session;
    private final WindowMemory memory;
    private final ViewOptions options = ViewOptions.usual();
    private final BorderPane root = new BorderPane();
    private final Notice notice;
    private final Appearance appearance;
    private final Arenas arenas;
    private final Player player;
    private final TimelineBar timeline;
    private final ForecastTiles tiles;
    private final Inspector inspector;
    private final Tabs tabs;
    private final Workbench workbench;
    private final FileActions files;
    private final Resuming resuming;
    private final Safekeeping safekeeping;
    private double sinceRefresh = SECONDS_BETWEEN_REFRESHES;

    /** Shows a window in the usual layout and theme, which passes neither on to the next. */
    public MainWindow(Stage stage, Session session) {
        this(stage, session, WindowMemory.fleeting(), null);
    }

    /** @param replay what to show, in place of the pack's unfinished fight if it has one */
    MainWindow(Stage stage, Session session, WindowMemory memory, @Nullable Recording replay) {
        this.stage = stage;
        this.session = session;
        this.memory = memory;
        // Before any control, the first of which would load JavaFX's own theme only for ours to replace it.
        appearance = new Appearance(stage, options, memory);
        notice = new Notice();
        arenas = new Arenas(session, options, Parts.painters());
        player = new Player(session, arenas, options);
        timeline = new TimelineBar(session.theatre(), options);
        tiles = new ForecastTiles(session, options);
        inspector = new Inspector(session, options);
        tabs = new Tabs(Parts.panels(session, options, arenas));
        VBox.setVgrow(arenas, Priority.ALWAYS);
        workbench = new Workbench(
                new RowTree(session),
                inspector,
                new VBox(arenas, timeline, tiles),
                tabs,
                new RowSheet(session),
                options,
                memory);
        files = new FileActions(session, root, notice, memory);
        resuming = new Resuming(session, root, notice, player);
        safekeeping = new Safekeeping(session, root, notice);
        layOut();
        Gestures.listen(root, arenas, session, files);
        show();
        if (replay == null) {
            resuming.resume();
        } else {
            notice.tell(session.show(replay));
        }
        safekeeping.offerWhatWasLeft();
    }

    public Parent root() {
        return root;
    }

    public ViewOptions options() {
        return options;
    }

    private void layOut() {
        ControlsCard card = new ControlsCard();
        Transport transport = new Transport(session, player, files);
        HBox.setHgrow(transport, Priority.ALWAYS);
        Menus menus = new Menus(session, options, files, arenas, tabs, player, card, this::quit);
        menus.setMinWidth(Region.USE_PREF_SIZE);
        HBox top = Widgets.row(menus, transport);
        top.setId("top");
        root.setTop(top);
        root.setCenter(new StackPane(workbench.node(), card, notice.node()));
    }

    private void show() {
        appearance.dress(root, session.draft());
        options.dark().addListener((property, was, is) -> remember());
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        AnimationTimer loop = loop();
        // Before it is hidden, since the program ends with that.
        stage.setOnHiding(event -> {
            loop.stop();
            remember();
            safekeeping.close();
            resuming.close();
            tabs.close();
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
                double realSeconds = last == 0 ? 0 : Math.min(LONGEST_FRAME, (nanos - last) / 1e9);
                last = nanos;
                Faults.contain(() -> safekeeping.frame(realSeconds));
                Faults.contain(() -> frame(realSeconds));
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
            tabs.refresh();
        }
    }

    private void remember() {
        appearance.remember();
        workbench.rememberIn(memory);
        memory.saveIfPossible();
    }

    private void quit() {
        files.whenWorkIsSafe(() -> {
            safekeeping.giveUpEdits();
            stage.hide();
        });
    }
}
