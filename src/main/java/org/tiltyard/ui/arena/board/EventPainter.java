package org.tiltyard.ui.arena.board;

import javafx.scene.paint.Color;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Sprite;
import org.tiltyard.ui.widgets.Palette;

/** The sparks, dust, damage and words that come of any style's events. */
final class EventPainter {
    private static final double SECONDS_SHOWN = 1.1;
    private static final double SPARK_SECONDS = 0.16;
    private static final double DUST_SECONDS = 0.5;
    private static final int PUFFS = 7;

    /** In a busy fight, a blow has a number only if it takes this share of a unit's health, or hits a building. */
    private static final double NOTABLE_SHARE = 0.2;

    private static final double RISE = 16;
    private static final Color HEALED = Color.web("#7be8ae");
    private static final Color ABSORBED = Color.web("#b9c4d6");

    private EventPainter() {}

    static void paint(Shown shown, Event event) {
        Unit target = event.target();
        double age = shown.ageOf(event);
        if (age < 0
                || age > SECONDS_SHOWN
                || !shown.isDetailed(target)
                || !shown.pen()
                        .sees(
                                target.body().x(),
                                target.body().y(),
                                target.body().radius())) {
            return;
        }
        Spot spot = shown.spotOf(target);
        if (event.type().equals(EventType.HIT)) {
            double taken = event.damage() + event.absorbed();
            double weight = Geometry.clamp(4 * taken / target.vitals().maxHealth(), 0, 1);
            spark(shown, event, spot, weight, age / SPARK_SECONDS);
            if (shown.showsAllOf(target)
                    || target.body().isBuilding()
                    || taken >= NOTABLE_SHARE * target.vitals().maxHealth()) {
                number(
                        shown,
                        event,
                        spot,
                        Numbers.rounded(taken, taken < 1 ? 1 : 0),
                        weight,
                        event.absorbed() > 0 ? ABSORBED : Color.WHITE);
            }
        } else if (event.type().equals(EventType.HEAL)) {
            if (shown.showsAllOf(target)) {
                number(shown, event, spot, "+" + Numbers.rounded(event.amount(), 0), 0, HEALED);
            }
        } else if (event.type().equals(EventType.DEATH)) {
            dust(shown, target.body(), age / DUST_SECONDS);
        } else if (!event.type().word().isEmpty() && isAmongTheLatestWords(shown, event)) {
            shown.labels()
                    .word(
                            event,
                            event.type().word(),
                            spot.x(),
                            spot.top() - 24 - riseAt(age),
                            event.type().equals(EventType.MISS) ? ABSORBED : Palette.GOLD,
                            opacityAt(age));
        }
    }

    /** A unit shows only its latest words, and each of those once. Older ones would heap up in a melee. */
    @SuppressWarnings("ReferenceEquality") // Two events of one tick can be equal, and only one is to be shown.
    private static boolean isAmongTheLatestWords(Shown shown, Event event) {
        return shown.latestWordOn(event.target(), SECONDS_SHOWN)
                        .filter(newest -> newest.tick() == event.tick())
                        .isPresent()
                && shown.latestOn(event.target(), event.type(), SECONDS_SHOWN)
                        .filter(newest -> newest == event)
                        .isPresent();
    }

    /** A number leaves on the side away from the attacker, and is larger for a heavier blow. */
    private static void number(Shown shown, Event event, Spot spot, String text, double weight, Color colour) {
        double age = shown.ageOf(event);
        double side = shown.spotOf(event.source()).x() > spot.x() ? -1 : 1;
        double size = Math.rint(Geometry.clamp(0.7 * spot.radius(), 10, 15) * (1 + 0.3 * weight));
        shown.labels()
                .number(
                        event,
                        text,
                        spot.x() + side * (spot.radius() + 0.35 * size * text.length() + 4),
                        spot.y() - 0.3 * spot.radius() - riseAt(age),
                        size,
                        colour,
                        opacityAt(age));
    }

    private static double riseAt(double age) {
        return RISE * (1 - Math.pow(1 - age / SECONDS_SHOWN, 4));
    }

    private static double opacityAt(double age) {
        return Math.min(1, 4 * (1 - age / SECONDS_SHOWN));
    }

    private static void spark(Shown shown, Event event, Spot spot, double weight, double progress) {
        if (progress < 1) {
            Spot source = shown.spotOf(event.source());
            Spot point = spot.moved(Math.atan2(source.y() - spot.y(), source.x() - spot.x()), 0.75);
            double size = 0.5 + Math.sin(Math.PI * progress) / 2;
            Sprite.of(Prop.BURST, Palette.GOLD)
                    .draw(
                            shown.graphics(),
                            point.x(),
                            point.y(),
                            Math.min(spot.radius(), 30) * (0.45 + 0.3 * weight),
                            (double) event.tick(),
                            size,
                            size);
        }
    }

    private static void dust(Shown shown, Body body, double progress) {
        for (int puff = 0; progress < 1 && puff < PUFFS; puff++) {
            double angle = 2 * Math.PI * puff / PUFFS;
            double out = body.radius() * (0.7 + Math.sqrt(progress));
            shown.pen()
                    .disc(
                            body.x() + Math.cos(angle) * out,
                            body.y() + 0.4 * body.radius() + 0.5 * Math.sin(angle) * out,
                            0.4 * body.radius() * (1 - progress),
                            Palette.faded(shown.palette().wall().brighter(), 0.8));
        }
    }
}
