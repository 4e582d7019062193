package org.tiltyard.lab.report.charts;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.lab.report.charts.Surface.Anchor;
import org.tiltyard.lab.report.charts.Surface.Ink;

/** A grid of cells: blue above the middle of the range, red below it, each with its figure written in where that fits. */
public record HeatMap(
        String title, String acrossName, String upName, List<String> columns, List<String> rows, List<List<Cell>> cells)
        implements Chart {
    private static final double THINNEST_ROW = 22;

    /** The columns are named above the cells, since the foot of a tall grid may be out of view. */
    private static final double TOP = Plot.TOP + 16;

    private static final double BOTTOM = 4;

    /** @param heat from -1 to 1 */
    public record Cell(double heat, String figure, String words, Pick pick) {}

    @Override
    public double leastHeight() {
        return TOP + BOTTOM + THINNEST_ROW * rows.size();
    }

    @Override
    public void draw(Surface surface) {
        String corner = acrossName + " →";
        double left = Math.min(
                        surface.width() / 3,
                        Stream.concat(rows.stream(), Stream.of(corner))
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0)
                                * Surface.CHARACTER)
                + 14;
        double width = (surface.width() - left - Plot.RIGHT) / columns.size();
        double height = (surface.height() - TOP - BOTTOM) / rows.size();
        surface.text(upName, 4, 10, Anchor.START, Ink.TEXT);
        Plot.legend(surface, List.of(Map.entry("lower", Ink.RED), Map.entry("higher", Ink.BLUE)));
        for (int row = 0; row < rows.size(); row++) {
            surface.text(fitted(rows.get(row), left - 10), left - 6, TOP + (row + 0.5) * height, Anchor.END, Ink.TEXT);
            for (int column = 0; column < columns.size(); column++) {
                draw(
                        surface,
                        cells.get(row).get(column),
                        new Surface.Box(left + column * width, TOP + row * height, width, height));
            }
        }
        int every = (int) Math.ceil(5 * Surface.CHARACTER / width);
        for (int column = 0; column < columns.size(); column += every) {
            surface.text(
                    fitted(columns.get(column), width * every),
                    left + (column + 0.5) * width,
                    TOP - 9,
                    Anchor.MIDDLE,
                    Ink.TEXT);
        }
        surface.text(fitted(corner, left - 10), left - 6, TOP - 9, Anchor.END, Ink.FAINT);
    }

    private static void draw(Surface surface, Cell cell, Surface.Box box) {
        surface.fill(
                new Surface.Box(box.x(), box.y(), box.width() - 1, box.height() - 1),
                cell.heat() < 0 ? Ink.RED : Ink.BLUE,
                0.06 + 0.66 * Math.abs(cell.heat()));
        if ((cell.figure().length() + 1) * Surface.CHARACTER < box.width()) {
            surface.text(cell.figure(), box.x() + box.width() / 2, box.y() + box.height() / 2, Anchor.MIDDLE, Ink.TEXT);
        }
        surface.explain(box, cell.words(), cell.pick());
    }

    private static String fitted(String text, double pixels) {
        return StringUtils.abbreviate(text, "…", Math.max(2, (int) (pixels / Surface.CHARACTER)));
    }
}
