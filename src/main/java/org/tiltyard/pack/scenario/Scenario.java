package org.tiltyard.pack.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.sim.space.Physics;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.sim.time.Clock;

/** Who fights whom, where, and on what terms. */
@Section(
        name = "Terms",
        open = true,
        fields = {"victory", "timeLimit", "comebacks", "jitter", "damageRule"})
@Section(
        name = "Sides",
        open = true,
        fields = {"blue", "red"})
@Section(
        name = "Waves",
        fields = {"lives", "waves", "routes"})
@Section(
        name = "Ground",
        fields = {"arena", "physics", "walls"})
@Section(
        name = "Clock",
        fields = {"tickRate", "timing"})
@Section(
        name = "Advanced",
        fields = {"set", "benchmark"})
public record Scenario(
        @Field(help = "The name shown for it.") String title,
        @Field(help = "The size of the ground.") Arena arena,

        @Field(help = "Ticks a second.", min = 1, max = 1000, initial = "60")
        int tickRate,

        @Field(help = "Whether durations are rounded up to whole ticks, as many engines do.")
        Clock.Timing timing,

        @Field(
                help =
                        "When the match is called off; else after 120 s, or a turn-based style's last turn. With waves, the 120 s start again whenever a unit enters, falls or leaks.",
                unit = Quantity.SECONDS)
        @Nullable
        Double timeLimit,

        @Field(help = "How it is won.") Victory victory,

        @Field(
                help = "The most that each unit is moved from its place at random, at the start.",
                unit = Quantity.METERS)
        double jitter,

        @Field(help = "Fallen units return to where they started, after the time that their rows give.")
        boolean comebacks,

        @Field(
                help = "How hits are worked out where a unit names no rule; else by the rule named default.",
                refers = "damage-rules")
        @Nullable
        String damageRule,

        @Field(help = "Gravity and pushes.") Physics physics,

        @Field(help = "The blue side, whose win rate is reported.")
        List<Placement> blue,

        @Field(help = "The red side.") List<Placement> red,

        @Field(help = "Blue loses when leaks have taken them all.", min = 1) @Nullable
        Integer lives,

        @Field(help = "Red's waves, in order.") List<WaveRow> waves,

        @Field(help = "Named lines of points, for placements to walk along.")
        Map<String, List<RoutePoint>> routes,

        @Field(help = "Walls and water.") List<Wall> walls,

        @Field(help = "Values that apply in this scenario only.")
        Variant set,

        @Field(help = "It only times the program. The tree leaves it out, with the rows that nothing else uses.")
        boolean benchmark)
        implements Checked {

    public static final Table<Scenario> TABLE = new Table<>(
            "scenarios", Scenario.class, Table.Storage.FILE_PER_ROW, "Matchups: who fights whom, and where.");

    public static final int MOST_UNITS = Setup.MOST_UNITS;
    public static final int MOST_WALLS = 200;
    public static final int MOST_WAVES = 1_000;
    public static final int MOST_ROUTE_POINTS = 1_000;
    public static final String WAVES = "waves";
    public static final String ROUTES = "routes";
    public static final double USUAL_TIME_LIMIT = 120;

    public List<Placement> side(Team team) {
        return team == Team.BLUE ? blue : red;
    }

    /** A side's placements by their paths. Red's include those of each entry of the waves, as they are in its first wave. */
    public Map<ValuePath, Placement> placements(Team team, ValuePath scenario) {
        Map<ValuePath, Placement> placements = new LinkedHashMap<>();
        putEach(side(team), scenario.child(Names.of(team)), placements);
        for (int index = 0; team == Team.RED && index < waves.size(); index++) {
            putEach(
                    waves.get(index).units(),
                    scenario.child(WAVES).element(index).child(WaveRow.UNITS),
                    placements);
        }
        return placements;
    }

    /** Those of both sides, and of each entry of the waves. */
    public Stream<Placement> allPlacements() {
        return Stream.of(Team.values()).flatMap(team -> placements(team, ValuePath.of()).values().stream());
    }

    /** Whether it has waves, lives or a unit with a route. */
    public boolean isADefence() {
        return !waves.isEmpty() || lives != null || allPlacements().anyMatch(placement -> placement.route() != null);
    }

    @Override
    public void check(Findings findings) {
        long units = Stream.concat(blue.stream(), red.stream())
                .mapToLong(Placement::count)
                .sum();
        if (units > MOST_UNITS) {
            findings.error(
                    "", "It has " + Numbers.count(units) + " units. The limit is " + Numbers.count(MOST_UNITS) + ".");
        }
        if (walls.size() > MOST_WALLS) {
            findings.error("walls", "It has " + walls.size() + " walls. The limit is " + MOST_WALLS + ".");
        }
        for (Team team : Team.values()) {
            checkSide(team, findings);
        }
        routes.forEach((name, points) -> checkRoute(ROUTES + "." + name, points, findings));
        checkWaves(findings);
        if (victory == Victory.MARKED && allPlacements().noneMatch(Placement::marked)) {
            findings.warning("victory", "No unit is marked, so the last side standing wins.");
        }
    }

    private void checkSide(Team team, Findings findings) {
        boolean standsWithout = team == Team.BLUE ? lives != null : !waves.isEmpty();
        if (side(team).isEmpty() && victory != Victory.NEVER && !standsWithout) {
            findings.warning(Names.of(team), "This side has no units, so it loses at once.");
        }
        for (int index = 0; index < side(team).size(); index++) {
            if (side(team).get(index).count() == 0) {
                findings.error(
                        Names.of(team) + "." + (index + 1) + ".count",
                        "Expected a whole number from 1 to " + MOST_UNITS + ", but found 0.");
            }
        }
        placements(team, ValuePath.of()).forEach((path, placement) -> checkPlace(path.toString(), placement, findings));
    }

    private void checkPlace(String path, Placement placement, Findings findings) {
        String route = placement.route();
        if (route == null) {
            checkInArena(path, placement.x(), placement.y(), findings);
        } else if (!routes.containsKey(route)) {
            findings.error(
                    path + ".route", "There is no route \"" + route + "\". " + Names.hint(route, routes.keySet()));
        }
    }

    private void checkRoute(String path, List<RoutePoint> points, Findings findings) {
        if (points.size() < 2 || points.size() > MOST_ROUTE_POINTS) {
            findings.error(
                    path,
                    "Expected from 2 to " + Numbers.count(MOST_ROUTE_POINTS) + " points, but found "
                            + Numbers.count(points.size()) + ".");
            return;
        }
        for (int index = 0; index < points.size(); index++) {
            checkInArena(
                    path + "." + (index + 1),
                    points.get(index).x(),
                    points.get(index).y(),
                    findings);
        }
    }

    private void checkWaves(Findings findings) {
        long count = waves.stream().mapToLong(WaveRow::repeat).sum();
        if (count > MOST_WAVES) {
            findings.error(
                    WAVES,
                    "It has " + Numbers.count(count) + " waves. The limit is " + Numbers.count(MOST_WAVES) + ".");
        }
        if (lives == null
                && allPlacements().anyMatch(placement -> placement.route() != null && placement.leakCost() > 0)) {
            findings.warning("lives", "The scenario has no lives, so a leak costs blue nothing.");
        }
        for (int index = 0; timeLimit == null && index < waves.size(); index++) {
            if (waves.get(index).after() > USUAL_TIME_LIMIT) {
                findings.warning(
                        WAVES + "." + (index + 1) + ".after",
                        "The match is called off when nothing happens for " + Numbers.plain(USUAL_TIME_LIMIT)
                                + " s. Give the scenario a timeLimit to wait this long.");
            }
        }
    }

    private void checkInArena(String path, double x, double y, Findings findings) {
        if (x > arena.width()) {
            findings.error(
                    path + ".x",
                    "Expected a place in the arena, which is " + Numbers.plain(arena.width()) + " m wide.");
        }
        if (y > arena.height()) {
            findings.error(
                    path + ".y",
                    "Expected a place in the arena, which is " + Numbers.plain(arena.height()) + " m high.");
        }
    }

    private static void putEach(List<Placement> list, ValuePath path, Map<ValuePath, Placement> placements) {
        for (int index = 0; index < list.size(); index++) {
            placements.put(path.element(index), list.get(index));
        }
    }
}
