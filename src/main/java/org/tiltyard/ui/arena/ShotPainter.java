package org.tiltyard.ui.arena;

import javafx.scene.paint.Color;
import org.tiltyard.sim.shots.Shot;
import org.tiltyard.ui.widgets.Palette;

/** Projectiles, by their row's look. */
final class ShotPainter {
    private static final Color KNIFE = Color.web("#ff9f43");
    private static final Color BOLT = Color.web("#8fd0ff");

    private ShotPainter() {}

    static void paint(Shown shown, Shot shot) {
        Pen pen = shown.pen();
        double angle = Math.atan2(shot.headingY(), shot.headingX());
        double radius = Math.max(shot.projectile().radius(), 3 / pen.scale());
        switch (shot.projectile().row().look()) {
            case ARROW ->
                pen.ray(shot.x(), shot.y(), angle, -0.5, 0.1, shown.palette().steel(), 1.5);
            case KNIFE -> star(pen, shot, angle, radius, KNIFE);
            case BOLT -> star(pen, shot, angle, 1.4 * radius, BOLT);
            case GOLD_BOLT -> star(pen, shot, angle, 2 * radius, Palette.GOLD);
            case WAVE -> wave(pen, shot, angle, radius);
        }
    }

    private static void star(Pen pen, Shot shot, double angle, double radius, Color colour) {
        pen.ray(shot.x(), shot.y(), angle, -4 * radius, 0, Palette.faded(colour, 0.35), 2);
        pen.star(shot.x(), shot.y(), radius, colour);
    }

    private static void wave(Pen pen, Shot shot, double angle, double radius) {
        for (int echo = 0; echo < 3; echo++) {
            double behind = radius * (0.4 + 0.5 * echo);
            pen.curve(
                    shot.x() - shot.headingX() * behind,
                    shot.y() - shot.headingY() * behind,
                    1.3 * radius,
                    angle - 1,
                    2,
                    Palette.faded(BOLT, 1 - 0.35 * echo),
                    4 - echo);
        }
    }
}
