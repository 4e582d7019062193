package org.tiltyard.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Dimension2D;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.NewLink;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.arena.play.ControlsCard;
import org.tiltyard.ui.shell.bar.Menus;
import org.tiltyard.ui.shell.bar.TopBar;
import org.tiltyard.ui.shell.bar.Transport;
import org.tiltyard.ui.shell.files.EditPrompts;
import org.tiltyard.ui.shell.files.FightPrompts;
import org.tiltyard.ui.shell.files.FileActions;
import org.tiltyard.ui.shell.files.Saving;
import org.tiltyard.ui.shell.finder.Finder;
import org.tiltyard.ui.shell.start.StartScreen;
import org.tiltyard.ui.shell.theme.Appearance;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Notice;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;

/** Puts the window's parts together, and runs the loop that advances and draws them. */
public final class MainWindow {

    /** After a stall, the fight goes on from where it was in place of leaping ahead. */
    private static final double LONGEST_FRAME = 0.25;

    /** The first seconds belong to the forecast, and to the first number's curve. */
    private static final int REFRESHES_BEFORE_WARM_UP = 180;

    private static final Set<String> MENUS_AT_START = Set.of("File", "Help");

    private final Stage stage;
    private final Models models;
    private final WindowMemory memory;
    private final ViewOptions options = ViewOptions.usual();
    private final Commands commands = new Commands();
    private final BorderPane root = new BorderPane();
    private final Notice notice;
    private final Appearance appearance;
    private final Views views;
    private final WindowLayout layout;
    private final Saving saving;
    private final FileActions files;
    private final Finder finder;
    private final TopBar top;
    private final StackPane layers;
    private final FightPrompts fightPrompts;
    private final EditPrompts editPrompts;
    private @Nullable StartScreen start;
    private final List<Runnable> refreshes;
    private long refreshesDone;

    /** Shows a window in the usual layout and theme, which passes neither on to the next. */
    public MainWindow(Stage stage, Models models) {
        this(stage, models, WindowMemory.fleeting(), null);
    }

    /** The same, at this size in the screen's corner. */
    public MainWindow(Stage stage, Models models, Dimension2D size) {
        this(stage, models, Appearance.memoryOf(size), null);
    }

    /** @param replay what to show, in place of the pack's unfinished fight if it has one */
    MainWindow(Stage stage, Models models, WindowMemory memory, @Nullable Recording replay) {
        this.stage = stage;
        this.models = models;
        this.memory = memory;
        models.pins().rememberIn(memory);
        // Before any control, the first of which would load JavaFX's own theme only for ours to replace it.
        appearance = new Appearance(stage, options, memory);
        notice = new Notice();
        models.tileFigures().rememberIn(memory);
        views = new Views(models, options);
        layout = new WindowLayout(views, options, memory, new Dimension2D(stage.getWidth(), stage.getHeight()));
        saving = new Saving(models.draft(), models.disk(), models.valueEditor().refusedTyping(), root, notice);
        files = new FileActions(models.draft(), models.replays(), saving, root, notice, memory, this::showLinked);
        finder = new Finder(commands, models.draft()::edited, this::reveal);
        fightPrompts =
                new FightPrompts(models.draft(), models.fightPlayer(), models.replays(), root, notice, views.player);
        editPrompts = new EditPrompts(models.draft(), models.disk(), root, notice);
        ControlsCard card = new ControlsCard();
        addCommands(card);
        top = new TopBar(
                new Menus(commands),
                new Transport(models.scenarios(), models.fightPlayer()),
                views.player,
                finder::open,
                saving::save,
                () -> files.export(models.selection().row().get()));
        refreshes = Stream.concat(Stream.<Runnable>of(this::refreshTop), views.refreshes().stream())
                .toList();
        layers = new StackPane(layout.node(), card, finder, notice.node());
        root.setTop(top);
        root.setCenter(layers);
        models.draft().onChange(this::leaveStart);
        models.scenarios().onNewFight(sides -> leaveStart());
        WindowInput.listen(root, views.arenas, layout::focusTheMiddle, models.draft(), models.fightPlayer(), files);
        show();
        if (replay == null) {
            fightPrompts.resume();
        } else {
            notice.tell(models.replays().show(replay));
        }
        editPrompts.offerWhatWasLeft();
    }

    public Parent root() {
        return root;
    }

    public ViewOptions options() {
        return options;
    }

    public Commands commands() {
        return commands;
    }

    /** Covers the open pack, whose fight waits, with the start screen. */
    public void showStart() {
        if (start == null) {
            start = new StartScreen(
                    files,
                    options,
                    Views::painters,
                    id -> WindowCommands.play(models.scenarios(), id, root),
                    this::leaveStart);
        }
        if (!isAtStart()) {
            layers.getChildren().add(1, start);
            showWorkspace(false);
        }
        start.refresh(memory.recentPacks());
    }

    private void leaveStart() {
        if (isAtStart()) {
            layers.getChildren().remove(start);
            showWorkspace(true);
            views.arenas.requestFocus();
        }
    }

    private boolean isAtStart() {
        return !layout.node().isVisible();
    }

    private void showWorkspace(boolean shown) {
        layout.node().setVisible(shown);
        commands.offerOnly(menu -> shown || MENUS_AT_START.contains(menu));
        top.showTools(shown);
    }

    private void reveal(ValuePath path) {
        leaveStart();
        models.selection().reveal(path);
    }

    /** As if the file had been dropped on the window. */
    public void open(Path file) {
        files.open(file);
    }

    /** A fight between two of the new rows, and a matrix of several. */
    private void showLinked(NewLink link) {
        link.samples().sampleRow().ifPresent(this::reveal);
        link.scenario().ifPresent(id -> {
            WindowCommands.play(models.scenarios(), id, root);
            SlowWork.inAStep(() -> views.lab.playMatrix(link.samples().contenders()));
        });
    }

    /** The order here is the order in each menu. */
    private void addCommands(ControlsCard card) {
        WindowCommands own = new WindowCommands(commands);
        files.addCommands(commands, models.selection().row()::get);
        own.addHistory(models.draft());
        own.addPlayback(models.fightPlayer(), options::showTheArena);
        commands.add(
                "Match",
                new MenuAction(
                                "Pit two units…",
                                "Shortcut+U",
                                () -> DuelForm.show(
                                        root,
                                        models.draft(),
                                        models.scenarios(),
                                        models.fightPlayer(),
                                        models.selection()))
                        .enabledWhen(() -> !models.draft().edited().units().isEmpty())
                        .after(options::showTheArena));
        own.addScenarios(models.scenarios(), root);
        own.addPlayByHand(views.player, models.fightPlayer());
        views.arenas.addCommands(commands);
        views.addCommands(commands);
        own.addDpsWindow(models.fightPlayer());
        layout.addCommands(commands);
        own.addThemes(options.dark());
        commands.add("Help", new MenuAction("Find anything…", "Shortcut+K", finder::open));
        commands.add(
                "File",
                new MenuAction("Start screen", this::showStart).shownWhen(() -> !isAtStart()),
                new MenuAction("Back to the fight", this::leaveStart).shownWhen(this::isAtStart),
                new MenuAction("Quit", "Shortcut+Q", this::quit));
        own.addHelp(card);
        commands.rememberedSwitches().forEach((key, option) -> option.set(memory.flag(key, option.get())));
    }

    private void show() {
        appearance.dress(root, models.draft());
        stage.getScene().addEventHandler(KeyEvent.KEY_PRESSED, commands::press);
        DoubleClicks.listen(stage.getScene());
        // A text field would keep this one for dropping its selection.
        stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.BACK_SLASH) {
                commands.press(key);
            }
        });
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
            editPrompts.close();
            fightPrompts.close();
            views.close();
            models.close();
        });
        // The sheet's first lines and the menus are made now, or the first click could wait for them.
        root.applyCss();
        ErrorHandler.contain(SlowWork::stepEachNow);
        stage.show();
        views.arenas.requestFocus();
        loop.start();
    }

    private AnimationTimer loop() {
        return new AnimationTimer() {
            private long last;

            @Override
            public void handle(long nanos) {
                double realSeconds = last == 0 ? 0 : Math.min(LONGEST_FRAME, (nanos - last) / 1e9);
                last = nanos;
                ErrorHandler.contain(() -> editPrompts.frame(realSeconds));
                ErrorHandler.contain(() -> frame(realSeconds));
            }
        };
    }

    private void frame(double realSeconds) {
        if (isAtStart()) {
            return;
        }
        views.player.poll(realSeconds);
        models.fightPlayer().advance(realSeconds);
        views.draw(realSeconds);
        fightPrompts.frame(realSeconds);
        // Between two frames, so that a click need not wait for a panel to be both filled and laid out.
        SlowWork.afterInput(() -> {
            if (stage.isShowing() && !SlowWork.isBusy()) {
                ErrorHandler.contain(this::refreshNextPart);
            }
        });
    }

    private void refreshNextPart() {
        int turn = (int) (refreshesDone++ % refreshes.size());
        refreshes.get(turn).run();
        if (turn == 0 && refreshesDone > REFRESHES_BEFORE_WARM_UP) {
            FirstControls.step();
        }
    }

    /** Brings the text and the panels up to date. The window does so by itself, with one part in each frame. */
    public void refreshPanels() {
        refreshes.forEach(Runnable::run);
    }

    private void refreshTop() {
        top.refresh(models.draft().isDirty(), WindowCommands.hasFighters(models.fightPlayer()));
    }

    private void remember() {
        appearance.remember();
        layout.rememberIn(memory);
        commands.rememberedSwitches().forEach((key, option) -> memory.put(key, Boolean.toString(option.get())));
        memory.saveIfPossible();
    }

    private void quit() {
        saving.whenWorkIsSafe(() -> {
            editPrompts.giveUpEdits();
            stage.hide();
        });
    }
}
