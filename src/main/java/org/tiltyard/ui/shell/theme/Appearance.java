package org.tiltyard.ui.shell.theme;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.Fonts;
import org.tiltyard.ui.widgets.ViewOptions;

/** The window's place on the screen, its theme and its title, with the first two as they were the last time. */
public final class Appearance {
    private static final Dimension2D SMALLEST = new Dimension2D(1100, 640);
    private static final Dimension2D ROOMY = new Dimension2D(1920, 1080);
    private static final String THEME = "view.dark";
    private static final String BOUNDS = "window.bounds";
    private static final String MAXIMIZED = "window.maximized";

    private final Stage stage;
    private final ViewOptions options;
    private final WindowMemory memory;

    public Appearance(Stage stage, ViewOptions options, WindowMemory memory) {
        this.stage = stage;
        this.options = options;
        this.memory = memory;
        Fonts.load();
        options.dark().set(memory.flag(THEME, options.dark().get()));
        options.dark().addListener((property, was, dark) -> Theme.use(dark));
        Theme.use(options.dark().get());
        placeAsBefore();
    }

    /** Puts the content on the stage, which is then ready to show. */
    public void dress(Parent root, Draft draft) {

        Scene scene = new Scene(root, stage.getWidth(), stage.getHeight());
        scene.getStylesheets().add(resource("tiltyard.css"));
        Theme.colour(scene);
        stage.setMaximized(
                memory.flag(MAXIMIZED, Screen.getPrimary().getVisualBounds().getWidth() <= ROOMY.getWidth()));

        draft.onChange(() -> showTitle(draft));
        showTitle(draft);
        stage.setScene(scene);
        stage.getIcons().add(new Image(resource("icon.png")));
    }

    public void remember() {
        memory.put(THEME, Boolean.toString(options.dark().get()));
        memory.put(MAXIMIZED, Boolean.toString(stage.isMaximized()));
        if (!stage.isMaximized() && !stage.isIconified()) {
            memory.putNumbers(BOUNDS, stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight());
        }
    }

    /** A memory that ends with its window, and says only how large that is to be. */
    public static WindowMemory memoryOf(Dimension2D size) {
        WindowMemory memory = WindowMemory.fleeting();
        memory.putNumbers(BOUNDS, 0, 0, size.getWidth(), size.getHeight());
        memory.put(MAXIMIZED, "false");
        return memory;
    }

    private void placeAsBefore() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(SMALLEST.getWidth(), screen.getWidth()));
        stage.setMinHeight(Math.min(SMALLEST.getHeight(), screen.getHeight()));
        double[] bounds = memory.numbers(BOUNDS, 4)
                .orElse(new double[] {screen.getMinX(), screen.getMinY(), ROOMY.getWidth(), ROOMY.getHeight()});
        place(bounds[0], bounds[1], bounds[2], bounds[3]);
    }

    /** The screen that it was on may have gone or shrunk, so the window is fitted into one that is there. */
    private void place(double x, double y, double width, double height) {
        Rectangle2D screen = Screen.getScreensForRectangle(x, y, width, height).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
        stage.setWidth(Geometry.clamp(width, stage.getMinWidth(), screen.getWidth()));
        stage.setHeight(Geometry.clamp(height, stage.getMinHeight(), screen.getHeight()));
        stage.setX(Geometry.clamp(x, screen.getMinX(), screen.getMaxX() - stage.getWidth()));
        stage.setY(Geometry.clamp(y, screen.getMinY(), screen.getMaxY() - stage.getHeight()));
    }

    private static String resource(String name) {
        return requireNonNull(Appearance.class.getResource(name)).toExternalForm();
    }

    private void showTitle(Draft draft) {
        String name = Stream.concat(
                        Stream.ofNullable(draft.stored().folder())
                                .map(folder -> String.valueOf(
                                        folder.toAbsolutePath().normalize().getFileName())),
                        Stream.of(draft.edited().title()).filter(title -> !title.isEmpty()))
                .collect(joining(": "));
        stage.setTitle((draft.isDirty() ? "* " : "") + name + " – Tiltyard");
    }
}
