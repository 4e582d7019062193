package org.tiltyard.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.hipparchus.stat.descriptive.StatisticalSummary;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.tiltyard.combat.ability.TargetType;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.mana.Being;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;
import org.tiltyard.testing.RandomArena;

/** What must hold in any arena, for every style. */
final class RandomArenasTest {
    /** The flood fill's cells and the routes' polygons are each a centimeter or so from exact. */
    private static final double MARGIN = 0.025;

    private static final List<String> TROOPS = List.of(
            "swordsman",
            "spinner",
            "dasher",
            "leaper",
            "angler",
            "ghost",
            "shotgunner",
            "archer",
            "flying-lunger",
            "rocket-mech",
            "pop-up-turret");

    @Property(tries = 40, seed = "14", shrinking = ShrinkingMode.OFF)
    void aWalkerArrivesWheneverAFloodFillFindsItAWay(@ForAll long seed) {
        Random random = new Random(seed);
        for (String walker : PlainRows.walkers()) {
            RandomArena arena = RandomArena.of(random, walker.startsWith("gunfighters") ? 0 : 3);
            RandomArena.Place from = arena.freePlace(random, 0.6);
            RandomArena.Place to = arena.freePlace(random, 0.6);
            Bout bout = arena.build(PlainRows.withTargetFor(
                            walker, PlainRows.everyStyle().blue(walker, from.x(), from.y()), to.x(), to.y()))
                    .with("'timeLimit': 200, 'tickRate': " + random.nextInt(10, 61));
            if (arena.floodFillJoins(from, to, bout.unit("blue-1").body().radius() + MARGIN)) {
                bout.until(() -> bout.unit("blue-1").damageDealt() > 0);
                assertThat(bout.hitsBy("blue-1"))
                        .as("%s from %s to %s", walker, from, to)
                        .isNotEmpty();
            }
        }
    }

    @Property(tries = 25, seed = "15", shrinking = ShrinkingMode.OFF)
    void noMeleeCrossesAWallAndNobodyAimsAtWhatTheyCannotSeeOrHit(@ForAll long seed) {
        Random random = new Random(seed);
        RandomArena arena = RandomArena.of(random, 0);
        Match match = melee(arena, roster(arena, random), place -> place).match();
        Set<Unit> hidden = new HashSet<>();
        match.world()
                .events()
                .onHit(hit -> assertThat(hit.reach() == Blow.Reach.MELEE
                                && arena.hasWallBetween(
                                        hit.source().body(), hit.victim().body()))
                        .as(hit.cause().name())
                        .isFalse());
        match.world().events().onEvent(event -> {
            if (event.type().name().equals("attack")) {
                assertThat(hidden).doesNotContain(event.target());
                boolean hitsFlyers = event.source() instanceof Troop troop
                        ? troop.numbers().targetType() == TargetType.ALL
                        : ((Being) event.source()).timers().current().isRanged();
                assertThat(hitsFlyers || !event.target().body().flies()).isTrue();
            }
        });
        while (!match.isOver()) {
            hidden.clear();
            match.units().stream().filter(unit -> unit.status().isHidden()).forEach(hidden::add);
            match.step();
        }
    }

    @Property(tries = 4, seed = "16", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void aMirroredOrReorderedFightHasTheSameOdds(@ForAll long seed) {
        Random random = new Random(seed);
        RandomArena arena = RandomArena.of(random, 0);
        List<Entrant> roster = roster(arena, random);
        List<Entrant> reversed = new ArrayList<>(roster);
        Collections.reverse(reversed);
        StatisticalSummary asWritten = margins(melee(arena, roster, place -> place));
        for (Bout changed : List.of(
                melee(arena.mirrored(), roster, RandomArena::mirrored), melee(arena, reversed, place -> place))) {
            StatisticalSummary other = margins(changed);
            double error = Math.sqrt((asWritten.getVariance() + other.getVariance()) / asWritten.getN());
            assertThat(other.getMean()).isCloseTo(asWritten.getMean(), within(4 * error + 1e-9));
        }
    }

    private record Entrant(boolean blue, String unit, RandomArena.Place place) {}

    /** Each side has two troops, a being, and a fighter with a bot or a brain. */
    private static List<Entrant> roster(RandomArena arena, Random random) {
        return Stream.of(true, false)
                .flatMap(blue -> Stream.of(
                                "troops." + TROOPS.get(random.nextInt(TROOPS.size())),
                                "troops." + TROOPS.get(random.nextInt(TROOPS.size())),
                                "monsters." + random.nextInt(1, 3),
                                random.nextBoolean() ? "fighters.hero" : "fighters.bandit")
                        .map(unit -> new Entrant(blue, unit, arena.freePlace(random, 1))))
                .toList();
    }

    private static Bout melee(RandomArena arena, List<Entrant> roster, UnaryOperator<RandomArena.Place> moved) {
        Bout bout = arena.build(new Bout()
                .with("'arena': {'width': 24, 'height': 18}, 'tickRate': 20, 'timeLimit': 20, 'jitter': 0.3"));
        for (Entrant entrant : roster) {
            RandomArena.Place place = moved.apply(entrant.place());
            if (entrant.blue()) {
                bout.blue(entrant.unit(), place.x(), place.y());
            } else {
                bout.red(entrant.unit(), place.x(), place.y());
            }
        }
        return bout;
    }

    /** Blue's health left less red's, which shows a bias sooner than the winner does. */
    private static StatisticalSummary margins(Bout bout) {
        Setup setup = bout.setup();
        StreamingStatistics margins = new StreamingStatistics();
        for (long seed = 0; seed < 60; seed++) {
            margins.addValue(new Match(setup, seed)
                    .playToEnd().units().stream()
                            .mapToDouble(unit -> (unit.team() == Team.BLUE ? 1 : -1)
                                    * unit.vitals().health())
                            .sum());
        }
        return margins;
    }
}
