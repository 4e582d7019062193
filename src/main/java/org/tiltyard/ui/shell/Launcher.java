package org.tiltyard.ui.shell;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.Openable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.replay.ReplayFile;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.arena.art.SpriteCache;
import org.tiltyard.ui.model.fight.Forecast;

/** Starts JavaFX, or says in two lines why it cannot. */
public final class Launcher {
    private static final String HEADLESS = "tiltyard compare skirmish --set moves.heavy.damage=80";

    /** Held, because the logging system forgets a logger that nobody holds, and its filter with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** A window that is on show. */
    public record Opened(MainWindow window, Models models, CompletableFuture<Void> closed) {}

    /** As {@link #open}, but it returns only when the window has closed. */
    public static void show(@Nullable Path path) {
        Opened opened = open(path);
        Runtime.getRuntime().addShutdownHook(new Thread(Launcher::hushFaults));
        opened.closed().join();
        hushFaults();
        Platform.exit();
    }

    /**
     * @param path a pack's folder, a file in one, or a replay; null for the usual pack
     * @throws BadInput when the pack cannot be opened, or no window can
     */
    public static Opened open(@Nullable Path path) {
        configureJavaFx();
        // JavaFX starts while the pack is read.
        AtomicBoolean packIsRead = new AtomicBoolean();
        CompletableFuture<Optional<String>> obstacle =
                CompletableFuture.supplyAsync(() -> startToolkit(() -> FirstControls.until(packIsRead::get)));
        ForkJoinPool.commonPool().execute(SpriteCache::prepare);
        Recording replay = path != null && ReplayFile.isNamed(path.toString()) ? ReplayFile.read(path) : null;
        Optional<PackFolder> named = path == null || replay != null ? Optional.empty() : Openable.packAt(path);
        Optional<Path> toLink = Optional.ofNullable(path).filter(any -> replay == null && named.isEmpty());
        PackFolder pack = named.orElseGet(PackFolder::usual);
        boolean atStart = (path == null || toLink.isPresent()) && isOnlyTheSamples(pack);
        packIsRead.set(true);
        obstacle.join().ifPresent(cause -> {
            throw BadInput.of(cause + "\nWithout a window, you can still compare: " + HEADLESS);
        });
        Supplier<Opened> opening = () -> {
            Opened opened = openWindow(pack, replay);
            // An unfinished fight that has come back is what the person wants to see.
            if (atStart && !opened.models().fightPlayer().replay().hasPresses()) {
                opened.window().showStart();
            }
            toLink.ifPresent(opened.window()::open);
            Thread.setDefaultUncaughtExceptionHandler(
                    new ErrorHandler(opened.window().root()));
            return opened;
        };
        return CompletableFuture.supplyAsync(opening, Platform::runLater).join();
    }

    private static Opened openWindow(PackFolder pack, @Nullable Recording replay) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Stage stage = new Stage();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(null));
        Models models = Models.of(pack, Forecast.USUAL_MATCHES, Platform::runLater);
        return new Opened(new MainWindow(stage, models, WindowMemory.in(StateFolder.path()), replay), models, closed);
    }

    /**
     * Call it before anything else of JavaFX's is used. Where JavaFX 21 repaints several regions in one frame, it can lose track
     * of a panel, and never repaint that again. With one region it cannot.
     */
    private static void configureJavaFx() {
        System.setProperty("prism.dirtyregioncount", "1");
    }

    /** Whether no pack was found, or only an untouched copy of the samples beside the working folder, as in a checkout. */
    private static boolean isOnlyTheSamples(PackFolder found) {
        return found.location()
                .map(place -> !Path.of("").toAbsolutePath().normalize().startsWith(place)
                        && found.source().hasFilesOf(PackFolder.shipped().source()))
                .orElse(true);
    }

    /** The program is about to exit, and what JavaFX was still drawing then fails for that reason alone. */
    private static void hushFaults() {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {});
    }

    /** Returns what is in the way, and how to mend it, when JavaFX cannot start. */
    private static Optional<String> startToolkit(Runnable first) {
        // JavaFX warns of being on the class path, which is where ControlsFX needs it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Platform.startup(first);
            return Optional.empty();
        } catch (RuntimeException | LinkageError failure) {
            return Optional.of(causeAndFix(failure));
        }
    }

    private static String causeAndFix(Throwable failure) {
        String said = ExceptionUtils.getRootCauseMessage(failure);
        if (said.contains("DISPLAY")) {
            return "There is no display to open the window on. Start Tiltyard from a desktop, or set DISPLAY.";
        }
        if (said.toLowerCase(Locale.ROOT).contains("gtk")) {
            return "The window needs GTK 3, which is not installed. On Debian or Ubuntu: apt-get install libgtk-3-0";
        }
        return "JavaFX cannot start here (" + said.lines().findFirst().orElse("")
                + "). Build Tiltyard on this machine, to get its own JavaFX.";
    }
}
