package org.tiltyard.ui.arena;

import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.tiltyard.schema.Numbers;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Event;
import org.tiltyard.sim.EventType;
import org.tiltyard.ui.widgets.Palette;

/** The sparks, damage and words that rise from any style's events. */
final class EventPainter {
    static final double SECONDS_SHOWN = 1.1;
    private static final double SPARK_SECONDS = 0.22;
    private static final int SPARKS = 6;

    private EventPainter() {}

    static void paint(Shown shown, Event event, double age) {
        Body body = event.target().body();
        if (age > SECONDS_SHOWN || !shown.pen().sees(body.x(), body.y(), 2)) {
            return;
        }
        if (event.type().equals(EventType.HIT)) {
            sparks(shown.pen(), event, age / SPARK_SECONDS);
            double taken = event.damage() + event.absorbed();
            rise(
                    shown,
                    event,
                    Numbers.rounded(taken, taken < 1 ? 1 : 0),
                    event.absorbed() > 0
                            ? shown.palette().faint()
                            : shown.palette().ink(),
                    age,
                    0);
        } else if (event.type().equals(EventType.HEAL)) {
            rise(shown, event, "+" + Numbers.rounded(event.amount(), 0), Palette.STAMINA, age, 0);
        } else if (!event.type().word().isEmpty()) {
            rise(shown, event, event.type().word(), Palette.GOLD, age, 1);
        }
    }

    /** Numbers rise beside the unit and words above it, each nudged by its tick so that a flurry stays readable. */
    private static void rise(Shown shown, Event event, String text, Color colour, double age, int line) {
        if (shown.isCrowded() && !shown.isSelected(event.target())) {
            return;
        }
        Pen pen = shown.pen();
        Body body = event.target().body();
        double progress = age / SECONDS_SHOWN;
        long nudge =
                Math.floorMod(Checksum.mix(event.tick(), event.type().name().length()), 3);
        double aside = line == 0 ? (event.tick() % 2 == 0 ? 1 : -1) * (26 + 6.0 * nudge) : 0;
        double up = line == 0 ? 6 : pen.pixelsOver(body, 2) + 20 + 12 * nudge;
        pen.screen()
                .text(
                        text,
                        pen.screenX(body.x(), body.y()) + aside,
                        pen.screenY(body.x(), body.y()) - up - 34 * progress,
                        line == 0 ? 14 : 11,
                        Palette.faded(colour, 2.5 * (1 - progress)),
                        TextAlignment.CENTER);
    }

    private static void sparks(Pen pen, Event event, double progress) {
        Body body = event.target().body();
        for (int spark = 0; progress < 1 && spark < SPARKS; spark++) {
            double angle = event.tick() + 2 * Math.PI * spark / SPARKS;
            double from = body.radius() + 0.4 * progress;
            pen.ray(body.x(), body.y(), angle, from, from + 0.18, Palette.faded(Palette.GOLD, 1 - progress), 1.5);
        }
    }
}
