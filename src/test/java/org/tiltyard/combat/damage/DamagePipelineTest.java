package org.tiltyard.combat.damage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.styles.mana.Being;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;

final class DamagePipelineTest {
    private static final String WALL = PlainRows.walls("11, 0, 0.5, 18");
    private static final String ONE_PRESS = "'script': [{'at': 0, 'press': 'light'}]";

    @Test
    void aWallStopsAMeleeSplash() {
        Bout bout = Bout.of(
                        PlainRows.POST, "troops.sweeper={'damage': 50, 'aoeRadius': 2, 'speed': 0, 'deployTime': 0}")
                .blue("troops.sweeper", 9, 9)
                .red("troops.post", 10.3, 9)
                .red("troops.post", 12.2, 9)
                .with(WALL)
                .until(5);
        assertThat(bout.timesOf(EventType.DEATH)).containsExactly(2.0);
        assertThat(bout.healthOf("red-2")).isEqualTo(100);
    }

    @Test
    void aWallStopsAManaMeleeAttack() {
        Bout bout = Bout.of(PlainRows.POST, PlainRows.BEING, "monsters.1.attack.1.range=48")
                .blue("monsters.1", 10.4, 9)
                .red("troops.post", 12.1, 9)
                .with(WALL)
                .until(5);
        assertThat(bout.events(Being.ATTACK)).isEmpty();
        assertThat(bout.healthOf("red-1")).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"1, 700", "400, 700", "401, 900", "700, 1000"})
    void aShieldTakesOnlyTheHitsThatBreakItLargestFirst(int shield, double healthLeft) {
        // Hits of 100, 400 and 200 in one tick.
        Bout bout = Bout.of(PlainRows.POST, "troops.post.health=1000", "troops.post.shield=" + shield)
                .red("troops.post", 6, 4);
        int[] hits = {100, 400, 200};
        for (int place = 0; place < hits.length; place++) {
            bout.set("troops.a" + place + "={'damage': " + hits[place] + ", 'speed': 0, 'deployTime': 0, 'range': 1.9}")
                    .blue("troops.a" + place, 4.5 + 1.5 * place, 5.5);
        }
        assertThat(bout.until(1.5).healthOf("red-1")).isEqualTo(healthLeft);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 20, 240})
    void aFlurryEarnsItsComboAtAnyTickRate(int tickRate) {
        // Ten hits of 10, each 2% more than the one before.
        Bout bout = Bout.of(
                        PlainRows.POST,
                        PlainRows.SWORDSMAN,
                        "troops.post.health=1000",
                        "moves.cut={'damage': 10, 'hits': 10, 'active': 0.2, 'startup': 0.1, 'reach': 2}")
                .with("'tickRate': " + tickRate)
                .blue("fighters.swordsman", 10, 9, ONE_PRESS)
                .red("troops.post", 11.2, 9)
                .until(2);
        assertThat(bout.healthOf("red-1")).isEqualTo(1000 - 109);
    }

    @Test
    void aTowersPercentageScalesASmallPulseExactly() {
        Bout bout = Bout.of(
                        PlainRows.HOUSE,
                        "troops.house.crownTower=true",
                        "zones.gas={'perSecond': 4, 'duration': 10, 'pulse': 0.05, 'crownTowerDamagePercent': -50}",
                        "troops.gasser={'damage': 1, 'attackCooldown': 100, 'loadTime': 100, 'areaEffectOnHit': 'gas', 'speed': 0, 'deployTime': 0}")
                .blue("troops.gasser", 10, 9)
                .red("troops.house", 12.5, 9)
                .until(12);
        assertThat(bout.healthOf("red-1")).isEqualTo(100 - 1 - 4 * 10 / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"troops.walker", "monsters.1"})
    void aLaunchedUnitHitsNobodyUntilItLands(String victim) {
        // Thrown up at 12 m/s at 0.1 s, it lands 2 × 12 / 9.81 s later.
        Bout bout = PlainRows.everyStyle()
                .set("moves.cut={'damage': 1, 'startup': 0.1, 'reach': 2, 'launch': 12}")
                .blue("fighters.swordsman", 10, 9, ONE_PRESS)
                .red(victim, 10.9, 9)
                .until(4);
        assertThat(bout.hitTimesOf("red-1")).isNotEmpty().allMatch(time -> time > 0.1 + 2 * 12 / 9.81);
    }

    @Test
    void aFallEndsAStun() {
        assertThat(firstHitAfterAComeback("[{'effect': 'stun', 'duration': 10}]"))
                .isEqualTo(firstHitAfterAComeback("[]"))
                .isLessThan(2);
    }

    private static double firstHitAfterAComeback(String effects) {
        return PlainRows.everyStyle()
                .set(
                        "fighters.swordsman.fall.backAfter=1",
                        "effects.stun={'disables': true, 'applied': 'before-damage'}",
                        "troops.bomb={'damage': 100, 'attackCooldown': 0.1, 'kamikaze': true, 'speed': 0, 'deployTime': 0, 'buffOnDamage': "
                                + effects + "}")
                .with("'comebacks': true, 'victory': 'never'")
                .blue("fighters.swordsman", 10, 9)
                .red("troops.bomb", 11.2, 9)
                .red("troops.post", 10, 10.2)
                .until(15)
                .hitTimesOf("blue-1")
                .get(0);
    }
}
