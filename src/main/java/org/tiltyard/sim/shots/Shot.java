package org.tiltyard.sim.shots;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.tiltyard.sim.Blow;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Cause;
import org.tiltyard.sim.Geometry;
import org.tiltyard.sim.Unit;

/** One projectile in the air. Shots are pooled, and what one will do is fixed when it is launched. */
public final class Shot {
    private final Blow load;
    private final BitSet struck = new BitSet();
    private Projectile projectile;
    private @Nullable Unit target;
    private double x;
    private double y;
    private double headingX;
    private double headingY;
    private double flown;
    private long launchedOnTick;
    private boolean ended;

    Shot(Projectile projectile, Unit owner, Cause cause) {
        this.projectile = projectile;
        load = new Blow(owner, cause);
    }

    /** The blow that each victim gets a copy of, for the attacker to fill in. */
    public Blow load() {
        return load;
    }

    public Projectile projectile() {
        return projectile;
    }

    public Unit owner() {
        return load.source();
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double headingX() {
        return headingX;
    }

    public double headingY() {
        return headingY;
    }

    /** Aims at where a unit stands now. A homing shot goes on following it. */
    public Shot at(Unit unit) {
        target = unit;
        return along(unit.body().x() - x, unit.body().y() - y);
    }

    public Shot along(double dx, double dy) {
        double length = Geometry.length(dx, dy);
        if (length > Geometry.HAIR) {
            headingX = dx / length;
            headingY = dy / length;
        }
        return this;
    }

    /** How long until it would touch a unit that stood still, or {@link Geometry#NO_CONTACT}. */
    public double secondsToReach(Unit unit) {
        Body body = unit.body();
        double left = rangeLeft();
        double share = Geometry.contactWithCircle(
                headingX * left, headingY * left, body.x() - x, body.y() - y, body.radius() + projectile.radius());
        return share == Geometry.NO_CONTACT || hasStruck(unit)
                ? Geometry.NO_CONTACT
                : share * left / projectile.row().speed();
    }

    void launch(Projectile fired, Unit owner, Cause cause) {
        projectile = fired;
        load.reset(owner, cause).reach(Blow.Reach.SHOT).afflictions(fired.afflictions());
        target = null;
        x = owner.body().x();
        y = owner.body().y();
        headingX = owner.body().facingX();
        headingY = owner.body().facingY();
        flown = 0;
        launchedOnTick = owner.world().tick();
        ended = false;
        struck.clear();
    }

    @Nullable
    Unit target() {
        return target;
    }

    long launchedOnTick() {
        return launchedOnTick;
    }

    double rangeLeft() {
        return projectile.range() - flown;
    }

    void fly(double meters) {
        x += headingX * meters;
        y += headingY * meters;
        flown += meters;
        ended |= rangeLeft() <= Geometry.HAIR;
    }

    boolean hasStruck(Unit unit) {
        return struck.get(unit.index());
    }

    void strike(Unit victim) {
        struck.set(victim.index());
        Blow blow = victim.world().blows().deliver(load, victim).along(headingX, headingY);
        blow.damage(blow.damage() + projectile.row().damage());
    }

    void end() {
        ended = true;
    }

    boolean hasEnded() {
        return ended;
    }
}
