package org.tiltyard.combat.trigger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.STRIKER;
import static org.tiltyard.testing.Encounters.rows;
import static org.tiltyard.testing.Encounters.timesOf;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.testing.Bout;

final class CastsTest {
    private static final String MEND =
            "'at': 'weakest-ally', 'range': 6, 'castTime': 1, 'cooldown': 8, 'do': [{'type': 'heal', 'amount': 60}]";
    private static final String BOLT = "'castTime': 1, 'cooldown': 2, 'do': [{'type': 'damage', 'amount': 7}]";

    private static Bout withCast(String unit, String fields) {
        return rows(
                        "abilities.spell={'type': 'cast', " + fields + "}",
                        "fighters.mage={'body': {'rooted': true}}",
                        "effects.stun={'disables': true}",
                        unit + ".abilities=['spell']")
                .blue(unit, 10, 9);
    }

    @ParameterizedTest
    @ValueSource(strings = {POST, "fighters.mage"})
    void itTakesItsTimeAndThenItsCooldown(String caster) {
        assertThat(timesOf(
                        withCast(caster, BOLT + ", 'uses': 3")
                                .red(STRIKER, 20, 9)
                                .until(20),
                        "spell"))
                .containsExactly(1.0, 4.0, 7.0);
    }

    @Test
    void itsRateIsExactAtAnyTickRate() {
        Bout bout = withCast(POST, "'castTime': 0.13, 'cooldown': 0.17, 'do': [{'type': 'damage', 'amount': 1}]")
                .with("'tickRate': 8")
                .red(STRIKER, 20, 9);
        assertThat(timesOf(bout.until(30), "spell")).hasSize(100);
    }

    @Test
    void itWaitsForATargetInRangeOfWhomItsIfHolds() {
        Bout bout = withCast(POST, BOLT + ", 'range': 5, 'if': 'target.level > 1'")
                .red(STRIKER, 14, 9)
                .red(STRIKER, 10, 15.1, "'level': 2")
                .red(STRIKER, 4, 9, "'level': 2, 'at': 3")
                .until(5);
        assertThat(bout.hitsBy(BLUE))
                .extracting(hit -> hit.target().name(), Event::time)
                .containsExactly(tuple("red-3", 4.0));
    }

    @Test
    void aHealGoesToTheAllyInRangeWithTheLeastShareAndWaitsForAWound() {
        Bout bout = withCast(POST, MEND)
                .set("troops.small={'health': 200, 'speed': 0}")
                .blue(STRIKER, 12, 9)
                .blue("troops.small", 8, 9)
                .blue(STRIKER, 22, 9)
                .red(STRIKER, 2, 2)
                .until(2);
        assertThat(bout.events(Casting.CAST)).isEmpty();
        bout.unit("blue-2").vitals().setHealth(400);
        bout.unit("blue-3").vitals().setHealth(100);
        bout.unit("blue-4").vitals().setHealth(1);
        assertThat(bout.until(4).events(EventType.HEAL))
                .extracting(heal -> heal.target().name(), Event::amount)
                .containsExactly(tuple("blue-2", 60.0));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "100, 1"})
    void aFighterCastsThroughAReelButNotThroughAStagger(int staminaDamage, int interruptions) {
        Bout bout = Bout.of(
                        "abilities.spell={'type': 'cast', 'at': 'self', 'castTime': 1, 'uses': 1, 'do': [{'type': 'shield', 'amount': 5}]}",
                        "moves.cut={'damage': 1, 'reach': 2, 'startup': 0.5, 'staminaDamage': " + staminaDamage + "}",
                        "fighters.mage={'abilities': ['spell']}",
                        "fighters.knight={'moves': {'lights': ['cut']}}")
                .blue("fighters.mage", 10, 9, "'script': []")
                .red("fighters.knight", 11.5, 9, "'script': [{'at': 0, 'press': 'light'}]")
                .until(1.1);

        assertThat(bout.hitsBy("red-1")).hasSize(1);
        assertThat(bout.events(Casting.INTERRUPTED)).hasSize(interruptions);
        assertThat(bout.events(EventType.SHIELD)).hasSize(1 - interruptions);
    }

    @Test
    void aStunInterruptsItAtNoCost() {
        Bout bout = withCast(POST, BOLT + ", 'uses': 1").red(STRIKER, 20, 9).until(0.5);
        bout.afflict(BLUE, "stun", 2);
        assertThat(timesOf(bout.until(9), "spell")).containsExactly(3.5);
        assertThat(bout.events(Casting.INTERRUPTED)).hasSize(1);
    }

    @Test
    void aCasterNeitherAttacksNorWalksMeanwhile() {
        Bout bout = withCast(STRIKER, "'at': 'self', 'castTime': 3, 'uses': 1, 'do': []")
                .set("troops.striker.speed=1")
                .red(POST, 13.5, 9);
        assertThat(bout.until(3).unit(BLUE).body().x()).isEqualTo(10);
        assertThat(bout.until(5.5).hitTimesOf(BLUE))
                .singleElement()
                .satisfies(time -> assertThat(time).isCloseTo(5, within(0.02)));
    }

    @Test
    void itsRadiusIsRoundItsTarget() {
        Bout bout = withCast(POST, "'uses': 1, 'do': [{'type': 'damage', 'amount': 7, 'on': 'enemies', 'radius': 2}]")
                .red(STRIKER, 18, 9)
                .red(STRIKER, 20, 9)
                .red(STRIKER, 22, 9)
                .until(1);
        assertThat(Stream.of(RED, "red-2", "red-3").map(bout::healthOf)).containsExactly(993.0, 993.0, 1000.0);
    }

    @Test
    void aCasterThatDoesDamageUntilTheTimeLimitHasNotStalled() {
        assertThat(withCast(POST, BOLT)
                        .set("troops.other={'speed': 0, 'health': 900}")
                        .red("troops.other", 20, 9)
                        .toTheEnd()
                        .match()
                        .stall())
                .isEmpty();
    }
}
