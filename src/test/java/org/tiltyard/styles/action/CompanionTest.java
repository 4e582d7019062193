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
import static org.tiltyard.styles.action.Sparring.movesOf;
import static org.tiltyard.styles.action.Sparring.script;
import static org.tiltyard.styles.action.Sparring.stamina;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

final class CompanionTest {
    private static final String COMPANION = "fighters.companion";
    private static final String HER = "blue-2";

    /** The hero is locked on a dummy 3 m to the east. */
    private static Bout lockedOn(String... more) {
        return bout().with("'tickRate': 100")
                .set("fighters.dummy.stamina=1000")
                .blue(
                        HERO,
                        50,
                        50,
                        script(Stream.concat(Stream.of("0 lock"), Stream.of(more))
                                .toArray(String[]::new)))
                .blue(COMPANION, 49, 52)
                .red(DUMMY, 53, 50);
    }

    @ParameterizedTest
    @CsvSource({"2.9, 0", "3.1, 1.4", "6.9, 1.4", "7.3, 4.5"})
    void outOfAFightSheFollows(double behind, double speed) {
        Bout bout = bout().blue(HERO, 50, 50, STILL)
                .blue(COMPANION, 50 - behind, 50)
                .red(BANDIT, 90, 50)
                .set("fighters.companion.body.acceleration=10000")
                .until(0.05);
        assertThat(fighter(bout, HER).speedAlong(1, 0)).isCloseTo(speed, EXACTLY);
    }

    @Test
    void sheStandsSixMetersFromTheFoeAndSeventyDegreesRound() {
        Body her = lockedOn().until(12).unit(HER).body();
        assertThat(her.distanceTo(53 - 6 * Math.cos(Math.toRadians(70)), 50 + 6 * Math.sin(Math.toRadians(70))))
                .isLessThan(0.31);
    }

    @Test
    void sheTakesNoPlaceFurtherFromTheHeroThanSheWouldRunFrom() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 lock"))
                .blue(COMPANION, 49, 52)
                .red(DUMMY, 65, 50)
                .until(20);
        assertThat(bout.unit(HER).body().distanceTo(50, 50)).isBetween(6.6, 7.0);
    }

    @Test
    void sheCastsEveryTwoPointSixSecondsAndAddsNothingToTheHerosCombo() {
        Bout bout = lockedOn().until(12);
        List<Double> casts = bout.timesOf(ActionEvents.MOVE);
        assertThat(casts.get(4) - casts.get(0)).isCloseTo(4 * 2.6, EXACTLY);
        assertThat(bout.damageBy(HER)).containsOnly(28.0);
        assertThat(fighter(bout, BLUE).comboState().combo()).isZero();
    }

    @Test
    void herBoltFliesAtSixteenAndFollowsItsFoe() {
        Bout still = lockedOn();
        still.until(() -> !Shots.in(still.match().world()).isEmpty());
        double due = still.seconds() + (still.unit(HER).body().distanceTo(53, 50) - 0.5) / 16;
        assertThat(still.until(() -> !still.hitsBy(HER).isEmpty()).seconds()).isCloseTo(due, within(0.01));
        assertThat(stamina(still, RED)).isEqualTo(990);

        Bout moving = bout().blue(HERO, 50, 50, script("0 lock"))
                .blue(COMPANION, 48, 50)
                .red(BANDIT, 59, 50, script("0 run 0 1"))
                .until(2);
        assertThat(moving.hitsBy(HER)).hasSize(1);
    }

    @Test
    void withNoLockSheCastsOnlyAtAFoeThatFightsNearTheHero() {
        assertThat(bout().blue(HERO, 50, 50, STILL)
                        .blue(COMPANION, 51, 51)
                        .red(BANDIT, 64.5, 50)
                        .red(DUMMY, 53, 50)
                        .until(5)
                        .events(EventType.HIT))
                .isEmpty();
        assertThat(bout().blue(HERO, 50, 50, STILL)
                        .blue(COMPANION, 51, 51)
                        .red(BANDIT, 63.5, 50)
                        .red(DUMMY, 53, 50)
                        .until(2)
                        .hitsBy(HER))
                .extracting(hit -> hit.target().name())
                .containsExactly(RED);
    }

    @Test
    void sheHealsFifteenPercentBelowFortyAndThenWaits() {
        Bout bout = lockedOn().until(1);
        bout.unit(BLUE).vitals().lose(300);
        bout.until(2).unit(BLUE).vitals().lose(150);
        assertThat(bout.until(40).events(EventType.HEAL))
                .extracting(Event::time, Event::amount)
                .containsExactly(tuple(2.01, 75.0), tuple(17.01, 75.0));
    }

    @Test
    void herAssistGaugeFillsWithTimeAndBoltsAndIsSpentOnCall() {
        Bout bout = lockedOn("5 assist", "13 assist").until(5.5);
        assertThat(fighter(bout, HER).driver().readings().get(0).level()).isCloseTo(4 * 5.5 + 2 * 10, within(0.1));

        bout.until(14.5);
        assertThat(bout.timesOf(ActionEvents.ASSIST)).containsExactly(13.01);
        assertThat(bout.hitsBy(HER))
                .filteredOn(hit -> hit.detail().equals("assist"))
                .extracting(Event::damage)
                .containsExactly(70.0);
        assertThat(fighter(bout, HER).driver().isAssistReady()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0 guard 9, 70, 0", "1.1 heavy, 0, 1"})
    void herAssistGoesThroughAGuardAndBreaksAPierce(String foePress, double staminaLeft, int breaks) {
        Bout bout = bout().blue(HERO, 50, 50, script("0 lock", "1 assist"))
                .blue(COMPANION, 50, 51)
                .red(CAPTAIN, 55, 50, script(foePress))
                .set(
                        "brains.companion.escort.assistCapacity=1",
                        "brains.companion.plans=[]",
                        "fighters.captain.moves.heavy='pierce'");
        bout.until(() -> !bout.hitsBy(HER).isEmpty());
        assertThat(stamina(bout, RED)).isEqualTo(staminaLeft);
        assertThat(bout.events(ActionEvents.PIERCE_BREAK)).hasSize(breaks);
    }

    @Test
    void sheIsNeverHurtAndDoesNotKeepHerSideInTheMatch() {
        Bout bout = new Bout()
                .blue(HERO, 50, 50, STILL)
                .blue(COMPANION, 51, 50)
                .red(BANDIT, 52, 50, script("0 heavy"))
                .set("fighters.hero.health=1")
                .toTheEnd();
        assertThat(bout.match().winner()).isEqualTo(Winner.RED);
        assertThat(bout.unit(HER).vitals().healthShare()).isEqualTo(1);
    }

    /** She is rooted, so that she cannot walk into range. */
    @ParameterizedTest
    @CsvSource({"13.9, 1", "14.1, 0"})
    void sheCastsAtAFoeWithinFourteenMeters(double distance, int casts) {
        Bout bout = bout().blue(HERO, 55, 50, script("0 lock"))
                .blue(COMPANION, 50, 50)
                .red(DUMMY, 50 + distance, 50)
                .set("fighters.companion.body.rooted=true")
                .until(1);

        assertThat(movesOf(bout, HER)).hasSize(casts);
    }

    @ParameterizedTest
    @CsvSource({"14.9, true", "15.1, false"})
    void withNoLockSheTakesOnAFoeWithinFifteenMetersOfTheHero(double distance, boolean fights) {
        Bout bout = bout().blue(HERO, 50, 50, STILL)
                .blue(COMPANION, 48, 50)
                .red("fighters.wolf", 50 + distance, 50)
                .until(0.5);

        assertThat(fighter(bout, HER).target() != null).isEqualTo(fights);
    }

    @Test
    void sheFacesTheHerosFoe() {
        Body her = lockedOn().until(12).unit(HER).body();

        assertThat(Math.atan2(her.facingY(), her.facingX()))
                .isCloseTo(Math.atan2(50 - her.y(), 53 - her.x()), within(0.01));
    }

    @Test
    void herAssistGaugeHoldsAHundredAndFillsOnlyInAFight() {
        Bout idle = bout().blue(HERO, 50, 50, STILL)
                .blue(COMPANION, 49, 52)
                .red(BANDIT, 90, 50)
                .until(2);

        assertThat(fighter(idle, HER).driver().readings().get(0).level()).isZero();
        assertThat(fighter(lockedOn().until(30), HER).driver().readings().get(0).level())
                .isEqualTo(100);
    }
}
