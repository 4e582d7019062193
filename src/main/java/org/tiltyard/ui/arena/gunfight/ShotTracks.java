package org.tiltyard.ui.arena.gunfight;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fight.LogEntry;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.ui.arena.Pen;
import org.tiltyard.ui.arena.Shown;
import org.tiltyard.ui.arena.Spot;
import org.tiltyard.ui.widgets.Palette;

/** The last turn's shots and blows, drawn one after another in the order that they were rolled. */
final class ShotTracks {
    private static final Set<Occasion> DRAWN = EnumSet.of(Occasion.HIT, Occasion.MISS, Occasion.JAM, Occasion.BLOW);
    /** The shares of a turn's time on show between which they are played. */
    private static final double FIRST = 0.25;

    private static final double LAST = 0.85;

    private ShotTracks() {}

    static void paint(Shown shown, double progress) {
        List<LogEntry> shots = shotsIn(shown);
        double played = (progress - FIRST) / (LAST - FIRST) * shots.size();
        for (LogEntry shot : shots) {
            if (played > 0) {
                track(shown, shot, Math.min(1, played));
            }
            played--;
        }
    }

    /** The share of the turn at which the shot that caused an event arrives. */
    static double arrivalOf(Shown shown, Event event) {
        boolean missed = event.type().equals(EventType.MISS);
        if (!missed && !event.type().equals(EventType.HIT)) {
            return lastHitOn(shown, event.target());
        }
        List<Double> arrivals = arrivals(
                shown,
                shot -> shot.fighter().equals(event.source())
                        && shot.target().equals(event.target())
                        && (missed ? shot.occasion() == Occasion.MISS : hits(shot)));
        // One shot can give several wounds, and those left over come with the last.
        return arrivals.isEmpty() ? FIRST : arrivals.get(Math.min(countBefore(shown, event), arrivals.size() - 1));
    }

    /** The share of the turn at which the last shot that hits a unit arrives, or 0 if none does. */
    static double lastHitOn(Shown shown, Unit unit) {
        return arrivals(shown, shot -> shot.target().equals(unit) && hits(shot)).stream()
                .reduce(0.0, Math::max);
    }

    /** How many events of the same kind, between the same two fighters, came before this one in its turn. */
    @SuppressWarnings("ReferenceEquality") // Two events of one turn can be equal.
    private static int countBefore(Shown shown, Event event) {
        return (int) shown.recent().stream()
                .dropWhile(other -> other != event)
                .skip(1)
                .filter(other -> other.tick() == event.tick()
                        && other.type().equals(event.type())
                        && other.source().equals(event.source())
                        && other.target().equals(event.target()))
                .count();
    }

    private static boolean hits(LogEntry shot) {
        return shot.occasion() == Occasion.HIT || shot.occasion() == Occasion.BLOW;
    }

    private static List<Double> arrivals(Shown shown, Predicate<LogEntry> wanted) {
        List<LogEntry> shots = shotsIn(shown);
        return IntStream.range(0, shots.size())
                .filter(place -> wanted.test(shots.get(place)))
                .mapToObj(place -> FIRST + (LAST - FIRST) * (place + 1) / shots.size())
                .toList();
    }

    private static List<LogEntry> shotsIn(Shown shown) {
        List<LogEntry> log = Gunfight.in(shown.world()).map(Gunfight::log).orElse(List.of());
        Deque<LogEntry> shots = new ArrayDeque<>();
        for (int place = log.size() - 1;
                place >= 0 && log.get(place).turn() == shown.world().tick();
                place--) {
            if (DRAWN.contains(log.get(place).occasion())) {
                shots.push(log.get(place));
            }
        }
        return List.copyOf(shots);
    }

    private static void track(Shown shown, LogEntry shot, double flown) {
        Pen pen = shown.pen();
        Point2D from =
                new Point2D(shot.fighter().body().x(), shot.fighter().body().y());
        Point2D target =
                new Point2D(shot.target().body().x(), shot.target().body().y());
        Point2D ahead = target.subtract(from).normalize().multiply(1 / pen.scale());
        if (shot.occasion() == Occasion.JAM) {
            Spot spot = shown.spotOf(shot.fighter());
            shown.labels().word(shot, "JAM", spot.x(), spot.top() - 19, Palette.GOLD, 1);
            return;
        }
        // The roll picks where the line ends, so that the shots of one volley do not lie on each other.
        int roll = requireNonNullElse(shot.roll(), 0);
        boolean missed = shot.occasion() == Occasion.MISS;
        double wide = (roll % 2 == 0 ? 1 : -1) * (missed ? 13 + roll % 11 : roll % 5);
        Point2D start = from.add(ahead.multiply(14));
        Point2D end = start.interpolate(
                target.add(-ahead.getY() * wide, ahead.getX() * wide).add(ahead.multiply(missed ? 24 : -7)), flown);
        Color colour = missed
                ? Palette.faded(Palette.of(shot.fighter().team()), 0.7)
                : shown.palette().legible(Palette.GOLD);
        if (shot.occasion() != Occasion.BLOW) {
            pen.line(start.getX(), start.getY(), end.getX(), end.getY(), colour, missed ? 1 : 1.6);
        }
        pen.star(end.getX(), end.getY(), (missed ? 3 : 7) / pen.scale(), missed ? colour : Palette.DANGER);
    }
}
