package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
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
import static org.tiltyard.styles.action.Sparring.movesOf;
import static org.tiltyard.styles.action.Sparring.script;
import static org.tiltyard.styles.action.Sparring.stamina;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.world.Event;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

final class MovesTest {
    private static final String TABLE = """
        light-one,   0.14, 0.10, 0.26, 2.0, 120,  30,  8,  9, 0, 1, 0.35, 1.5
        light-two,   0.12, 0.10, 0.28, 2.0, 120,  33,  9,  9, 0, 1, 0.35, 1.5
        light-three, 0.20, 0.12, 0.45, 2.3,  90,  54, 16, 12, 0, 1, 0.6,  4
        heavy,       0.40, 0.14, 0.55, 2.5,  80,  90, 30, 22, 0, 1, 0.8,  5
        rising-edge, 0.16, 0.20, 0.45, 2.1, 100,  66, 18,  0, 2, 1, 0.4,  1
        whirlwind,   0.18, 0.48, 0.40, 2.6, 360,  27,  7,  0, 3, 4, 0,    2.5
        plunge,      0.15, 0.15, 0.45, 2.6, 360,  70, 25, 18, 0, 1, 0,    4
        bite,        0.35, 0.20, 0.45, 1.4,  70,  40, 12,  0, 0, 1, 2.4,  2.5
        pierce,      0.70, 0.14, 0.60, 2.8,  70, 120, 45, 20, 0, 1, 2.2,  6
        """;

    /** The hero, with one move on a button and no aim of its own. */
    private static Bout making(String move) {
        return bout().set("fighters.hero.moves.specials=['" + move + "']", "fighters.hero.aim.range=0")
                .blue(HERO, 50, 50, script("0 " + move));
    }

    @ParameterizedTest
    @CsvSource(textBlock = TABLE)
    void aSwingKeepsItsTimesAndTakesItsDue(ArgumentsAccessor row) {
        double startup = row.getDouble(1);
        double end = startup + row.getDouble(2) + row.getDouble(3);
        Bout bout = making(row.getString(0)).red(DUMMY, 51.5, 50).until(0);
        assertThat(stamina(bout, BLUE)).isEqualTo(100 - row.getDouble(8));
        assertThat(fighter(bout, BLUE).gauges().special()).isEqualTo(5 - row.getDouble(9));

        bout.until(startup);
        assertThat(bout.hitTimesOf(BLUE)).containsExactly(startup);
        assertThat(bout.damageBy(BLUE)).containsExactly(row.getDouble(6));
        assertThat(stamina(bout, RED)).isEqualTo(120 - row.getDouble(7));

        assertThat(bout.until(() -> fighter(bout, BLUE).isFree()).seconds()).isCloseTo(end, EXACTLY);
        assertThat(bout.hitsBy(BLUE)).hasSize(row.getInteger(10));
    }

    @ParameterizedTest
    @CsvSource(textBlock = TABLE)
    void aSwingReachesAsFarAsItsLungeAndReach(ArgumentsAccessor row) {
        double furthest = 50 + row.getDouble(11) + row.getDouble(4) + 0.3;
        assertThat(making(row.getString(0))
                        .red(DUMMY, furthest - 0.02, 50)
                        .until(2)
                        .hitsBy(BLUE))
                .isNotEmpty();
        Bout beyond = making(row.getString(0)).red(DUMMY, furthest + 0.01, 50).until(2);
        assertThat(beyond.hitsBy(BLUE)).isEmpty();
        assertThat(beyond.unit(BLUE).body().x()).isCloseTo(50 + row.getDouble(11), EXACTLY);
    }

    @ParameterizedTest
    @CsvSource(textBlock = TABLE)
    void aSwingTouchesACircleAtTheEdgeOfItsArc(ArgumentsAccessor row) {
        double edge = Math.toRadians(row.getDouble(5) / 2) + Math.asin(0.3 / 1.5);
        for (double off : List.of(-0.01, 0.01)) {
            Bout bout = making(row.getString(0))
                    .set("moves." + row.getString(0) + ".lunge=0")
                    .red(DUMMY, 51, 50)
                    .red(DUMMY, 50 + 1.5 * Math.cos(edge + off), 50 + 1.5 * Math.sin(edge + off))
                    .until(2);
            assertThat(bout.hitsBy(BLUE).stream()
                            .anyMatch(hit -> hit.target().name().equals("red-2")))
                    .isEqualTo(off < 0 || row.getDouble(5) == 360);
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = TABLE)
    void aPushCarriesItsSpeedOverSeven(ArgumentsAccessor row) {
        String move = "moves." + row.getString(0);
        Bout bout = making(row.getString(0))
                .set(move + ".lunge=0", move + ".hits=1")
                .red(CAPTAIN, 51.5, 50, STILL)
                .until(4);
        assertThat(bout.unit(RED).body().x()).isCloseTo(51.5 + row.getDouble(12) / 7, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60, 144, 1000})
    void theLightChainLandsWhenItIsDueAtAnyTickRate(int rate) {
        Bout bout = heroAgainst(DUMMY, script("0 light", "0.2 light", "0.5 light"), STILL)
                .with("'tickRate': " + rate)
                .until(3);

        assertThat(bout.damageBy(BLUE)).containsExactly(30.0, 33.66, 56.16);
        assertThat(bout.hitsBy(BLUE))
                .extracting(Event::tick)
                .containsExactlyElementsOf(Stream.of(0.14, 0.438, 0.822)
                        .map(due -> (long) Math.ceil(due * rate - 1e-9))
                        .toList());
    }

    @Test
    void wholeTickTimingRoundsEachDurationUp() {
        // At 20 ticks a second: 3 ticks of start-up, 2 active and 2 to the chain point, then 3 of start-up.
        Bout bout = heroAgainst(DUMMY, script("0 light", "0.2 light"), STILL)
                .with("'tickRate': 20, 'timing': 'whole-ticks'")
                .until(2);
        assertThat(bout.hitTimesOf(BLUE)).containsExactly(0.15, 0.5);
    }

    @Test
    void theChainAdvancesOnlyOnAPressDuringTheLightBefore() {
        assertThat(movesOf(
                        heroAgainst(DUMMY, script("0 light", "0.51 light"), STILL)
                                .until(2),
                        BLUE))
                .containsExactly("light-one", "light-one");
        assertThat(movesOf(
                        heroAgainst(DUMMY, script("0 light", "0.2 light", "0.5 light", "0.9 light"), STILL)
                                .until(2),
                        BLUE))
                .containsExactly("light-one", "light-two", "light-three", "light-one");
    }

    @Test
    void theNewestPressWinsAndADodgeCancelsARecovery() {
        assertThat(movesOf(
                        heroAgainst(DUMMY, script("0 light", "0.1 light", "0.2 heavy"), STILL)
                                .until(2),
                        BLUE))
                .containsExactly("light-one", "heavy");
        assertThat(heroAgainst(DUMMY, script("0 heavy", "0.55 dodge"), STILL)
                        .until(2)
                        .timesOf(ActionEvents.MOVE))
                .containsExactly(0.0, 0.55);
        assertThat(heroAgainst(DUMMY, script("0 heavy", "0.55 light"), STILL)
                        .until(2)
                        .timesOf(ActionEvents.MOVE))
                .containsExactly(0.0, 0.705);
    }

    @ParameterizedTest
    @CsvSource({"high, 1.3, 1.2, 1.3, 1.2, 0.9", "middle, 1, 1, 1, 0.75, 1", "low, 0.75, 0.8, 0.7, 1, 1.15"})
    void aStanceScalesAttacksDodgesAndTheGuard(
            String stance, double damage, double time, double cost, double guardLoss, double dodge) {
        Bout attack =
                heroAgainst(DUMMY, script("0 " + stance, "0 heavy"), STILL).until(0.5);
        assertThat(attack.hitsBy(BLUE).get(0).damage()).isCloseTo(90 * damage, EXACTLY);
        assertThat(attack.hitsBy(BLUE).get(0).time()).isCloseTo(0.4 * time, EXACTLY);
        assertThat(stamina(attack, BLUE)).isCloseTo(100 - 22 * cost, EXACTLY);
        assertThat(stamina(attack, RED)).isCloseTo(120 - 30 * damage, EXACTLY);

        Bout dodged =
                heroAgainst(DUMMY, script("0 " + stance, "0 dodge"), STILL).until(0.479);
        assertThat(dodged.unit(BLUE).body().x()).isCloseTo(50 - 3.2 * dodge, EXACTLY);
        assertThat(stamina(dodged, BLUE)).isCloseTo(100 - 14 * cost, EXACTLY);
        assertThat(fighter(dodged, BLUE).isFree()).isFalse();
        assertThat(fighter(dodged.until(0.48), BLUE).isFree()).isTrue();

        Bout guarded = heroAgainst(CAPTAIN, script("0 " + stance, "0 guard 1"), script("0 heavy"))
                .until(0.5);
        assertThat(stamina(guarded, BLUE)).isCloseTo(100 - 30 * 0.8 * guardLoss, EXACTLY);
    }

    @Test
    void aStanceLeavesSpecialsAloneAndCannotChangeInAMove() {
        Bout special = heroAgainst(DUMMY, script("0 high", "0 rising-edge", "0.1 low"), STILL)
                .until(1);
        assertThat(special.damageBy(BLUE)).containsExactly(66.0);
        assertThat(special.hitTimesOf(BLUE)).containsExactly(0.16);
        assertThat(fighter(special, BLUE).stance().id()).isEqualTo("high");
    }

    @Test
    void theWhirlwindDividesItsActiveTimeInFour() {
        Bout bout = heroAgainst(DUMMY, script("0 whirlwind"), STILL).until(2);
        assertThat(bout.hitTimesOf(BLUE)).containsExactly(0.18, 0.3, 0.42, 0.54);
        assertThat(bout.damageBy(BLUE)).containsExactly(27.0, 27.54, 28.08, 28.62);
    }

    @Test
    void theGroundWaveRunsTwelveMetersAndStrikesEachTargetOnce() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 ground-wave"))
                .red(DUMMY, 55, 50)
                .red(DUMMY, 62.8, 50)
                .red(DUMMY, 62.95, 50.1)
                .until(3);

        assertThat(bout.hitsBy(BLUE)).extracting(hit -> hit.target().name()).containsExactly("red-1", "red-2");
        assertThat(bout.damageBy(BLUE)).containsExactly(45.0, 45.0);
        // Launched at 0.2 s from two thirds along a lunge of 0.1 m, it touches at 0.5 + 0.3 m.
        assertThat(bout.hitTimesOf(BLUE).get(0)).isCloseTo(0.2 + (5 - 0.1 * 2 / 3 - 0.8) / 14, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "30, 0", "31, 1"})
    void aSwingStrikesDownAShotThatHasHealth(double health, int hits) {
        Bout bout = bout().blue(HERO, 50, 50, script("0.55 light"))
                .red("fighters.thrower", 56, 50, script("0 heavy"))
                .set("projectiles.knife.health=" + health)
                .until(2);
        assertThat(bout.hitsBy(RED)).hasSize(hits);
    }

    @Test
    void aWallStopsASwing() {
        Bout bout = heroAgainst(DUMMY, script("0 heavy"), STILL)
                .with("'walls': [{'x': 50.7, 'y': 45, 'width': 0.1, 'height': 10}]")
                .until(2);
        assertThat(bout.hitsBy(BLUE)).isEmpty();
        assertThat(bout.unit(BLUE).body().x()).isCloseTo(50.4, EXACTLY);
    }

    @Test
    void aLiveEditSparesTheMoveUnderWayAndKeepsFractions() {
        Bout bout = heroAgainst(CAPTAIN, script("0 heavy", "3 heavy"), STILL)
                .until(0.2)
                .set("moves.heavy.damage=10", "moves.heavy.push=0")
                .until(1);
        bout.set("fighters.captain.health=1300");
        assertThat(bout.unit(RED).vitals().health()).isCloseTo(2 * (650 - 90), EXACTLY);
        assertThat(bout.until(4).damageBy(BLUE)).containsExactly(90.0, 10.0);
    }

    @Test
    void theFiguresBesideAMoveFollowFromItsRow() {
        Bout bout = new Bout().blue(HERO, 50, 50).red(CAPTAIN, 60, 50).set("moves.heavy.damage=80");
        List<Hint> hints = new ActionStyle()
                .hints(
                        ValuePath.parse("moves.heavy"),
                        new Hint.Viewpoint(bout.setup().rules(), bout.match().units()));

        // 80 in 1.09 s for 22 stamina. It hits on tick 24 and is free on tick 66, against a reel of 24 ticks.
        assertThat(hints)
                .extracting(Hint::text)
                .contains(
                        "24 ticks",
                        "9 ticks",
                        "33 ticks, 66 in all",
                        "73.4 DPS by Hero, middle stance",
                        "3.64 damage per stamina",
                        "−18 ticks on hit, −42 on guard");
    }

    @Test
    void aPersonsPressGetsItsWholeStartUp() {
        Bout bout = heroAgainst(DUMMY, STILL, STILL).with("'tickRate': 10").until(0.9);
        bout.unit(BLUE).press(Press.of(Press.TAKE_CONTROL));
        bout.unit(BLUE).press(Press.of("heavy"));
        assertThat(bout.until(2).timesOf(ActionEvents.MOVE)).containsExactly(1.0);
        assertThat(bout.hitTimesOf(BLUE)).containsExactly(1.4);
    }
}
