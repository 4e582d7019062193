package org.tiltyard.combat.trigger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.STRIKER;
import static org.tiltyard.testing.Encounters.damageOf;
import static org.tiltyard.testing.Encounters.rows;
import static org.tiltyard.testing.Encounters.strikerAndPost;
import static org.tiltyard.testing.Encounters.timesOf;
import static org.tiltyard.testing.Encounters.trigger;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.testing.Bout;

final class TriggersTest {
    private static final String STING = "'do': [{'type': 'damage', 'amount': 3}]";
    private static final String CHAINING_STING = "'do': [{'type': 'damage', 'amount': 3, 'chains': true}]";

    private static List<Double> firings(Bout bout) {
        return bout.timesOf(Triggers.TRIGGER);
    }

    @Test
    void lifeStealHealsByTheHealthThatTheBlowTook() {
        Bout bout = strikerAndPost(trigger(
                        STRIKER,
                        "hit",
                        "'do': [{'type': 'heal', 'on': 'self', 'amount': '=dealt * 0.5'}]",
                        "troops.post.health=14"))
                .until(0);
        bout.unit(BLUE).vitals().setHealth(100);
        assertThat(bout.toTheEnd().healthOf(BLUE)).isEqualTo(100 + 5 + 2);
    }

    @Test
    void aStartComesBeforeTheFirstBlowOfTheTickInWhichAUnitEnters() {
        String[] warded =
                trigger(POST, "start", "'do': [{'type': 'shield', 'amount': 50}]", "troops.striker.loadTime=1");
        assertThat(strikerAndPost(warded).until(0).hitsBy(BLUE))
                .extracting(Event::absorbed)
                .containsExactly(10.0);
        assertThat(firings(rows(warded)
                        .blue(STRIKER, 10, 9)
                        .red(POST, 12, 9, "'at': 2")
                        .until(3)))
                .containsExactly(2.0);
    }

    @Test
    void conditionsCooldownsAndUsesLimitATrigger() {
        Bout bout =
                strikerAndPost(trigger(POST, "hurt", "'if': 'self.health < 985', 'cooldown': 3, 'uses': 3, " + STING));
        assertThat(firings(bout.until(20))).containsExactly(2.0, 5.0, 8.0);
    }

    @Test
    void aCritIsADamageRules() {
        Bout bout = strikerAndPost(trigger(
                STRIKER, "crit", STING, "damage-rules.default={'steps': {'crit': 'time == 2', 'damage': 'base'}}"));
        assertThat(firings(bout.until(4))).containsExactly(2.0);
    }

    @Test
    void aKillIsForAllWhoHitInThatTickAndADeathsTargetIsWhoTookMost() {
        Bout bout = rows(trigger(STRIKER, "kill", "'do': [{'type': 'shield', 'on': 'self', 'amount': 1}]"))
                .set(trigger(
                        POST,
                        "death",
                        STING,
                        "troops.post.health=45",
                        "troops.brute={'basedOn': 'striker', 'damage': 30}",
                        "troops.late={'basedOn': 'striker', 'attackCooldown': 0.7}"))
                .blue(STRIKER, 10, 9)
                .blue("troops.brute", 14, 9)
                .blue("troops.late", 12, 11)
                .red(POST, 12, 9)
                .toTheEnd();
        assertThat(bout.events(EventType.SHIELD))
                .extracting(event -> event.target().name())
                .containsExactlyInAnyOrder(BLUE, "blue-2");
        assertThat(bout.hitsBy(RED)).extracting(hit -> hit.target().name()).containsExactly("blue-2");
    }

    @ParameterizedTest
    @CsvSource({"parry, guard", "evade, dodge"})
    void aParryOrAnEvadeAnswersTheAttacker(String when, String press) {
        Bout bout = rows(trigger(
                        "fighters.duelist",
                        when,
                        STING,
                        "moves.duck={'active': 0.3, 'evasion': {'distance': 0}}",
                        "fighters.duelist={'guard': {'parryWindow': 0.2}, 'moves': {'dodge': 'duck'}}"))
                .blue(STRIKER, 10, 9)
                .red("fighters.duelist", 11.5, 9, "'script': [{'at': 0.9, 'press': '" + press + "', 'hold': 0.5}]")
                .until(2.5);
        assertThat(timesOf(bout, when)).containsExactly(1.0);
        assertThat(bout.healthOf(BLUE)).isEqualTo(997);
    }

    @Test
    void anActionsDamageSetsNothingOffUnlessItChains() {
        Bout plain = strikerAndPost(trigger(POST, "hurt", STING, "troops.striker.abilities=['hurt']"))
                .until(1);
        assertThat(damageOf(plain, "hurt")).hasSize(1);
        assertThat(plain.match().warnings()).isEmpty();
    }

    @Test
    void aLoopIsCutAfterEightWavesWithOneWarningThatNamesItsRow() {
        Bout bout = strikerAndPost(trigger(POST, "hurt", CHAINING_STING, "troops.striker.abilities=['hurt']"))
                .until(2);
        assertThat(damageOf(bout, "hurt")).hasSize(2 * 8);
        assertThat(bout.healthOf(BLUE)).isEqualTo(1000 - 2 * 4 * 3);
        assertThat(bout.match().warnings()).extracting(Problem::path).containsExactly("abilities.hurt");
        assertThat(bout.events(EventType.WARNING)).hasSize(1);
    }

    @Test
    void aWaveIsJudgedFromOneState() {
        // Each takes 10 and then answers with a tenth of the other's health, whichever is asked first.
        Bout bout = rows(trigger(
                        STRIKER,
                        "hurt",
                        "'do': [{'type': 'apply', 'effect': 'frail'}, {'type': 'damage', 'amount': '=target.health / 10'}]",
                        "effects.frail={'modifiers': [{'stat': 'damageTaken', 'times': 2}]}"))
                .blue(STRIKER, 10, 9)
                .red(STRIKER, 12, 9)
                .until(1);
        assertThat(List.of(bout.healthOf(BLUE), bout.healthOf(RED))).containsOnly(990.0 - 99);
    }

    @Test
    void aLoopThatMultipliesStopsTheMatchAndNamesItsAction() {
        String many = "'do': ["
                + String.join(", ", Collections.nCopies(9, "{'type': 'damage', 'amount': 0.001, 'chains': true}"))
                + "]";
        Match match = new Match(
                strikerAndPost(trigger(POST, "hurt", many, "troops.striker.abilities=['hurt']"))
                        .setup(),
                1);
        assertThatThrownBy(match::playToEnd)
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("abilities.hurt.do.", "200,000 blows");
    }

    @Test
    void summonsStopAtTheLimitOfUnitsWithAWarning() {
        Bout bout = rows(trigger(POST, "start", "'do': [{'type': 'summon', 'unit': 'troops.post', 'count': 30}]"))
                .blue(STRIKER, 2, 2)
                .blue(STRIKER, 2, 2, "'count': 9900, 'at': 50, 'gap': 0")
                .red(POST, 12, 9)
                .until(0.1);
        assertThat(bout.match().units()).hasSize(Setup.MOST_UNITS - 9900);
        assertThat(bout.match().warnings()).extracting(Problem::path).containsExactly("abilities.start.do.1");
        assertThat(bout.match().isOver()).isFalse();
    }

    @Test
    void endlessSummonsCallTheMatchOffAndNobodyWinsBySurviving() {
        Match match = rows(trigger(POST, "start", "'do': [{'type': 'summon', 'unit': 'troops.post', 'count': 100}]"))
                .with("'victory': 'survive'")
                .blue(STRIKER, 2, 2)
                .red(POST, 12, 9)
                .until(1)
                .match();

        // Tick 0 brings 100, and tick 1 asks for 10,000.
        assertThat(match.world().tick()).isEqualTo(1);
        assertThat(match.isOver()).isTrue();
        assertThat(match.winner()).isEqualTo(Winner.DRAW);
        assertThat(match.units()).hasSize(Setup.MOST_UNITS);
        assertThat(match.warnings()).singleElement().asString().contains("abilities.start.do.1", "called off");
    }

    @Test
    void aFighterCanReflect() {
        Bout bout = rows(
                        "abilities.spikes={'type': 'reflect', 'reflectDamage': 7}",
                        "fighters.still={'abilities': ['spikes']}")
                .blue(STRIKER, 10, 9)
                .red("fighters.still", 11.5, 9)
                .until(2);
        assertThat(bout.damageBy(RED)).containsExactly(7.0, 7.0);
    }

    @Test
    void aComebackRestoresUsesAndStartsAgain() {
        Bout bout = rows(trigger(
                        "fighters.still",
                        "start",
                        "'uses': 1, 'do': []",
                        "fighters.still={'health': 10, 'fall': {'backAfter': 0.5}}"))
                .with("'comebacks': true, 'victory': 'never'")
                .blue(STRIKER, 10, 9)
                .red("fighters.still", 11.5, 9)
                .until(1.9);
        assertThat(firings(bout)).containsExactly(0.0, 1.517);
    }
}
