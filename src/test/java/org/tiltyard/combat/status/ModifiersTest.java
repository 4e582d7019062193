package org.tiltyard.combat.status;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.STRIKER;
import static org.tiltyard.testing.Encounters.rows;
import static org.tiltyard.testing.Encounters.strikerAndPost;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltyard.testing.Bout;

final class ModifiersTest {
    /** The damage of the striker's hits shows the post's armour, which starts at 10 and lies from 0 to 100. */
    private static double armourUnder(String modifiers, int stacks) {
        Bout bout = strikerAndPost(
                        "stats.armour={'default': 10, 'min': 0, 'max': 100}",
                        "damage-rules.default={'steps': {'damage': 'target.armour'}}",
                        "effects.x={'maxStacks': 9, 'modifiers': [" + modifiers + "]}")
                .until(0);
        IntStream.range(0, stacks).forEach(stack -> bout.afflict(RED, "x", 5));
        return bout.until(1).damageBy(BLUE).get(0);
    }

    @Test
    void addsComeFirstThenPercentagesThenFactorsAndEachStackCounts() {
        String all =
                "{'stat': 'armour', 'times': 1.5}, {'stat': 'armour', 'percent': 10}, {'stat': 'armour', 'add': 2}";
        assertThat(armourUnder(all, 1)).isEqualTo(19.8); // 12 × 1.1 × 1.5
        assertThat(armourUnder(all, 2)).isEqualTo(37.8); // 14 × 1.2 × 2.25
    }

    @Test
    void setComesAfterThoseAndTheLimitsLast() {
        assertThat(armourUnder("{'stat': 'armour', 'set': 7}, {'stat': 'armour', 'add': 50}", 1))
                .isEqualTo(7);
        assertThat(armourUnder("{'stat': 'armour', 'set': 500}", 1)).isEqualTo(100);
        assertThat(armourUnder("{'stat': 'armour', 'add': -4}", 3)).isZero();
    }

    @Test
    void damageScalesTheBaseAndDamageTakenScalesTheRulesResult() {
        Bout bout = strikerAndPost(
                        "damage-rules.default={'steps': {'damage': 'base - 4'}}",
                        "effects.might={'modifiers': [{'stat': 'damage', 'percent': 50}]}",
                        "effects.frail={'modifiers': [{'stat': 'damageTaken', 'times': 2}]}")
                .until(0);
        bout.afflict(BLUE, "might", 1.5);
        bout.afflict(RED, "frail", 2.5);
        assertThat(bout.until(3).damageBy(BLUE)).containsExactly((15 - 4) * 2.0, (10 - 4) * 2.0, 6.0);
    }

    @Test
    void aShotsBaseIsFixedAtLaunch() {
        Bout bout = rows(
                        "projectiles.slow={'speed': 4}",
                        "troops.striker.range=9",
                        "troops.striker.sightRange=9",
                        "troops.striker.projectile='slow'",
                        "effects.might={'modifiers': [{'stat': 'damage', 'add': 5}]}")
                .blue(STRIKER, 4, 9)
                .red(POST, 12, 9)
                .until(0);
        bout.afflict(BLUE, "might", 1.5);
        assertThat(bout.until(4).damageBy(BLUE)).containsExactly(15.0, 10.0);
    }

    @Test
    void speedIsInMetersASecondAndAttackSpeedIsAFactor() {
        Bout bout = rows(
                        "troops.striker.speed=1",
                        "effects.haste={'modifiers': [{'stat': 'speed', 'add': 1}, {'stat': 'speed', 'percent': 50}, {'stat': 'attackSpeed', 'percent': 100}]}")
                .blue(STRIKER, 2, 9)
                .red(POST, 10.5, 9)
                .until(0);
        bout.afflict(BLUE, "haste", 99);
        assertThat(bout.until(1).unit(BLUE).body().x()).isCloseTo(2 + 3, within(1e-9));
        List<Double> hits = bout.until(4).hitTimesOf(BLUE);
        assertThat(hits.get(1) - hits.get(0)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void aManaBeingHasTheDefaultStatsForEffectsToModify() {
        Bout bout = rows(
                        "stats.armour={'default': 6}",
                        "damage-rules.default={'steps': {'damage': 'target.armour'}}",
                        "effects.x={'modifiers': [{'stat': 'armour', 'times': 0}]}",
                        "monsters.1={'attributes': {'hp': 100, 'size': 16}}")
                .blue(STRIKER, 10, 9)
                .red("monsters.1", 12, 9)
                .until(0);
        bout.afflict(RED, "x", 1.5);
        List<Double> damage = bout.until(2).damageBy(BLUE);
        assertThat(damage.get(0)).isZero();
        assertThat(damage.get(1)).isPositive();
    }
}
