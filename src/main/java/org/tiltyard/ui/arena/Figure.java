package org.tiltyard.ui.arena;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.arena.art.Look;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Sprite;
import org.tiltyard.ui.widgets.Palette;

/** A unit's figure and weapon, in any style. It is as large as the unit's body, rocks as it walks, and gives under a blow. */
public final class Figure {
    private static final double FLASH_SECONDS = 0.07;
    private static final double RECOIL_SECONDS = 0.28;
    /** A step covers this many radii, so a large body plods where a small one scurries. */
    private static final double STRIDE = 1.5;

    private final Shown shown;
    private final Unit unit;
    private final Look look;
    private Spot spot;
    private double tilt;
    private double height = 1;
    private double opacity = 1;
    private Sprite.Finish finish = Sprite.Finish.PLAIN;

    public Figure(Shown shown, Unit unit) {
        this.shown = shown;
        this.unit = unit;
        look = shown.roster().lookOf(unit);
        spot = shown.spotOf(unit);
    }

    /** Puts its weight forward by some radii, or back when they are negative. */
    public Figure leaning(double radii) {
        if (!unit.body().isBuilding()) {
            spot = spot.moved(spot.facing(), 0.6 * radii);
            tilt += 0.45 * radii * Math.cos(spot.facing());
        }
        return this;
    }

    /** Below 1 it crouches and spreads, and above 1 it stretches. */
    public Figure stretched(double share) {
        height *= share;
        return this;
    }

    /** Draws back through a wind-up, and throws its weight into the strike. Each share runs from 0 to 1. */
    public Figure attacking(double woundUp, double strikeLeft) {
        return leaning(0.7 * strikeLeft * strikeLeft - 0.35 * woundUp).stretched(1 - 0.1 * woundUp + 0.06 * strikeLeft);
    }

    public Figure swaying(double radians) {
        tilt += radians;
        return this;
    }

    public Figure faded(double share) {
        opacity *= share;
        return this;
    }

    public void paint() {
        paint(null, 0, 0, 0);
    }

    /**
     * @param angle the weapon's, in radians to the right of the unit's facing
     * @param hand how far out it is held, in radii
     * @param length in radii
     */
    public void paint(@Nullable Prop weapon, double angle, double hand, double length) {
        shown.latestOn(unit, EventType.HIT, RECOIL_SECONDS).ifPresent(this::recoil);
        GraphicsContext graphics = shown.graphics();
        graphics.setGlobalAlpha(opacity);
        if (shown.isDetailed(unit)) {
            Sprite.of(Prop.SHADOW, Color.BLACK).stamp(graphics, spot.x(), spot.y() + spot.lift(), spot.radius());
            boolean behind = Math.sin(spot.facing() + angle) < -0.3;
            if (weapon != null && behind) {
                weapon(weapon, angle, hand, length);
            }
            walk();
            body();
            if (weapon != null && !behind) {
                weapon(weapon, angle, hand, length);
            }
        } else {
            sprite().stamp(graphics, spot.x(), spot.y(), spot.radius());
        }
        graphics.setGlobalAlpha(1);
    }

    /** It topples backward as {@code sunk} runs from 0 to 1. A building leaves rubble. */
    public void paintFallen(double sunk) {
        if (opacity <= 0) {
            return;
        }
        GraphicsContext graphics = shown.graphics();
        graphics.setGlobalAlpha(opacity * (1 - 0.45 * sunk));
        if (unit.body().isBuilding()) {
            Sprite.of(Prop.RUBBLE, Color.BLACK).draw(graphics, spot.x(), spot.y(), spot.radius());
        } else {
            double turn = (spot.facesLeft() ? 1 : -1) * sunk * Math.PI / 2;
            sprite().with(Sprite.Finish.FALLEN)
                    .draw(
                            graphics,
                            spot.x(),
                            spot.y() + 0.3 * sunk * spot.radius(),
                            spot.radius(),
                            turn,
                            1 - 0.3 * sunk,
                            1);
        }
        graphics.setGlobalAlpha(1);
    }

    /** For a style with no rules for the fallen: it topples at once, and fades. Rubble stays for good. */
    public void paintRemains() {
        double age = shown.seconds() - Clock.seconds(unit.fellAt());
        faded(unit.body().isBuilding() ? 1 : Geometry.clamp(1.6 - age, 0, 1))
                .paintFallen(Geometry.clamp(5 * age, 0, 1));
    }

    public void paintGhost() {
        shown.graphics().setGlobalAlpha(0.5);
        sprite().with(Sprite.Finish.GHOST).stamp(shown.graphics(), spot.x(), spot.y(), spot.radius());
        shown.graphics().setGlobalAlpha(1);
    }

    /** The more of its health a blow takes, the further it is thrown. */
    private void recoil(Event hit) {
        double age = shown.ageOf(hit);
        double force = Geometry.clamp(0.25 + 4 * hit.damage() / unit.vitals().maxHealth(), 0, 1)
                * Math.pow(1 - age / RECOIL_SECONDS, 2);
        if (age < FLASH_SECONDS) {
            finish = Sprite.Finish.FLASH;
        }
        height *= 1 - (unit.body().isBuilding() ? 0.05 : 0.18) * force;
        if (!unit.body().isBuilding()) {
            Body from = hit.source().body();
            double away = Math.atan2(unit.body().y() - from.y(), unit.body().x() - from.x())
                    + shown.pen().turn();
            spot = spot.moved(away, 0.3 * force);
            tilt += 0.35 * force * Math.cos(away);
        }
    }

    /** The step follows from where it stands, so it needs no memory and is the same after a seek. */
    private void walk() {
        Body body = unit.body();
        if (body.flies()) {
            height *= 1 + 0.07 * Math.sin(11 * shown.seconds() + unit.index());
        } else if (!body.isRooted()) {
            double walked = body.x() - unit.postX() + 0.7 * (body.y() - unit.postY());
            double step = Math.sin(Math.PI * walked / (STRIDE * Math.max(body.radius(), Geometry.HAIR)));
            tilt += 0.07 * step;
            height *= 1 - 0.05 * Math.abs(step);
        }
    }

    /** It tilts and stretches about its feet. */
    private void body() {
        if (tilt == 0 && height == 1 && unit.body().isBuilding()) {
            sprite().stamp(shown.graphics(), spot.x(), spot.y(), spot.radius());
            return;
        }
        double up = spot.radius() * height;
        sprite().draw(
                        shown.graphics(),
                        spot.x() + Math.sin(tilt) * up,
                        spot.bottom() - Math.cos(tilt) * up,
                        spot.radius(),
                        tilt,
                        1 / Math.sqrt(height),
                        height);
    }

    private void weapon(Prop weapon, double angle, double hand, double length) {
        double pointing = spot.facing() + angle;
        Spot grip = spot.moved(Math.PI / 2, unit.body().isBuilding() ? 0 : 0.35)
                .moved(spot.facing() + 0.6 * Math.IEEEremainder(angle, 2 * Math.PI), hand);
        Sprite.of(weapon, look.accent())
                .draw(
                        shown.graphics(),
                        grip.x(),
                        grip.y(),
                        length * spot.radius() / 2,
                        pointing,
                        1,
                        Math.cos(pointing) < 0 ? -1 : 1);
    }

    private Sprite sprite() {
        return Sprite.of(look, Palette.of(unit.team()))
                .with(finish)
                .facingLeft(spot.facesLeft() && !unit.body().isBuilding());
    }
}
