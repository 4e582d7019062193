package org.tiltyard.combat.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.damage.RuleFault;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;
import org.tiltyard.testing.RuleBouts;

final class DamageRuleTest {
    private static final String ONE_PRESS = "'script': [{'at': 0, 'press': 'light'}]";
    private static final String TOUGH = "troops.b.health=100000";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "base / 4 | 2.5",
                "base - 25 | 0",
                "distance + time | 3",
                "attacker.health + target.maxHealth / 100 - 90 | 11",
                "attack.power + 2 * target.power + target.level | 14"
            })
    void aStepReadsTheBlow(String formula, double damage) {
        Bout bout = RuleBouts.ruled("damage: " + formula).set("stats.power={'default': 3}", "troops.a.stats.power=7");
        assertThat(bout.until(1).damageBy("blue-1")).containsExactly(damage);
    }

    @ParameterizedTest
    @CsvSource({"5, 5", "4, 4", "3, 3", "2, 2", "1, 1", "0, 10"})
    void theNearestRuleWins(int named, double damage) {
        Bout bout = Bout.of(
                        PlainRows.POST,
                        PlainRows.SWORDSMAN,
                        "projectiles.dart={}",
                        "moves.cut={'damage': 10, 'projectile': 'dart'}")
                .blue("fighters.swordsman", 10, 9, ONE_PRESS)
                .red("troops.post", 13, 9);
        List<String> holders = List.of("scenarios.bout", "fighters.swordsman", "moves.cut", "projectiles.dart");
        for (int place = 1; place <= named; place++) {
            RuleBouts.withRule(bout, place == 1 ? "default" : "rule" + place, "damage: " + place);
            if (place > 1) {
                bout.set(holders.get(place - 2) + ".damageRule='rule" + place + "'");
            }
        }
        assertThat(bout.until(3).damageBy("blue-1")).containsExactly(damage);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"'projectile': 'dart', 30", "'reach': 4, 20"})
    void anAttacksStatsAreItsProjectilesOrElseItsMoves(String how, double damage) {
        Bout bout = RuleBouts.withRule(Bout.of(PlainRows.POST, PlainRows.SWORDSMAN), "default", "damage: attack.power")
                .set("stats.power={}", "fighters.swordsman.stats.power=10", "projectiles.dart={'stats': {'power': 30}}")
                .set("moves.cut={'stats': {'power': 20}, " + how + "}")
                .blue("fighters.swordsman", 10, 9, ONE_PRESS)
                .red("troops.post", 13, 9);
        assertThat(bout.until(3).damageBy("blue-1")).containsExactly(damage);
    }

    @Test
    void theRuleComesBeforeTheTowerPercentageAndTheShield() {
        Bout bout = RuleBouts.ruled("damage: base + 10")
                .set("troops.a.crownTowerDamagePercent=-50", "troops.b.crownTower=true", "troops.b.shield=15")
                .until(3);
        assertThat(bout.events(EventType.HIT))
                .extracting(Event::absorbed, Event::damage)
                .containsExactly(tuple(10.0, 0.0), tuple(5.0, 0.0), tuple(0.0, 10.0));
    }

    @Test
    void aMissEndsTheRuleAndLeavesNothingOnItsTarget() {
        Bout bout = RuleBouts.ruled("hit: false", "damage: base / 0")
                .set(
                        "effects.slow={'moveFactor': 0.5}",
                        "troops.a.buffOnDamage=[{'effect': 'slow', 'duration': 9}]",
                        "troops.a.knockback=3")
                .until(2);
        assertThat(bout.timesOf(EventType.MISS)).containsExactly(1.0, 2.0);
        assertThat(bout.events(EventType.HIT)).isEmpty();
        assertThat(bout.unit("red-1").effects().isEmpty()).isTrue();
        assertThat(bout.unit("red-1").body().x()).isEqualTo(12);
    }

    @Test
    void aCritMarksItsHitAndIsAnEvent() {
        Bout bout = RuleBouts.ruled("crit: time > 1.5", "damage: base * if(crit, 3, 1)")
                .until(2);
        assertThat(bout.events(EventType.HIT))
                .extracting(Event::damage, Event::crit)
                .containsExactly(tuple(10.0, false), tuple(30.0, true));
        assertThat(bout.timesOf(EventType.CRIT)).containsExactly(2.0);
    }

    @Test
    void aStepKeepsItsLuckWhenAnotherChanges() {
        List<Double> before =
                RuleBouts.ruled("damage: between(1, 1000)").set(TOUGH).until(20).damageBy("blue-1");
        List<Double> after = RuleBouts.ruled("other: roll(3, 6)", "damage: between(1, 1000)")
                .set(TOUGH)
                .until(20)
                .damageBy("blue-1");
        assertThat(after).isEqualTo(before).hasSize(20);
        assertThat(Set.copyOf(after)).hasSizeGreaterThan(15);
    }

    @Test
    void eachAttackerHasLuckOfItsOwn() {
        Bout pair = RuleBouts.ruled("damage: between(1, 1000)")
                .set(TOUGH)
                .blue("troops.a", 14, 9)
                .until(20);
        Bout alone = RuleBouts.ruled("damage: between(1, 1000)").set(TOUGH).until(20);
        assertThat(pair.damageBy("blue-1")).isEqualTo(alone.damageBy("blue-1")).isNotEqualTo(pair.damageBy("blue-2"));
    }

    @Test
    void aManaBeingKeepsItsArithmeticAndHasTheStatsDefaults() {
        Bout bout = RuleBouts.withRule(Bout.of(PlainRows.BEING, PlainRows.WALKER), "default", "damage: target.armour")
                .set("stats.armour={'default': 3}", "troops.walker.stats.armour=77")
                .blue("troops.walker", 10, 9)
                .red("monsters.1", 11, 9)
                .until(4);
        assertThat(bout.damageBy("blue-1")).isNotEmpty().containsOnly(3.0);
        assertThat(bout.damageBy("red-1")).isNotEmpty().doesNotContain(77.0);
    }

    @Test
    void aFaultNamesTheFormulaItsInputsAndTheSeed() {
        Bout bout = RuleBouts.ruled("damage: base / target.armour")
                .set("stats.armour={}")
                .seed(42);
        assertThatThrownBy(() -> bout.until(1))
                .isInstanceOf(RuleFault.class)
                .hasMessageContainingAll(
                        "damage-rules.default.steps.damage",
                        "base / target.armour",
                        "10 / 0",
                        "red-1",
                        "at 1 s",
                        "seed 42");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "raw: base | rest: raw | needs a step named \"damage\"",
                "damage: raw | raw: base | \"raw\" is not worked out yet",
                "damage: base | base: 1 | already use the name",
                "damage: base | Hit: 1 | in small letters",
                "raw: 1 | damage: target.helth | target.health",
                "raw: 1 | damage: lookup('chart', 1) | no lookup 'chart'",
                "raw: 1 | damage: stacks(target, 'poison') | no effect 'poison'"
            })
    void aMistakeIsRefusedBeforeTheMatch(String first, String second, String reason) {
        assertThatThrownBy(() -> RuleBouts.ruled(first, second).setup())
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @Test
    void sustainedDpsCountsTheTimeOfMisses() {
        // Of ten attacks a second apart, the last five miss.
        Match match = RuleBouts.ruled("hit: time < 5.5", "damage: base")
                .with("'timeLimit': 10")
                .match();
        MatchMeasures measures = new MatchMeasures(match);
        match.playToEnd();
        assertThat(measures.details().measures().get(Measure.SUSTAINED_DPS)).isCloseTo(5, within(1e-9));
    }
}
