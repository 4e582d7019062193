package org.tiltyard.styles.action.bot;

import org.tiltyard.combat.projectile.Zone;
import org.tiltyard.combat.projectile.Zones;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;

/** The harmful zone that was nearest to a bot at one moment. The bot sees a zone late, but knows where it stands itself. */
final class ZoneSense {
    /** Within this many meters of a zone's edge, the next steps would take it in. */
    private static final double NEAR = 0.8;

    private boolean seen;
    private double x;
    private double y;
    private double radius;

    void take(Unit viewer) {
        seen = false;
        Zones zones = viewer.world().mechanismIfAny(Zones.class);
        Body body = viewer.body();
        for (int index = 0; zones != null && index < zones.count(); index++) {
            Zones.Patch patch = zones.get(index);
            Zone zone = patch.zone();
            boolean harmful = !zone.isFriendly()
                    && patch.owner().team() != viewer.team()
                    && zone.layers().hold(body);
            if (harmful
                    && (!seen
                            || body.distanceTo(patch.x(), patch.y())
                                            - zone.row().radius()
                                    < body.distanceTo(x, y) - radius)) {
                seen = true;
                x = patch.x();
                y = patch.y();
                radius = zone.row().radius();
            }
        }
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    boolean covers(Body body) {
        return seen && gapTo(body) <= 0;
    }

    /** Whether a body is at its edge, with a point to go to that lies in the zone or beyond it. */
    boolean liesBefore(Body body, double toX, double toY) {
        if (!seen || covers(body) || gapTo(body) > NEAR) {
            return false;
        }
        return Geometry.contactWithCircle(
                        toX - body.x(), toY - body.y(), x - body.x(), y - body.y(), radius + body.radius())
                <= 1;
    }

    private double gapTo(Body body) {
        return body.distanceTo(x, y) - radius - body.radius();
    }
}
