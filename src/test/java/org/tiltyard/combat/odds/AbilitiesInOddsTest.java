package org.tiltyard.combat.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Bout;

/** A troop that hits for 10 each second, on one with 100 health. */
final class AbilitiesInOddsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # 10 + 10 by 2.5 s, and then 40 + 40.
            striker | 4 | 4   | 'type': 'variable-damage', 'stages': [{'duration': 2.5}, {'damage': 40}]
            # 60 at once, and four more hits.
            a       | 5 | 4   | 'type': 'charge', 'chargeDamage': 50
            # 70 as it lands, 0.2 s to recover, and three more hits.
            a       | 4 | 3.2 | 'type': 'dash', 'dashDamage': 70
            # The first shot at 2.5 s, and one every 5 s.
            a       | 4 | 17.5 | 'type': 'ranged-attack', 'damage': 25
            striker | 4 | 4   | 'type': 'trigger', 'when': 'hit', 'do': [{'type': 'damage', 'amount': 15}]
            # Hits at 1, 2 and 3 s, and poison at 1.8, 2.6 and 3.4 s, come to 30 + 75.
            striker | 3 | 3.4 | 'type': 'trigger', 'when': 'hit', 'do': [{'type': 'apply', 'effect': 'poison', 'duration': 5}]
            striker | 5 | 2.5 | 'type': 'trigger', 'when': 'start', 'do': [{'type': 'apply', 'effect': 'fury'}]
            """)
    void anAbilityCounts(String attack, int attacks, double seconds, String ability) {
        Explanation explanation = explain(attack, ability, "troops.striker");

        assertThat(explanation.attackChances()).containsOnlyKeys(attacks);
        assertThat(explanation.count().meanSeconds().orElseThrow()).isCloseTo(seconds, within(1e-6));
    }

    @Test
    void soDoesTheTargetsButItsAnswersDoNotStopTheAttacker() {
        String ward =
                "'type': 'trigger', 'when': 'hurt', 'uses': 1, 'do': [{'type': 'shield', 'on': 'self', 'amount': 30}, {'type': 'damage', 'amount': 9999}]";

        assertThat(explain("striker", ward, "troops.target").attackChances()).containsOnlyKeys(13);
    }

    @Test
    void aTriggersDiceAreSampledAndACastIsSaidToBeLeftOut() {
        Explanation lucky = explain(
                "striker",
                "'type': 'trigger', 'if': 'chance(0.5)', 'do': [{'type': 'damage', 'amount': 90}]",
                "troops.striker");

        assertThat(lucky.isExact()).isFalse();
        assertThat(lucky.caveats()).anyMatch(caveat -> caveat.contains("triggers and effects"));
        assertThat(lucky.attackChances().get(1)).isCloseTo(0.5, within(0.15));
        assertThat(explain("striker", "'type': 'cast', 'title': 'Zap', 'cooldown': 1", "troops.striker")
                        .caveats())
                .containsExactly("Casts are left out: Zap.");
    }

    private static Explanation explain(String attack, String ability, String owner) {
        Rulebook rules = Bout.of(
                        "troops.striker={'damage': 10, 'attackCooldown': 1, 'deployTime': 0}",
                        "troops.target={'health': 100}",
                        "effects.poison={'period': 0.8, 'do': [{'type': 'damage', 'amount': 25}]}",
                        "effects.fury={'modifiers': [{'stat': 'damage', 'times': 2}, {'stat': 'attackSpeed', 'times': 2}]}",
                        "abilities.a={" + ability + "}",
                        owner + ".abilities=['a']")
                .setup()
                .rules();
        RepeatedAttack made = rules.attacksOf(rules.spec(ValuePath.parse("troops.striker"))).stream()
                .filter(each -> each.name().equals(attack))
                .findFirst()
                .orElseThrow();
        return Explanation.of(
                Encounter.of(made, rules.spec(ValuePath.parse("troops.target")), rules.clock()), Effort.QUICK);
    }
}
