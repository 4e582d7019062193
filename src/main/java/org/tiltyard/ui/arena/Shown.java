package org.tiltyard.ui.arena;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.ui.arena.labels.Labels;
import org.tiltyard.ui.model.fight.Fight;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.ViewOptions;

/**
 * One frame of one fight, as a painter needs it.
 *
 * @param seconds the match time on show, which runs on between ticks
 * @param recent the events that may still be visible, newest first
 * @param labels takes the bars and words, which are drawn last and step aside from each other
 */
public record Shown(
        Pen pen,
        Fight fight,
        ViewOptions options,
        int selectedIndex,
        double seconds,
        List<Event> recent,
        Roster roster,
        Labels labels) {
    /** Past this many units, painters leave out what only clutters a crowd. */
    private static final int CROWD = 60;

    /** Past this many, the marks that say nothing new are left out, such as a standing aura or the number of a scratch. */
    private static final int BUSY = 12;

    public World world() {
        return fight.world();
    }

    public Palette palette() {
        return options.palette();
    }

    public GraphicsContext graphics() {
        return pen.screen().graphics();
    }

    public Optional<Unit> selected() {
        return fight.unit(selectedIndex);
    }

    public boolean isSelected(Unit unit) {
        return unit.index() == selectedIndex;
    }

    public boolean isCrowded() {
        return isCrowded(fight);
    }

    public static boolean isCrowded(Fight fight) {
        return fight.world().crowd().standing().length > CROWD;
    }

    /** Whether even the least of a unit's marks are drawn. In a busy fight, only the selected unit's are. */
    public boolean showsAllOf(Unit unit) {
        return world().crowd().standing().length <= BUSY || isSelected(unit);
    }

    /** Whether a unit is drawn with its weapon, shadow and signs. In a crowd, few are. */
    public boolean isDetailed(Unit unit) {
        return !isCrowded() || isSelected(unit) || unit.body().isBuilding();
    }

    public Spot spotOf(Unit unit) {
        return roster.painterOf(unit).spotOf(this, unit);
    }

    /** It is negative for an event that its style does not show yet. */
    public double ageOf(Event event) {
        return roster.painterOf(event.target()).ageOf(this, event);
    }

    /** The newest event of a type that happened to a unit within some seconds. */
    public Optional<Event> latestOn(Unit unit, EventType type, double within) {
        return latest(
                within, event -> event.target().equals(unit) && event.type().equals(type));
    }

    /** The newest event with a word of its own that happened to a unit within some seconds. */
    public Optional<Event> latestWordOn(Unit unit, double within) {
        return latest(
                within,
                event -> event.target().equals(unit) && !event.type().word().isEmpty());
    }

    /** The newest event of a type that a unit caused within some seconds. */
    public Optional<Event> latestBy(Unit unit, EventType type, double within) {
        return latest(
                within, event -> event.source().equals(unit) && event.type().equals(type));
    }

    private Optional<Event> latest(double within, Predicate<Event> wanted) {
        for (Event event : recent) {
            // A style may show the events of the last tick in an order of its own.
            if (event.tick() < world().tick() && seconds - event.time() >= within) {
                break;
            }
            if (wanted.test(event) && ageOf(event) >= 0 && ageOf(event) < within) {
                return Optional.of(event);
            }
        }
        return Optional.empty();
    }
}
