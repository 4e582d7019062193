package org.tiltyard.sim.space;

/**
 * A rectangle with rounded edges that walking bodies cannot enter. A wall has no rounding, and a building is a point with its
 * radius for rounding.
 */
public record Obstacle(double west, double north, double east, double south, double rounding) {
    public static Obstacle of(Wall wall) {
        return new Obstacle(wall.x(), wall.y(), wall.east(), wall.south(), 0);
    }

    public static Obstacle of(Body body) {
        return new Obstacle(body.x(), body.y(), body.x(), body.y(), body.radius());
    }

    /** Whether a circle reaches into it. */
    boolean overlaps(double x, double y, double radius) {
        double awayX = x - Geometry.clamp(x, west, east);
        double awayY = y - Geometry.clamp(y, north, south);
        double reach = radius + rounding;
        return awayX * awayX + awayY * awayY < reach * reach;
    }

    /** The share of a path that a circle travels before it touches. One that overlaps already may still move away. */
    double contact(double x, double y, double dx, double dy, double radius) {
        double reach = radius + rounding;
        if (isPassedBy(x, y, dx, dy, reach + Geometry.HAIR)) {
            return Geometry.NO_CONTACT;
        }
        if (reach == 0) {
            return contactWithBox(x, y, dx, dy, 0, 0);
        }
        if (overlaps(x, y, radius)) {
            double outward = dx * (x - Geometry.clamp(x, west, east)) + dy * (y - Geometry.clamp(y, north, south));
            return outward > 0 ? Geometry.NO_CONTACT : 0;
        }
        if (west == east && north == south) {
            return Geometry.contactWithCircle(dx, dy, west - x, north - y, reach);
        }
        double withSides = Math.min(contactWithBox(x, y, dx, dy, reach, 0), contactWithBox(x, y, dx, dy, 0, reach));
        return Math.min(
                withSides,
                Math.min(
                        contactWithCorners(x, y, dx, dy, north, reach),
                        contactWithCorners(x, y, dx, dy, south, reach)));
    }

    /** Whether it lies clear of a box. That is the quickest way to rule it out. */
    boolean isOutside(double left, double top, double right, double bottom) {
        return north - rounding > bottom || south + rounding < top || west - rounding > right || east + rounding < left;
    }

    /** Whether the path's line passes by the rectangle grown by a margin. This needs no division. */
    private boolean isPassedBy(double x, double y, double dx, double dy, double margin) {
        double halfWidth = (east - west) / 2 + margin;
        double halfHeight = (south - north) / 2 + margin;
        double offX = x - (west + east) / 2;
        double offY = y - (north + south) / 2;
        return Math.abs(offX * dy - offY * dx) > halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx);
    }

    private double contactWithCorners(double x, double y, double dx, double dy, double edge, double reach) {
        return Math.min(
                Geometry.contactWithCircle(dx, dy, west - x, edge - y, reach),
                Geometry.contactWithCircle(dx, dy, east - x, edge - y, reach));
    }

    /** The slab test, against the rectangle grown by a margin on each axis. */
    private double contactWithBox(double x, double y, double dx, double dy, double marginX, double marginY) {
        double enters =
                Math.max(entry(x, dx, west - marginX, east + marginX), entry(y, dy, north - marginY, south + marginY));
        double leaves =
                Math.min(exit(x, dx, west - marginX, east + marginX), exit(y, dy, north - marginY, south + marginY));
        return enters <= leaves && enters <= 1 && leaves > 0 ? Math.max(0, enters) : Geometry.NO_CONTACT;
    }

    private static double entry(double from, double step, double low, double high) {
        if (step == 0) {
            return from >= low && from <= high ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return ((step > 0 ? low : high) - from) / step;
    }

    private static double exit(double from, double step, double low, double high) {
        return step == 0 ? Double.MAX_VALUE : ((step > 0 ? high : low) - from) / step;
    }
}
