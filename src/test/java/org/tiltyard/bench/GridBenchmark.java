package org.tiltyard.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import javafx.application.Platform;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.DrivenWindow;
import org.tiltyard.testing.Packs;

/** Prints how the work on a pack grows with its rows. It needs no display. */
public final class GridBenchmark extends DrivenWindow {
    private static final int RUNS = 3;

    private GridBenchmark() {}

    public static void main(String[] arguments) throws Throwable {
        startHeadless();
        GridBenchmark benchmark = new GridBenchmark();
        benchmark.open(Packs.SHIPPED_FOLDER);
        benchmark.command("Table");
        benchmark.measure(500);
        benchmark.measure(5000);
        benchmark.closeWindows();
        Platform.exit();
    }

    static PackFolder packWithMoreMoves(int rows) {
        Variant moves = forEachMove(rows, "", row -> "{'damage':" + row * 37 % 100 + ",'startup':0.2}");
        return PackFolder.create(
                WindowBenchmark.scratchFolder(), Packs.SHIPPED_FOLDER.source().with(Packs.SHIPPED.with(moves)));
    }

    private void measure(int rows) {
        Path folder = requireNonNull(packWithMoreMoves(rows).folder());
        time(rows + " open", run -> PackFolder.open(folder));
        time(rows + " open and validate", run -> PackFolder.open(folder).pack().problems());
        interact(() -> {
            models.draft().open(PackFolder.open(folder));
            models.selection().row().set(Optional.of(ValuePath.parse("moves.m0")));
        });
        await("the grid", () -> cell("m0", "damage").tryQuery().isPresent());
        interact(() -> {
            time(rows + " one edit", run -> models.draft().edit(Packs.changes("moves.m0.damage=" + (run + 1))));
            time(rows + " sort and lay out", run -> sortByDamage(lookup("#grid").queryTableView(), run % 2 == 0));
            time(
                    rows + " set a column",
                    run -> models.draft().edit(forEachMove(rows, ".damage", row -> "" + (row + run))));
        });
    }

    private static Variant forEachMove(int rows, String field, IntFunction<String> json) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        for (int row = 0; row < rows; row++) {
            changes.put(ValuePath.parse("moves.m" + row + field), Packs.json(json.apply(row)));
        }
        return new Variant(changes);
    }

    static <R> void sortByDamage(TableView<R> grid, boolean ascending) {
        TableColumn<R, ?> damage = grid.getColumns().stream()
                .filter(column -> "damage".equals(column.getText()))
                .findFirst()
                .orElseThrow();
        grid.getSortOrder().clear();
        damage.setSortType(ascending ? TableColumn.SortType.ASCENDING : TableColumn.SortType.DESCENDING);
        grid.getSortOrder().add(damage);
        grid.layout();
    }

    private static void time(String what, IntConsumer work) {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            work.accept(run);
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println(what + ": " + best / 1_000_000 + " ms");
    }
}
