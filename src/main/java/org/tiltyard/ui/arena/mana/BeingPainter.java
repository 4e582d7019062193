package org.tiltyard.ui.arena.mana;

import javafx.scene.paint.Color;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.mana.Attack;
import org.tiltyard.styles.mana.AttackTimers;
import org.tiltyard.styles.mana.Being;
import org.tiltyard.ui.arena.Figure;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Signs;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.art.Build;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Wardrobe.Wish;
import org.tiltyard.ui.widgets.Palette;

/** A monster is a blob and a character a person with a blade. The attack under way is named over each. */
public final class BeingPainter implements StylePainter {
    private static final double STRIKE_SECONDS = 0.25;
    /** A hit from further than this, in meters between bodies, is drawn as a streak and not as a cut. */
    private static final double ARMS_LENGTH = 1.5;

    private static final double LEAST_RADIUS_PIXELS = 7;

    @Override
    public boolean paints(Unit unit) {
        return unit instanceof Being;
    }

    @Override
    public Wish wishOf(Unit unit) {
        return new Wish(((Being) unit).spec().isMonster() ? Build.BLOB : Build.PERSON, null);
    }

    @Override
    public Spot spotOf(Shown shown, Unit unit) {
        Body body = unit.body();
        return Spot.of(shown.pen(), body, body.x(), body.y(), body.height(), LEAST_RADIUS_PIXELS);
    }

    @Override
    public void under(Shown shown, Unit unit) {
        Body body = unit.body();
        if (!unit.isStanding()) {
            new Figure(shown, unit).paintRemains();
        } else if (shown.isSelected(unit) || shown.options().reach().get()) {
            ((Being) unit)
                    .spec()
                    .attacks()
                    .forEach(attack -> shown.pen()
                            .dashedRing(
                                    body.x(), body.y(), attack.reach(), Palette.faded(Palette.of(unit.team()), 0.5)));
        }
    }

    @Override
    public void body(Shown shown, Unit unit) {
        Being being = (Being) unit;
        Attack attack = being.timers().current();
        double woundUp = attack != null && being.timers().isWarmingUp()
                ? (double) being.timers().sinceStart() / Math.max(1, attack.warmUp())
                : 0;
        double strikeLeft = shown.latestBy(unit, EventType.HIT, STRIKE_SECONDS)
                .or(() -> shown.latestBy(unit, EventType.MISS, STRIKE_SECONDS))
                .map(event -> 1 - shown.ageOf(event) / STRIKE_SECONDS)
                .orElse(0.0);
        if (woundUp > 0 && shown.isDetailed(unit)) {
            Signs.windUp(shown, unit, woundUp, Palette.GOLD);
        }
        new Figure(shown, unit)
                .attacking(woundUp, strikeLeft)
                .paint(being.spec().isMonster() ? null : Prop.SWORD, 0.4 + 1.2 * woundUp - 1.4 * strikeLeft, 0.7, 1.7);
    }

    @Override
    public void over(Shown shown, Unit unit) {
        AttackTimers timers = ((Being) unit).timers();
        Attack attack = timers.current();
        if (attack != null
                && timers.isWarmingUp()
                && shown.isDetailed(unit)
                && shown.pen().sees(unit.body().x(), unit.body().y(), 0)) {
            Spot spot = shown.spotOf(unit);
            shown.labels().word(unit, attack.name(), spot.x(), spot.top() - 19, Color.WHITE, 0.9);
        }
    }

    @Override
    public void event(Shown shown, Event event, double age) {
        boolean blow = event.type().equals(EventType.HIT) || event.type().equals(EventType.MISS);
        if (blow && age < STRIKE_SECONDS && event.source() instanceof Being && shown.isDetailed(event.source())) {
            Body from = event.source().body();
            Body to = event.target().body();
            Color team = Palette.of(event.source().team());
            double left = 1 - age / STRIKE_SECONDS;
            if (from.gapTo(to) > ARMS_LENGTH) {
                Signs.thrust(shown, from, from.distanceTo(to), team, left);
            } else {
                Signs.strike(
                        shown,
                        from,
                        from.distanceTo(to),
                        Math.atan2(to.y() - from.y(), to.x() - from.x()) + 0.8,
                        -1.6,
                        team,
                        left);
            }
        }
    }
}
