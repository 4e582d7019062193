package org.tiltyard.sim.space;

/**
 * A unit's circle on the ground, with one number for its height. A style asks for motion with {@link #step}, and the match
 * carries it out for all bodies together, so that every unit decides from the same positions.
 */
public final class Body {
    /** What a body meets and what can move it. */
    public enum Footing {
        WALKING,
        /** Meets only other flyers, and crosses walls. */
        FLYING,
        /** Nothing moves it, like a post. */
        ROOTED,
        /** Rooted, and a structure that stops straight shots. */
        BUILDING
    }

    /** Shoves are summed as whole counts of this length, because a sum of doubles would depend on the spawn order. */
    private static final double GRAIN = 0x1p-40;

    private final long luck;
    private final ExternalMotion externalMotion = new ExternalMotion();
    private Footing footing = Footing.WALKING;
    private double radius = 1;
    private double mass = 1;
    private double x;
    private double y;
    private double height;
    private double rise;
    private double facingX = 1;
    private double facingY;

    /** Whether the facing has yet to be scaled to a length of 1. */
    private boolean facingIsRaw;

    private double stepX;
    private double stepY;
    private boolean hanging;
    private boolean passing;
    private boolean underground;
    private boolean relocating;
    private double destinationX;
    private double destinationY;
    private long shoveX;
    private long shoveY;
    private int placings;
    private boolean apart;

    public Body(long luck) {
        this.luck = luck;
    }

    /** A number of its own from the match's seed, for settling exact ties. */
    public long luck() {
        return luck;
    }

    public void build(Footing newFooting, double newRadius, double newMass) {
        footing = newFooting;
        radius = newRadius;
        mass = newMass;
        notePlacing();
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Where the motion that it has asked for in this tick would take it, if nothing is in the way. */
    public double nextX() {
        return (relocating ? destinationX : x) + stepX;
    }

    public double nextY() {
        return (relocating ? destinationY : y) + stepY;
    }

    public double height() {
        return height;
    }

    public double radius() {
        return radius;
    }

    public double mass() {
        return mass;
    }

    public double facingX() {
        scaleFacing();
        return facingX;
    }

    public double facingY() {
        scaleFacing();
        return facingY;
    }

    public boolean walks() {
        return footing == Footing.WALKING;
    }

    public boolean flies() {
        return footing == Footing.FLYING;
    }

    public boolean isBuilding() {
        return footing == Footing.BUILDING;
    }

    public boolean isRooted() {
        return footing == Footing.ROOTED || isBuilding();
    }

    /** Off the ground by a jump or a blow. */
    public boolean isAirborne() {
        return !flies() && (height > 0 || rise > 0);
    }

    /** The motion that blows have given it. */
    public ExternalMotion externalMotion() {
        return externalMotion;
    }

    public double distanceTo(double pointX, double pointY) {
        return Geometry.length(pointX - x, pointY - y);
    }

    public double distanceTo(Body other) {
        return distanceTo(other.x, other.y);
    }

    /** Whether its centre is no further than this from a point. It needs no square root. */
    public boolean isNear(double pointX, double pointY, double distance) {
        double dx = pointX - x;
        double dy = pointY - y;
        return dx * dx + dy * dy <= distance * distance;
    }

    /** The distance from edge to edge. */
    public double gapTo(Body other) {
        return distanceTo(other) - (radius + other.radius);
    }

    /** Whether the gap from edge to edge is at most this. It needs no square root. */
    public boolean isWithin(Body other, double gap) {
        double dx = other.x - x;
        double dy = other.y - y;
        double reach = gap + (radius + other.radius) + Geometry.HAIR;
        return reach >= 0 && dx * dx + dy * dy <= reach * reach;
    }

    public boolean isUnderground() {
        return underground;
    }

    /** Asks to be put on the nearest free ground to a point in the current tick, whatever lies between. */
    public void moveTo(double newX, double newY) {
        relocating = true;
        destinationX = newX;
        destinationY = newY;
    }

    /** Puts the body somewhere at once. During a tick, use {@link #moveTo}. */
    public void place(double newX, double newY) {
        x = newX;
        y = newY;
        notePlacing();
    }

    /** It rises whenever the body's place, size or footing may have changed, so that what depends on those alone can be kept. */
    public int placings() {
        return placings;
    }

    /** Whether it touched no other body when it was last compared with them all, and has not moved since. */
    boolean isApart() {
        return apart;
    }

    void noteApart(boolean isApart) {
        apart = isApart;
    }

    private void notePlacing() {
        placings++;
        apart = false;
    }

    /** Asks to go this far in the current tick. */
    public void step(double dx, double dy) {
        stepX += dx;
        stepY += dy;
    }

    /**
     * Faces along a direction of any length. No direction leaves the facing as it is. A unit faces its target on every tick, and
     * seldom needs the answer, so the square root waits until it does.
     */
    public void face(double dx, double dy) {
        if (dx * dx + dy * dy > Geometry.HAIR) {
            facingX = dx;
            facingY = dy;
            facingIsRaw = true;
        } else {
            face(dx, dy, Geometry.length(dx, dy));
        }
    }

    /** For a caller that has worked out the direction's length already. */
    public void face(double dx, double dy, double length) {
        if (length > Geometry.HAIR) {
            facingIsRaw = false;
            facingX = dx / length;
            facingY = dy / length;
        }
    }

    /** As {@link #face}, for a direction whose length is known to be 1. */
    public void faceExactly(double dx, double dy) {
        facingIsRaw = false;
        facingX = dx;
        facingY = dy;
    }

    public void face(Body other) {
        face(other.x - x, other.y - y);
    }

    /** Whether a direction lies well within an angle of its facing. It needs no square root, and says no where it is close. */
    boolean surelyFaces(double dx, double dy, double cosine) {
        double ahead = facingX * dx + facingY * dy;
        double lengths = (facingX * facingX + facingY * facingY) * (dx * dx + dy * dy);
        return ahead > 0 && ahead * ahead > (cosine * cosine + Geometry.HAIR) * lengths;
    }

    private void scaleFacing() {
        if (facingIsRaw) {
            face(facingX, facingY, Geometry.length(facingX, facingY));
        }
    }

    /** Sets the upward speed; a negative one dives. */
    public void rise(double speed) {
        rise = speed;
    }

    /** Holds a flyer at its height. */
    public void hover(double newHeight) {
        height = newHeight;
        notePlacing();
    }

    /** While it hangs, gravity leaves the body alone. */
    public void hang(boolean hangs) {
        hanging = hangs;
    }

    /** While it passes, the body meets no other body. */
    public void pass(boolean passes) {
        passing = passes;
    }

    /** While it is underground, the body meets neither bodies nor walls. */
    public void burrow(boolean burrows) {
        underground = burrows;
    }

    public boolean clearsWalls() {
        return flies() || underground;
    }

    boolean isSolid() {
        return !passing && !underground && !externalMotion.isKnockedBack();
    }

    /** Carries out the motion that was asked for in this tick. */
    public void travel(Terrain terrain, Physics physics, double seconds) {
        if (relocating) {
            relocating = false;
            place(destinationX, destinationY);
            terrain.settle(this);
        }
        if (externalMotion.isActive()) {
            externalMotion.carry(this, physics, seconds);
        }
        if (stepX != 0 || stepY != 0) {
            if (!isRooted()) {
                terrain.slide(this, stepX, stepY);
            }
            stepX = 0;
            stepY = 0;
        }
        if (isAirborne()) {
            fall(hanging ? 0 : physics.gravity(), seconds);
        }
    }

    void shove(double dx, double dy) {
        shoveX += (long) (dx / GRAIN);
        shoveY += (long) (dy / GRAIN);
    }

    void yieldToShoves(Terrain terrain) {
        if (shoveX != 0 || shoveY != 0) {
            terrain.slide(this, shoveX * GRAIN, shoveY * GRAIN);
            shoveX = 0;
            shoveY = 0;
        }
    }

    public void ground() {
        height = flies() ? height : 0;
        rise = 0;
        externalMotion.stop();
    }

    public void launch(double speed) {
        rise = Math.max(rise, speed);
    }

    private void fall(double gravity, double seconds) {
        height += (rise - gravity * seconds / 2) * seconds;
        rise -= gravity * seconds;
        if (height <= 0 && rise <= 0) {
            height = 0;
            rise = 0;
        }
    }
}
