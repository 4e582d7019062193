package org.tiltyard.sim;

import java.util.Arrays;
import java.util.List;

/** One team's standing units, sorted into square cells once there are enough of them for that to pay. */
final class Grid {
    static final int CROWD = 24;

    private Unit[] units = new Unit[0];
    private Unit[] sorted = new Unit[0];
    private int[] cellStarts = new int[0];
    private boolean stale = true;
    private double widestRadius;
    private double west;
    private double north;
    private double east;
    private double south;
    private double cellSize;
    private double cellsPerMeter;
    private int columns;
    private int rows;

    Unit[] units() {
        return units;
    }

    void fill(Unit[] standing) {
        units = standing;
        stale = true;
    }

    void moved() {
        stale = true;
    }

    boolean isCrowded() {
        return units.length >= CROWD;
    }

    /** Adds every unit whose circle might touch the given one, and perhaps others, in no useful order. */
    void gather(double x, double y, double radius, List<Unit> found) {
        if (!isCrowded()) {
            addAll(units, 0, units.length, found);
            return;
        }
        refresh();
        double reach = radius + widestRadius + Geometry.HAIR;
        if (x + reach < west || x - reach > east || y + reach < north || y - reach > south) {
            return;
        }
        int firstColumn = column(x - reach);
        int lastColumn = column(x + reach);
        for (int row = row(y - reach), lastRow = row(y + reach); row <= lastRow; row++) {
            addAll(sorted, cellStarts[row * columns + firstColumn], cellStarts[row * columns + lastColumn + 1], found);
        }
    }

    /** A radius round a point that is likely to take in the nearest unit. */
    double firstGuess(double x, double y) {
        refresh();
        return cellSize + Geometry.length(x - Geometry.clamp(x, west, east), y - Geometry.clamp(y, north, south));
    }

    /** Whether {@link #gather} takes in every unit at this radius. */
    boolean liesWithin(double x, double y, double radius) {
        return x - radius <= west && x + radius >= east && y - radius <= north && y + radius >= south;
    }

    private static void addAll(Unit[] from, int start, int end, List<Unit> found) {
        for (int index = start; index < end; index++) {
            found.add(from[index]);
        }
    }

    private void refresh() {
        if (stale) {
            measure();
            sortIntoCells();
            stale = false;
        }
    }

    private void measure() {
        west = Double.POSITIVE_INFINITY;
        north = Double.POSITIVE_INFINITY;
        east = Double.NEGATIVE_INFINITY;
        south = Double.NEGATIVE_INFINITY;
        widestRadius = 0;
        for (Unit unit : units) {
            Body body = unit.body();
            west = Math.min(west, body.x());
            east = Math.max(east, body.x());
            north = Math.min(north, body.y());
            south = Math.max(south, body.y());
            widestRadius = Math.max(widestRadius, body.radius());
        }
        // About one cell to a unit, whether the team stands in a block or in a line.
        double forBlock = Math.sqrt((east - west) * (south - north) / units.length);
        double forLine = Math.max(east - west, south - north) / units.length;
        cellSize = Math.max(widestRadius, Math.max(forBlock, forLine));
        cellsPerMeter = 1 / cellSize;
        columns = (int) ((east - west) * cellsPerMeter) + 1;
        rows = (int) ((south - north) * cellsPerMeter) + 1;
    }

    /** A counting sort, into arrays that are kept from tick to tick. */
    private void sortIntoCells() {
        int cells = columns * rows;
        if (sorted.length < units.length || cellStarts.length <= cells) {
            sorted = new Unit[units.length];
            cellStarts = new int[4 * Math.max(cells, units.length)];
        }
        Arrays.fill(cellStarts, 0, cells + 1, 0);
        for (Unit unit : units) {
            cellStarts[cellOf(unit.body())]++;
        }
        for (int cell = 1; cell <= cells; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        for (Unit unit : units) {
            sorted[--cellStarts[cellOf(unit.body())]] = unit;
        }
    }

    private int cellOf(Body body) {
        return row(body.y()) * columns + column(body.x());
    }

    private int column(double x) {
        return (int) Geometry.clamp((x - west) * cellsPerMeter, 0, columns - 1);
    }

    private int row(double y) {
        return (int) Geometry.clamp((y - north) * cellsPerMeter, 0, rows - 1);
    }
}
