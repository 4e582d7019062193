package org.tiltyard.ui.arena.troop;

import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.troop.abilities.BuffAllyHandler;
import org.tiltyard.styles.troop.abilities.ChargeHandler;
import org.tiltyard.styles.troop.abilities.DashHandler;
import org.tiltyard.styles.troop.abilities.HidingHandler;
import org.tiltyard.styles.troop.abilities.HookHandler;
import org.tiltyard.styles.troop.abilities.RampHandler;
import org.tiltyard.styles.troop.abilities.RangedAttackHandler;
import org.tiltyard.styles.troop.abilities.TunnelHandler;
import org.tiltyard.styles.troop.abilities.TunnelPath;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.widgets.Palette;

/** What makes each ability recognisable. Stealth needs no mark, since whatever cannot be targeted is drawn faded. */
final class AbilityMarks {
    static final Color LIGHTNING = Color.web("#5cc8ff");
    static final Color EARTH = Color.web("#9a7448");
    private static final Color BEAM = Color.web("#ff9f43");
    private static final double METERS_BETWEEN_MOUNDS = 0.5;
    private static final int MOUNDS = 16;
    private static final double HEIGHT_OF_A_LEAP = 3;

    private AbilityMarks() {}

    static void under(Shown shown, Troop troop) {
        Pen pen = shown.pen();
        Body body = troop.body();
        for (Ability<?> ability : troop.abilities()) {
            if (ability instanceof ChargeHandler charge && charge.share() > 0) {
                charge(pen, body, charge.share());
            } else if (ability instanceof DashHandler dash) {
                dash(pen, troop, dash);
            } else if (ability instanceof TunnelHandler tunnel && tunnel.state() == TunnelHandler.State.TUNNELING) {
                trail(pen, troop, tunnel);
            } else if (ability instanceof HidingHandler) {
                double foot = body.y() + 0.75 * body.radius();
                pen.oval(body.x(), foot, 1.35 * body.radius(), 0.6 * body.radius(), 0, EARTH);
                pen.oval(body.x(), foot, 1.15 * body.radius(), 0.45 * body.radius(), 0, Palette.OUTLINE);
            } else if (ability.row() instanceof AbilityRow.Reflect reflect) {
                double radius = shown.showsAllOf(troop) ? reflect.reflectRadius() : 1.3 * body.radius();
                pen.disc(body.x(), body.y(), radius, Palette.faded(LIGHTNING, 0.08));
                pen.dashedRing(body.x(), body.y(), radius, LIGHTNING);
            }
        }
    }

    static void over(Shown shown, Troop troop) {
        Pen pen = shown.pen();
        Body body = troop.body();
        for (Ability<?> ability : troop.abilities()) {
            if (ability instanceof RampHandler ramp && troop.isEngaged()) {
                beam(pen, body, troop.target(), ramp.stage());
            } else if (ability instanceof HookHandler hook) {
                hook(shown, body, hook);
            } else if (ability instanceof RangedAttackHandler attack) {
                crosshair(pen, attack);
            } else if (ability instanceof BuffAllyHandler buff && shown.showsAllOf(troop)) {
                buff.chosen()
                        .forEach(ally -> pen.line(
                                body.x(), body.y(), ally.body().x(), ally.body().y(), Palette.SPECIAL, 2.5));
            }
        }
    }
    /** How far it has sunk, from 0 to 1. */
    static double depthOf(Troop troop) {
        return troop.abilities().stream()
                .mapToDouble(ability -> ability instanceof HidingHandler hiding ? hiding.depth() : 0)
                .max()
                .orElse(0);
    }
    /** A dash of fixed time is shown as a leap, this many meters up. */
    static double liftOf(Troop troop) {
        for (Ability<?> ability : troop.abilities()) {
            if (ability instanceof DashHandler dash
                    && dash.state() == DashHandler.State.DASHING
                    && dash.row().dashFlightTime() > 0) {
                return HEIGHT_OF_A_LEAP * Math.sin(Math.PI * dash.progress());
            }
        }
        return 0;
    }

    private static void charge(Pen pen, Body body, double share) {
        double back = Math.atan2(-body.facingY(), -body.facingX());
        pen.curve(
                body.x(),
                body.y(),
                body.radius() + 0.12,
                back - Math.PI * share,
                2 * Math.PI * share,
                Palette.STAMINA,
                2);
        if (share >= 1) {
            streaks(pen, body, 1.1, Palette.STAMINA);
        }
    }

    private static void streaks(Pen pen, Body body, double length, Color colour) {
        for (int lane = -1; lane <= 1; lane++) {
            double x = body.x() - body.facingY() * lane * 0.65 * body.radius();
            double y = body.y() + body.facingX() * lane * 0.65 * body.radius();
            double behind = body.radius() + length * (lane == 0 ? 1 : 0.6);
            pen.line(x, y, x - body.facingX() * behind, y - body.facingY() * behind, Palette.faded(colour, 0.7), 2);
        }
    }

    private static void dash(Pen pen, Troop troop, DashHandler dash) {
        Body body = troop.body();
        Unit victim = dash.victim();
        Color team = Palette.of(troop.team());
        if (dash.state() == DashHandler.State.WINDING_UP && victim != null) {
            pen.dashed(() -> pen.line(
                    body.x(), body.y(), victim.body().x(), victim.body().y(), team, 2));
            pen.ring(body.x(), body.y(), body.radius() + 0.8 * (1 - dash.progress()), team, 2);
        } else if (dash.state() == DashHandler.State.DASHING) {
            streaks(pen, body, 2.2, team);
        }
        if (dash.wardsOffBlows()) {
            pen.disc(body.x(), body.y(), 1.4 * body.radius(), Palette.faded(Color.WHITE, 0.5));
        }
    }

    private static void trail(Pen pen, Troop troop, TunnelHandler tunnel) {
        TunnelPath burrow = tunnel.burrow();
        Body body = troop.body();
        Color team = Palette.of(troop.team());
        pen.dashedRing(troop.postX(), troop.postY(), body.radius(), team);
        double newest = Math.floor(tunnel.dug() / METERS_BETWEEN_MOUNDS) * METERS_BETWEEN_MOUNDS;
        for (int mound = 0; burrow != null && mound < MOUNDS && mound * METERS_BETWEEN_MOUNDS <= newest; mound++) {
            double meters = newest - mound * METERS_BETWEEN_MOUNDS;
            pen.disc(
                    burrow.xAfter(meters),
                    burrow.yAfter(meters),
                    0.55 * body.radius(),
                    Palette.faded(EARTH, 1 - (double) mound / MOUNDS));
        }
        pen.disc(body.x(), body.y(), 0.9 * body.radius(), EARTH);
        pen.ring(body.x(), body.y(), 0.9 * body.radius(), team, 2);
    }

    private static void beam(Pen pen, Body body, @Nullable Unit target, int stage) {
        if (target == null || !target.isStanding()) {
            return;
        }
        double width = 1.5 + 2.5 * Math.min(stage, 4);
        pen.line(body.x(), body.y(), target.body().x(), target.body().y(), Palette.faded(BEAM, 0.35), 2.2 * width);
        pen.line(body.x(), body.y(), target.body().x(), target.body().y(), BEAM, width);
    }

    private static void hook(Shown shown, Body body, HookHandler hook) {
        Pen pen = shown.pen();
        Unit victim = hook.victim();
        Color steel = shown.palette().steel();
        if (victim == null || hook.state() == HookHandler.State.IDLE) {
            return;
        }
        Body end = victim.body();
        if (hook.state() == HookHandler.State.WINDING_UP) {
            double whirl = 14 * shown.seconds();
            pen.ray(body.x(), body.y(), whirl, body.radius(), body.radius() + 0.6, Color.BURLYWOOD, 1.5);
            pen.curve(body.x(), body.y(), body.radius() + 0.6, whirl - 0.8, 0.8, steel, 2.5);
        } else {
            pen.line(body.x(), body.y(), end.x(), end.y(), Color.BURLYWOOD, 2);
            pen.curve(
                    end.x(), end.y(), 0.6 * end.radius(), Math.atan2(body.facingY(), body.facingX()) - 1, 4, steel, 3);
        }
    }

    private static void crosshair(Pen pen, RangedAttackHandler attack) {
        Unit victim = attack.victim();
        boolean sure = attack.state() == RangedAttackHandler.State.ATTACK_DELAY;
        if (victim != null && (sure || attack.state() == RangedAttackHandler.State.WINDING_UP)) {
            Body body = victim.body();
            Color colour = Palette.faded(Palette.DANGER, sure ? 1 : 0.55);
            pen.ring(body.x(), body.y(), body.radius() + 0.3, colour, 1.5);
            for (int arm = 0; arm < 4; arm++) {
                pen.ray(body.x(), body.y(), arm * Math.PI / 2, body.radius(), body.radius() + 0.6, colour, 2);
            }
        }
    }
}
