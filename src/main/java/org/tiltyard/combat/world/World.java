package org.tiltyard.combat.world;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.sim.navigation.GraphCache;
import org.tiltyard.sim.navigation.Navigator;
import org.tiltyard.sim.space.Obstacle;
import org.tiltyard.sim.space.Terrain;
import org.tiltyard.sim.time.Clock;

/** What units see and act through. */
public final class World {
    private final long seed;
    private final TimeScale timeScale = new TimeScale();
    private final Events events = new Events(this);
    private final int[] teamSizes = new int[Team.values().length];
    private final long tickLength;

    private final Clock clock;
    private final Terrain terrain;
    private final Navigator navigator;
    private final Crowd crowd;
    private final Blows blows = new Blows();
    private Mechanism[] mechanisms = new Mechanism[0];
    private List<ValuePath> warnedRows = List.of();
    private List<Problem> warnings = List.of();
    private long tick = -1;
    private boolean decided;
    private boolean onShow;

    public World(Clock clock, GraphCache graphs, long seed) {
        this.clock = clock;
        terrain = graphs.terrain();
        navigator = new Navigator(graphs);
        this.seed = seed;
        crowd = new Crowd(terrain);
        tickLength = clock.tick();
    }

    public Clock clock() {
        return clock;
    }

    public Terrain terrain() {
        return terrain;
    }

    public Navigator navigator() {
        return navigator;
    }

    /** Whether the match has its result, though shots may still be in the air. */
    public boolean isDecided() {
        return decided;
    }

    public void declareDecided(boolean isDecided) {
        decided = isDecided;
    }

    /** Whether a person may look at its units. Only then do they keep what no rule reads, such as how a bot's rules have fared. */
    public boolean isOnShow() {
        return onShow;
    }

    public void putOnShow() {
        onShow = true;
    }

    public long seed() {
        return seed;
    }

    public Crowd crowd() {
        return crowd;
    }

    public TimeScale timeScale() {
        return timeScale;
    }

    public Blows blows() {
        return blows;
    }

    public Events events() {
        return events;
    }

    /** The tick being played or last played; -1 before the first. */
    public long tick() {
        return tick;
    }

    /** Match time, which runs on through a hit-stop. */
    public long now() {
        return Math.max(0, tick) * tickLength;
    }

    public double seconds() {
        return Clock.seconds(now());
    }

    /** Notes that the match had to cut something short. It says so once for each row. */
    public void warn(ValuePath row, Unit unit, String message) {
        if (!warnedRows.contains(row)) {
            warnings = Stream.concat(warnings.stream(), Stream.of(Problem.warning(row.toString(), message)))
                    .toList();
            warnedRows = Stream.concat(warnedRows.stream(), Stream.of(row)).toList();
            events.tell(EventType.WARNING, unit, unit, row + ": " + message, 0);
        }
    }

    public List<Problem> warnings() {
        return warnings;
    }

    /** The match's one mechanism of a kind, made when it is first asked for. */
    public <M extends Mechanism> M mechanism(Class<M> kind, Function<World, M> maker) {
        M found = mechanismIfAny(kind);
        if (found == null) {
            found = maker.apply(this);
            mechanisms = Arrays.copyOf(mechanisms, mechanisms.length + 1);
            mechanisms[mechanisms.length - 1] = found;
        }
        return found;
    }

    public <M extends Mechanism> @Nullable M mechanismIfAny(Class<M> kind) {
        for (Mechanism mechanism : mechanisms) {
            if (kind.isInstance(mechanism)) {
                return kind.cast(mechanism);
            }
        }
        return null;
    }

    public Mechanism[] mechanisms() {
        return mechanisms;
    }

    /** Adds a unit, which takes part after the next {@link Crowd#refreshStanding}. */
    public Unit enlist(UnitSpec spec, Team team) {
        return enlist(spec, team, reserveNumber(team));
    }

    /** As {@link #enlist(UnitSpec, Team)}, under a number that was reserved for it. */
    public Unit enlist(UnitSpec spec, Team team, int number) {
        Unit unit = spec.create(new Spawn(this, team, crowd.all().size(), number));
        crowd.add(unit);
        return unit;
    }

    /** A unit's number gives its name and its luck, which so do not depend on when it enters. */
    public int reserveNumber(Team team) {
        return ++teamSizes[team.ordinal()];
    }

    public void nextTick() {
        tick++;
        if (crowd.takeReshaped() && !(navigator.isOpen() && crowd.rooted().isEmpty())) {
            navigator.setPosts(crowd.rooted().stream()
                    .map(unit -> Obstacle.of(unit.body()))
                    .toList());
        }
        timeScale.passTo(now());
    }

    /** Moves the match's time on with nothing played, for blows that are tried outside a match. */
    public void skipTo(long time) {
        tick = clock.ticksTo(time);
    }
}
