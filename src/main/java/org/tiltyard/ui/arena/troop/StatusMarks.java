package org.tiltyard.ui.arena.troop;

import java.util.function.DoubleConsumer;
import javafx.scene.paint.Color;
import org.tiltyard.rules.troop.unit.Troop;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.EffectRow;
import org.tiltyard.sim.Vitals;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.widgets.Palette;

/** A troop's bars, and the signs of its effects. */
final class StatusMarks {
    private StatusMarks() {}

    static void paint(Shown shown, Troop troop) {
        Pen pen = shown.pen();
        Body body = troop.body();
        Vitals vitals = troop.vitals();
        troop.effects()
                .active()
                .forEach(affliction -> effect(shown, body, affliction.effect().look()));
        if (troop.readiness().isDeploying() && troop.numbers().deployTime() > 0) {
            double left = Math.min(
                    1,
                    Clock.seconds(troop.readiness().deployTimeLeft())
                            / troop.numbers().deployTime());
            pen.curve(
                    body.x(),
                    body.y(),
                    body.radius() + 0.12,
                    -Math.PI / 2,
                    2 * Math.PI * left,
                    shown.palette().ink(),
                    2);
        } else if (troop.readiness().isAsleep()) {
            pen.word(
                    "z z",
                    body.x(),
                    body.y(),
                    pen.pixelsOver(body, 2),
                    12,
                    shown.palette().faint());
        }
        if (troop.enchantment().isActive()) {
            pen.ring(
                    body.x(),
                    body.y(),
                    body.radius() + 0.14,
                    Palette.SPECIAL,
                    1.5 + troop.enchantment().attacks() % 4);
        }
        if (vitals.healthShare() < 1 || vitals.maxShield() > 0 || shown.isSelected(troop)) {
            pen.barOver(body, 0, vitals.healthShare(), Palette.of(troop.team()));
        }
        if (vitals.shield() > 0) {
            pen.barOver(
                    body,
                    1,
                    vitals.shield() / vitals.maxShield(),
                    shown.palette().steel());
        }
    }

    static Color colourOf(EffectRow.Look look) {
        return switch (look) {
            case STARS -> Palette.GOLD;
            case ICE, FROST -> Color.LIGHTSKYBLUE;
            case NET -> Color.BURLYWOOD;
            case FLAMES -> Color.HOTPINK;
            case HEX -> Color.MEDIUMORCHID;
        };
    }

    private static void effect(Shown shown, Body body, EffectRow.Look look) {
        Pen pen = shown.pen();
        Color colour = colourOf(look);
        double x = body.x();
        double y = body.y();
        double radius = body.radius();
        double time = shown.seconds();
        switch (look) {
            case STARS ->
                around(
                        3,
                        6 * time,
                        angle -> pen.star(x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, 0.22, colour));
            case ICE -> TroopFigure.block(pen, x, y, 1.15 * radius, Palette.faded(colour, 0.6));
            case FROST -> {
                pen.disc(x, y, radius, Palette.faded(colour, 0.35));
                around(6, 0, angle -> pen.ray(x, y, angle, 0.8 * radius, radius + 0.2, colour, 2));
            }
            case NET ->
                around(
                        5,
                        0,
                        angle -> pen.line(
                                x + Math.cos(angle) * radius,
                                y + Math.sin(angle) * radius,
                                x + Math.cos(angle + 2.5) * radius,
                                y + Math.sin(angle + 2.5) * radius,
                                colour,
                                1.5));
            case FLAMES ->
                around(
                        9,
                        time,
                        angle -> pen.ray(
                                x,
                                y,
                                angle,
                                radius,
                                radius + 0.18 + 0.1 * Math.sin(12 * time + 4 * angle),
                                colour,
                                2.5));
            case HEX -> around(3, -2 * time, angle -> pen.curve(x, y, radius + 0.2, angle, 1.2, colour, 3));
        }
    }

    private static void around(int count, double from, DoubleConsumer mark) {
        for (int index = 0; index < count; index++) {
            mark.accept(from + 2 * Math.PI * index / count);
        }
    }
}
