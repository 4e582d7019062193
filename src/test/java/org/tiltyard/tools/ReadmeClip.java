package org.tiltyard.tools;

import java.nio.file.Files;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.DrivenWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.widgets.pictures.Gif;

/** Records the clip that opens the README, with no display: a number is dragged along its curve, and A and B part. */
public final class ReadmeClip extends DrivenWindow {
    private static final int CURVE_MATCHES = 400;
    private static final int DRAG_STEPS = 5;
    private static final int FIGHT_FRAMES = 32;
    private static final double SECONDS_A_FRAME = 0.1;

    /** The first blows that differ only take other amounts of health. Just after this time, the fighters move apart too. */
    private static final double FIGHT_FROM = 21.5;

    private static final int MILLIS_TO_SETTLE = 400;

    private final Gif gif = new Gif();

    private ReadmeClip() {}

    public static void main(String[] arguments) throws Throwable {
        startHeadless();
        Screenshots.useEmptyState();
        ReadmeClip clip = new ReadmeClip();
        try {
            clip.open(Packs.SHIPPED_FOLDER);
            clip.drag();
            clip.part();
            Files.write(Path.of("screenshots", "drag.gif"), clip.gif.bytes());
            clip.closeWindows();
        } finally {
            Platform.exit();
        }
    }

    @Override
    protected Dimension2D size() {
        return new Dimension2D(1280, 720);
    }

    @Override
    protected int forecastMatches() {
        return CURVE_MATCHES;
    }

    /** From the middle of the curve, where the saved value is, toward its low end. */
    private void drag() {
        command("Compare A with B");
        interact(() -> window.options().shake().set(false));
        interact(() -> models.selection().reveal(ValuePath.parse("moves.heavy.damage")));
        pauseAt(2);
        await("the curve", () -> models.response().response().matches() >= CURVE_MATCHES);
        record(1.2);
        Bounds chart =
                read(() -> bounds(lookup("#response-chart").<Node>query()).query());
        moveTo(chart.getCenterX() + 8, chart.getCenterY()).press(MouseButton.PRIMARY);
        for (int step = 0; step < DRAG_STEPS; step++) {
            moveBy(-chart.getWidth() / 18, 0);
            await(
                    "the tiles",
                    () -> models.forecast()
                            .latest()
                            .get()
                            .filter(result -> result.b().matches() >= forecastMatches())
                            .isPresent());
            record(step < DRAG_STEPS - 1 ? 0.25 : 1);
        }
        release(MouseButton.PRIMARY);
    }

    private void part() {
        await("the parting", () -> models.fightPlayer().preview().parting().isPresent());
        pauseAt(FIGHT_FROM);
        sleep(5 * MILLIS_TO_SETTLE);
        for (int frame = 0; frame < FIGHT_FRAMES; frame++) {
            pauseAt(FIGHT_FROM + frame * SECONDS_A_FRAME);
            record(frame < FIGHT_FRAMES - 1 ? SECONDS_A_FRAME : 2);
        }
    }

    private void record(double seconds) {
        sleep(MILLIS_TO_SETTLE);
        gif.add(read(() -> stage.getScene().snapshot(null)), seconds);
    }
}
