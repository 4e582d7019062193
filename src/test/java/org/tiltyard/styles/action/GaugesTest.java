package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.styles.action.Sparring.BANDIT;
import static org.tiltyard.styles.action.Sparring.BLUE;
import static org.tiltyard.styles.action.Sparring.CAPTAIN;
import static org.tiltyard.styles.action.Sparring.DUMMY;
import static org.tiltyard.styles.action.Sparring.EXACTLY;
import static org.tiltyard.styles.action.Sparring.HERO;
import static org.tiltyard.styles.action.Sparring.RED;
import static org.tiltyard.styles.action.Sparring.STILL;
import static org.tiltyard.styles.action.Sparring.bout;
import static org.tiltyard.styles.action.Sparring.fighter;
import static org.tiltyard.styles.action.Sparring.heroAgainst;
import static org.tiltyard.styles.action.Sparring.limit;
import static org.tiltyard.styles.action.Sparring.movesOf;
import static org.tiltyard.styles.action.Sparring.script;
import static org.tiltyard.styles.action.Sparring.stamina;
import static org.tiltyard.styles.action.Sparring.weighty;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.world.Event;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

final class GaugesTest {
    /** The first light attack fills the limit gauge, at 0.14 s. */
    private static Bout surging(String foe, String foeScript, String... then) {
        String[] steps = Stream.concat(Stream.of("0 light"), Stream.of(then)).toArray(String[]::new);
        return heroAgainst(foe, script(steps), foeScript)
                .set("fighters.hero.limit.capacity=4", "fighters.dummy.stamina=10000");
    }

    @Test
    void theSpecialGaugeFillsWithTimeAndBlowsAndAPressWithoutItsPointsIsDropped() {
        Bout bout = heroAgainst(DUMMY, script("0 whirlwind", "0.7 ground-wave", "1.5 whirlwind"), STILL)
                .set("projectiles.wave.layers=['air']")
                .until(1.5);
        assertThat(fighter(bout, BLUE).gauges().special()).isCloseTo(5 - 3 - 1 + 4 * 0.2 + 1.5 * 0.5, EXACTLY);
        assertThat(movesOf(bout.until(5), BLUE)).containsExactly("whirlwind", "ground-wave");
        assertThat(limit(bout)).isCloseTo(16, EXACTLY);
    }

    @Test
    void aSpecialWithTheIdOfAButtonIsPressedByALongerWord() {
        Bout bout = heroAgainst(DUMMY, script("0 heal", "1 special-heal"), STILL)
                .set("moves.heal={'basedOn': 'whirlwind'}", "fighters.hero.moves.specials=['heal']");

        assertThat(movesOf(bout.until(0.9), BLUE)).isEmpty();
        assertThat(movesOf(bout.until(2), BLUE)).containsExactly("heal");
    }

    @Test
    void aComboAddsTwoPercentABlowUpToTwentyFive() {
        Bout bout = heroAgainst(DUMMY, script("0 whirlwind"), STILL)
                .set(
                        "moves.whirlwind.hits=30",
                        "moves.whirlwind.damage=100",
                        "moves.whirlwind.staminaDamage=0",
                        "fighters.hero.limit.capacity=0")
                .until(1);
        assertThat(bout.damageBy(BLUE).subList(23, 28)).containsExactly(146.0, 148.0, 150.0, 150.0, 150.0);
    }

    @Test
    void aComboEndsWithTimeOrWhenTheFighterIsHit() {
        assertThat(heroAgainst(DUMMY, script("0 light", "2.499 light"), STILL)
                        .until(3)
                        .damageBy(BLUE))
                .containsExactly(30.0, 30.6);
        assertThat(heroAgainst(DUMMY, script("0 light", "2.5 light"), STILL)
                        .until(3)
                        .damageBy(BLUE))
                .containsExactly(30.0, 30.0);
        assertThat(heroAgainst(BANDIT, script("0 light", "1.5 light"), script("0.6 light"))
                        .until(3)
                        .damageBy(BLUE))
                .containsExactly(30.0, 30.0);
    }

    @Test
    void twentyFiveBlowsBringOnASurge() {
        Bout bout = heroAgainst(DUMMY, script("0 whirlwind"), STILL)
                .set("moves.whirlwind.hits=48", "moves.whirlwind.staminaDamage=0")
                .until(1);
        assertThat(bout.timesOf(ActionEvents.SURGE)).containsExactly(0.18 + 24 * 0.01);
    }

    @Test
    void aSurgeLastsTenSecondsWithFreeSpecialsAndHarderBlows() {
        Bout bout = surging(DUMMY, STILL, "3 rising-edge").until(3.2);
        assertThat(bout.damageBy(BLUE)).containsExactly(30.0, 82.5);
        assertThat(fighter(bout, BLUE).gauges().special()).isEqualTo(5);
        assertThat(bout.until(() -> !fighter(bout, BLUE).gauges().isSurging()).seconds())
                .isCloseTo(10.14, EXACTLY);
        assertThat(limit(bout)).as("the gauge did not fill meanwhile").isZero();
    }

    @Test
    void nothingMakesASurgingFighterReel() {
        Bout bout = surging(BANDIT, script("1 light")).until(1.2);
        assertThat(bout.hitsBy(RED)).hasSize(1);
        assertThat(fighter(bout, BLUE).isFree()).isTrue();
    }

    @Test
    void theUltimateSpendsTheSurgeOnSixHitsAndCannotBeHit() {
        Bout bout = surging(DUMMY, STILL, "3 ultimate")
                .red(BANDIT, 48.4, 50, script("2.95 light"))
                .red(DUMMY, 50.35, 54.75)
                .red(DUMMY, 50.35, 45.15)
                .set(
                        "fighters.hero.combo.bonus=0",
                        "fighters.hero.aim.range=0",
                        "fighters.hero.limit.capacity=1000",
                        "fighters.hero.limit.perBlow=1000")
                .until(0.2);
        bout.set("fighters.hero.limit.perBlow=0").until(6);

        assertThat(bout.hitsBy(BLUE))
                .filteredOn(hit -> hit.target().name().equals("red-3"))
                .extracting(Event::time, Event::damage)
                .containsExactly(
                        tuple(3.5, 70.0),
                        tuple(3.667, 70.0),
                        tuple(3.834, 70.0),
                        tuple(4.0, 70.0),
                        tuple(4.167, 70.0),
                        tuple(4.334, 70.0));
        assertThat(bout.unit("red-4").vitals().health()).isEqualTo(1000);
        assertThat(bout.hitsBy(BLUE)).noneMatch(hit -> hit.target().name().equals("red-4"));
        assertThat(bout.events(ActionEvents.EVADE)).hasSize(1);
        assertThat(Clock.seconds(bout.unit(RED).now())).isCloseTo(6 - 2.1 * 0.7, within(0.001));
    }

    @Test
    void withoutASurgeTheUltimatesButtonsMakeTheRisingEdge() {
        assertThat(movesOf(heroAgainst(DUMMY, script("0 ultimate"), STILL).until(1), BLUE))
                .containsExactly("rising-edge");
    }

    @Test
    void everyBonusMultiplies() {
        // Ten hits of a whirlwind make the combo and the surge; a parry earns the counter and staggers the foe.
        Bout bout = heroAgainst(
                        CAPTAIN, script("0 whirlwind", "1.3 guard 0.2", "1.5 high", "1.5 heavy"), script("1.2 light"))
                .set(
                        "moves.whirlwind.hits=10",
                        "moves.whirlwind.push=0",
                        "moves.whirlwind.staminaDamage=0",
                        "fighters.hero.limit.capacity=40",
                        "fighters.captain.health=5000",
                        "fighters.captain.stamina=10")
                .until(2.5);
        assertThat(bout.damageBy(BLUE)).hasSize(11).last().isEqualTo(526.5);
    }

    @ParameterizedTest
    @CsvSource({"light, 0", "heavy, 0.06", "rising-edge, 0.06"})
    void aBlowThatPushesHardOrThrowsUpStopsTheFight(String press, double stop) {
        Bout bout = weighty()
                .blue(HERO, 50, 50, script("0 " + press))
                .red(DUMMY, 51.5, 50)
                .until(2);
        assertThat(Clock.seconds(bout.unit(RED).now())).isCloseTo(2 - stop, EXACTLY);
        assertThat(bout.events(ActionEvents.STRONG_BLOW))
                .extracting(Event::amount)
                .isEqualTo(stop > 0 ? List.of(0.06) : List.of());
    }

    @Test
    void breakingAStaminaAndACriticalAreStrongAndAFinisherStopsLongest() {
        Bout bout = weighty()
                .blue(HERO, 50, 50, script("0 light", "0.6 light", "1.2 heavy"))
                .red(CAPTAIN, 51.5, 50, STILL)
                .red(DUMMY, 90, 90)
                .set("fighters.captain.stamina=8", "fighters.captain.health=110")
                .until(3);
        assertThat(bout.events(ActionEvents.STRONG_BLOW))
                .extracting(Event::amount)
                .containsExactly(0.06, 0.06, 0.12);
        assertThat(Clock.seconds(bout.unit(BLUE).now())).isCloseTo(3 - 0.06 - 0.06 - 0.2, EXACTLY);
    }

    @Test
    void aPressInAHitStopStillRegisters() {
        Bout bout = weighty()
                .blue(HERO, 50, 50, script("0 heavy", "0.43 light"))
                .red(DUMMY, 51.5, 50)
                .until(2);
        assertThat(bout.timesOf(ActionEvents.MOVE)).containsExactly(0.0, 0.765);
    }

    @Test
    void foesFightingEachOtherStopNothing() {
        Bout bout = weighty()
                .blue(BANDIT, 50, 50, script("0 heavy"))
                .blue(HERO, 10, 10, STILL)
                .red(CAPTAIN, 51.5, 50, STILL)
                .until(2);
        assertThat(bout.hitsBy(BLUE)).hasSize(1);
        assertThat(Clock.seconds(bout.unit(BLUE).now())).isEqualTo(2);
    }

    @Test
    void aSurgeFillsTheSpecialGauge() {
        Bout bout = heroAgainst(DUMMY, script("0 whirlwind"), STILL).set("fighters.hero.limit.capacity=4");

        assertThat(fighter(bout.until(0.1), BLUE).gauges().special()).isCloseTo(5 - 3 + 0.1 * 0.5, EXACTLY);
        assertThat(fighter(bout.until(0.18), BLUE).gauges().special()).isEqualTo(5);
    }

    @Test
    void aBlowThatBreaksAStaminaFillsTenMore() {
        assertThat(limit(heroAgainst(DUMMY, script("0 light"), STILL)
                        .set("fighters.dummy.stamina=8")
                        .until(1)))
                .isCloseTo(4 + 10, EXACTLY);
    }

    @Test
    void aBanditNeverSurges() {
        Bout bout = bout().blue(DUMMY, 50, 50)
                .red(BANDIT, 53, 50)
                .with("'tickRate': 20")
                .until(120);

        assertThat(bout.hitsBy(RED).size()).isGreaterThan(100 / 4);
        assertThat(bout.events(ActionEvents.SURGE)).isEmpty();
    }

    @Test
    void anUltimatesHitTakesStaminaPushesAndThrowsUp() {
        Bout bout = surging(CAPTAIN, STILL, "3 ultimate").until(3.5);
        Body captain = bout.unit(RED).body();
        double struckAt = captain.x();
        assertThat(stamina(bout, RED)).isEqualTo(120 - 20);

        // A tenth of a second later, of which 30% passes for the captain.
        bout.until(3.6);
        assertThat(captain.height()).isCloseTo(2 * 0.03 - 9.81 * 0.03 * 0.03 / 2, EXACTLY);
        assertThat(captain.x() - struckAt).isCloseTo(3 * (1 - Math.exp(-7 * 0.03)) / 7, within(1e-4));
    }

    @Test
    void withTheRisingEdgeBannedTheUltimatesButtonsMakeNoOtherSpecial() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 ultimate", "1 light"), "'banned': ['rising-edge']")
                .red(DUMMY, 51.5, 50)
                .until(2);

        assertThat(movesOf(bout, BLUE)).containsExactly("light-one");
    }

    /** How long the fight has been stopped by a time. */
    private static double stoppedBy(Bout bout, double time) {
        return time - Clock.seconds(bout.until(time).unit(BLUE).now());
    }

    private static Bout weightyAgainst(String heroScript, String foeScript) {
        return weighty()
                .blue(HERO, 50, 50, heroScript)
                .red(CAPTAIN, 51.5, 50, foeScript)
                .red(DUMMY, 90, 90);
    }

    @ParameterizedTest
    @CsvSource({"moves.light-one.push=3.99, 0", "moves.light-one.push=4, 0.06", "fighters.captain.health=30, 0.06"})
    void aBlowIsStrongFromAPushOfFourOrWhenItFells(String change, double stop) {
        assertThat(stoppedBy(weightyAgainst(script("0 light"), STILL).set(change), 1))
                .isCloseTo(stop, EXACTLY);
    }

    @ParameterizedTest
    @CsvSource({"23, 0", "22.5, 0.06"})
    void aGuardedBlowIsStrongOnlyWhenItBreaksTheGuard(double stamina, double stop) {
        Bout bout = weightyAgainst(script("0 heavy"), script("0 guard 5")).set("fighters.captain.stamina=" + stamina);

        assertThat(stoppedBy(bout, 1)).isCloseTo(stop, EXACTLY);
    }

    @Test
    void aPierceBreakStopsAndShakesAsAFinisherDoes() {
        Bout bout = weightyAgainst(script("0 heavy"), script("0 heavy")).set("fighters.captain.moves.heavy='pierce'");

        assertThat(stoppedBy(bout, 1)).isCloseTo(0.2, EXACTLY);
        assertThat(bout.events(ActionEvents.STRONG_BLOW))
                .extracting(Event::amount)
                .containsExactly(2 * 0.06);
    }

    @Test
    void twoStrongBlowsTogetherStopTheFightOnce() {
        Bout bout = weightyAgainst(script("0 heavy"), STILL).red(CAPTAIN, 52.2, 50.5, STILL);

        assertThat(stoppedBy(bout, 1)).isCloseTo(0.06, EXACTLY);
        assertThat(bout.hitsBy(BLUE)).hasSize(2);
    }
}
