package org.tiltyard.ui.editors.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.tiltyard.pack.model.Lineup;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.arena.labels.Lettering;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.Palette;

/**
 * A scenario's waves from left to right, with a lane for each placement and a mark for each unit. The time that it takes
 * until a wave is gone depends on the fight, so a short dotted break stands for it.
 */
final class WaveTimeline extends Drawing {
    private static final double EDGE = 8;
    private static final double HEADING = 17;
    private static final double WIDEST_BREAK = 16;
    private static final double LEAST_SECONDS = 2;
    private static final double TALLEST_LANE = 22;
    private static final double LANE_WITH_WORDS = 15;
    private static final double WIDTH_OF_A_NUMBER = 14;
    private static final double WIDTH_OF_A_TITLE = 48;
    private static final double WIDTH_OF_A_SHORT_WAVE = 72;

    /** Where a wave lies, in pixels. Its wait runs from {@code waitsFrom} to {@code left}. */
    record Block(Lineup.Wave wave, double waitsFrom, double left, double right) {}

    /** A lane of a wave. */
    record Place(Lineup.Wave wave, int lane) {}

    private List<Block> blocks = List.of();
    private double pixelsASecond = 1;
    private double laneHeight = TALLEST_LANE;

    WaveTimeline() {
        setId("wave-timeline");
        setAccessibleText("The waves, in order");
        setMinHeight(72);
        setPrefHeight(86);
    }

    double pixelsASecond() {
        return pixelsASecond;
    }

    Optional<Place> placeAt(double x, double y) {
        return blocks.stream()
                .filter(block -> x >= block.waitsFrom() && x <= block.right())
                .findFirst()
                .map(block -> new Place(block.wave(), (int) Math.max(0, (y - HEADING) / laneHeight)));
    }

    /** @param playing the number of the wave that the fight on show is in */
    void draw(
            List<Lineup.Wave> waves,
            Predicate<ValuePath> chosen,
            int playing,
            Function<Placement, String> titles,
            Palette palette) {
        layOut(waves);
        ScreenPen pen = new ScreenPen(cleared(), palette, getWidth(), getHeight());
        if (waves.isEmpty()) {
            pen.text(
                    "There are no waves yet.",
                    getWidth() / 2,
                    getHeight() / 2,
                    12,
                    palette.faint(),
                    TextAlignment.CENTER);
        }
        for (Block block : blocks) {
            Lineup.Wave wave = block.wave();
            double width = block.right() - block.left();
            pen.box(block.waitsFrom(), HEADING / 2, block.left() - block.waitsFrom(), 1, palette.faint());
            pen.box(
                    block.left(),
                    0,
                    width,
                    getHeight(),
                    chosen.test(wave.entry()) ? Palette.faded(Palette.BLUE, 0.22) : palette.grid());
            if (wave.number() == playing) {
                pen.box(block.left(), 0, width, 2, Palette.GOLD);
            }
            if (width >= WIDTH_OF_A_NUMBER) {
                pen.text(
                        (width >= WIDTH_OF_A_TITLE ? "Wave " : "") + wave.number(),
                        block.left() + 3,
                        HEADING / 2 + 1,
                        10,
                        palette.ink(),
                        TextAlignment.LEFT);
            }
            for (int lane = 0; lane < wave.row().units().size(); lane++) {
                Placement placement = wave.row().units().get(lane);
                boolean isChosen = chosen.test(wave.entry().child(WaveRow.UNITS).element(lane));
                drawLane(
                        pen,
                        block,
                        lane,
                        isChosen ? Palette.GOLD : Palette.RED,
                        placement.count() + " " + titles.apply(placement));
            }
        }
        for (int index = 1; index < blocks.size(); index++) {
            for (double x = blocks.get(index - 1).right() + 3;
                    x + 2 < blocks.get(index).waitsFrom();
                    x += 4) {
                pen.box(x, HEADING / 2 - 0.5, 2, 2, palette.faint());
            }
        }
    }

    private void drawLane(ScreenPen pen, Block block, int lane, Color colour, String words) {
        Placement placement = block.wave().row().units().get(lane);
        double top = HEADING + lane * laneHeight;
        double room = block.right() - block.left() - 4;
        for (int unit = 0; unit < placement.count(); unit++) {
            double x = block.left() + (placement.at() + unit * placement.every()) * pixelsASecond;
            pen.box(Math.min(x, block.right() - 2), top + laneHeight - 6, 2, 5, colour);
        }
        if (placement.count() > 0 && laneHeight >= LANE_WITH_WORDS && room >= WIDTH_OF_A_NUMBER) {
            String shown = Lettering.widthOf(words, 9) <= room ? words : Integer.toString(placement.count());
            pen.text(shown, block.left() + 3, top + 5, 9, pen.palette().faint(), TextAlignment.LEFT);
        }
    }

    private void layOut(List<Lineup.Wave> waves) {
        double room = Math.max(1, getWidth() - 2 * EDGE);
        double gap = Math.min(WIDEST_BREAK, room / 4 / Math.max(1, waves.size()));
        long breaks = waves.stream().filter(WaveTimeline::followsABreak).count();
        double least = leastSecondsAmong(waves, room);
        double seconds = waves.stream()
                .mapToDouble(wave -> wave.row().after() + Math.max(least, secondsOf(wave.row())))
                .sum();
        int lanes =
                waves.stream().mapToInt(wave -> wave.row().units().size()).max().orElse(1);
        pixelsASecond = (room - (double) breaks * gap) / Math.max(LEAST_SECONDS, seconds);
        laneHeight = Math.min(TALLEST_LANE, (getHeight() - HEADING) / Math.max(1, lanes));
        List<Block> laid = new ArrayList<>();
        double x = EDGE;
        for (Lineup.Wave wave : waves) {
            double waitsFrom = x + (followsABreak(wave) ? gap : 0);
            double left = waitsFrom + wave.row().after() * pixelsASecond;
            x = left + Math.max(least, secondsOf(wave.row())) * pixelsASecond;
            laid.add(new Block(wave, waitsFrom, left, x));
        }
        blocks = laid;
    }

    /** A short wave among long ones is drawn longer than it is, so that it has room for its title. */
    private static double leastSecondsAmong(List<Lineup.Wave> waves, double room) {
        double all = waves.stream()
                .mapToDouble(wave -> wave.row().after() + secondsOf(wave.row()))
                .sum();
        return all * Math.min(WIDTH_OF_A_SHORT_WAVE / room, 1.0 / Math.max(1, waves.size()));
    }

    private static boolean followsABreak(Lineup.Wave wave) {
        return wave.number() > 1 && wave.row().start() == WaveRow.Start.GONE;
    }

    /** How long its units take to enter, or enough to be seen. */
    private static double secondsOf(WaveRow wave) {
        return wave.units().stream()
                .filter(placement -> placement.count() > 0)
                .mapToDouble(placement -> placement.at() + (placement.count() - 1) * placement.every())
                .reduce(LEAST_SECONDS, Math::max);
    }
}
