package org.tiltyard.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import javafx.application.Platform;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.DrivenWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.widgets.MenuAction;

/**
 * Prints how long each action holds the window's thread, with the styling and layout that it causes. It counts the
 * thread's processor time, so other work on the machine matters little. It needs no display.
 */
public final class ActionBenchmark extends DrivenWindow {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 2;

    private final Map<String, List<Long>> millis = new LinkedHashMap<>();

    private ActionBenchmark() {}

    public static void main(String[] arguments) throws Throwable {
        startHeadless();
        ActionBenchmark benchmark = new ActionBenchmark();
        try {
            PackFolder pack = Packs.copyOfShipped(Files.createTempDirectory(Path.of("target"), "benchmark-pack"));
            benchmark.open(pack);
            for (int round = 0; round < ROUNDS; round++) {
                benchmark.round(pack);
            }
            System.out.println("Milliseconds, the first time and then again");
            benchmark.millis.forEach((action, times) -> System.out.println(action + ": " + times));
            benchmark.closeWindows();
        } finally {
            Platform.exit();
        }
    }

    @Override
    protected int forecastMatches() {
        return 2;
    }

    private void round(PackFolder pack) {
        for (String row : List.of("moves.heavy", "bots.average", "troops.leaper", "fighters.hero")) {
            time("Open " + row, () -> models.selection().reveal(ValuePath.parse(row)));
        }
        time("Edit a value", () -> models.draft().edit(Packs.changes("fighters.hero.health=450")));
        for (String text : List.of(
                "Table",
                "Scenario",
                "Changes",
                "Frames",
                "XML",
                "Lab",
                "Log",
                "Charts",
                "Compare A with B",
                "Enlarge the tabs",
                "Left column",
                "Reset the layout",
                "Light theme",
                "Undo",
                "Lane push",
                "Skirmish",
                "Start screen",
                "Back to the fight",
                "Find anything…")) {
            MenuAction action = read(() -> commandCalled(text));
            time(text, action::run);
        }
        interact(() -> models.draft().edit(Packs.changes("fighters.hero.health=450")));
        time("Take in a saved pack", read(models.draft().saver()::prepareSave).get());
        PackFolder again = PackFolder.open(pack.location().orElseThrow());
        time("Take in an opened pack", () -> models.draft().open(again));
        interact(() -> models.draft().edit(Packs.changes("fighters.hero.health=500")))
                .interact(models.draft().saver()::save);
    }

    /** The action, and the styling and layout of the frame that follows it. */
    private void time(String action, Runnable deed) {
        AtomicLong nanos = new AtomicLong();
        AtomicBoolean laidOut = new AtomicBoolean();
        Runnable before = () -> nanos.addAndGet(laidOut.get() ? 0 : -THREADS.getCurrentThreadCpuTime());
        Runnable after = () -> nanos.addAndGet(laidOut.getAndSet(true) ? 0 : THREADS.getCurrentThreadCpuTime());
        interact(() -> {
            before.run();
            deed.run();
            window.refreshPanels();
            nanos.addAndGet(THREADS.getCurrentThreadCpuTime());
            stage.getScene().addPreLayoutPulseListener(before);
            stage.getScene().addPostLayoutPulseListener(after);
            Platform.requestNextPulse();
        });
        await("the frame", laidOut::get);
        millis.computeIfAbsent(action, name -> new ArrayList<>()).add(nanos.get() / 1_000_000);
    }
}
