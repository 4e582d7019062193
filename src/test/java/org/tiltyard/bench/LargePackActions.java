package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.change;
import static org.tiltyard.bench.WindowThread.inWindow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;

/** Times the actions whose work grows with a pack's rows, in a table of as many as a large game has. */
final class LargePackActions {
    private final MainWindow window;
    private final Models models;
    private final WindowDriver driver;

    LargePackActions(MainWindow window, Models models) {
        this.window = window;
        this.models = models;
        driver = new WindowDriver(window, models);
    }

    /** The grid, the searches and the commands on rows. */
    void table(int rows) throws InterruptedException {
        PackFolder pack = GridBenchmark.packWithMoreMoves(rows);
        Holds holds = new Holds();
        ValuePath number = ValuePath.parse("moves.m0.damage");
        change(driver.commandCalled("Table")::run);
        holds.time("open a large pack", () -> models.draft().open(pack));
        holds.time("go to a row", () -> models.selection().reveal(number));
        holds.time("edit a number", () -> models.draft().edit(Variant.of(number, 7)));
        TableView<?> grid = inWindow(() -> (TableView<?>) window.root().lookup("#grid"));
        TextField filter = inWindow(() -> (TextField) window.root().lookup("#filter"));
        TextField amount = inWindow(() -> (TextField) window.root().lookup("#amount"));
        holds.time("filter the rows", () -> filter.setText("damage>50"));
        holds.time("show them all", filter::clear);
        holds.time("sort them", () -> GridBenchmark.sortByDamage(grid, true));
        change(() -> Stream.of(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT)
                .forEach(key -> grid.fireEvent(press(key, false))));
        holds.time("select a column", () -> grid.fireEvent(press(KeyCode.SPACE, true)));
        holds.time("copy it", () -> grid.fireEvent(press(KeyCode.C, true)));
        change(() -> amount.setText("3"));
        holds.time(
                "set it",
                () -> amount.fireEvent(new ActionEvent()),
                () -> models.draft().changes().size() < 2);
        holds.time("edit a number again", () -> models.draft().edit(Variant.of(number, 8)));
        holds.time("undo", models.draft()::undo);
        holds.time("undo the column", models.draft()::undo);
        holds.time("redo it", models.draft()::redo);
        new TypedActions(window, models).time(holds, number);
        driver.command(
                holds,
                "drop down its bases",
                () -> ((ComboBox<?>) window.root().lookup("#moves_m0_basedOn .combo-box")).show());
        holds.time("scroll the table", () -> grid.scrollTo(2500));
        holds.time("list the changes", driver.commandCalled("Changes")::run);
        driver.command(holds, "Patch notes…", driver.commandCalled("Patch notes…")::run);
        holds.time("revert all", models.draft()::revertAll);
        holds.time("undo that", models.draft()::undo);
        holds.time("save", driver.commandCalled("Save")::run, models.draft()::isDirty);
        for (String text : List.of(
                "Rename row…",
                "Duplicate row…",
                "Delete row…",
                "New stat…",
                "Change many rows…",
                "Rename a tag or a choice…",
                "Load the chosen variant",
                "Add a wave")) {
            driver.command(holds, text, driver.commandCalled(text)::run);
        }
        holds.printLongest();
    }

    /** An export of a large table, an import that changes each of its rows, and a link to a game's file of as many. */
    void files(int rows) throws InterruptedException, IOException {
        Holds holds = new Holds();
        PackFolder pack = GridBenchmark.packWithMoreMoves(rows);
        holds.time("open a large pack", () -> models.draft().open(pack));
        holds.time("go to a row", () -> models.selection().reveal(ValuePath.parse("moves.m0")));
        Path scratch = WindowBenchmark.scratchFolder().toAbsolutePath();

        holds.time("Export…", driver.commandCalled("Export…")::run);
        typePath(holds, scratch.resolve("export"));
        confirm(holds);

        holds.time("Import…", driver.commandCalled("Import…")::run);
        typePath(holds, csv(scratch.resolve("moves.csv"), "id,damage", rows));
        confirm(holds);
        if (inWindow(() -> models.draft().changes().size()) != rows) {
            throw new IllegalStateException("The import did not change every row");
        }
        driver.command(holds, "    and save it", driver.commandCalled("Save")::run);

        holds.time("Link a game's file…", driver.commandCalled("Link a game's file…")::run);
        change(() -> ((TextField) driver.inForm("#link-pack"))
                .setText(scratch.resolve("linked").toString()));
        typePath(holds, csv(scratch.resolve("units.csv"), "id,health", rows));
        confirm(holds);
        holds.time(
                "edit a linked number", () -> models.draft().edit(Variant.of(ValuePath.parse("troops.m0.health"), 7)));
        driver.command(holds, "    and save it", driver.commandCalled("Save")::run);
        holds.printLongest();
    }

    private void typePath(Holds holds, Path path) throws InterruptedException {
        holds.time(
                "    and type a path",
                () -> ((TextField) driver.inForm("#path")).setText(path.toString()),
                this::isReading);
    }

    /** A form that reads a file takes no answer until its preview is on show. */
    private boolean isReading() {
        return driver.inForm("#confirm").isDisabled();
    }

    private void confirm(Holds holds) throws InterruptedException {
        holds.time("    and confirm it", () -> ((Button) driver.inForm("#confirm")).fire(), driver::showsProgress);
    }

    private static Path csv(Path file, String header, int rows) throws IOException {
        Stream<String> lines = IntStream.range(0, rows).mapToObj(row -> "m" + row + "," + (200 + row % 50));
        return Files.write(file, Stream.concat(Stream.of(header), lines).toList());
    }

    private static KeyEvent press(KeyCode key, boolean withControl) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, withControl, false, false);
    }
}
