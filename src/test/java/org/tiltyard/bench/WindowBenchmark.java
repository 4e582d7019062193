package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.await;
import static org.tiltyard.bench.WindowThread.change;
import static org.tiltyard.bench.WindowThread.inWindow;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import org.apache.commons.io.file.PathUtils;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.fight.Forecast;
import org.tiltyard.ui.shell.Launcher;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;
import org.tiltyard.ui.widgets.SlowWork;

/** Measures the real window, so it needs a display. It prints the figures of the parts that are named, or of all, and exits. */
public final class WindowBenchmark {
    private static final long SECOND = 1_000_000_000;
    private static final int LARGE_TABLE = 5000;
    private static final ValuePath DAMAGE = ValuePath.parse("moves.heavy.damage");

    private final Models models;
    private final AtomicLong frames = new AtomicLong();
    private final MainWindow window;

    private WindowBenchmark(Launcher.Opened opened) {
        window = opened.window();
        models = opened.models();
        new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                frames.incrementAndGet();
            }
        }.start();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        // A state folder of its own, so that no run begins with the layout that the last one left.
        System.setProperty(StateFolder.PROPERTY, scratchFolder().toString());
        Path pack = scratchFolder();
        // Copied unread, since JavaFX uses the time of the first reading to get ready.
        PathUtils.copyDirectory(Path.of("balance-data"), pack);
        Launcher.Opened opened = Launcher.open(pack);
        WindowBenchmark benchmark = inWindow(() -> new WindowBenchmark(opened));
        await(() -> benchmark.models.fightPlayer().b().world().tick() > 0);

        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("start", benchmark::start);
        parts.put("curve", benchmark::coarseCurve);
        parts.put("sharp", benchmark::sharpCurve);
        parts.put("edit", benchmark::edit);
        WindowActions actions = new WindowActions(benchmark.window, benchmark.models);
        parts.put("actions", actions::gestures);
        parts.put("commands", actions::commands);
        parts.put("sheets", actions::sheets);
        parts.put("studies", actions::studies);
        LargePackActions large = new LargePackActions(benchmark.window, benchmark.models);
        parts.put("large", () -> large.table(LARGE_TABLE));
        parts.put("files", () -> large.files(LARGE_TABLE));
        parts.put("crowd", () -> benchmark.crowd(100));
        parts.put("horde", () -> benchmark.crowd(1000));
        parts.put("village", benchmark::village);
        for (String name : arguments.length == 0 ? parts.keySet() : List.of(arguments)) {
            parts.get(name).measure();
        }
        Platform.exit();
    }

    private interface Part {
        void measure() throws InterruptedException, IOException;
    }

    /** Run alone, this part can make an archive of classes like the one that the launcher's first start leaves. */
    private void start() throws InterruptedException {
        await(() -> forecast().isPresent());
        System.out.println("From Java's start to a first win rate: "
                + ManagementFactory.getRuntimeMXBean().getUptime() + " ms");
        // The window is still opening until its tiles have been drawn.
        await(() -> window.root().lookup("#tile-1 .figure") instanceof Label figure
                && figure.getText().contains("%")
                && !SlowWork.isBusy());
    }

    /** The first time, the window has just opened, so the compiler is cold and the forecast is still running. */
    private void coarseCurve() throws InterruptedException {
        await(() -> forecast().isPresent());
        List<Long> millis = new ArrayList<>();
        for (String number : List.of(
                "moves.heavy.startup", "fighters.hero.health", "fighters.bandit.health", "fighters.hero.stamina")) {
            long start = System.nanoTime();
            focus(ValuePath.parse(number));
            await(() -> models.response().response().matches() > 0);
            millis.add(millisSince(start));
            Thread.sleep(2000);
        }
        System.out.println("From focusing a number to a coarse curve, for four numbers in turn: " + millis + " ms");
        change(() -> models.numberFocus().path().set(Optional.empty()));
    }

    private void focus(ValuePath number) {
        change(() -> models.selection().reveal(number));
        change(() -> models.numberFocus().path().set(Optional.of(number)));
    }

    private void sharpCurve() throws InterruptedException {
        long start = System.nanoTime();
        long framesBefore = frames.get();
        focus(DAMAGE);
        await(() -> models.response().response().finished());
        System.out.println(
                "To a sharp curve: " + millisSince(start) + " ms, at " + rateSince(start, framesBefore) + " fps");
        dragTo(64);
        dragTo(120);
        long played = models.sharedMatches().played();
        dragTo(64);
        System.out.println(
                "Matches played by a drag back: " + (models.sharedMatches().played() - played));
        change(models.draft()::revertAll);
        change(() -> models.numberFocus().path().set(Optional.empty()));
    }

    private void dragTo(double value) throws InterruptedException {
        change(() -> models.response().dragTo(value));
        awaitWholeForecast();
    }

    private void awaitWholeForecast() throws InterruptedException {
        await(() -> forecast()
                .filter(result -> result.a().matches() == Forecast.USUAL_MATCHES)
                .isPresent());
    }

    private static long millisSince(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }

    /** Neither value has been played for the curve. */
    private void edit() throws InterruptedException {
        awaitWholeForecast();
        change(() -> models.draft().edit(Packs.changes("moves.heavy.damage=85")));
        await(() -> forecast().isPresent());
        long start = System.nanoTime();
        long framesBefore = frames.get();
        change(() -> models.draft().edit(Packs.changes("moves.heavy.damage=81")));
        await(() -> forecast().isPresent());
        System.out.println("From an edit to a first win rate: " + millisSince(start) + " ms");
        await(() -> forecast()
                .filter(result -> result.b().winRate().margin() <= 0.02)
                .isPresent());
        System.out.println(
                "To ±2 points: " + millisSince(start) + " ms, at " + rateSince(start, framesBefore) + " fps");
    }

    /** Both arenas show this many troops, all fighting and none falling, while the forecast runs. */
    private void crowd(int inEachArena) throws InterruptedException {
        String side = "[{'unit': 'troops.swordsman', 'count': " + inEachArena / 2 + ", 'gap': 1.2, 'y': 25, 'x': %d}]";
        int apart = (int) Math.sqrt(inEachArena) / 2 + 2;
        change(() -> {
            models.draft()
                    .edit(Packs.changes(
                            "troops.swordsman.health=1e6",
                            "scenarios.skirmish={'arena': {'width': 80, 'height': 50}, 'blue': "
                                    + side.formatted(40 - apart) + ", 'red': " + side.formatted(40 + apart) + "}"));
            models.draft().saver().saveAs(scratchFolder());
            models.fightPlayer().comparing().set(true);
            // An earlier part may have paused the fight, which is then hardly drawn, or left another tab in front.
            models.fightPlayer().restart();
            models.fightPlayer().playing().set(true);
            ((TabPane) window.root().lookup("#tabs")).getSelectionModel().selectFirst();
        });
        Thread.sleep(4000);
        long start = System.nanoTime();
        long framesBefore = frames.get();
        Thread.sleep(5000);
        System.out.println("A/B with charts, tiles and " + 2 * inEachArena + " units in all: "
                + rateSince(start, framesBefore) + " fps, by which time the fight had played for "
                + inWindow(() -> Math.round(models.fightPlayer().b().world().seconds())) + " s");
    }

    private void village() throws InterruptedException {
        change(() -> {
            models.fightPlayer().comparing().set(false);
            models.scenarios().choose("village");
            models.fightPlayer().seek(Clock.moment(3600));
        });
        await(() -> models.fightPlayer().b().world().seconds() >= 3600);
        System.out.println("An hour of the village fitted in a heap of "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
    }

    private Optional<Comparison> forecast() {
        return models.forecast().latest().get();
    }

    private long rateSince(long start, long framesBefore) {
        return (frames.get() - framesBefore) * SECOND / (System.nanoTime() - start);
    }

    static Path scratchFolder() {
        try {
            return Files.createTempDirectory(Path.of("target"), "benchmark-pack");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
