package org.tiltyard.sim.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tiltyard.sim.dice.Checksum;

/** The arena's edges, walls and water. Every match of a setup shares one, on any thread. */
public final class Terrain {
    private final Arena arena;
    private final Wall[] walls;
    private final Obstacles toWalkers;
    private final Obstacles toShots;
    private final double width;
    private final double height;

    public Terrain(Arena arena, List<Wall> walls) {
        this.arena = arena;
        width = arena.width();
        height = arena.height();
        this.walls = walls.toArray(Wall[]::new);
        toWalkers = new Obstacles(arena, walls.stream().map(Obstacle::of).toList());
        toShots = new Obstacles(
                arena,
                walls.stream()
                        .filter(wall -> wall.kind() == Wall.Kind.WALL)
                        .map(Obstacle::of)
                        .toList());
    }

    public Arena arena() {
        return arena;
    }

    public List<Wall> walls() {
        return List.of(walls);
    }

    public boolean isOpen() {
        return walls.length == 0;
    }

    /** The walls and the water. */
    public List<Obstacle> obstacles() {
        return toWalkers.all();
    }

    /** Whether a walking body of this radius can stand at a point. */
    public boolean hasRoom(double x, double y, double radius) {
        return arena.holds(x, y, radius - Geometry.HAIR) && !toWalkers.overlap(x, y, radius - Geometry.HAIR);
    }

    /** The share of a shot's path that it travels before a wall stops it. */
    public double shotContact(double x, double y, double dx, double dy) {
        return toShots.contact(x, y, dx, dy, 0);
    }

    /** The share of the line between two bodies that is travelled before a wall comes within a margin of it. */
    public double nearWallAt(Body one, Body other, double margin) {
        return toShots.contact(one.x(), one.y(), other.x() - one.x(), other.y() - one.y(), margin);
    }

    /** Whether no wall stands between two points. */
    public boolean inView(double x, double y, double toX, double toY) {
        return isOpen() || shotContact(x, y, toX - x, toY - y) == Geometry.NO_CONTACT;
    }

    /** Whether no wall stands between two bodies. */
    public boolean inView(Body one, Body other) {
        return inView(one.x(), one.y(), other.x(), other.y());
    }

    /** Whether a body could go straight to another, with neither wall nor water between their centres. */
    public boolean isClearWalk(Body from, Body to) {
        return from.clearsWalls()
                || toWalkers.contact(from.x(), from.y(), to.x() - from.x(), to.y() - from.y(), 0)
                        == Geometry.NO_CONTACT;
    }

    /** Moves a body as far as it can go, sliding along what it meets. */
    void slide(Body body, double dx, double dy) {
        if (isOpen() || body.clearsWalls()) {
            placeInArena(body, body.x() + dx, body.y() + dy);
            return;
        }
        // Strides shorter than the radius cannot carry the centre into a wall, however thin it is.
        int strides = 1 + (int) (2 * Geometry.length(dx, dy) / body.radius());
        for (int stride = 0; stride < strides; stride++) {
            double fromX = body.x();
            double fromY = body.y();
            placeInArena(body, fromX + dx / strides, fromY + dy / strides);
            if (!leaveWalls(body)) {
                body.place(fromX, fromY);
                return;
            }
        }
    }

    /** Puts a body on the nearest ground where it fits, as when it was dropped on a wall. */
    public void settle(Body body) {
        placeInArena(body, body.x(), body.y());
        if (body.clearsWalls() || hasRoom(body.x(), body.y(), body.radius())) {
            return;
        }
        List<Double> columns = new ArrayList<>(List.of(body.x()));
        List<Double> rows = new ArrayList<>(List.of(body.y()));
        for (Wall wall : walls) {
            Collections.addAll(columns, wall.x() - body.radius(), wall.east() + body.radius());
            Collections.addAll(rows, wall.y() - body.radius(), wall.south() + body.radius());
        }
        placeAtNearestRoom(body, columns, rows);
    }

    private void placeAtNearestRoom(Body body, List<Double> columns, List<Double> rows) {
        double fromX = body.x();
        double fromY = body.y();
        double nearest = Double.POSITIVE_INFINITY;
        for (double x : columns) {
            for (double y : rows) {
                double distance = Geometry.length(x - fromX, y - fromY);
                // The dice settle a tie, as in the very middle of a wall.
                distance += Geometry.HAIR
                        * Checksum.mix(body.luck(), Double.hashCode(x) * 31L + Double.hashCode(y))
                        / Long.MAX_VALUE;
                if (distance < nearest && hasRoom(x, y, body.radius())) {
                    nearest = distance;
                    body.place(x, y);
                }
            }
        }
    }

    /** Returns false when the body is wedged: leaving one wall put it in another. */
    private boolean leaveWalls(Body body) {
        if (!toWalkers.overlap(body.x(), body.y(), body.radius())) {
            return true;
        }
        for (Wall wall : walls) {
            double awayX = body.x() - Geometry.clamp(body.x(), wall.x(), wall.east());
            double awayY = body.y() - Geometry.clamp(body.y(), wall.y(), wall.south());
            double squared = awayX * awayX + awayY * awayY;
            if (squared > 0 && squared < body.radius() * body.radius()) {
                double stretch = body.radius() / Math.sqrt(squared) - 1;
                body.place(body.x() + awayX * stretch, body.y() + awayY * stretch);
            }
        }
        return hasRoom(body.x(), body.y(), body.radius());
    }

    private void placeInArena(Body body, double x, double y) {
        double radius = body.radius();
        body.place(Geometry.clamp(x, radius, width - radius), Geometry.clamp(y, radius, height - radius));
    }
}
