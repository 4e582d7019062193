package org.tiltyard.testing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.lang3.ThreadUtils;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.service.query.EmptyNodeQueryException;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.WaitForAsyncUtils;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** The real window, worked with a mouse and keys. Tests and tools share it. */
public abstract class DrivenWindow extends FxRobot {
    /** Only a fault takes this long, even on a machine that is busy with other work. */
    private static final int PATIENCE_SECONDS = 180;

    protected Models models;
    protected MainWindow window;
    protected Stage stage;

    /** Few, since most tests read no figure from them. */
    protected int forecastMatches() {
        return 2;
    }

    protected Dimension2D size() {
        return new Dimension2D(1366, 768);
    }

    /** Starts JavaFX with no display, as the build does for tests. A tool calls it first. */
    protected static void startHeadless() throws TimeoutException {
        Map.of(
                        "testfx.robot", "glass",
                        "testfx.headless", "true",
                        "glass.platform", "Monocle",
                        "monocle.platform", "Headless",
                        "headless.geometry", "1920x1080-32",
                        "prism.order", "sw",
                        "tiltyard.state", "target/tool-state")
                .forEach(System::setProperty);
        FxToolkit.registerPrimaryStage();
    }

    protected final void closeWindows() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        awaitSlowJobs();
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        WaitForAsyncUtils.checkException();
    }

    /** Hiding a window, unlike quitting, does not wait for a save, which would write into a folder that is being deleted. */
    private static void awaitSlowJobs() throws InterruptedException {
        for (Thread job : ThreadUtils.findThreadsByName(SlowJob.THREAD_NAME)) {
            job.join(PATIENCE_SECONDS * 1000L);
        }
    }

    protected final void open(PackFolder pack) {
        interact(() -> {
            stage = new Stage();
            models = Models.of(pack, forecastMatches(), Platform::runLater);
            // A fight that ran in real time would stand wherever the machine's speed had brought it.
            models.fightPlayer().playing().set(false);
            window = new MainWindow(stage, models, size());
        });
        WaitForAsyncUtils.waitForFxEvents(10);
    }

    /** Reads something on the window's thread. Work in steps is finished and the panels are refreshed first, so the result never depends on a timer. */
    protected final <T> T read(Callable<T> reading) {
        finishSteps();
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_SECONDS * 1000L, () -> {
            if (stage.isShowing()) {
                window.refreshPanels();
            }
            return reading.call();
        });
    }

    @Override
    public FxRobot interact(Runnable deed) {
        super.interact(deed);
        return finishSteps();
    }

    @Override
    public FxRobot push(KeyCode... keys) {
        super.push(keys);
        return finishSteps();
    }

    /** How many steps a form takes to come depends on the machine's speed. */
    private FxRobot finishSteps() {
        if (Platform.isFxApplicationThread()) {
            // A condition that reads the window already runs on its thread, and no step could be taken while it waited.
            return this;
        }
        try {
            WaitForAsyncUtils.waitFor(
                    PATIENCE_SECONDS,
                    TimeUnit.SECONDS,
                    () -> !WaitForAsyncUtils.asyncFx(DrivenWindow::hasWorkToDo).get());
        } catch (TimeoutException never) {
            throw new AssertionError("Gave up waiting for the work in steps", never);
        }
        return this;
    }

    private static boolean hasWorkToDo() {
        return SlowWork.hasJobs()
                || !ThreadUtils.findThreadsByName(SlowJob.THREAD_NAME).isEmpty();
    }

    protected final void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(() -> holds(condition)));
        } catch (TimeoutException never) {
            throw new AssertionError("Gave up waiting for " + what, never);
        }
    }

    /** A panel is built when it is first shown, so what a condition looks for may not be there yet. */
    private static boolean holds(Callable<Boolean> condition) throws Exception {
        try {
            return condition.call();
        } catch (EmptyNodeQueryException notYet) {
            return false;
        }
    }

    /** All the text of the labels under a node. */
    protected final String textOf(String query) {
        return read(() -> lookup(query).lookup(Labeled.class::isInstance).queryAllAs(Labeled.class).stream()
                .map(Labeled::getText)
                .collect(joining("\n")));
    }

    protected final void awaitText(String query, String text) {
        await(
                text,
                () -> lookup(query).lookup(Labeled.class::isInstance).queryAllAs(Labeled.class).stream()
                        .anyMatch(label -> String.valueOf(label.getText()).contains(text)));
    }

    /** A form that writes files closes once they are written. */
    protected final void awaitNoDialog() {
        await("the form to close", () -> lookup(".dialog-pane").queryAll().isEmpty());
    }

    /** The text field of a value's editor in the property sheet. */
    protected final String fieldOf(String path) {
        return "#" + path.replace('.', '_') + " .text-field";
    }

    /** A cell of the Table tab's grid, if it is on show. */
    protected final NodeQuery cell(String id, String column) {
        return lookup((Node node) -> (id + " " + column).equals(node.getAccessibleHelp()));
    }

    /** A grid fills in steps, and a cell that has come may still move to another row until the last is laid out. */
    protected final void awaitCell(String id, String column) {
        await("the cell " + id + " " + column, () -> {
            window.root().layout();
            return !SlowWork.isBusy() && cell(id, column).tryQuery().isPresent();
        });
    }

    protected final Node cellNode(String id, String column) {
        awaitCell(id, column);
        return read(() -> cell(id, column).query());
    }

    /** A sheet fills in steps, so what is to be clicked may not have come yet. */
    @Override
    public FxRobot clickOn(String query, MouseButton... buttons) {
        await("the slow work", () -> !SlowWork.isBusy());
        super.clickOn(query, buttons);
        return finishSteps();
    }

    /** Clicks a field and types over its text, without committing. */
    protected final void typeInto(String query, String text) {
        clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    protected final double edited(String path) {
        return read(() ->
                models.draft().edited().cursor(ValuePath.parse(path)).value().asDouble());
    }

    /** Pauses, and goes to a match time. */
    protected final void pauseAt(double seconds) {
        interact(() -> {
            models.fightPlayer().playing().set(false);
            models.fightPlayer().seek(Clock.moment(seconds));
        });
        await("the seek", () -> !models.fightPlayer().isCatchingUp());
    }

    /** Runs the command that has this text in the menus. */
    protected final void command(String text) {
        interact(() -> commandCalled(text).run());
    }

    protected final MenuAction commandCalled(String text) {
        return window.commands().groups().stream()
                .flatMap(group -> group.shown().stream())
                .filter(action -> action.text().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("There is no command " + text));
    }
}
