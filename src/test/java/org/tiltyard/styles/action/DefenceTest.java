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
import static org.tiltyard.styles.action.Sparring.limit;
import static org.tiltyard.styles.action.Sparring.script;
import static org.tiltyard.styles.action.Sparring.stamina;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

/** The captain's heavy attack, pressed at 1 s, lands from 1.4 s: 72 damage and 24 stamina. */
final class DefenceTest {
    private static Bout meetingAHeavy(String... steps) {
        return heroAgainst(CAPTAIN, script(steps), script("1 heavy")).set("moves.dodge.evasion.distance=0");
    }

    @ParameterizedTest
    @CsvSource({"1.381, hit", "1.38, perfect-dodge", "1.251, perfect-dodge", "1.25, evade", "1.101, evade", "1.1, hit"})
    void aDodgeEvadesFromTwoHundredthsToThreeTenths(double pressed, String outcome) {
        Bout bout = meetingAHeavy(pressed + " dodge").until(2);
        assertThat(Stream.of(EventType.HIT, ActionEvents.PERFECT_DODGE, ActionEvents.EVADE)
                        .flatMap(type -> bout.events(type).stream()))
                .extracting(event -> event.type().name())
                .containsExactly(outcome);
    }

    @Test
    void aPerfectDodgeRepaysItselfAndSlowsTheFoes() {
        Bout bout = meetingAHeavy("0 ground-wave", "1.3 dodge")
                .set("fighters.hero.special.regen=0", "projectiles.wave.layers=['air']")
                .until(1.4);
        assertThat(stamina(bout, BLUE)).isEqualTo(100);
        assertThat(fighter(bout, BLUE).gauges().special()).isEqualTo(5);
        assertThat(limit(bout)).isCloseTo(20, EXACTLY);

        // Of 0.7 s, the captain gets 30%.
        assertThat(Clock.seconds(bout.until(3).unit(RED).now())).isCloseTo(3 - 0.7 * 0.7, within(0.001));
        assertThat(Clock.seconds(bout.unit(BLUE).now())).isEqualTo(3);
    }

    @Test
    void aBanditsPerfectDodgeDoesNotSlowTheFight() {
        Bout bout = heroAgainst(BANDIT, script("0 heavy"), script("0.3 dodge"))
                .set("moves.dodge.evasion.distance=0")
                .until(2);
        assertThat(bout.events(ActionEvents.PERFECT_DODGE)).hasSize(1);
        assertThat(Clock.seconds(bout.unit(BLUE).now())).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"2.6, 60", "2.601, 30"})
    void theNextAttackWithinTheWindowIsACounter(double pressed, double damage) {
        assertThat(meetingAHeavy("1.3 dodge", pressed + " light", "3.2 light")
                        .until(4)
                        .damageBy(BLUE))
                .containsExactly(damage, 30.6);
    }

    @Test
    void aCounterCoversEveryHitOfItsAttack() {
        assertThat(meetingAHeavy("1.3 guard 0.2", "1.5 whirlwind")
                        .set("moves.whirlwind.push=0")
                        .until(3)
                        .damageBy(BLUE))
                .containsExactly(54.0, 55.08, 56.16, 57.24);
    }

    @Test
    void aDodgeGoesTheWayThatTheStickLeans() {
        Body body = heroAgainst(DUMMY, script("0 move 0 1 0.001", "0 dodge"), STILL)
                .until(0.4)
                .unit(BLUE)
                .body();
        assertThat(body.y()).isCloseTo(53.2, EXACTLY);
        assertThat(body.x()).isEqualTo(50);
    }

    @Test
    void aGuardLosesStaminaInPlaceOfHealthAndIsPushedLess() {
        Bout bout = meetingAHeavy("1.25 guard 5").set("moves.heavy.lunge=0").until(1.4);
        assertThat(bout.events(ActionEvents.BLOCK)).hasSize(1);
        assertThat(stamina(bout, BLUE)).isEqualTo(100 - 24 * 0.75);
        assertThat(bout.until(4).unit(BLUE).vitals().health()).isEqualTo(500);
        assertThat(bout.unit(BLUE).body().x()).isCloseTo(50 - 0.4 * 5 / 7, within(1e-4));
    }

    @Test
    void aGuardRaisedJustInTimeParries() {
        Bout bout = meetingAHeavy("1.251 guard 5").until(1.4);
        assertThat(bout.events(ActionEvents.PARRY)).hasSize(1);
        assertThat(bout.events(EventType.HIT)).isEmpty();
        assertThat(stamina(bout, BLUE)).isEqualTo(100);
        assertThat(stamina(bout, RED)).isEqualTo(120 - 22 - 24);
        assertThat(limit(bout)).isCloseTo(15, EXACTLY);
        assertThat(fighter(bout, RED).phase() == Phase.REEL)
                .as("a parry reels even an armored attack")
                .isTrue();
    }

    @Test
    void aParriedAttackerWithoutTheStaminaStaggers() {
        assertThat(fighter(
                                meetingAHeavy("1.3 guard 5")
                                        .set("fighters.captain.stamina=40")
                                        .until(1.4),
                                RED)
                        .poise()
                        .isStaggered())
                .isTrue();
    }

    @Test
    void aBanditBlocksButNeverParriesAndItsGuardBreaks() {
        Bout bout = heroAgainst(BANDIT, script("0 heavy"), script("0.39 guard 5"))
                .set("fighters.bandit.stamina=22.5")
                .until(0.4);
        assertThat(bout.events(ActionEvents.GUARD_BREAK)).hasSize(1);
        assertThat(fighter(bout, RED).poise().isStaggered()).isTrue();
        assertThat(bout.unit(RED).vitals().health()).isEqualTo(300);
        assertThat(limit(bout)).isCloseTo(10, EXACTLY);
    }

    @ParameterizedTest
    @CsvSource({"69, 0", "71, 1"})
    void aGuardCoversSeventyDegreesToEachSide(double degrees, int hits) {
        double angle = Math.toRadians(degrees);
        Bout bout = bout().set("moves.heavy.lunge=0")
                .blue(HERO, 50, 50, script("0 guard 5"))
                .red(DUMMY, 51, 50)
                .red(CAPTAIN, 50 + 2 * Math.cos(angle), 50 + 2 * Math.sin(angle), script("1 heavy"))
                .until(2);
        assertThat(bout.events(EventType.HIT)).hasSize(hits);
    }

    @ParameterizedTest
    @CsvSource({
        "heavy, 0.39, false",
        "heavy, 0.41, true",
        "whirlwind, 0.51, false",
        "whirlwind, 0.53, true",
        "rising-edge, 0, true"
    })
    void armorLastsUntilTheActivePartEnds(String move, double foePresses, boolean reels) {
        Bout bout = heroAgainst(BANDIT, script("0 " + move), script(foePresses + " light"))
                .set("moves." + move + ".reach=0", "moves." + move + ".lunge=0")
                .until(foePresses + 0.14);
        assertThat(bout.damageBy(RED)).containsExactly(16.5);
        assertThat(fighter(bout, BLUE).phase() == Phase.REEL).isEqualTo(reels);
    }

    @Test
    void armorDoesNotSaveAFighterWhoseStaminaRunsOut() {
        Bout bout = heroAgainst(BANDIT, script("0 heavy"), script("0 light"))
                .set("fighters.hero.stamina=25")
                .until(1);
        assertThat(bout.timesOf(ActionEvents.STAGGER)).containsExactly(0.14);
        assertThat(bout.hitsBy(BLUE)).isEmpty();
    }

    private static Bout meetingAPierce(String... steps) {
        return heroAgainst(CAPTAIN, script(steps), script("0 heavy"))
                .set("fighters.captain.moves.heavy='pierce'", "moves.dodge.evasion.distance=0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 guard 5", "0.65 guard 5", "0 light"})
    void noGuardParryOrLightAttackStopsAPierce(String press) {
        assertThat(meetingAPierce(press).until(1).damageBy(RED)).containsExactly(96.0);
    }

    @Test
    void aPierceCanBeDodgedPerfectly() {
        assertThat(meetingAPierce("0.6 dodge").until(1).events(ActionEvents.PERFECT_DODGE))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"heavy", "rising-edge", "whirlwind", "ground-wave"})
    void aHeavyOrASpecialBreaksAPiercingWindUp(String move) {
        Bout bout = meetingAPierce("0 " + move);
        bout.until(() -> !bout.hitsBy(BLUE).isEmpty());
        assertThat(bout.events(ActionEvents.PIERCE_BREAK)).hasSize(1);
        assertThat(stamina(bout, RED)).isZero();
        assertThat(limit(bout)).isCloseTo(14, EXACTLY);
        assertThat(bout.until(1.5).hitsBy(RED)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2.6, 60", "2.601, 30"})
    void aParryEarnsACounterForAsLong(double pressed, double damage) {
        assertThat(meetingAHeavy("1.3 guard 0.2", pressed + " light").until(3).damageBy(BLUE))
                .containsExactly(damage);
    }

    @Test
    void aDodgeIsPerfectOnlyOnce() {
        Bout bout = meetingAHeavy("1.35 dodge")
                .red(CAPTAIN, 48.5, 50, script("1.01 heavy"))
                .until(1.5);

        assertThat(bout.events(ActionEvents.PERFECT_DODGE)).hasSize(1);
        assertThat(bout.events(ActionEvents.EVADE)).hasSize(1);
        assertThat(limit(bout)).isCloseTo(20, EXACTLY);
    }

    @Test
    void aBlockRestartsTheWaitForStamina() {
        Bout bout = meetingAHeavy("1 guard 0.5");

        assertThat(stamina(bout.until(1.4 + 0.6), BLUE)).isEqualTo(100 - 24 * 0.75);
        assertThat(stamina(bout.until(1.4 + 0.6 + 0.25), BLUE)).isCloseTo(100 - 24 * 0.75 + 32 * 0.25, EXACTLY);
    }

    @Test
    void aWolfHasNoGuard() {
        assertThat(heroAgainst("fighters.wolf", script("0.5 light"), script("0 guard 5"))
                        .until(1)
                        .damageBy(BLUE))
                .containsExactly(30.0);
    }

    @Test
    void aGuardHeldThroughAFallIsUpAgainAtTheComeback() {
        Bout bout = heroAgainst(DUMMY, script("0 guard 9"), STILL)
                .with("'comebacks': true, 'victory': 'never'")
                .until(1);
        bout.unit(BLUE).vitals().lose(500);

        assertThat(fighter(bout.until(2), BLUE).isGuarding()).isFalse();
        assertThat(fighter(bout.until(5.1), BLUE).isGuarding()).isTrue();
    }

    @Test
    void aPlungeBreaksAPiercingWindUp() {
        assertThat(meetingAPierce("0 jump", "0.2 heavy").until(0.6).events(ActionEvents.PIERCE_BREAK))
                .hasSize(1);
    }

    @Test
    void theUltimateBreaksAPiercingWindUp() {
        Bout bout = heroAgainst(CAPTAIN, script("0 light", "1 ultimate"), script("1 heavy"))
                .set("fighters.captain.moves.heavy='pierce'", "fighters.hero.limit.capacity=4")
                .until(1.5);

        assertThat(bout.timesOf(ActionEvents.PIERCE_BREAK)).containsExactly(1.5);
    }

    @ParameterizedTest
    @CsvSource({"0.699, true", "0.7, false"})
    void aPierceHasArmorUntilItStrikes(double time, boolean armored) {
        assertThat(fighter(meetingAPierce().until(time), RED).swing().isArmored())
                .isEqualTo(armored);
    }
}
