package org.tiltyard.sim.space;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Things with bodies, sorted into square cells once there are enough of them for that to pay. */
public final class Grid<T> {
    static final int CROWD = 24;

    /** Up to so many units, it is quicker to try all of a circle's rows than to work out which of their cells it covers. */
    private static final int FEW_IN_ROWS = 64;

    /** More than any caller's allowance for rounding, so that the grid never has the last word on a near miss. */
    public static final double SLACK = 1e-6;

    private Body[] bodies = new Body[0];
    private T[] units;
    private T[] found;

    /** Places in {@link #units}, cell by cell. Storing references afresh every tick would cost the collector's write barrier. */
    private int[] sorted = new int[0];

    /** The circles of the sorted units, side by side in memory, so that a search touches only the units that it finds. */
    private double[] xs = new double[0];

    private double[] ys = new double[0];
    private double[] radii = new double[0];
    private int[] cells = new int[0];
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

    public Grid(T[] none) {
        units = none;
        found = none;
    }

    public T[] units() {
        return units;
    }

    public void fill(T[] members, Function<T, Body> bodyOf) {
        units = members;
        bodies = new Body[members.length];
        for (int index = 0; index < members.length; index++) {
            bodies[index] = bodyOf.apply(members[index]);
        }
        stale = true;
    }

    public void moved() {
        stale = true;
    }

    Body[] bodies() {
        return bodies;
    }

    public boolean isCrowded() {
        return units.length >= CROWD;
    }

    /** What the last {@link #gather} found. */
    public T[] gathered() {
        return isCrowded() ? found : units;
    }

    /** Finds every unit whose circle might touch the given one, and perhaps others, in no useful order. Returns how many. */
    public int gather(double x, double y, double radius) {
        if (!isCrowded()) {
            return units.length;
        }
        refresh();
        double reach = radius + widestRadius + SLACK;
        if (x + reach < west || x - reach > east || y + reach < north || y - reach > south) {
            return 0;
        }
        int firstRow = row(y - reach);
        int lastRow = row(y + reach);
        int from = cellStarts[firstRow * columns];
        int until = cellStarts[(lastRow + 1) * columns];
        if (until - from <= FEW_IN_ROWS) {
            return gatherBetween(from, until, x, y, reach, 0);
        }
        int count = 0;
        for (int row = firstRow; row <= lastRow; row++) {
            double halfWidth = halfChord(row, y, reach);
            count = gatherBetween(
                    cellStarts[row * columns + column(x - halfWidth)],
                    cellStarts[row * columns + column(x + halfWidth) + 1],
                    x,
                    y,
                    reach,
                    count);
        }
        return count;
    }

    /** Adds to those found so far, and returns how many there are now. */
    private int gatherBetween(int from, int until, double x, double y, double reach, int soFar) {
        int count = soFar;
        for (int place = from; place < until; place++) {
            double dx = xs[place] - x;
            double dy = ys[place] - y;
            if (dx * dx + dy * dy <= reach * reach) {
                found[count++] = units[sorted[place]];
            }
        }
        return count;
    }

    /** Offers every two units that touch, once, and perhaps others. */
    void forEachPair(BiConsumer<Body, Body> meeting) {
        if (!isCrowded()) {
            forEachPairOfFew(meeting);
            return;
        }
        refresh();
        // A cell is as wide as two bodies that touch, so only the next cell and the three below can hold a partner.
        for (int place = 0; place < units.length; place++) {
            int cell = cells[sorted[place]];
            pairWith(place, place + 1, cellStarts[cell + 2], meeting);
            pairWith(place, cellStarts[cell + columns - 1], cellStarts[cell + columns + 2], meeting);
        }
    }

    /** Two bodies that stood apart and have not moved cannot touch, so a line of units that stand and fight costs nothing. */
    private void forEachPairOfFew(BiConsumer<Body, Body> meeting) {
        Body[] few = bodies;
        int moved = putMovedFirst(few);
        for (int first = 0; first < moved; first++) {
            Body body = few[first];
            double x = body.x();
            double y = body.y();
            double radius = body.radius() + SLACK;
            for (int second = first + 1; second < few.length; second++) {
                Body other = few[second];
                if (other.isNear(x, y, radius + other.radius())) {
                    body.noteApart(false);
                    other.noteApart(false);
                    meeting.accept(body, other);
                }
            }
        }
    }

    /** Returns how many there are. Each counts as apart until it is found to touch another. Only a crowd needs its bodies in order. */
    private static int putMovedFirst(Body[] few) {
        int moved = 0;
        for (int index = 0; index < few.length; index++) {
            Body body = few[index];
            if (!body.isApart()) {
                body.noteApart(true);
                if (index > moved) {
                    few[index] = few[moved];
                    few[moved] = body;
                }
                moved++;
            }
        }
        return moved;
    }

    private void pairWith(int first, int from, int until, BiConsumer<Body, Body> meeting) {
        double x = xs[first];
        double y = ys[first];
        double radius = radii[first] + SLACK;
        for (int second = from; second < until; second++) {
            if (touches(second, x, y, radius)) {
                meeting.accept(bodies[sorted[first]], bodies[sorted[second]]);
            }
        }
    }

    /** Half of a circle's greatest width within a row. From the back of a crowd, its square would take in most of the enemy. */
    private double halfChord(int row, double y, double radius) {
        double top = north + row * cellSize;
        double away = y - Geometry.clamp(y, top - SLACK, top + cellSize + SLACK);
        double squared = radius * radius - away * away;
        return squared > 0 ? Math.sqrt(squared) : 0;
    }

    private boolean touches(int place, double x, double y, double radius) {
        double dx = xs[place] - x;
        double dy = ys[place] - y;
        double reach = radius + radii[place];
        return dx * dx + dy * dy <= reach * reach;
    }

    /** A radius round a point that is likely to take in the nearest unit. */
    public double firstGuess(double x, double y) {
        refresh();
        return cellSize + Geometry.length(x - Geometry.clamp(x, west, east), y - Geometry.clamp(y, north, south));
    }

    /** Whether {@link #gather} takes in every unit at this radius. */
    public boolean liesWithin(double x, double y, double radius) {
        return x - radius <= west && x + radius >= east && y - radius <= north && y + radius >= south;
    }

    private void refresh() {
        if (stale) {
            measure();
            sortIntoCells();
            stale = false;
        }
    }

    private void measure() {
        double leastX = Double.POSITIVE_INFINITY;
        double leastY = Double.POSITIVE_INFINITY;
        double mostX = Double.NEGATIVE_INFINITY;
        double mostY = Double.NEGATIVE_INFINITY;
        double widest = 0;
        for (Body body : bodies) {
            // Math.min and Math.max cost several times as much, for their care over NaN and negative zero.
            leastX = body.x() < leastX ? body.x() : leastX;
            mostX = body.x() > mostX ? body.x() : mostX;
            leastY = body.y() < leastY ? body.y() : leastY;
            mostY = body.y() > mostY ? body.y() : mostY;
            widest = body.radius() > widest ? body.radius() : widest;
        }
        west = leastX;
        east = mostX;
        north = leastY;
        south = mostY;
        widestRadius = widest;
        // About one cell to a unit, whether the team stands in a block or in a line.
        double forBlock = Math.sqrt((east - west) * (south - north) / units.length);
        double forLine = Math.max(east - west, south - north) / units.length;
        cellSize = Math.max(2 * (widestRadius + SLACK), Math.max(forBlock, forLine));
        cellsPerMeter = 1 / cellSize;
        // Empty cells along the east and the south give every unit its neighbours, with no test for an edge.
        columns = (int) ((east - west) * cellsPerMeter) + 2;
        rows = (int) ((south - north) * cellsPerMeter) + 2;
    }

    /** A counting sort, into arrays that are kept from tick to tick. */
    private void sortIntoCells() {
        int cellCount = columns * rows;
        if (sorted.length < units.length || cellStarts.length <= cellCount) {
            sorted = new int[units.length];
            found = units.clone();
            xs = new double[units.length];
            ys = new double[units.length];
            radii = new double[units.length];
            cells = new int[units.length];
            cellStarts = new int[4 * Math.max(cellCount, units.length)];
        }
        Arrays.fill(cellStarts, 0, cellCount + 1, 0);
        for (int index = 0; index < units.length; index++) {
            cells[index] = cellOf(bodies[index]);
            cellStarts[cells[index]]++;
        }
        for (int cell = 1; cell <= cellCount; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        for (int index = 0; index < units.length; index++) {
            int place = --cellStarts[cells[index]];
            Body body = bodies[index];
            sorted[place] = index;
            xs[place] = body.x();
            ys[place] = body.y();
            radii[place] = body.radius();
        }
    }

    private int cellOf(Body body) {
        int row = (int) ((body.y() - north) * cellsPerMeter);
        int column = (int) ((body.x() - west) * cellsPerMeter);
        return row * columns + column;
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - west) * cellsPerMeter)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) ((y - north) * cellsPerMeter)));
    }
}
