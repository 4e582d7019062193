package org.tiltyard.combat.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.tiltyard.combat.action.Summons;
import org.tiltyard.combat.setup.Arrival;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Waves;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.time.Clock;

/** Brings a setup's entrants into the match when they are due, and starts its waves. */
final class Arrivals {
    private record Due(long time, int entrant) {}

    private static final Comparator<Due> SOONEST_FIRST =
            Comparator.comparingLong(Due::time).thenComparingInt(Due::entrant);

    private final World world;
    private final Waves waves;
    private final PriorityQueue<Due> queue = new PriorityQueue<>(SOONEST_FIRST);
    private final int[] numbers;
    private final int[] toCome = new int[Team.values().length];
    private final List<Unit> marked = new ArrayList<>();

    /** For each unit of the match, its place among the entrants, or -1 for one that was summoned. */
    private final List<Integer> places = new ArrayList<>();

    /** The units of the latest wave that have entered. */
    private final Set<Unit> ofLatestWave = new LinkedHashSet<>();

    private final Map<Unit, Integer> wavesOfSummoned = new HashMap<>();

    private List<Setup.Entrant> entrants;
    private final double jitter;
    private int queued;
    private int wave;
    private int waveSize;
    private long nextWaveAt;
    private long nextDueAt;

    /** Enlists those who are there from the start. */
    Arrivals(World world, Setup setup) {
        this.world = world;
        waves = setup.waves();
        entrants = setup.entrants();
        jitter = setup.terms().jitter();
        numbers = new int[entrants.size()];
        for (int place = 0; place < numbers.length; place++) {
            numbers[place] = world.reserveNumber(entrants.get(place).team());
            toCome[entrants.get(place).team().ordinal()]++;
        }
        for (; queued < entrants.size() && entrants.get(queued).arrival().wave() == 0; queued++) {
            if (entrants.get(queued).arrival().isAtStart()) {
                enlist(queued);
            } else {
                queue.add(new Due(entrants.get(queued).arrival().delay(), queued));
            }
        }
        nextWaveAt = waves.count() == 0 ? Clock.NEVER : waves.starts().get(0).after();
        noteNextDue();
    }

    /** Those who enter from now on have the numbers of a live edit. */
    void retune(Setup edited) {
        entrants = edited.entrants();
    }

    /** The latest wave to have started, or 0 before the first. */
    int wave() {
        return wave;
    }

    /** The marked units that have entered. The list is shared: read it only. */
    List<Unit> marked() {
        return marked;
    }

    boolean hasMoreToCome(Team team) {
        return toCome[team.ordinal()] > 0 || (team == waves.attacker() && wave < waves.count());
    }

    boolean anyHasRoute() {
        for (int place = 0; place < entrants.size(); place++) {
            if (!entrants.get(place).arrival().route().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** A unit's place among the entrants, or -1 for one that was summoned. */
    int placeOf(Unit unit) {
        return unit.index() < places.size() ? places.get(unit.index()) : -1;
    }

    boolean isAnythingDue() {
        return world.now() >= nextDueAt;
    }

    /** Each unit gets the part of this tick that came after it was due, so that the tick rate changes no timing. */
    void admit() {
        while (nextWaveAt <= world.now()) {
            startWave();
        }
        while (!queue.isEmpty() && queue.element().time() <= world.now()) {
            Due due = queue.remove();
            Unit unit = enlist(due.entrant());
            unit.passTime(Math.min(world.now() - due.time(), world.clock().tick()));
            int ofWave = entrants.get(due.entrant()).arrival().wave();
            world.events().tell(EventType.ENTER, unit, unit, ofWave == 0 ? "" : "wave " + ofWave, 0);
        }
        noteNextDue();
    }

    /** Call this when units have fallen or leaked. The wait for the next wave may then begin. */
    void noteDepartures() {
        if (nextWaveAt == Clock.NEVER
                && wave < waves.count()
                && ofLatestWave.size() == waveSize
                && ofLatestWave.stream().noneMatch(Unit::isStanding)) {
            nextWaveAt = world.now() + waves.starts().get(wave).after();
            noteNextDue();
        }
    }

    /** It is 0 for a unit of no wave. */
    int waveOf(Unit unit) {
        int place = placeOf(unit);
        return place < 0
                ? wavesOfSummoned.getOrDefault(unit, 0)
                : entrants.get(place).arrival().wave();
    }

    /** Whom a unit summons to its side belongs to its wave, which is not gone until they are. */
    void noteSummoned(Summons.Summoned summoned) {
        if (summoned.unit().team() != summoned.summoner().team()) {
            return;
        }
        wavesOfSummoned.put(summoned.unit(), waveOf(summoned.summoner()));
        if (ofLatestWave.contains(summoned.summoner())) {
            ofLatestWave.add(summoned.unit());
            waveSize++;
        }
    }

    private void startWave() {
        long start = nextWaveAt;
        long lastEntry = start;
        wave++;
        waveSize = 0;
        ofLatestWave.clear();
        for (; queued < entrants.size() && entrants.get(queued).arrival().wave() == wave; queued++) {
            long time = start + entrants.get(queued).arrival().delay();
            queue.add(new Due(time, queued));
            lastEntry = Math.max(lastEntry, time);
            waveSize++;
        }
        boolean nextIsKnown = wave < waves.count()
                && (waveSize == 0 || waves.starts().get(wave).overlaps());
        nextWaveAt = nextIsKnown ? lastEntry + waves.starts().get(wave).after() : Clock.NEVER;
    }

    private void noteNextDue() {
        nextDueAt = Math.min(
                nextWaveAt, queue.isEmpty() ? Clock.NEVER : queue.element().time());
    }

    private Unit enlist(int place) {
        Setup.Entrant entrant = entrants.get(place);
        Arrival arrival = entrant.arrival();
        Unit unit = world.enlist(entrant.spec(), entrant.team(), numbers[place]);
        scatter(unit, entrant, unit.body().isRooted() ? 0 : jitter);
        if (!arrival.route().isEmpty()) {
            unit.takeRoute(arrival.route(), arrival.fights());
        }
        while (places.size() < unit.index()) {
            places.add(-1);
        }
        places.add(place);
        toCome[entrant.team().ordinal()]--;
        if (entrant.marked()) {
            marked.add(unit);
        }
        if (wave > 0 && arrival.wave() == wave) {
            ofLatestWave.add(unit);
        }
        return unit;
    }

    /** Anywhere in a disc round the entrant's place, evenly. */
    private static void scatter(Unit unit, Setup.Entrant entrant, double jitter) {
        double x = 0;
        double y = 0;
        if (jitter > 0) {
            Dice dice = unit.dice("jitter");
            do {
                x = dice.between(-1, 1);
                y = dice.between(-1, 1);
            } while (x * x + y * y > 1);
        }
        unit.takePost(entrant.x() + x * jitter, entrant.y() + y * jitter);
    }
}
