package org.tiltyard.ui.arena.troop;

import javafx.scene.paint.Color;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.trigger.Triggers;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopEvents;
import org.tiltyard.ui.arena.Figure;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Signs;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.art.Wardrobe;
import org.tiltyard.ui.widgets.Palette;

/** Troops, buildings and towers. */
public final class TroopPainter implements StylePainter {
    private static final double SECONDS_OF_A_SPARK = 0.3;

    @Override
    public boolean paints(Unit unit) {
        return unit instanceof Troop;
    }

    @Override
    public void scenery(Shown shown) {
        AreaMarks.paint(shown);
    }

    @Override
    public Wardrobe.Wish wishOf(Unit unit) {
        return TroopFigure.wishOf((Troop) unit);
    }

    @Override
    public Spot spotOf(Shown shown, Unit unit) {
        return Spot.of(shown.pen(), unit.body(), unit.body().height() + AbilityMarks.liftOf((Troop) unit));
    }

    @Override
    public void under(Shown shown, Unit unit) {
        Troop troop = (Troop) unit;
        if (!shown.isDetailed(troop)) {
            return;
        }
        if (troop.isStanding()) {
            RangeMarks.paint(shown, troop);
            AbilityMarks.under(shown, troop);
        } else {
            new Figure(shown, troop).paintRemains();
        }
    }

    @Override
    public void body(Shown shown, Unit unit) {
        TroopFigure.paint(shown, (Troop) unit);
    }

    @Override
    public void over(Shown shown, Unit unit) {
        Troop troop = (Troop) unit;
        if (shown.isDetailed(troop)) {
            AbilityMarks.over(shown, troop);
        }
        if (troop.readiness().isAsleep()
                && shown.pen().sees(unit.body().x(), unit.body().y(), 0)) {
            Spot spot = shown.spotOf(troop);
            shown.labels().number(troop, "Zzz", spot.x(), spot.top() - 18, 11, Color.WHITE, 1);
        }
    }

    @Override
    public void event(Shown shown, Event event, double age) {
        if (age > SECONDS_OF_A_SPARK) {
            return;
        }
        Pen pen = shown.pen();
        Body from = event.source().body();
        Body to = event.target().body();
        double left = 1 - age / SECONDS_OF_A_SPARK;
        if (event.type().equals(Shots.CHAIN) || event.type().equals(Triggers.REFLECT)) {
            pen.zigzag(from.x(), from.y(), to.x(), to.y(), Palette.faded(AbilityMarks.LIGHTNING, left), 2.5);
        } else if (event.type().equals(TroopEvents.EMERGE)) {
            pen.ring(to.x(), to.y(), to.radius() * (3 - 2 * left), Palette.faded(AbilityMarks.EARTH, left), 5);
        } else if (event.type().equals(TroopEvents.ATTACK)
                && event.source() instanceof Troop troop
                && shown.isDetailed(troop)
                && !troop.numbers().isRanged()) {
            double angle = Math.atan2(to.y() - from.y(), to.x() - from.x());
            Signs.strike(
                    shown,
                    from,
                    from.radius() + troop.numbers().range(),
                    angle + 0.7,
                    -1.4,
                    Palette.of(troop.team()),
                    left);
        }
    }
}
