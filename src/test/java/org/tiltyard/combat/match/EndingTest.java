package org.tiltyard.combat.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;

final class EndingTest {
    private static Bout archerWithALance() {
        return Bout.of(PlainRows.POST, PlainRows.ARCHER, "projectiles.arrow={'flight': 'piercing'}")
                .blue("troops.archer", 5, 9);
    }

    @Test
    void aSpentShotDoesNotLengthenTheFight() {
        // The second shot leaves at 2 s, and flies 4.35 m at 15 m/s.
        assertThat(archerWithALance().red("troops.post", 10, 9).toTheEnd().seconds())
                .isEqualTo(2.3);
    }

    @Test
    void noZonePulsesOnceASideIsBeaten() {
        Bout bout = archerWithALance()
                .set(
                        "zones.poison={'perSecond': 20, 'pulse': 1}",
                        "projectiles.flask={'flight': 'lobbed', 'zone': 'poison'}",
                        "troops.witch={'damage': 1, 'attackCooldown': 10, 'loadTime': 10, 'range': 6, 'projectile': 'flask', 'speed': 0, 'deployTime': 0}")
                .red("troops.witch", 10, 9)
                .toTheEnd();
        assertThat(bout.match().winner()).isEqualTo(Winner.BLUE);
        assertThat(bout.healthOf("blue-1")).isEqualTo(100 - 1 - 20);
    }

    @Test
    void nobodyAttacksWhileTheLastShotsFly() {
        // The marked post falls at 2.3 s. Red's slow shot of 1 s lands at 5.35 s, and its shot of 2 s a second later.
        Bout bout = archerWithALance()
                .set(
                        "projectiles.slow={'flight': 'homing', 'speed': 1}",
                        "troops.slinger={'damage': 1, 'range': 8, 'projectile': 'slow', 'speed': 0, 'deployTime': 0}")
                .red("troops.post", 9.9, 9, "'marked': true")
                .red("troops.slinger", 5, 14)
                .with("'victory': 'marked'")
                .toTheEnd();
        assertThat(bout.hitTimesOf("red-2")).containsExactly(5.35, 6.35);
        assertThat(bout.healthOf("red-2")).isEqualTo(100);
    }

    @Test
    void aFighterThatNobodyPlaysGetsAGeneralBot() {
        assertThat(PlainRows.everyStyle()
                        .blue("fighters.swordsman", 10, 9)
                        .red("troops.post", 11.2, 9)
                        .until(2)
                        .match()
                        .winner())
                .isEqualTo(Winner.BLUE);
    }

    @Test
    void anEmptyScriptKeepsAFighterStillAndTheResultSaysSo() {
        Bout bout = PlainRows.everyStyle()
                .blue("fighters.swordsman", 10, 9, "'script': []")
                .red("troops.post", 11.2, 9)
                .toTheEnd();
        assertThat(bout.match().stall().orElseThrow().inWords())
                .isEqualTo(
                        "blue-1 (Swordsman) could attack red-1 (Post), but lands no hit (free). Red could hurt nobody: red-1 (Post) has no attack.");
    }

    @Test
    void aBatchsVerdictNamesAStall() {
        Setup setup = PlainRows.everyStyle()
                .blue("troops.walker", 5, 9)
                .red("troops.post", 20, 9)
                .with(PlainRows.walls("11, 0, 1, 18") + ", 'timeLimit': 2")
                .setup();
        assertThat(Batch.run(MatchSeries.of(setup, 1), 2, RunOptions.on(1))
                        .endings()
                        .note())
                .contains(
                        "2 matches stalled. Blue could hurt nobody: blue-1 (Walker) has no way to where it could attack red-1 (Post).");
    }

    @Test
    void aFightThatIsOnlyCutShortHasNotStalled() {
        assertThat(PlainRows.everyStyle()
                        .blue("troops.walker", 5, 9)
                        .red("troops.post", 20, 9)
                        .with("'timeLimit': 2")
                        .toTheEnd()
                        .match()
                        .stall())
                .isEmpty();
    }

    @Test
    void twoArmiesThatFellEachOtherDrawAndTwoHousesAloneStall() {
        Bout spent = PlainRows.everyStyle()
                .blue("troops.house", 2, 9)
                .blue("troops.walker", 11, 9)
                .red("troops.walker", 13, 9)
                .red("troops.house", 22, 9)
                .with("'timeLimit': 5")
                .toTheEnd();
        assertThat(spent.match().winner()).isEqualTo(Winner.DRAW);
        assertThat(spent.match().stall()).isEmpty();

        Bout unarmed = PlainRows.everyStyle()
                .blue("troops.house", 2, 9)
                .red("troops.house", 22, 9)
                .with("'timeLimit': 5")
                .toTheEnd();
        assertThat(unarmed.match().stall()).isPresent();
    }
}
