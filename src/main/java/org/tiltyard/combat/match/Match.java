package org.tiltyard.combat.match;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.Summons;
import org.tiltyard.combat.damage.DamagePipeline;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.trigger.Triggers;
import org.tiltyard.combat.world.Crowd;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.space.Physics;
import org.tiltyard.sim.space.Terrain;

/** One fight: a pure function of a setup, a seed, and the presses and edits that come between its ticks. */
public final class Match {
    /** The lives that a summoned unit takes. It has no placement to say. */
    private static final int SUMMONED_LEAK_COST = 1;

    private final World world;
    private final Crowd crowd;
    private final DamagePipeline pipeline;
    private final Arrivals arrivals;
    private final Umpire umpire;
    private final Departures departures;
    /** Null while none of the setup's rows has a trigger, a cast or a {@code do}. */
    private @Nullable Triggers triggers;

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
        crowd.refreshStanding();
        umpire = new Umpire(world, setup, arrivals);
        departures = new Departures(world, umpire, this::leakCostOf);
        changesUnstruck = setup.terms().comebacks() || arrivals.anyHasRoute();
        faceNearestEnemies(0);
        watchForTriggers();
        umpire.count();
    }

    /** Plays one tick. Once a side is beaten nobody acts, and only the shots in the air play out. */
    public void step() {
        world.nextTick();
        if (!world.timeScale().isFrozen()) {
            boolean acting = !world.isDecided();
            if (triggers != null && acting) {
                triggers.runStartTriggers();
                triggers.payPeriods();
            }
            passTime();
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
        watchForTriggers();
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

    /** For showing casts and the state of abilities. A match whose rows have none has nothing. */
    public Optional<Triggers> triggers() {
        return Optional.ofNullable(triggers);
    }

    /** What the match had to cut short, such as a loop of triggers. Each names its row. */
    public List<Problem> warnings() {
        return world.warnings();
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

    /** The wave that a unit came with, or that its summoner did; else 0. */
    public int waveOf(Unit unit) {
        return arrivals.waveOf(unit);
    }

    /** It is 0 all along in a scenario with no lives. */
    public int livesLeft() {
        return umpire.livesLeft();
    }

    /** Whether it has reached its time limit, or was called off because nothing happened or its summons were endless. */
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
        return isOver()
                        && !umpire.isASideBeaten()
                        && victory != Victory.NEVER
                        && !umpire.isCalledOff()
                        && !wasCutShort()
                ? Stall.of(world, victory == Victory.SURVIVE, triggers != null)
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
        long forBlue = world.timeScale().elapsed(Team.BLUE);
        long forRed = world.timeScale().elapsed(Team.RED);
        for (Unit unit : crowd.standing()) {
            unit.passTime(unit.team() == Team.BLUE ? forBlue : forRed);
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
            crowd.refreshStanding();
            faceNearestEnemies(firstNew);
            umpire.noteProgress();
            if (triggers != null) {
                triggers.runStartTriggers();
            }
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
        Terrain terrain = world.terrain();
        Physics physics = setup.physics();
        for (Unit unit : crowd.standing()) {
            unit.status().publishHiding();
            unit.body().travel(terrain, physics, unit.elapsedSeconds());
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
        if (triggers != null && fromUnits) {
            triggers.cast();
        }
    }

    private void landBlows() {
        pipeline.landAll();
        if (triggers != null) {
            triggers.finishTick();
        }
        if (world.blows().takeAnyLanded()
                || changesUnstruck
                || (triggers != null && triggers.summons().areWaiting())) {
            updateWhoStands();
        }
    }

    private void updateWhoStands() {
        boolean changed = setup.terms().comebacks() && departures.bringBackTheFallen();
        changed |= departures.takeOut();
        changed |= admitSummons();
        if (changed) {
            crowd.refreshStanding();
            arrivals.noteDepartures();
            umpire.noteProgress();
            umpire.count();
        }
    }

    private boolean admitSummons() {
        if (triggers == null || !triggers.summons().areWaiting()) {
            return false;
        }
        List<Summons.Summoned> summoned = triggers.summons().enter(setup);
        summoned.forEach(arrivals::noteSummoned);
        if (triggers.summons().areEndless()) {
            umpire.callOff();
        }
        return !summoned.isEmpty();
    }

    private int leakCostOf(Unit unit) {
        return entrantOf(unit).map(entrant -> entrant.arrival().leakCost()).orElse(SUMMONED_LEAK_COST);
    }

    private void watchForTriggers() {
        if (triggers == null && setup.rules().hasTriggers()) {
            triggers = new Triggers(world, pipeline);
        }
    }

    private void faceNearestEnemies(int firstIndex) {
        for (Unit unit : crowd.all().subList(firstIndex, crowd.all().size())) {
            Unit enemy = crowd.nearest(unit, unit.team().other(), Double.POSITIVE_INFINITY, Unit::canBeTargeted);
            if (enemy == null) {
                // Facing any fixed way would favour one end of the arena.
                enemy = crowd.nearest(unit, unit.team().other(), Double.POSITIVE_INFINITY, Unit::canBeHurt);
            }
            if (enemy != null) {
                unit.body().face(enemy.body());
            }
        }
    }
}
