package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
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
import static org.tiltyard.styles.action.Sparring.movesOf;
import static org.tiltyard.styles.action.Sparring.script;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.sim.space.Body;
import org.tiltyard.testing.Bout;

final class FootworkTest {
    private static Bout alone(String... steps) {
        return bout().blue(HERO, 50, 50, script(steps)).red(DUMMY, 90, 50);
    }

    private static double facing(Bout bout) {
        return Math.atan2(
                bout.unit(BLUE).body().facingY(), bout.unit(BLUE).body().facingX());
    }

    @ParameterizedTest
    @CsvSource({"move, false, 1.4", "run, false, 4.5", "move, true, 0.56"})
    void aFighterAcceleratesToItsPace(String gait, boolean guarding, double speed) {
        Bout bout =
                alone("0 " + gait + " 1 0", guarding ? "0 guard 9" : "9 guard").until(2);
        assertThat(bout.unit(BLUE).body().x()).isCloseTo(50 + 2 * speed - speed * speed / (2 * 14), within(0.003));
    }

    @Test
    void aJumpRisesUnderGravityWithLessControl() {
        Bout bout = alone("0 jump", "0 run 1 0").until(0.4);
        assertThat(bout.unit(BLUE).body().height()).isCloseTo(4.2 * 0.4 - 9.81 * 0.4 * 0.4 / 2, EXACTLY);
        assertThat(bout.unit(BLUE).body().x()).isCloseTo(50 + 0.3 * 14 * 0.4 * 0.4 / 2, within(0.001));
        assertThat(bout.until(() -> !bout.unit(BLUE).body().isAirborne()).seconds())
                .isCloseTo(2 * 4.2 / 9.81, within(0.001));
    }

    @Test
    void aFighterTurnsAtTenRadiansASecondAndAtTwelveInAStartUp() {
        assertThat(facing(alone("0 move 0 1").until(0.1))).isCloseTo(1, EXACTLY);

        Bout attack = bout().set("moves.heavy.lunge=0")
                .blue(HERO, 50, 50, script("0 move 0 -1 0.12", "0.5 heavy"))
                .red(DUMMY, 53, 50)
                .until(0.5);
        double before = facing(attack);
        assertThat(facing(attack.until(0.55)) - before).isCloseTo(0.6, EXACTLY);
    }

    @ParameterizedTest
    @CsvSource({"0.12, 53.9, true", "0.12, 54.1, false", "0.14, 53, false"})
    void withNoLockAnAttackTurnsToATargetWithinFourMetersAndSeventyFiveDegrees(
            double turning, double x, boolean turns) {
        Bout bout = bout().set("moves.heavy.lunge=0")
                .blue(HERO, 50, 50, script("0 move 0 -0.01 " + turning, "0.5 heavy"))
                .red(DUMMY, x, 50)
                .until(0.9);
        assertThat(Math.abs(facing(bout)) < 0.01).isEqualTo(turns);
    }

    @Test
    void aRisingEdgeThrowsAFoeOutOfReachAndABlowKeepsItAloft() {
        Bout missed = heroAgainst(CAPTAIN, script("0 rising-edge", "0.7 light"), STILL)
                .until(0.84);
        assertThat(missed.unit(RED).body().height()).isCloseTo(6.5 * 0.68 - 9.81 * 0.68 * 0.68 / 2, EXACTLY);
        assertThat(missed.until(1).hitsBy(BLUE)).hasSize(1);

        Bout juggled = heroAgainst(CAPTAIN, script("0 rising-edge", "1.1 light"), STILL)
                .until(1.24);
        double struckAt = juggled.unit(RED).body().height();
        assertThat(juggled.hitsBy(BLUE)).hasSize(2);
        assertThat(juggled.until(1.34).unit(RED).body().height() - struckAt)
                .isCloseTo(3 * 0.1 - 9.81 * 0.01 / 2, EXACTLY);
    }

    @Test
    void aFighterHangsWhileItCutsAndAPlungeDives() {
        Bout cut = alone("0 jump", "0.3 light").until(0.3);
        double height = cut.unit(BLUE).body().height();
        assertThat(cut.until(0.53).unit(BLUE).body().height()).isEqualTo(height);

        Bout plunge = alone("0 jump", "0.3 heavy").until(0.3);
        double from = plunge.unit(BLUE).body().height();
        assertThat(plunge.until(0.33).unit(BLUE).body().height()).isCloseTo(from - 14 * 0.03, EXACTLY);
        assertThat(movesOf(plunge, BLUE)).containsExactly("plunge");
        assertThat(fighter(plunge, BLUE).swing().isArmored()).isTrue();
        assertThat(fighter(plunge.until(0.45), BLUE).swing().isArmored()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"10.9, red-2", "11.1, red-3"})
    void theLockCountsARadianAsSixMeters(double ahead, String locked) {
        Bout bout = bout().blue(HERO, 50, 50, script("0.5 lock"))
                .red(DUMMY, 51, 50)
                .red(DUMMY, 50 + ahead, 50)
                .red(DUMMY, 50 + 5 * Math.cos(1), 50 + 5 * Math.sin(1))
                .until(0);
        bout.unit(RED).vitals().makeEndless(false);
        bout.unit(RED).world().blows().wear(bout.unit(RED), 1000);
        assertThat(fighter(bout.until(0.5), BLUE).target().name()).isEqualTo(locked);
    }

    @Test
    void theLockTakesWithinSixteenMetersAndLetsGoBeyondTwentyTwo() {
        assertThat(fighter(
                                bout().blue(HERO, 50, 50, script("0 lock"))
                                        .red(DUMMY, 66.1, 50)
                                        .until(0.1),
                                BLUE)
                        .target())
                .isNull();

        Bout bout = bout().blue(HERO, 50, 50, script("0 lock", "0 run -1 0"))
                .red(DUMMY, 65.9, 50)
                .until(0.5);
        assertThat(facing(bout)).as("it faces the target while it backs away").isZero();
        bout.until(() -> fighter(bout, BLUE).target() == null);
        assertThat(bout.unit(BLUE).body().distanceTo(bout.unit(RED).body())).isCloseTo(22, within(0.01));
    }

    @Test
    void theLockMovesToTheNearestInAngleOnThatSide() {
        Bout bout = bout().blue(
                        HERO,
                        50,
                        50,
                        script("0 lock", "1 lock-right", "2 lock-left", "3 lock-left", "4 lock-left", "5 lock"))
                .red(DUMMY, 53, 50)
                .red(DUMMY, 53, 54)
                .red(DUMMY, 62, 52)
                .red(DUMMY, 55, 45);
        assertThat(Stream.of(0, 1, 2, 3, 4)
                        .map(time -> fighter(bout.until(time), BLUE).target().name()))
                .containsExactly("red-1", "red-3", "red-1", "red-4", "red-4");
        assertThat(fighter(bout.until(5), BLUE).target()).isNull();
    }

    @Test
    void theSwordIsDrawnForAFightAndSheathedSixSecondsLater() {
        Bout bout = alone("1 light");
        assertThat(Stream.of(0.9, 1.1, 7.4, 7.6)
                        .map(time -> fighter(bout.until(time), BLUE).scabbard().isDrawn()))
                .containsExactly(false, true, true, false);

        Bout approached = bout().blue(HERO, 50, 50, STILL).red(BANDIT, 63, 50);
        approached.until(() -> fighter(approached, BLUE).scabbard().isDrawn());
        assertThat(approached.unit(RED).body().x()).isCloseTo(60, within(0.01));
    }

    @Test
    void anAttackFollowsALockThatMovesInItsStartUp() {
        Bout bout = bout().set("moves.heavy.lunge=0")
                .blue(HERO, 50, 50, script("0 lock", "0 heavy", "0.1 lock-right"))
                .red(DUMMY, 52, 50)
                .red(DUMMY, 50, 52.1)
                .until(1);

        assertThat(bout.hitsBy(BLUE)).extracting(hit -> hit.target().name()).containsExactly("red-2");
    }

    @Test
    void anAttackTurnsToATargetThatItsLungeBringsWithinFourMeters() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 move 0 -0.01 0.05", "0.5 heavy"))
                .red(DUMMY, 54.1, 50)
                .until(0.9);
        Body hero = bout.unit(BLUE).body();

        assertThat(facing(bout)).isCloseTo(Math.atan2(50 - hero.y(), 54.1 - hero.x()), within(0.001));
    }

    @Test
    void aFoeFacesItsTargetAsAnAttackStartsAndDoesNotTrack() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 run 0 1"))
                .red(BANDIT, 52, 50, script("0.3 heavy"))
                .until(0.299);
        Body bandit = bout.unit(RED).body();
        double toHero = (bout.unit(BLUE).body().y() - bandit.y())
                / bandit.distanceTo(bout.unit(BLUE).body());

        assertThat(bout.until(0.3).unit(RED).body().facingY()).isCloseTo(toHero, EXACTLY);
        assertThat(bout.until(0.69).unit(RED).body().facingY()).isCloseTo(toHero, EXACTLY);
    }

    /** Thrown up at 0.16 s, the foe falls through 1.8 m when 6.5 t - 9.81 t² / 2 = 1.8, which is at t = 0.931 s. */
    @Test
    void aSwingReachesOnePointEightMetersUp() {
        Bout bout = heroAgainst(CAPTAIN, script("0 rising-edge", "0.9 light"), STILL)
                .until(2);
        double fallsThrough = (6.5 + Math.sqrt(6.5 * 6.5 - 2 * 9.81 * 1.8)) / 9.81;

        assertThat(bout.hitTimesOf(BLUE).get(1)).isCloseTo(0.16 + fallsThrough, within(0.001));
    }

    @Test
    void aDummyStaysOnItsPostAndNeverFalls() {
        Bout bout = heroAgainst(DUMMY, script("0 rising-edge"), STILL)
                .set("moves.rising-edge.damage=5000")
                .until(0.5);
        Body dummy = bout.unit(RED).body();

        assertThat(List.of(dummy.x(), dummy.y(), dummy.height())).containsExactly(51.5, 50.0, 0.0);
        assertThat(bout.damageBy(BLUE)).containsExactly(5000.0);
        assertThat(bout.unit(RED).isStanding()).isTrue();
    }
}
