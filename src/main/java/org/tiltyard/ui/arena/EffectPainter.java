package org.tiltyard.ui.arena;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.tiltyard.combat.status.ActiveEffect;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.trigger.CastSpec;
import org.tiltyard.combat.trigger.Casting;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Sprite;
import org.tiltyard.ui.widgets.Palette;

/** The signs of the effects on a unit of any style. */
public final class EffectPainter {
    private static final int STARS = 3;
    private static final int BUBBLES = 4;
    private static final int MOST_LABELS = 4;

    /** In pixels below a unit, which leaves room for its name. */
    private static final double FIRST_LABEL = 23;

    private static final double LABEL_HEIGHT = 14;

    private EffectPainter() {}

    public static void paint(Shown shown, Unit unit) {
        if (!unit.effects().isEmpty()) {
            Spot spot = shown.spotOf(unit);
            unit.effects()
                    .active()
                    .forEach(active -> effect(shown, spot, active.effect().row().look()));
        }
        if (unit.status().isCasting() && shown.isDetailed(unit)) {
            shown.fight().match().triggers().ifPresent(triggers -> cast(shown, unit, triggers.castingOf(unit)));
        }
    }

    /** Writes each effect's name, stacks and time left under a unit. */
    public static void label(Shown shown, Unit unit) {
        Spot spot = shown.spotOf(unit);
        List<ActiveEffect> effects = unit.effects().active();
        for (int place = 0; place < Math.min(effects.size(), MOST_LABELS); place++) {
            ActiveEffect active = effects.get(place);
            shown.labels()
                    .note(
                            active.inWords(unit.now()),
                            spot.x(),
                            spot.bottom() + FIRST_LABEL + LABEL_HEIGHT * place,
                            colourOf(active.effect().row().look()));
        }
    }

    public static Color colourOf(EffectRow.Look look) {
        return switch (look) {
            case STARS -> Palette.GOLD;
            case ICE, FROST -> Color.web("#b5e8ff");
            case NET -> Color.web("#e8d3a0");
            case FLAMES -> Color.web("#ff6fb0");
            case HEX -> Palette.SPECIAL;
            case BUBBLES -> Color.web("#8fdc5a");
            case FIRE -> Color.web("#ff8c2e");
            case GLOW -> Color.web("#fff1b0");
        };
    }

    private static void cast(Shown shown, Unit unit, Casting casting) {
        CastSpec cast = casting.underWay();
        if (cast != null) {
            Spot spot = shown.spotOf(unit);
            Signs.windUp(shown, unit, casting.progress(), Palette.SPECIAL);
            shown.labels().word(List.of(unit, cast.id()), cast.title(), spot.x(), spot.top() - 22, Palette.SPECIAL, 1);
        }
    }

    private static void effect(Shown shown, Spot spot, EffectRow.Look look) {
        GraphicsContext graphics = shown.graphics();
        Color colour = colourOf(look);
        double time = shown.seconds();
        double radius = spot.radius();
        switch (look) {
            case STARS -> stars(graphics, spot, time);
            case ICE -> Sprite.of(Prop.ICE, colour).draw(graphics, spot.x(), spot.y(), radius);
            case FROST -> Sprite.of(Prop.FROST, colour).draw(graphics, spot.x(), spot.y(), radius);
            case NET -> Sprite.of(Prop.NET, colour).draw(graphics, spot.x(), spot.y(), radius);
            case BUBBLES -> bubbles(graphics, spot, colour, time);
            case GLOW -> glow(graphics, spot, colour, time);
            case FLAMES, FIRE ->
                Sprite.of(Prop.FLAMES, colour)
                        .draw(graphics, spot.x(), spot.y(), radius, 0, 1, 1 + 0.14 * Math.sin(16 * time));
            case HEX ->
                Sprite.of(Prop.HEX, colour)
                        .draw(
                                graphics,
                                spot.x() + 0.8 * radius,
                                spot.y() - radius * (0.55 + 0.1 * Math.sin(4 * time)),
                                Math.max(4, 0.42 * radius));
        }
    }

    private static void bubbles(GraphicsContext graphics, Spot spot, Color colour, double time) {
        for (int bubble = 0; bubble < BUBBLES; bubble++) {
            double risen = (0.8 * time + (double) bubble / BUBBLES) % 1;
            double size = Math.max(3, 0.4 * spot.radius()) * (1 - risen / 2);
            graphics.setFill(Palette.faded(colour, 1 - risen * risen));
            graphics.fillOval(
                    spot.x() + spot.radius() * Math.cos(2.4 * bubble) - size / 2,
                    spot.y() + spot.radius() * (0.4 - 1.8 * risen),
                    size,
                    size);
        }
    }

    private static void glow(GraphicsContext graphics, Spot spot, Color colour, double time) {
        double radius = spot.radius() * (1.3 + 0.06 * Math.sin(5 * time));
        graphics.setStroke(Palette.faded(colour, 0.8));
        graphics.setLineWidth(2);
        graphics.strokeOval(spot.x() - radius, spot.y() - radius, 2 * radius, 2 * radius);
    }

    private static void stars(GraphicsContext graphics, Spot spot, double time) {
        for (int star = 0; star < STARS; star++) {
            double angle = 6 * time + 2 * Math.PI * star / STARS;
            Sprite.of(Prop.STAR, Palette.GOLD)
                    .draw(
                            graphics,
                            spot.x() + 0.85 * spot.radius() * Math.cos(angle),
                            spot.y() + spot.radius() * (0.25 * Math.sin(angle) - 0.7),
                            Math.max(3.5, 0.3 * spot.radius()));
        }
    }
}
