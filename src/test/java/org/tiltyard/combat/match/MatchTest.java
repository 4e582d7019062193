package org.tiltyard.combat.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;

final class MatchTest {
    private static final String HERO = "fighters.hero";
    private static final String BANDIT = "fighters.bandit";
    private static final String STILL = "'script': []";
    private static final String HEAVY = "'script': [{'at': 0, 'press': 'heavy'}]";

    @Test
    void twoFightersCanFellEachOtherInOneTick() {
        Bout bout = new Bout()
                .blue(HERO, 50, 50, HEAVY)
                .red(HERO, 52, 50, HEAVY)
                .set("fighters.hero.health=90")
                .toTheEnd();
        assertThat(bout.match().winner()).isEqualTo(Winner.DRAW);
        assertThat(bout.timesOf(EventType.DEATH)).containsExactly(0.4, 0.4);
    }

    @Test
    void overkillIsSharedInProportionAndNeverCounts() {
        // Blows of 90 and 72 on 81 health.
        Bout bout = new Bout()
                .blue(HERO, 48, 50, HEAVY)
                .blue("fighters.captain", 52, 50, HEAVY)
                .red(BANDIT, 50, 50, STILL)
                .set("fighters.bandit.health=81")
                .toTheEnd();
        assertThat(bout.damageBy("blue-1")).containsExactly(45.0);
        assertThat(bout.damageBy("blue-2")).containsExactly(36.0);
    }

    @Test
    void aShotInFlightLandsBeforeTheMatchEnds() {
        Bout bout = new Bout()
                .blue(HERO, 50, 50, "'script': [{'at': 0.2, 'press': 'ground-wave'}]")
                .red("fighters.thrower", 53, 50, "'script': [{'at': 0.05, 'press': 'heavy'}]")
                .set("fighters.hero.health=1", "fighters.thrower.health=1", "projectiles.knife.speed=3")
                .toTheEnd();
        assertThat(bout.timesOf(EventType.DEATH)).hasSize(2).doesNotHaveDuplicates();
        assertThat(bout.match().winner()).isEqualTo(Winner.DRAW);
    }

    @ParameterizedTest
    @CsvSource({"last-standing, DRAW, 2", "survive, BLUE, 2", "never, DRAW, 2", "marked, BLUE, 0.4"})
    void theScenarioSaysHowAMatchIsWon(String victory, Winner winner, double seconds) {
        Bout bout = new Bout()
                .with("'timeLimit': 2, 'victory': '" + victory + "'")
                .blue(HERO, 50, 50, HEAVY)
                .red(BANDIT, 52, 50, STILL, "'marked': true")
                .red(BANDIT, 90, 50, STILL)
                .set("fighters.bandit.health=1")
                .toTheEnd();
        assertThat(bout.match().winner()).isEqualTo(winner);
        assertThat(bout.seconds()).isEqualTo(seconds);
    }

    @Test
    void overlappingBodiesPartByEachOthersMass() {
        Bout bout = new Bout()
                .blue(HERO, 50, 50, STILL)
                .red(BANDIT, 50.2, 50, STILL)
                .set("fighters.hero.body.mass=15")
                .until(0);
        assertThat(bout.unit("blue-1").body().x()).isCloseTo(50 - 0.4 * 5 / 20, within(1e-9));
        assertThat(bout.unit("red-1").body().x()).isCloseTo(50.2 + 0.4 * 15 / 20, within(1e-9));
    }

    @Test
    void bodiesOnOneSpotArePartedByTheDice() {
        Set<Integer> quarters = new HashSet<>();
        for (int seed = 1; seed <= 24; seed++) {
            Bout bout = new Bout()
                    .seed(seed)
                    .blue(HERO, 50, 50, STILL)
                    .red(BANDIT, 50, 50, STILL)
                    .until(0);
            Body blue = bout.unit("blue-1").body();
            assertThat(blue.gapTo(bout.unit("red-1").body())).isCloseTo(0, within(1e-9));
            quarters.add((blue.x() > 50 ? 1 : 0) + (blue.y() > 50 ? 2 : 0));
        }
        assertThat(quarters).hasSize(4);
    }

    @Test
    void noSpeedCarriesABodyOrAShotThroughAThinWall() {
        Bout bout = new Bout()
                .with("'tickRate': 2, 'walls': [{'x': 52, 'y': 0, 'width': 0.01, 'height': 100}]")
                .blue(
                        HERO,
                        50,
                        50,
                        "'script': [{'at': 0, 'press': 'ground-wave'}, {'at': 2, 'press': 'dodge', 'x': 1}]")
                .red("fighters.dummy", 55, 50)
                .set("moves.dodge.evasion.distance=40", "projectiles.wave.speed=1000")
                .until(5);
        assertThat(bout.unit("blue-1").body().x()).isCloseTo(51.7, within(1e-9));
        assertThat(bout.hitsBy("blue-1")).isEmpty();
    }

    @Test
    void waterStopsWalkersButNotShots() {
        Bout bout = new Bout()
                .with("'walls': [{'x': 52, 'y': 0, 'width': 1, 'height': 100, 'kind': 'water'}]")
                .blue(HERO, 50, 50, "'script': [{'at': 0, 'press': 'ground-wave'}, {'at': 1, 'press': 'run', 'x': 1}]")
                .red("fighters.dummy", 55, 50)
                .until(5);
        assertThat(bout.unit("blue-1").body().x()).isCloseTo(51.7, within(1e-9));
        assertThat(bout.damageBy("blue-1")).containsExactly(45.0);
    }

    @Test
    void aStraightShotEndsAtTheNearestBody() {
        Bout bout = new Bout()
                .with("'tickRate': 2")
                .blue("fighters.thrower", 50, 50, HEAVY)
                .red("fighters.dummy", 55, 50)
                .red("fighters.dummy", 53, 50)
                .until(3);
        assertThat(bout.hitsBy("blue-1")).extracting(hit -> hit.target().name()).containsExactly("red-2");
    }

    @Test
    void aFoeFindsItsWayRoundAWall() {
        Bout bout = new Bout()
                .with("'walls': [{'x': 53, 'y': 45, 'width': 0.5, 'height': 10}]")
                .blue("fighters.dummy", 50, 50)
                .red(BANDIT, 56, 50)
                .until(20);
        assertThat(bout.hitsBy("red-1")).isNotEmpty();
    }

    @Test
    void anExtraRollInOneStreamLeavesTheOthersAlone() {
        // Each hit on the being costs it a roll of its defence, between the rolls of its own damage.
        Bout unhurt = beingAgainstATroopOfDamage(0);
        Bout hurt = beingAgainstATroopOfDamage(16);
        assertThat(hurt.hitsBy("red-1")).hasSize(5);
        assertThat(hurt.damageBy("blue-1")).hasSize(5).doesNotHaveDuplicates().isEqualTo(unhurt.damageBy("blue-1"));
    }

    private static Bout beingAgainstATroopOfDamage(int damage) {
        return Bout.of(
                        PlainRows.BEING,
                        PlainRows.WALKER,
                        "monsters.1.attack.1.deltadamage=1000",
                        "troops.walker.health=100000",
                        "troops.walker.damage=" + damage)
                .blue("monsters.1", 10, 9)
                .red("troops.walker", 11, 9)
                .until(5);
    }

    @Test
    void aRateThatDoesNotDivideTheSecondStillHasATickOnIt() {
        assertThat(Clock.ticking(11, Clock.Timing.EXACT).ticksTo(Clock.SECOND)).isEqualTo(11);
    }
}
