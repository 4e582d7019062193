package org.tiltyard.combat.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.space.Grid;
import org.tiltyard.sim.space.Separation;
import org.tiltyard.sim.space.Terrain;

/** Who is in the match, and who is near whom. No answer depends on whether a grid was used to find it. */
public final class Crowd {
    private static final Unit[] NOBODY = {};

    private final Separation separation;
    private final List<Unit> all = new ArrayList<>();
    private final List<Unit> readOnly = Collections.unmodifiableList(all);
    private final List<Unit> candidates = new ArrayList<>();
    private final Grid<Unit> blue = new Grid<>(NOBODY);
    private final Grid<Unit> red = new Grid<>(NOBODY);
    private final Grid<Unit> everyone = new Grid<>(NOBODY);
    private final List<Unit> rooted = new ArrayList<>();
    private Unit[] standing = NOBODY;
    private boolean rootedIsStale;
    private boolean reshaped;

    Crowd(Terrain terrain) {
        separation = new Separation(terrain);
    }

    /** Every unit that has been in the match, the fallen too, in order of {@link Unit#index()}. */
    public List<Unit> all() {
        return readOnly;
    }

    /** The array is shared, to spare the tick an iterator: read it only. */
    public Unit[] standing() {
        return standing;
    }

    /** The array is shared, to spare the tick an iterator: read it only. */
    public Unit[] standing(Team team) {
        return gridOf(team).units();
    }

    /** The standing buildings and posts of both teams. The list is shared: read it only. */
    public List<Unit> rooted() {
        if (rootedIsStale) {
            rootedIsStale = false;
            rooted.clear();
            for (Unit unit : standing) {
                if (unit.body().isRooted()) {
                    rooted.add(unit);
                }
            }
        }
        return rooted;
    }

    /** Takes note that a body has changed its footing. */
    public void reshaped() {
        rootedIsStale = true;
        reshaped = true;
    }

    /** Whether the rooted bodies may have changed since this was last asked. */
    boolean takeReshaped() {
        boolean was = reshaped;
        reshaped = false;
        return was;
    }

    /** Fills a list with the team's units whose circles touch the given one, in order of index. */
    public void touching(Team team, double x, double y, double radius, List<Unit> found) {
        Grid<Unit> grid = gridOf(team);
        int count = grid.gather(x, y, radius);
        found.clear();
        for (int index = 0; index < count; index++) {
            Unit unit = grid.gathered()[index];
            if (unit.body().distanceTo(x, y) <= radius + unit.body().radius() + Geometry.HAIR) {
                insertInOrder(unit, found);
            }
        }
    }

    /** The nearest wanted unit of a team, edge to edge and no further than a gap. The dice settle a tie. */
    public @Nullable Unit nearest(Unit seeker, Team team, double widestGap, Predicate<Unit> wanted) {
        Body from = seeker.body();
        Grid<Unit> grid = gridOf(team);
        if (!grid.isCrowded()) {
            return nearestAmong(grid.units(), grid.units().length, seeker, null, widestGap, wanted);
        }
        double guess = grid.firstGuess(from.x(), from.y());
        double gap = 2 * guess < widestGap ? guess : widestGap;
        while (true) {
            int count = grid.gather(from.x(), from.y(), gap + from.radius());
            Unit nearest = nearestAmong(grid.gathered(), count, seeker, null, gap, wanted);
            if (nearest != null || gap >= widestGap) {
                return nearest;
            }
            gap = grid.liesWithin(from.x(), from.y(), gap) ? widestGap : Math.min(widestGap, 2 * gap);
        }
    }

    /** As {@link #nearest}, given one wanted unit and its gap. Nobody further can be the nearest, which keeps the search small. */
    public Unit nearestStartingFrom(Unit known, double gap, Unit seeker, Predicate<Unit> wanted) {
        Body from = seeker.body();
        Grid<Unit> grid = gridOf(known.team());
        int count = grid.gather(from.x(), from.y(), gap + from.radius());
        return count == 1 ? known : requireNonNull(nearestAmong(grid.gathered(), count, seeker, known, gap, wanted));
    }

    /** @param known the one to beat, which stands at the widest gap */
    private static @Nullable Unit nearestAmong(
            Unit[] units, int count, Unit seeker, @Nullable Unit known, double widestGap, Predicate<Unit> wanted) {
        Unit nearest = known;
        double nearestGap = widestGap;
        for (int index = 0; index < count; index++) {
            Unit unit = units[index];
            if (unit == known || !seeker.body().isWithin(unit.body(), nearestGap + Grid.SLACK)) {
                continue;
            }
            double gap = seeker.body().gapTo(unit.body());
            if (gap > nearestGap + Geometry.HAIR || unit == seeker || !wanted.test(unit)) {
                continue;
            }
            if (nearest == null || gap < nearestGap - Geometry.HAIR || seeker.prefers(unit, nearest)) {
                nearest = unit;
                nearestGap = gap;
            }
        }
        return nearest;
    }

    /** Parts the bodies that overlap, once they have all moved. */
    public void separate() {
        moved();
        if (separation.partAll(everyone)) {
            moved();
        }
    }

    void add(Unit unit) {
        all.add(unit);
    }

    public void moved() {
        blue.moved();
        red.moved();
        everyone.moved();
    }

    /** Takes note of who has fallen, arrived or come back. */
    public void refreshStanding() {
        reshaped();
        standing = select(all, Unit::isStanding);
        List<Unit> present = Arrays.asList(standing);
        everyone.fill(standing, Unit::body);
        blue.fill(select(present, unit -> unit.team() == Team.BLUE), Unit::body);
        red.fill(select(present, unit -> unit.team() == Team.RED), Unit::body);
    }

    private Unit[] select(List<Unit> among, Predicate<Unit> wanted) {
        candidates.clear();
        for (int index = 0; index < among.size(); index++) {
            if (wanted.test(among.get(index))) {
                candidates.add(among.get(index));
            }
        }
        return candidates.toArray(new Unit[candidates.size()]);
    }

    private Grid<Unit> gridOf(Team team) {
        return team == Team.BLUE ? blue : red;
    }

    private static void insertInOrder(Unit unit, List<Unit> found) {
        int place = found.size();
        while (place > 0 && found.get(place - 1).index() > unit.index()) {
            place--;
        }
        found.add(place, unit);
    }
}
