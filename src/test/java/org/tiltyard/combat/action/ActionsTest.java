package org.tiltyard.combat.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.STRIKER;
import static org.tiltyard.testing.Encounters.damageOf;
import static org.tiltyard.testing.Encounters.rows;
import static org.tiltyard.testing.Encounters.strikerAndPost;
import static org.tiltyard.testing.Encounters.timesOf;
import static org.tiltyard.testing.Encounters.trigger;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Bout;

final class ActionsTest {
    private static Bout onFirstHit(String actions, String... more) {
        return strikerAndPost(trigger(STRIKER, "hit", "'uses': 1, 'do': [" + actions + "]", more));
    }

    @Test
    void damageSkipsTheUsualRuleAndGivesItsAmountToANamedOneAsBase() {
        Bout bout = onFirstHit(
                "{'type': 'damage', 'amount': 7}, {'type': 'damage', 'amount': 7, 'damageRule': 'triple'}",
                "damage-rules.default={'steps': {'damage': '1'}}",
                "damage-rules.triple={'steps': {'damage': 'base * 3'}}");
        assertThat(bout.until(1).damageBy(BLUE)).containsExactly(1.0, 7.0, 21.0);
    }

    @Test
    void damagePassesAGuardAndMakesNobodyReel() {
        Bout bout = rows(
                        "fighters.still={}",
                        "abilities.zap={'type': 'cast', 'cooldown': 9, 'castTime': 1, 'do': [{'type': 'damage', 'amount': 30}]}",
                        "troops.post.abilities=['zap']")
                .blue(POST, 10, 9)
                .red("fighters.still", 12, 9, "'script': [{'at': 0, 'press': 'guard', 'hold': 5}]")
                .until(1);
        assertThat(bout.healthOf(RED)).isEqualTo(70);
        assertThat(bout.unit(RED).status().mayAct()).isTrue();
    }

    @Test
    void anAmountIsWorkedOutAtThatMomentAndMayRollDice() {
        Bout bout =
                strikerAndPost(trigger(STRIKER, "hit", "'do': [{'type': 'damage', 'amount': '=target.health / 10'}]"));
        assertThat(damageOf(bout.until(2), "hit")).containsExactly(99.0, 88.1);
        Bout rolled = strikerAndPost(trigger(STRIKER, "hit", "'do': [{'type': 'damage', 'amount': '=between(1, 3)'}]"));
        assertThat(Set.copyOf(damageOf(rolled.until(40), "hit"))).containsExactlyInAnyOrder(1.0, 2.0, 3.0);
    }

    @Test
    void anAmountMayUseLevelsKnobsAndOtherValuesBesideTheMatch() {
        Bout bout = rows(trigger(
                        STRIKER,
                        "hit",
                        "'do': [{'type': 'damage', 'amount': '=dealt * level + knob.extra + get(`troops.post.radius`)'}]",
                        "knobs.extra={'value': 100}"))
                .blue(STRIKER, 10, 9, "'level': 3")
                .red(POST, 12, 9);
        assertThat(damageOf(bout.until(1), "hit")).containsExactly(130.5);
    }

    @Test
    void anActionsOwnIfAndRadiusPickItsRecipients() {
        Bout bout = onFirstHit(
                        "{'type': 'damage', 'amount': 7, 'on': 'enemies', 'radius': 4, 'if': 'target.health == 1000'}")
                .red(POST, 10, 13.4)
                .red(POST, 10, 4.4)
                .until(1);
        assertThat(Stream.of(RED, "red-2", "red-3").map(bout::healthOf)).containsExactly(990.0, 993.0, 1000.0);
    }

    @Test
    void alliesIncludeItselfAndAShieldPassesOnWhatBreaksIt() {
        Bout bout = strikerAndPost(
                        trigger(POST, "start", "'do': [{'type': 'shield', 'amount': 14, 'on': 'allies', 'radius': 3}]"))
                .red(POST, 20, 9)
                .until(3);
        assertThat(bout.hitsBy(BLUE))
                .extracting(Event::absorbed, Event::damage)
                .containsExactly(tuple(10.0, 0.0), tuple(4.0, 6.0), tuple(0.0, 10.0));
    }

    @Test
    void aUnitAtNoHealthCannotBeHealed() {
        String[] mends =
                trigger(POST, "hurt", "'do': [{'type': 'heal', 'on': 'self', 'amount': 6}]", "troops.post.health=18");
        Bout bout = strikerAndPost(mends).toTheEnd(); // 18, 14, 10, and then the third hit takes all that is left.
        assertThat(bout.timesOf(EventType.DEATH)).containsExactly(3.0);
        assertThat(bout.events(EventType.HEAL)).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'effect': 'daze'", "'tag': 'mind'"})
    void aCleanseEndsAnEffectAndItsStun(String which) {
        Bout bout = strikerAndPost(
                        "effects.daze={'disables': true, 'tags': ['mind']}",
                        "effects.other={}",
                        "abilities.cure={'type': 'cast', 'at': 'target', 'castTime': 2, 'uses': 1, 'do': [{'type': 'cleanse', "
                                + which + "}]}",
                        "troops.post.abilities=['cure']")
                .until(0);
        bout.afflict(BLUE, "daze", 50);
        bout.afflict(BLUE, "other", 50);
        assertThat(bout.until(3).hitTimesOf(BLUE)).containsExactly(3.0);
        assertThat(bout.unit(BLUE).effects().has("other")).isTrue();
    }

    @Test
    void anEffectWithNoDurationLastsUntilItIsCleansed() {
        assertThat(onFirstHit("{'type': 'apply', 'effect': 'mark'}", "effects.mark={}")
                        .until(50)
                        .unit(RED)
                        .effects()
                        .has("mark"))
                .isTrue();
    }

    @Test
    void aPushMovesItsVictimAwayAndAPullStopsAtContactAndNeitherIsAHit() {
        Bout pushed = onFirstHit("{'type': 'push', 'distance': 3}").until(3);
        assertThat(pushed.unit(RED).body().x()).isCloseTo(15, within(1e-9));
        assertThat(pushed.hitsBy(BLUE)).hasSize(1);
        assertThat(onFirstHit("{'type': 'push', 'distance': -5}")
                        .until(3)
                        .unit(RED)
                        .body()
                        .x())
                .isCloseTo(11, within(1e-9));
    }

    @Test
    void aShotAddsItsAmountToItsProjectilesDamage() {
        Bout bout = onFirstHit(
                        "{'type': 'shoot', 'projectile': 'dart', 'amount': 4}",
                        "projectiles.dart={'damage': 2, 'speed': 3, 'flight': 'homing', 'width': 1}")
                .until(3);
        assertThat(damageOf(bout, "hit")).containsExactly(6.0);
        assertThat(timesOf(bout, "hit")).containsExactly(1.333); // 1 m from the shot's edge to the post's, at 3 m/s.
    }

    @Test
    void aZoneLiesUnderItsRecipient() {
        Bout bout = onFirstHit(
                        "{'type': 'zone', 'zone': 'fire'}",
                        "zones.fire={'perSecond': 8, 'radius': 0.2, 'pulse': 0.5, 'duration': 1}")
                .until(4);
        assertThat(timesOf(bout, "fire")).containsExactly(1.5, 2.0);
        assertThat(damageOf(bout, "fire")).containsOnly(4.0);
    }

    @Test
    void summonsEnterBesideTheSummonerOnItsSideAtItsLevel() {
        Bout bout = rows(trigger(
                        STRIKER,
                        "start",
                        "'do': [{'type': 'summon', 'unit': 'troops.imp', 'count': 2}]",
                        "troops.imp={'health': '=10 * level', 'speed': 0}"))
                .blue(STRIKER, 10, 9, "'level': 3")
                .red(POST, 20, 9)
                .until(1);
        for (String imp : List.of("blue-2", "blue-3")) {
            assertThat(bout.healthOf(imp)).isEqualTo(30);
            assertThat(bout.unit(imp).body().gapTo(bout.unit(BLUE).body())).isCloseTo(0, within(1e-6));
        }
    }

    @Test
    void aGaugeActionFillsAndDrainsAFighter() {
        Bout bout = rows(trigger(
                        "fighters.still",
                        "start",
                        "'do': [{'type': 'gauge', 'gauge': 'stamina', 'amount': -30}, {'type': 'gauge', 'gauge': 'special', 'amount': -2}, {'type': 'gauge', 'gauge': 'limit', 'amount': 25}]",
                        "fighters.still={'special': {'capacity': 5, 'regen': 0}, 'limit': {'capacity': 100}}"))
                .blue("fighters.still", 2, 2)
                .red(POST, 20, 9)
                .until(0.5);
        assertThat(bout.unit(BLUE).readings()).extracting(Reading::level).containsExactly(100.0, 70.0, 3.0, 25.0);
    }

    @Test
    void whatAWalkerLeavesGoesOnAlongItsRouteAndBelongsToItsWave() {
        Bout bout = rows(trigger(
                        "troops.slime",
                        "death",
                        "'do': [{'type': 'summon', 'unit': 'troops.drop'}]",
                        "troops.slime={'lifetime': 2, 'speed': 2, 'deployTime': 0}",
                        "troops.drop={'speed': 2, 'deployTime': 0}"))
                .with(
                        "'lives': 9, 'routes': {'road': [{'x': 2, 'y': 9}, {'x': 4, 'y': 9}, {'x': 16, 'y': 9}]}, 'waves': [{'repeat': 2, 'units': [{'unit': 'troops.slime', 'route': 'road'}]}]")
                .blue(POST, 2, 2)
                .until(8);
        // It is left 10 m from the end and 1 m aside, so it walks √101 m at 2 m/s. The second wave then starts.
        assertThat(bout.timesOf(EventType.LEAK))
                .singleElement()
                .satisfies(time -> assertThat(time).isCloseTo(2 + Math.sqrt(101) / 2, within(0.04)));
        assertThat(bout.timesOf(EventType.ENTER))
                .last()
                .satisfies(time -> assertThat(time).isGreaterThan(7));
        assertThat(bout.match().livesLeft()).isEqualTo(8);
    }

    @Test
    void aDivisionByZeroNamesTheFormulaAndTheSeed() {
        assertThatThrownBy(() -> onFirstHit("{'type': 'heal', 'amount': '=1 / (dealt - 10)'}")
                        .seed(7)
                        .until(2))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("abilities.hit.do.1.amount", "1 / (10 - 10)", "seed 7");
    }
}
