package org.tiltyard.sim.space;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Fixed obstacles, sorted into square cells so that a question costs only as much as what lies near it. */
public final class Obstacles {
    private static final int CELLS_FOR_EACH_OBSTACLE = 2;
    private static final int MOST_CELLS_A_SIDE = 256;

    /** So few are quicker to try one by one, so they all go in one cell. */
    private static final int FEW = 16;

    private final List<Obstacle> all;
    private final double cellSize;
    private final int columns;
    private final int rows;
    private final Obstacle[][] cells;

    public Obstacles(Arena arena, List<Obstacle> obstacles) {
        all = List.copyOf(obstacles);
        cellSize = all.size() <= FEW
                ? arena.width() + arena.height()
                : Math.max(
                        Math.sqrt(arena.width() * arena.height() / (CELLS_FOR_EACH_OBSTACLE * all.size())),
                        Math.max(arena.width(), arena.height()) / MOST_CELLS_A_SIDE);
        columns = (int) Math.ceil(arena.width() / cellSize);
        rows = (int) Math.ceil(arena.height() / cellSize);
        cells = sortIntoCells();
    }

    public List<Obstacle> all() {
        return all;
    }

    public boolean overlap(double x, double y, double radius) {
        if (cells.length == 1) {
            return overlapAmong(cells[0], x, y, radius);
        }
        for (int row = row(y - radius), lastRow = row(y + radius); row <= lastRow; row++) {
            for (int column = column(x - radius), last = column(x + radius); column <= last; column++) {
                if (overlapAmong(cells[row * columns + column], x, y, radius)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The share of a path that a circle travels before it touches any of them, or {@link Geometry#NO_CONTACT}. */
    public double contact(double x, double y, double dx, double dy, double radius) {
        if (cells.length == 1) {
            return contactAmong(cells[0], x, y, dx, dy, radius);
        }
        // A long path is taken a cell's length at a time, so that the search ends at the first stretch that is blocked.
        int stretches = 1 + (int) (Math.max(Math.abs(dx), Math.abs(dy)) / cellSize);
        double first = Geometry.NO_CONTACT;
        double marginX = Math.abs(dx) / (2 * stretches) + radius;
        double marginY = Math.abs(dy) / (2 * stretches) + radius;
        for (int stretch = 0; stretch < stretches && first * stretches >= stretch; stretch++) {
            double middleX = x + dx * (stretch + 0.5) / stretches;
            double middleY = y + dy * (stretch + 0.5) / stretches;
            for (int row = row(middleY - marginY), lastRow = row(middleY + marginY); row <= lastRow; row++) {
                for (int column = column(middleX - marginX), last = column(middleX + marginX);
                        column <= last;
                        column++) {
                    first = Math.min(first, contactAmong(cells[row * columns + column], x, y, dx, dy, radius));
                }
            }
        }
        return first;
    }

    private static boolean overlapAmong(Obstacle[] cell, double x, double y, double radius) {
        for (Obstacle obstacle : cell) {
            if (obstacle.overlaps(x, y, radius)) {
                return true;
            }
        }
        return false;
    }

    private static double contactAmong(Obstacle[] cell, double x, double y, double dx, double dy, double radius) {
        double first = Geometry.NO_CONTACT;
        double margin = radius + Grid.SLACK;
        double left = (dx < 0 ? x + dx : x) - margin;
        double right = (dx < 0 ? x : x + dx) + margin;
        double top = (dy < 0 ? y + dy : y) - margin;
        double bottom = (dy < 0 ? y : y + dy) + margin;
        for (Obstacle obstacle : cell) {
            if (!obstacle.isOutside(left, top, right, bottom)) {
                double contact = obstacle.contact(x, y, dx, dy, radius);
                first = contact < first ? contact : first;
            }
        }
        return first;
    }

    private Obstacle[][] sortIntoCells() {
        List<List<Obstacle>> lists = Stream.<List<Obstacle>>generate(ArrayList::new)
                .limit((long) columns * rows)
                .toList();
        for (Obstacle obstacle : all) {
            double margin = obstacle.rounding() + Geometry.HAIR;
            for (int row = row(obstacle.north() - margin); row <= row(obstacle.south() + margin); row++) {
                for (int column = column(obstacle.west() - margin);
                        column <= column(obstacle.east() + margin);
                        column++) {
                    lists.get(row * columns + column).add(obstacle);
                }
            }
        }
        return lists.stream().map(cell -> cell.toArray(Obstacle[]::new)).toArray(Obstacle[][]::new);
    }

    private int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x / cellSize)));
    }

    private int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) (y / cellSize)));
    }
}
