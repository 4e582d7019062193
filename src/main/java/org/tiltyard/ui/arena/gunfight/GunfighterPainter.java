package org.tiltyard.ui.arena.gunfight;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.GunfighterMovement;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.styles.gunfight.terms.Range;
import org.tiltyard.ui.arena.Figure;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.StylePainter;
import org.tiltyard.ui.arena.art.Build;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Wardrobe;
import org.tiltyard.ui.widgets.Palette;

/** Gunfighters from above. A turn is played in an instant, so its moves and shots stay on show until the next. */
public final class GunfighterPainter implements StylePainter {
    /** A street is long, so a figure is drawn larger than life where it would be a speck. */
    private static final double FEWEST_PIXELS = 12;
    /** The share of a turn's time on show that its moves take. */
    private static final double MOVING = 0.25;

    /** A turn passes much faster than the match time that it stands for, so its sparks and numbers age as if it took this many. */
    private static final double SECONDS_ON_SHOW = 4;

    /** They age no further, so that the numbers can be read until the next turn. */
    private static final double OLDEST = 0.6;

    @Override
    public boolean paints(Unit unit) {
        return unit instanceof Gunfighter;
    }

    @Override
    public void scenery(Shown shown) {
        if (shown.selected().orElse(null) instanceof Gunfighter fighter && fighter.isStanding()) {
            rangeBands(shown, fighter);
        }
    }

    @Override
    public Wardrobe.Wish wishOf(Unit unit) {
        return new Wardrobe.Wish(
                ((Gunfighter) unit).spec().character().mounted() ? Build.RIDER : Build.GUNSLINGER, null);
    }

    @Override
    public Spot spotOf(Shown shown, Unit unit) {
        GunfighterMovement movement = ((Gunfighter) unit).movement();
        Point2D at = new Point2D(movement.fromX(), movement.fromY())
                .interpolate(new Point2D(unit.body().x(), unit.body().y()), progressOf(shown) / MOVING);
        return Spot.of(shown.pen(), unit.body(), at.getX(), at.getY(), 0, FEWEST_PIXELS);
    }

    @Override
    public void under(Shown shown, Unit unit) {
        Gunfighter fighter = (Gunfighter) unit;
        Pen pen = shown.pen();
        Body body = unit.body();
        GunfighterMovement movement = fighter.movement();
        if (movement.pace() != Pace.STILL) {
            Color faint = Palette.faded(Palette.of(unit.team()), 0.55);
            pen.dashed(() -> pen.line(movement.fromX(), movement.fromY(), body.x(), body.y(), faint, 1.5));
            pen.disc(movement.fromX(), movement.fromY(), 3 / pen.scale(), faint);
        }
        if (!unit.isStanding() && progressOf(shown) < ShotTracks.lastHitOn(shown, unit)) {
            // The shot that fells it is still on its way.
            body(shown, unit);
        } else if (!unit.isStanding() && pen.sees(body.x(), body.y(), 0)) {
            Spot spot = shown.spotOf(unit);
            new Figure(shown, unit).paintFallen(1);
            shown.labels().name(fighter.title() + ", " + fighter.activity(), spot.box(), Color.LIGHTGRAY, false);
        }
    }

    @Override
    public void body(Shown shown, Unit unit) {
        Gun gun = ((Gunfighter) unit).loadout().inHand();
        Figure figure = new Figure(shown, unit);
        if (gun == null) {
            figure.paint();
        } else if (gun.row().kind() == WeaponRow.Kind.LONG_ARM) {
            figure.paint(Prop.RIFLE, 0, 0.4, 1.9);
        } else {
            figure.paint(Prop.PISTOL, 0, 0.8, 1);
        }
    }

    @Override
    public void over(Shown shown, Unit unit) {
        Gunfighter fighter = (Gunfighter) unit;
        String words = Stream.of(fighter.isControlled() ? "YOU" : "", fighter.aim() > 0 ? "aim +" + fighter.aim() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        if (!words.isEmpty() && shown.pen().sees(unit.body().x(), unit.body().y(), 0)) {
            Spot spot = shown.spotOf(unit);
            shown.labels().word(unit, words, spot.x(), spot.top() - 19, Palette.GOLD, 1);
        }
    }

    @Override
    public void foreground(Shown shown) {
        ShotTracks.paint(shown, progressOf(shown));
    }

    @Override
    public boolean drawsSigns() {
        return false;
    }

    /** A wound shows when its shot arrives, and not when the turn begins. */
    @Override
    public double ageOf(Shown shown, Event event) {
        return event.tick() == shown.world().tick()
                ? Math.min(OLDEST, (progressOf(shown) - ShotTracks.arrivalOf(shown, event)) * SECONDS_ON_SHOW)
                : StylePainter.super.ageOf(shown, event);
    }

    @Override
    public String status(Shown shown) {
        long turn = shown.world().tick();
        return Gunfight.in(shown.world())
                .map(gunfight -> turn == 0 ? "Before the first turn" : "Turn " + turn)
                .orElse("");
    }

    private static void rangeBands(Shown shown, Gunfighter fighter) {
        Gun gun = fighter.loadout().inHand();
        Body body = fighter.body();
        Color colour = Palette.of(fighter.team());
        double square = fighter.rules().square();
        if (gun == null) {
            shown.pen()
                    .dashedRing(
                            body.x(), body.y(), fighter.rules().brawl().reach() * square, Palette.faded(colour, 0.5));
            return;
        }
        for (Range band : Range.values()) {
            int end = gun.row().range().endOf(band);
            double meters = end * square;

            shown.pen().ring(body.x(), body.y(), meters, Palette.faded(colour, 0.4), 1);
            double angle = Math.atan2(body.facingY(), body.facingX())
                    + Math.min(1, 45 / (meters * shown.pen().scale()));
            shown.pen()
                    .word(
                            Names.of(band) + ", " + end + " sq",
                            body.x() + meters * Math.cos(angle),
                            body.y() + meters * Math.sin(angle),
                            0,
                            10,
                            shown.palette().faint());
        }
    }

    /** From 0 to 1 while a turn is on show. At the turn's very start, where a step leaves it, it is shown complete. */
    private static double progressOf(Shown shown) {
        double share = (shown.seconds() - shown.world().seconds())
                / shown.world().clock().secondsAt(1);
        return share <= 0 ? 1 : Math.min(1, share);
    }
}
