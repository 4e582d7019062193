package org.tiltyard.combat.projectile;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;

/** One projectile in the air. Shots are pooled, and what one will do is fixed when it is launched. */
public final class Shot {
    private final Blow load;
    private final BitSet struck = new BitSet();
    private final ShotHealth hull = new ShotHealth();
    private Projectile projectile;
    private @Nullable Unit target;
    private @Nullable Runnable onEnd;
    private double x;
    private double y;
    private double headingX;
    private double headingY;
    private double flown;
    private double aimedDistance;
    private long launchedOnTick;
    private boolean released;
    private boolean returning;
    private boolean ended;

    Shot(Projectile projectile, Unit owner, DamageSource cause) {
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

    public double flown() {
        return flown;
    }
    /** How far from its launch a lobbed shot lands. */
    public double aimedDistance() {
        return aimedDistance;
    }
    /** Aims at where a unit stands now. A homing shot goes on following it. */
    public Shot at(Unit unit) {
        target = unit;
        aimedDistance = unit.body().distanceTo(x, y);
        return along(unit.body().x() - x, unit.body().y() - y, aimedDistance);
    }

    public Shot along(double dx, double dy) {
        return along(dx, dy, Geometry.length(dx, dy));
    }

    private Shot along(double dx, double dy, double length) {
        if (length > Geometry.HAIR) {
            headingX = dx / length;
            headingY = dy / length;
        }
        return this;
    }
    /** Tells the owner when the shot is gone, as a thrower who waits for the catch needs to know. */
    public void whenEnded(Runnable listener) {
        onEnd = listener;
    }
    /** How long until it would touch a unit that stood still, or {@link Geometry#NO_CONTACT}. */
    public double secondsToReach(Unit unit) {
        Body body = unit.body();
        if (projectile.row().flight() == ProjectileRow.Flight.LOBBED) {
            double toLanding = aimedDistance - flown;
            double miss = body.distanceTo(x + headingX * toLanding, y + headingY * toLanding) - body.radius();
            return miss <= Math.max(projectile.splash(), projectile.radius())
                    ? toLanding / projectile.row().speed()
                    : Geometry.NO_CONTACT;
        }
        double left = rangeLeft();
        double share = Geometry.contactWithCircle(
                headingX * left, headingY * left, body.x() - x, body.y() - y, body.radius() + projectile.radius());
        return share == Geometry.NO_CONTACT || hasStruck(unit)
                ? Geometry.NO_CONTACT
                : share * left / projectile.row().speed();
    }

    /** Whether it could still hit a unit that stays where it is, directly or by its splash or chain. */
    boolean mayYetHit(Unit unit) {
        ProjectileRow.Flight flight = projectile.row().flight();
        if (!projectile.canHit(unit)) {
            return false;
        }
        if (target != null && (flight == ProjectileRow.Flight.HOMING || flight == ProjectileRow.Flight.CHAIN)) {
            return target.isStanding();
        }
        if (flight == ProjectileRow.Flight.RETURNING && !returning) {
            return true;
        }
        boolean splashesNear = flight != ProjectileRow.Flight.LOBBED
                && projectile.splash() > 0
                && unit.body().distanceTo(x, y) - unit.body().radius() <= rangeLeft() + projectile.splash();
        return splashesNear || secondsToReach(unit) != Geometry.NO_CONTACT;
    }

    void launch(Projectile fired, Unit owner, DamageSource cause) {
        projectile = fired;
        load.reset(owner, cause).reach(Blow.Reach.SHOT);
        target = null;
        onEnd = null;
        x = owner.body().x();
        y = owner.body().y();
        headingX = owner.body().facingX();
        headingY = owner.body().facingY();
        flown = 0;
        aimedDistance = fired.range();
        launchedOnTick = owner.world().tick();
        released = false;
        returning = false;
        ended = false;
        struck.clear();
        hull.renew(fired.row().health());
    }
    /** Becomes one pellet of a loaded shot, which may be this one. */
    void splitFrom(Shot whole, Projectile.Slant slant) {
        if (whole != this) {
            load.copy(whole.load);
        }
        released = true;
        along(
                whole.headingX * slant.cos() - whole.headingY * slant.sin(),
                whole.headingX * slant.sin() + whole.headingY * slant.cos());
    }

    boolean isReleased() {
        return released;
    }

    /** Fixes what it will do. */
    void release() {
        released = true;
        projectile.addTo(load);
        load.fixBase();
    }

    ShotHealth hull() {
        return hull;
    }

    @Nullable
    Unit target() {
        return target;
    }

    long launchedOnTick() {
        return launchedOnTick;
    }

    double rangeLeft() {
        return (returning ? projectile.lifeRange() : projectile.range()) - flown;
    }
    /** How far its speed takes it in the current tick. */
    double stride() {
        return projectile.row().speed() * Clock.span(owner().world().timeScale().elapsed(owner().team()));
    }

    void fly(double meters) {
        x += headingX * meters;
        y += headingY * meters;
        flown += meters;
    }

    boolean isReturning() {
        return returning;
    }

    void turnBack() {
        returning = true;
        struck.clear();
    }

    boolean hasStruck(Unit unit) {
        return struck.get(unit.index());
    }

    Blow strike(Unit victim) {
        struck.set(victim.index());
        return victim.world().blows().deliver(load, victim).along(headingX, headingY);
    }

    void end() {
        if (!ended && onEnd != null) {
            onEnd.run();
        }
        ended = true;
    }

    boolean hasEnded() {
        return ended;
    }
}
