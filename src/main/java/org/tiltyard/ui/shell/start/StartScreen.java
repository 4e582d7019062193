package org.tiltyard.ui.shell.start;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.export.Stills;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.shell.files.FileActions;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** What a window opens on when it has no pack of the person's: New, Open, the recent packs, and the samples as pictures. */
public final class StartScreen extends ScrollPane {
    private static final int MOST_RECENT = 7;
    private static final int COLUMNS = 4;
    private static final double SIDE_WIDTH = 230;
    private static final double GAP = 14;
    private static final double MARGIN = 32;
    private static final double WIDEST_PICTURE = 330;
    private static final double PICTURE_SHAPE = 0.7;

    private final FileActions files;
    private final ViewOptions options;
    private final Supplier<List<StylePainter>> painters;
    private final VBox recent = new VBox(2);
    private final Map<Sample, ImageView> pictures = new LinkedHashMap<>();
    private final BackgroundTask painting = new BackgroundTask(Platform::runLater);
    private final DoubleBinding pictureWidth = Bindings.createDoubleBinding(this::fittingWidth, widthProperty());
    private final Button create;

    /**
     * @param play puts a scenario of the open pack on
     * @param leave goes back to the open pack
     */
    public StartScreen(
            FileActions files,
            ViewOptions options,
            Supplier<List<StylePainter>> painters,
            Consumer<String> play,
            Runnable leave) {
        this.files = files;
        this.options = options;
        this.painters = painters;
        create = action("start-new", Feather.PLUS, "New pack…", files::create);
        create.getStyleClass().add(Styles.ACCENT);
        VBox side = new VBox(
                8,
                Widgets.label("Tiltyard", "product"),
                wrapped("Change a number, and see what it does to the fight.", "tagline"),
                create,
                action("start-open", Feather.FOLDER, "Open…", files::open),
                action("start-link", Feather.LINK, "Link a game's file…", files::link),
                Widgets.label("Recent", "section"),
                recent);
        side.setMinWidth(SIDE_WIDTH);
        side.setMaxWidth(SIDE_WIDTH);
        GridPane cards = new GridPane(GAP, GAP);
        for (Sample sample : Sample.ALL) {
            int place = pictures.size();
            cards.add(card(sample, play), place % COLUMNS, place / COLUMNS);
        }
        HBox page = new HBox(MARGIN, side, new VBox(8, Widgets.label("Or try a sample", "section"), cards));
        page.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setContent(new StackPane(page));
        setFitToWidth(true);
        setFitToHeight(true);
        setId("start");
        getStylesheets()
                .add(requireNonNull(StartScreen.class.getResource("start.css")).toExternalForm());
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                leave.run();
            }
        });
        options.dark().addListener((property, was, is) -> paintPictures());
    }

    /** Call it once the screen is in the window. */
    public void refresh(List<Path> recentPacks) {
        recent.getChildren()
                .setAll(recentPacks.stream()
                        .limit(MOST_RECENT)
                        .map(this::recentPack)
                        .toList());
        if (recentPacks.isEmpty()) {
            recent.getChildren()
                    .add(wrapped(
                            "Packs that you open appear here. You can also drop a folder or a game's data file on this window.",
                            Styles.TEXT_MUTED));
        }
        create.requestFocus();
        paintPictures();
    }

    private double fittingWidth() {
        double room = getWidth() - SIDE_WIDTH - 3 * MARGIN - (COLUMNS - 1) * GAP;
        return Math.floor(Geometry.clamp(room / COLUMNS, 1, WIDEST_PICTURE));
    }

    private Button card(Sample sample, Consumer<String> play) {
        ImageView picture = new ImageView();
        picture.fitWidthProperty().bind(pictureWidth);
        picture.fitHeightProperty().bind(pictureWidth.multiply(PICTURE_SHAPE));
        pictures.put(sample, picture);
        VBox words = new VBox(2, Widgets.label(sample.title(), "name"), wrapped(sample.about(), Styles.TEXT_MUTED));
        words.getStyleClass().add("words");
        words.prefWidthProperty().bind(pictureWidth);
        Button card = Widgets.button("", () -> files.openSamples(() -> play.accept(sample.scenario())));
        card.setGraphic(new VBox(picture, words));
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setId("sample-" + sample.scenario());
        card.setAccessibleText(sample.title() + ". " + sample.about());
        card.getStyleClass().add("sample");
        return card;
    }

    private Node recentPack(Path pack) {
        Label place = Widgets.label(String.valueOf(pack.getParent()), Styles.TEXT_MUTED, "detail");
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button button = Widgets.named(
                new Button(null, new VBox(new Label(String.valueOf(pack.getFileName())), place)), pack.toString());
        button.setOnAction(event -> files.open(pack));
        button.getStyleClass().addAll(Styles.FLAT, "recent");
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }

    /** Each fight is played off the window's thread, and only painted on it. */
    private void paintPictures() {
        if (getScene() == null) {
            return;
        }
        painting.start((cancelled, window) -> {
            Pack samples = PackFolder.shipped().pack();
            for (Sample sample : Sample.ALL) {
                Replay replay = Replay.of(Matchup.of(samples, sample.scenario(), Variant.NONE), 1);
                Fight fight = Fight.playedTo(replay, Clock.moment(sample.seconds()));
                ImageView picture = requireNonNull(pictures.get(sample));
                window.execute(() -> SlowWork.inAStep(() -> Stills.paint(
                        fight,
                        WIDEST_PICTURE,
                        WIDEST_PICTURE * PICTURE_SHAPE,
                        options,
                        painters.get(),
                        picture::setImage)));
            }
        });
    }

    private static Button action(String id, Feather icon, String text, Runnable deed) {
        Button button = Widgets.button(text, deed);
        button.setId(id);
        button.setGraphic(new FontIcon(icon));
        button.setMaxWidth(Double.MAX_VALUE);
        button.getStyleClass().add("action");
        return button;
    }

    private static Label wrapped(String text, String style) {
        Label label = Widgets.label(text, style);
        label.setWrapText(true);
        return label;
    }
}
