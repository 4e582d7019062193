package org.tiltyard.ui.panels;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.charts.ChartStyles;
import org.tiltyard.ui.charts.TimeGestures;
import org.tiltyard.ui.model.charts.TimeCursor;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.Preview;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/**
 * The whole fight as a bar that scrubs both ways, with marks for its landmarks and for where A and B part. It shades the stretch
 * that the charts are zoomed to.
 */
public final class TimelineBar extends HBox {
    private static final double INSET = 10;
    private static final double NEAR_PIXELS = 4;

    /** All that the bar is drawn from. While it stays equal, the bar is left as it is. */
    private record Look(
            Preview preview, long length, long from, long until, OptionalLong pointed, Palette palette, double width) {}

    private final FightPlayer fightPlayer;
    private final TimeCursor cursor;
    private final ViewOptions options;
    private final Drawing bar = new Drawing();
    private final Region playhead = new Region();
    private final Label clock = Widgets.label("", "clock");
    private final Button parting;
    private final Button showAll;
    private @Nullable Look drawn;

    public TimelineBar(FightPlayer fightPlayer, TimeCursor cursor, ViewOptions options) {
        this.fightPlayer = fightPlayer;
        this.cursor = cursor;
        this.options = options;
        parting = Widgets.named(Widgets.button("They part", fightPlayer::jumpToParting), "Go to where A and B part");
        parting.setId("parting");
        Widgets.showWhile(parting, fightPlayer.comparing());
        showAll = Widgets.iconButton(Feather.ZOOM_OUT, "Chart the whole fight", cursor::showAll);
        showAll.setId("show-all");
        clock.setId("clock");
        playhead.getStyleClass().addAll("playhead", "handle");
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        bar.getChildren().add(playhead);
        bar.setId("timeline");
        bar.setPrefSize(0, 30);
        bar.setAccessibleText("Timeline");
        TimeGestures.follow(bar, cursor, this::timeAt);
        HBox.setHgrow(bar, Priority.ALWAYS);
        getStylesheets().add(ChartStyles.SHEET);
        getStyleClass().addAll("row", "timeline-bar");
        getChildren().addAll(bar, showAll, clock, parting);
    }

    /** Text changes cost a layout, so they come less often than frames. */
    public void refreshText() {
        cursor.followPlayback();
        String step = fightPlayer.b().playback().matchup().isTurnBased() ? "turn" : "tick";
        clock.setText(
                Numbers.fixed(Clock.seconds(cursor.now()), 2) + " s, " + step + " " + cursor.tickAt(cursor.now()));
        showAll.setDisable(!cursor.isZoomed());
        parting.setDisable(fightPlayer.preview().parting().isEmpty());
    }

    public void draw() {
        playhead.resize(3, bar.getHeight() - 4);
        playhead.setTranslateX(Math.rint(xOf(cursor.now())) - 1);
        playhead.setTranslateY(2);
        Look look = new Look(
                fightPlayer.preview(),
                cursor.length(),
                cursor.from(),
                cursor.until(),
                cursor.pointed(),
                options.palette(),
                bar.getWidth());
        if (!look.equals(drawn)) {
            drawn = look;
            ScreenPen pen = new ScreenPen(bar.cleared(), options.palette(), bar.getWidth(), bar.getHeight());
            drawTrack(pen);
            drawMarks(pen);
            cursor.pointed().ifPresent(time -> drawCursor(pen, time));
        }
    }

    private void drawTrack(ScreenPen pen) {
        Color faint = pen.palette().faint();
        if (cursor.isZoomed()) {
            double left = xOf(cursor.from());
            pen.box(left, 1, Math.max(2, xOf(cursor.until()) - left), bar.getHeight() - 2, Palette.faded(faint, 0.22));
        }
        pen.box(INSET, middle() - 2, bar.getWidth() - 2 * INSET, 4, Palette.faded(faint, 0.4));
    }

    /** A's stand above the track, and B's below it. */
    private void drawMarks(ScreenPen pen) {
        for (Preview.Mark mark : fightPlayer.preview().marks()) {
            double height = mark.type().equals(EventType.DEATH) ? 10 : 5;
            double top = mark.inA() ? middle() - 3 - height : middle() + 3;
            pen.box(Math.rint(xOf(mark.time())) - 1, top, 2, height, Palette.of(mark.team()));
        }
        for (long time : fightPlayer.preview().edits()) {
            pen.box(Math.rint(xOf(time)) - 3, middle() - 9, 6, 6, Palette.GOLD);
        }
        fightPlayer
                .preview()
                .parting()
                .ifPresent(time -> pen.text("◆", xOf(time), middle() - 1, 14, Palette.GOLD, TextAlignment.CENTER));
    }

    private void drawCursor(ScreenPen pen, long time) {
        double x = Math.floor(xOf(time));
        String words = Numbers.fixed(Clock.seconds(time), 2) + " s"
                + markNear(x).map(mark -> ", " + mark).orElse("");
        double width = words.length() * Surface.CHARACTER + 4;
        double left = x > bar.getWidth() / 2 ? x - width - 3 : x + 4;
        pen.box(x, 0, 1, bar.getHeight(), pen.palette().faint());
        pen.box(left, 0, width, middle() - 2, Palette.faded(pen.palette().outside(), 0.9));
        pen.text(words, left + width / 2, middle() / 2 - 1, 10, pen.palette().ink(), TextAlignment.CENTER);
    }

    private Optional<String> markNear(double x) {
        if (fightPlayer.preview().edits().stream().anyMatch(time -> Math.abs(xOf(time) - x) <= NEAR_PIXELS)) {
            return Optional.of("edited here");
        }
        return fightPlayer.preview().marks().stream()
                .filter(mark -> Math.abs(xOf(mark.time()) - x) <= NEAR_PIXELS)
                .min(Comparator.comparingDouble(mark -> Math.abs(xOf(mark.time()) - x)))
                .map(mark -> mark.unit() + wordsFor(mark.type()) + (mark.inA() ? " in A" : ""));
    }

    /** One who falls may only be unconscious. */
    private static String wordsFor(EventType type) {
        return type.equals(EventType.DEATH) ? " falls" : ": " + type.name().replace('-', ' ');
    }

    private double middle() {
        return Math.rint(bar.getHeight() / 2);
    }

    private long timeAt(double x) {
        return (long) (Geometry.clamp((x - INSET) / (bar.getWidth() - 2 * INSET), 0, 1) * cursor.length());
    }

    private double xOf(long time) {
        return INSET + (bar.getWidth() - 2 * INSET) * Math.min(1, (double) time / cursor.length());
    }
}
