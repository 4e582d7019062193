package org.tiltyard.ui.arena.troop;

import javafx.scene.paint.Color;
import org.tiltyard.combat.projectile.Splashes;
import org.tiltyard.combat.projectile.Zone;
import org.tiltyard.combat.projectile.Zones;
import org.tiltyard.ui.arena.EffectPainter;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.widgets.Palette;

/** Zones and splashes, of whatever style. */
final class AreaMarks {
    private static final Color POISON = Color.web("#b5c92e");
    private static final double SECONDS_OF_A_SPLASH = 0.35;

    private AreaMarks() {}

    static void paint(Shown shown) {
        Pen pen = shown.pen();
        Zones.in(shown.world()).forEach(patch -> zone(pen, patch));
        for (Splashes.Burst burst : Splashes.recentIn(shown.world())) {
            double left = 1 - (shown.seconds() - burst.time()) / SECONDS_OF_A_SPLASH;
            if (left > 0) {
                pen.disc(burst.x(), burst.y(), burst.radius(), Palette.faded(Palette.of(burst.team()), 0.25 * left));
                pen.ring(burst.x(), burst.y(), burst.radius(), Palette.faded(Palette.of(burst.team()), left), 1.5);
            }
        }
    }

    private static void zone(Pen pen, Zones.Patch patch) {
        Zone zone = patch.zone();
        double radius = zone.row().radius();
        Color colour = colourOf(zone);
        double left = 1 - (double) patch.age() / Math.max(1, zone.duration());
        pen.disc(patch.x(), patch.y(), radius, Palette.faded(colour, 0.14));
        pen.curve(patch.x(), patch.y(), radius, -Math.PI / 2, 2 * Math.PI * left, Palette.faded(colour, 0.7), 1.5);
    }

    private static Color colourOf(Zone zone) {
        if (zone.row().perSecond() == 0 && !zone.effects().isEmpty()) {
            return EffectPainter.colourOf(zone.effects().get(0).effect().row().look());
        }
        return zone.isFriendly() ? Palette.STAMINA : POISON;
    }
}
