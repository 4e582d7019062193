package org.tiltyard.ui.arena.board;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.arena.EffectPainter;
import org.tiltyard.ui.arena.Figure;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Roster;
import org.tiltyard.ui.arena.ScreenPen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.arena.art.Prop;
import org.tiltyard.ui.arena.art.Sprite;
import org.tiltyard.ui.arena.labels.Labels;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.ViewOptions;

/** The field of one fight, drawn in layers. */
public final class ArenaView extends Drawing {
    private static final int MOST_EVENTS_SHOWN = 120;
    private static final double SECONDS_OF_EVENTS = 2;
    private static final double CLICK_SLACK_PIXELS = 10;
    private static final double POINTER_INSET = 9;
    private static final int MOST_POINTERS = 12;

    private final Camera camera;
    private final ViewOptions options;
    private final Roster roster;
    private final Labels labels = new Labels();
    private @Nullable Fight fight;
    private @Nullable Point2D mouse;

    ArenaView(Camera camera, ViewOptions options, Roster roster) {
        this.camera = camera;
        this.options = options;
        this.roster = roster;
        setMinSize(0, 0);
        addEventHandler(MouseEvent.MOUSE_MOVED, moved -> mouse = new Point2D(moved.getX(), moved.getY()));
        addEventHandler(MouseEvent.MOUSE_EXITED, exited -> mouse = null);
    }

    /** The point on the ground under a pixel of this view. */
    public Point2D groundAt(double x, double y) {
        return camera.groundAt(x - getWidth() / 2, y - getHeight() / 2);
    }

    /** The pixel of this view over a point on the ground. */
    public Point2D pixelAt(double x, double y) {
        return camera.transform(getWidth(), getHeight()).transform(x, y);
    }

    /** The standing unit at a pixel of this view, or near it. */
    Optional<Unit> unitAt(double x, double y) {
        if (fight == null) {
            return Optional.empty();
        }
        Point2D point = groundAt(x, y);
        ToDoubleFunction<Unit> gap = unit ->
                unit.body().distanceTo(point.getX(), point.getY()) - unit.body().radius();
        return Stream.of(fight.world().crowd().standing())
                .filter(unit -> gap.applyAsDouble(unit) * camera.scale() <= CLICK_SLACK_PIXELS)
                .min(Comparator.comparingDouble(gap));
    }

    /** Returns the frame, for drawing more on. */
    Shown draw(Fight shownFight, Optional<Fight> ghost, int selected, double seconds) {
        fight = shownFight;
        GraphicsContext graphics = cleared();
        Affine ground = camera.transform(getWidth(), getHeight());
        Pen pen = new Pen(
                graphics,
                camera.scale(),
                camera.turn(),
                ground,
                new ScreenPen(graphics, options.palette(), getWidth(), getHeight()));
        double from = Math.min(seconds - SECONDS_OF_EVENTS, shownFight.world().seconds());
        Shown shown = new Shown(
                pen,
                shownFight,
                options,
                selected,
                seconds,
                shownFight.eventsSince(from, MOST_EVENTS_SHOWN),
                roster,
                labels);
        labels.startFrame(getWidth(), getHeight());
        shake(shown, ground);
        GroundPainter.paint(shown);
        roster.painters().forEach(painter -> painter.scenery(shown));
        drawUnits(shown);
        ghost.ifPresent(other -> drawGhosts(shown, other));
        drawEvents(shown);
        roster.painters().forEach(painter -> painter.foreground(shown));
        labels.paint(graphics);
        if (shownFight.match().setup().entrants().isEmpty()
                && RoutePainter.routesOf(shownFight).isEmpty()) {
            pen.screen()
                    .text(
                            "Nobody is here. Add a unit with + at the top left, and drag it in.\nOr choose File > Link a game's file.",
                            getWidth() / 2,
                            getHeight() / 2,
                            14,
                            shown.palette().ink(),
                            TextAlignment.CENTER);
        }
        return shown;
    }

    private void shake(Shown shown, Affine ground) {
        double meters = options.shake().get()
                ? roster.painters().stream()
                        .mapToDouble(painter -> painter.shake(shown))
                        .sum()
                : 0;
        ground.appendTranslation(meters * Math.sin(shown.seconds() * 97), meters * Math.cos(shown.seconds() * 71));
    }

    /** Those further down the screen are drawn later, and so stand in front. Flyers are over all. */
    private void drawUnits(Shown shown) {
        Pen pen = shown.pen();
        Map<Boolean, List<Unit>> seen = Stream.of(shown.world().crowd().standing())
                .sorted(Comparator.comparing((Unit unit) -> unit.body().flies())
                        .thenComparingDouble(
                                unit -> pen.screenY(unit.body().x(), unit.body().y())))
                .collect(Collectors.partitioningBy(unit ->
                        pen.sees(unit.body().x(), unit.body().y(), unit.body().radius())));
        List<Unit> inView = seen.getOrDefault(true, List.of());
        List<Unit> outOfView = seen.getOrDefault(false, List.of());
        shown.fight().match().units().stream()
                .filter(unit -> !unit.hasLeaked())
                .forEach(unit -> roster.painterOf(unit).under(shown, unit));
        shown.selected().filter(Unit::isStanding).ifPresent(unit -> drawSelection(shown, shown.spotOf(unit)));
        inView.forEach(unit -> roster.painterOf(unit).body(shown, unit));
        inView.forEach(unit -> EffectPainter.paint(shown, unit));
        Shots.in(shown.world()).forEach(shot -> ShotPainter.paint(shown, shot));
        seen.values()
                .forEach(units -> units.forEach(unit -> roster.painterOf(unit).over(shown, unit)));
        if (outOfView.size() <= MOST_POINTERS) {
            outOfView.forEach(unit -> drawPointer(shown, unit));
        }
        Nameplates.add(
                shown,
                inView,
                mouse == null
                        ? -1
                        : unitAt(mouse.getX(), mouse.getY()).map(Unit::index).orElse(-1));
    }

    private static void drawSelection(Shown shown, Spot spot) {
        double across = 1.15 * spot.radius() + 2;
        GraphicsContext graphics = shown.graphics();
        graphics.setStroke(shown.palette().ink());
        graphics.setLineWidth(1.5);
        graphics.strokeOval(
                spot.x() - across,
                spot.y() + spot.lift() + 0.75 * spot.radius() - 0.36 * across,
                2 * across,
                0.72 * across);
    }

    /** An arrow at the view's edge toward a unit beyond it. */
    private void drawPointer(Shown shown, Unit unit) {
        Spot spot = shown.spotOf(unit);
        double x = Geometry.clamp(spot.x(), POINTER_INSET, getWidth() - POINTER_INSET);
        double y = Geometry.clamp(spot.y(), POINTER_INSET, getHeight() - POINTER_INSET);
        Sprite.of(Prop.POINTER, Palette.of(unit.team()))
                .draw(shown.graphics(), x, y, 6, Math.atan2(spot.y() - y, spot.x() - x), 1, 1);
    }

    /** Each of A's units is pale, and tied to its self in B. One that stands where it does in B shows only in the health bar. */
    private void drawGhosts(Shown shown, Fight other) {
        Shown inA = new Shown(shown.pen(), other, options, -1, shown.seconds(), List.of(), roster, labels);
        for (Unit ghost : other.match().units()) {
            Optional<Unit> twin = shown.fight()
                    .unit(ghost.index())
                    .filter(unit -> unit.isStanding()
                            && unit.spec().row().equals(ghost.spec().row()));
            twin.filter(unit -> unit.vitals().healthShare() != ghost.vitals().healthShare())
                    .ifPresent(unit -> labels.notch(unit, ghost.vitals().healthShare()));
            Body body = ghost.body();
            if (ghost.isStanding()
                    && twin.filter(unit -> unit.body().distanceTo(body) < body.radius() / 10)
                            .isEmpty()) {
                twin.filter(shown::isDetailed)
                        .map(Unit::body)
                        .ifPresent(own -> shown.pen()
                                .dashed(() -> shown.pen()
                                        .line(
                                                own.x(),
                                                own.y(),
                                                body.x(),
                                                body.y(),
                                                Palette.faded(Palette.of(ghost.team()), 0.6),
                                                1)));
                new Figure(inA, ghost).paintGhost();
            }
        }
    }

    /** Oldest first, so that a new number steps aside from those that are already being read. */
    private void drawEvents(Shown shown) {
        for (int place = shown.recent().size() - 1; place >= 0; place--) {
            Event event = shown.recent().get(place);
            roster.painters().forEach(painter -> painter.event(shown, event, shown.ageOf(event)));
            EventPainter.paint(shown, event);
        }
    }
}
