package org.tiltyard.combat.match;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.DamagePipeline;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.world.Crowd;
import org.tiltyard.combat.world.EventType;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.navigation.March;

/** One fight: a pure function of a setup, a seed, and the presses and edits that come between its ticks. */
public final class Match {
    private final World world;
    private final Crowd crowd;
    private final DamagePipeline pipeline;
    private final Arrivals arrivals;
    private final Umpire umpire;
    /** Whether a unit can leave or come back on a tick in which no blow lands. */
    private final boolean changesUnstruck;

    private @Nullable Winner winner;
    private Setup setup;

    public Match(Setup setup, long seed) {
        this.setup = setup;
        world = new World(setup.clock(), setup.graphs(), seed);
        crowd = world.crowd();
        pipeline = new DamagePipeline(world);
        arrivals = new Arrivals(world, setup);
        crowd.muster();
        umpire = new Umpire(world, setup, arrivals);
        changesUnstruck = setup.terms().comebacks() || arrivals.anyHasRoute();
        faceNearestEnemies(0);
        umpire.count();
    }

    /** Plays one tick. Once a side is beaten nobody acts, and only the shots in the air play out. */
    public void step() {
        world.nextTick();
        if (!world.timeScale().isFrozen()) {
            passTime();
            boolean acting = !world.isDecided();
            if (acting) {
                if (arrivals.isAnythingDue()) {
                    admit();
                }
                decide();
                advance();
            }
            move();
            collectBlows(acting);
            landBlows();
        }
        winner = umpire.winner();
    }

    public Match playToEnd() {
        while (!isOver()) {
            step();
        }
        return this;
    }

    /** Swaps in the numbers of a live edit. The setup must have the structure of the running one. */
    public void retune(Setup edited) {
        setup = edited;
        arrivals.retune(edited);
        for (Unit unit : crowd.all()) {
            unit.retune(entrantOf(unit)
                    .map(Setup.Entrant::spec)
                    .orElseGet(() -> edited.rules().specLike(unit.spec())));
            world.terrain().settle(unit.body());
        }
        crowd.moved();
        crowd.reshaped();
        umpire.count();
    }

    public World world() {
        return world;
    }

    public Setup setup() {
        return setup;
    }

    public List<Unit> units() {
        return crowd.all();
    }

    /** A unit's place among the setup's entrants, or -1 for one that was summoned. */
    public int placeOf(Unit unit) {
        return arrivals.placeOf(unit);
    }

    /** A summoned unit has none. */
    public Optional<Setup.Entrant> entrantOf(Unit unit) {
        int place = placeOf(unit);
        return place < 0 ? Optional.empty() : Optional.of(setup.entrants().get(place));
    }

    /** The latest wave to have started, or 0 before the first. */
    public int wave() {
        return arrivals.wave();
    }

    /** It is 0 all along in a scenario with no lives. */
    public int livesLeft() {
        return umpire.livesLeft();
    }

    /** Whether it has reached its time limit, or was called off because nothing happened. */
    public boolean isTimeUp() {
        return umpire.isTimeUp();
    }

    public boolean isOver() {
        return winner != null;
    }

    /** Whether any roll so far could have come out another way. */
    public boolean hasRolledDice() {
        for (int index = 0; index < crowd.all().size(); index++) {
            if (crowd.all().get(index).rolls() > 0) {
                return true;
            }
        }
        return false;
    }

    /** A match that is not over is a draw so far. */
    public Winner winner() {
        return winner == null ? Winner.DRAW : winner;
    }

    /** Why nobody was getting hurt, if the match has run to its time limit in that state. */
    public Optional<Stall> stall() {
        Victory victory = setup.terms().victory();
        return isOver() && !umpire.isASideBeaten() && victory != Victory.NEVER && !wasCutShort()
                ? Stall.of(world, victory == Victory.SURVIVE)
                : Optional.empty();
    }

    /** Every hit so far, and the state now. Two matches with one checksum have played alike. */
    public long checksum() {
        Checksum state = new Checksum().add(world.tick()).add(world.events().history());
        if (setup.waves().count() > 0 || setup.waves().hasLives()) {
            state.add((long) wave()).add((long) livesLeft());
        }
        for (int index = 0; index < crowd.all().size(); index++) {
            crowd.all().get(index).addTo(state);
        }
        for (Mechanism mechanism : world.mechanisms()) {
            mechanism.addTo(state);
        }
        return state.value();
    }

    private void passTime() {
        for (Unit unit : crowd.standing()) {
            unit.passTime(world.timeScale().elapsed(unit.team()));
        }
    }

    /** Whether the time limit came while units were still to enter, or were walking a route. */
    private boolean wasCutShort() {
        return world.now() >= setup.terms().timeLimit()
                && (Stream.of(Team.values()).anyMatch(arrivals::hasMoreToCome)
                        || Stream.of(crowd.standing()).anyMatch(unit -> unit.isOnRoute() && unit.canWalk()));
    }

    private void admit() {
        int firstNew = crowd.all().size();
        arrivals.admit();
        if (crowd.all().size() > firstNew) {
            crowd.muster();
            faceNearestEnemies(firstNew);
            umpire.noteProgress();
        }
        umpire.count();
    }

    private void decide() {
        for (Unit unit : crowd.standing()) {
            unit.decide();
        }
        for (Mechanism mechanism : world.mechanisms()) {
            mechanism.arbitrate();
        }
    }

    private void advance() {
        for (Unit unit : crowd.standing()) {
            unit.advance();
        }
    }

    private void move() {
        for (Unit unit : crowd.standing()) {
            unit.body().travel(world.terrain(), setup.physics(), unit.elapsedSeconds());
        }
        crowd.separate();
    }

    private void collectBlows(boolean fromUnits) {
        if (fromUnits) {
            for (Unit unit : crowd.standing()) {
                unit.strike();
            }
        }
        for (Mechanism mechanism : world.mechanisms()) {
            mechanism.strike();
        }
    }

    private void landBlows() {
        pipeline.landAll();
        if (world.blows().takeAnyLanded() || changesUnstruck) {
            removeTheFallen();
        }
    }

    private void removeTheFallen() {
        boolean changed = setup.terms().comebacks() && bringBackTheFallen();
        for (Unit unit : crowd.standing()) {
            if (unit.vitals().health() <= 0) {
                unit.fall();
                summonFrom(unit);
                changed = true;
            } else if (hasReachedRoutesEnd(unit)) {
                int cost = entrantOf(unit).orElseThrow().arrival().leakCost();
                unit.leak(cost);
                umpire.takeLives(cost);
                changed = true;
            }
        }
        if (changed) {
            crowd.muster();
            arrivals.noteDepartures();
            umpire.noteProgress();
            umpire.count();
        }
    }

    private static boolean hasReachedRoutesEnd(Unit unit) {
        March march = unit.march();
        return march != null && march.hasArrived();
    }

    /** A curse turns a fallen unit, but no building, into a new one for the other side. */
    private void summonFrom(Unit fallen) {
        TimedEffect curse = fallen.effects().curse();
        if (curse != null && !fallen.body().isBuilding()) {
            ValuePath summoned = ValuePath.parse(requireNonNull(curse.effect().summons()));
            Unit unit = world.enlist(
                    setup.rules().atLevel(curse.level()).spec(summoned),
                    fallen.team().other());
            unit.takePost(fallen.body().x(), fallen.body().y());
            world.events().tell(EventType.SUMMON, fallen, unit, summoned.id(), 0);
        }
    }

    private boolean bringBackTheFallen() {
        boolean any = false;
        for (int index = 0; index < crowd.all().size(); index++) {
            Unit unit = crowd.all().get(index);
            if (!unit.isStanding() && !unit.hasLeaked() && world.now() >= unit.fellAt() + unit.comebackDelay()) {
                unit.comeBack();
                any = true;
            }
        }
        return any;
    }

    private void faceNearestEnemies(int firstIndex) {
        for (Unit unit : crowd.all().subList(firstIndex, crowd.all().size())) {
            Unit enemy = crowd.nearest(unit, unit.team().other(), Double.POSITIVE_INFINITY, Unit::canBeTargeted);
            if (enemy != null) {
                unit.body().face(enemy.body());
            }
        }
    }
}
