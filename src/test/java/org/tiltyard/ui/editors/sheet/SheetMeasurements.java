package org.tiltyard.ui.editors.sheet;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.testing.InTheWindow;

/** Prints how long the sheet holds the window's thread. It counts processor time, so other programs disturb it less. */
final class SheetMeasurements extends InTheWindow {
    private static final int ROUNDS = 4;
    private static final int TURNS_WATCHED = 8;
    private static final double NANOS_A_MILLISECOND = 1e6;

    @Test
    void openRows() {
        for (String row : List.of(
                "moves.heavy",
                "fighters.bandit",
                "bots.expert",
                "stances.middle",
                "troops.reflector",
                "monsters.1",
                "scenarios.lane-push")) {
            String times = IntStream.range(0, ROUNDS)
                    .mapToObj(round -> {
                        interact(() -> models.selection().row().set(Optional.empty()));
                        return longestHold(() -> models.selection().scrollTo(ValuePath.parse(row)));
                    })
                    .collect(joining(", "));
            System.out.println("Open " + row + ": " + times + " ms");
        }
    }

    @Test
    void editANumberThatHasTheFocus() {
        ValuePath time = ValuePath.parse("stances.low.time");
        System.out.println(
                "Open a number: " + longestHold(() -> models.selection().reveal(time)) + " ms");
        String times = IntStream.range(0, ROUNDS)
                .mapToObj(round -> longestHold(
                        () -> models.valueEditor().edit(Value.of(2 + round).at(time))))
                .collect(joining(", "));
        System.out.println("Edit it: " + times + " ms");
    }

    private String longestHold(Runnable action) {
        CompletableFuture<Long> longest = new CompletableFuture<>();
        Platform.runLater(() -> {
            long start = now();
            action.run();
            watch(start, 0, TURNS_WATCHED, longest);
        });
        return Numbers.rounded(longest.join() / NANOS_A_MILLISECOND, 0);
    }

    /** Takes a turn in the window's queue again and again, and keeps the longest wait for one. */
    private static void watch(long since, long longest, int turns, CompletableFuture<Long> result) {
        long now = now();
        long most = Math.max(longest, now - since);
        if (turns == 0) {
            result.complete(most);
        } else {
            Platform.runLater(() -> watch(now, most, turns - 1, result));
        }
    }

    private static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
