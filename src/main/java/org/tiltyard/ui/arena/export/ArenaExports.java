package org.tiltyard.ui.arena.export;

import javafx.application.Platform;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.arena.board.Arenas;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.charts.TimeCursor;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SaveForm;
import org.tiltyard.ui.widgets.pictures.Pictures;

/** The commands that save the arena as a picture, and a stretch of the fight as a clip. */
public final class ArenaExports {
    private static final double USUAL_CLIP_SECONDS = 6;

    private final Arenas arenas;
    private final Draft draft;
    private final FightPlayer fightPlayer;
    private final TimeCursor cursor;
    private final BackgroundTask recorder = new BackgroundTask(Platform::runLater);

    public ArenaExports(Arenas arenas, Draft draft, FightPlayer fightPlayer, TimeCursor cursor) {
        this.cursor = cursor;
        this.arenas = arenas;
        this.draft = draft;
        this.fightPlayer = fightPlayer;
    }

    public void addCommands(Commands commands) {
        commands.add(
                "File",
                new MenuAction("Save the arena as a picture…", "Shortcut+Shift+P", this::savePicture)
                        .enabledWhen(this::hasRoom),
                new MenuAction("Save a clip of the fight…", "Shortcut+Shift+G", this::askForStretch)
                        .enabledWhen(this::hasRoom));
    }

    /** Enlarged tabs take the arena out of the window. */
    private boolean hasRoom() {
        return arenas.getScene() != null
                && arenas.edited().getWidth() >= 1
                && arenas.edited().getHeight() >= 1;
    }

    /** The picture is taken at once, since the fight plays on behind the form. */
    private void savePicture() {
        Image picture = Stills.of(arenas, arenas.options().palette());
        SaveForm.show(arenas, "Save the arena as a picture", draft, fileName(".png"), () -> Pictures.png(picture));
    }

    /** It offers the stretch that the timeline is zoomed to, or else a few seconds about the time on show. */
    private void askForStretch() {
        double pace = fightPlayer.pace();
        double length = USUAL_CLIP_SECONDS * pace;
        double end = Math.max(pace, Clock.seconds(fightPlayer.length()));
        double start = Geometry.clamp(Clock.seconds(fightPlayer.time()) - length / 2, 0, Math.max(0, end - length));
        TextField from = secondsField("clip-from", cursor.isZoomed() ? Clock.seconds(cursor.from()) : start);
        TextField until = secondsField(
                "clip-until", cursor.isZoomed() ? Clock.seconds(cursor.until()) : Math.min(end, start + length));
        Clip clip =
                new Clip(arenas.moment(), arenas.getWidth(), arenas.getHeight(), arenas.options(), arenas.painters());
        Dialogs.form(
                arenas,
                "Save a clip of the fight",
                Widgets.row(
                        Widgets.label("From"),
                        from,
                        Widgets.label("s to"),
                        until,
                        Widgets.label("s on the timeline, as a GIF")),
                "Record",
                () -> {
                    Clip.Stretch stretch = new Clip.Stretch(secondsIn(from), secondsIn(until), pace);
                    // Once the form has closed, which would otherwise bring the window in front of the next dialog.
                    Platform.runLater(() -> record(clip, stretch));
                });
        from.requestFocus();
    }

    private void record(Clip clip, Clip.Stretch stretch) {
        ProgressBar bar = new ProgressBar(0);
        bar.setPrefWidth(320);
        Runnable close = Dialogs.progress(arenas, "Recording the clip", bar, recorder::cancel);
        recorder.start((cancelled, window) -> {
            byte[] gif = clip.record(stretch, cancelled, share -> window.execute(() -> bar.setProgress(share)));
            window.execute(() -> {
                close.run();
                SaveForm.show(arenas, "Save the clip", draft, fileName(".gif"), () -> gif);
            });
        });
    }

    private String fileName(String suffix) {
        return fightPlayer.replay().matchup().scenarioId() + "-seed-"
                + fightPlayer.seed().get() + suffix;
    }

    private static TextField secondsField(String id, double seconds) {
        TextField field = new TextField(Numbers.rounded(seconds, 1));
        field.setId(id);
        field.setPrefColumnCount(5);
        return field;
    }

    private static double secondsIn(TextField field) {
        return TypedText.number(
                field.getText(), new Shape.Numeric(false, Quantity.SECONDS, 0, Clock.seconds(Clock.NEVER)));
    }
}
