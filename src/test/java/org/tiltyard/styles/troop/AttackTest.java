package org.tiltyard.styles.troop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.testing.Drills.FLYER;
import static org.tiltyard.testing.Drills.POST;
import static org.tiltyard.testing.Drills.PRODDER;
import static org.tiltyard.testing.Drills.SPEAR;
import static org.tiltyard.testing.Drills.TOWER;
import static org.tiltyard.testing.Drills.drill;
import static org.tiltyard.testing.Drills.prodLeaves;
import static org.tiltyard.testing.Drills.spearAndPost;
import static org.tiltyard.testing.Drills.victimsOf;
import static org.tiltyard.testing.Drills.xOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Bout;

final class AttackTest {
    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60})
    void theFirstHitIsEarlyByTheLoadAtAnyTickRate(int rate) {
        Bout bout = spearAndPost(1, "troops.post.health=400")
                .with("'victory': 'last-standing', 'tickRate': " + rate)
                .toTheEnd();
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(0.5, 1.7, 2.9, 4.1);
        assertThat(bout.match().winner()).isEqualTo(Winner.BLUE);
    }

    @Test
    void withNoPreloadTheFirstWindUpIsWhole() {
        assertThat(spearAndPost(1, "troops.spear.noPreload=true").until(5).hitTimesOf("blue-1"))
                .containsExactly(1.2, 2.4, 3.6, 4.8);
    }

    @Test
    void aCooldownShorterThanATickLosesNoHits() {
        assertThat(spearAndPost(1, "troops.spear.attackCooldown=0.02", "troops.spear.loadTime=0")
                        .until(1)
                        .hitsBy("blue-1"))
                .hasSize(50);
    }

    @Test
    void twoEqualsFellEachOther() {
        Bout bout = drill().with("'victory': 'last-standing'")
                .blue(SPEAR, 10, 10)
                .red(SPEAR, 12, 10)
                .toTheEnd();
        assertThat(bout.timesOf(EventType.DEATH)).containsExactly(2.9, 2.9);
        assertThat(bout.match().winner()).isEqualTo(Winner.DRAW);
    }

    @Test
    void aShieldAbsorbsTheWholeHitThatBreaksIt() {
        Bout bout = spearAndPost(1, "troops.post.health=150", "troops.post.shield=30")
                .until(3);
        assertThat(bout.damageBy("blue-1")).containsExactly(0.0, 100.0, 50.0);
        assertThat(bout.hitsBy("blue-1").get(0).absorbed()).isEqualTo(30);
    }

    @Test
    void theTowerPercentageTruncatesKeepsOnePointAndSparesOtherBuildings() {
        assertThat(onATower(-75, true)).containsExactly(19.0);
        assertThat(onATower(-100, true)).containsExactly(1.0);
        assertThat(onATower(-75, false)).containsExactly(79.0);
    }

    @Test
    void aDeployingTroopLoadsAndCanBeHitButDoesNotAttack() {
        Bout bout = drill("troops.spear.deployTime=1.5", "troops.spear.noPreload=true")
                .blue(SPEAR, 10, 10)
                .red(POST, 11.5, 10)
                .red(PRODDER, 8, 10)
                .until(2);
        assertThat(bout.hitTimesOf("red-2")).containsExactly(1.0);
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(2.0);
    }

    @Test
    void aKillKeepsTheRhythmAndThePlaceInTheSequence() {
        Bout bout = spearAndPost(
                        0.5,
                        "troops.spear.attackSequence=[{'damage': 30}, {}, {'damage': 60}]",
                        "troops.post.health=30")
                .red(TOWER, 8, 10)
                .until(4.1);
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(0.5, 1.7, 2.9, 4.1);
        assertThat(bout.damageBy("blue-1")).containsExactly(30.0, 100.0, 60.0, 30.0);
    }

    @Test
    void aStunClearsTheLoadWhichDoesNotRefillDuringIt() {
        assertThat(spearAndPost(0.5, prodLeaves("stun", 2))
                        .red(PRODDER, 8, 10)
                        .until(5)
                        .hitTimesOf("blue-1"))
                .containsExactly(0.5, 1 + 2 + 1.2);
    }

    @Test
    void attackSpeedScalesTheWindUpAndEffectsMultiply() {
        Bout bout = spearAndPost(
                        0.5,
                        "troops.prodder.buffOnDamage=[{'effect': 'slow', 'duration': 9}, {'effect': 'rage', 'duration': 9}]")
                .red(PRODDER, 8, 10)
                .with("'tickRate': 1000")
                .until(2);
        assertThat(bout.hitTimesOf("blue-1").get(1)).isCloseTo(1 + 0.7 / (0.7 * 1.3), within(0.0011));
    }

    @Test
    void aKnockbackTakesHalfASecondAndCancelsTheWindUp() {
        Bout bout = spearAndPost(0.8, "troops.prodder.knockback=0.4").red(PRODDER, 8, 10);
        assertThat(xOf(bout.until(1.25), "blue-1")).isEqualTo(10.2);
        assertThat(xOf(bout.until(3), "blue-1")).isEqualTo(10.4);
        // It has loaded for the half second, so 0.7 s of wind-up is left.
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(0.5, 2.2);
    }

    @Test
    void buildingsAndImmuneTroopsIgnoreAKnockback() {
        for (String immunity : List.of("ignorePushback=true", "movementType='building'")) {
            assertThat(xOf(
                            spearAndPost(1, "troops.spear.knockback=1", "troops.post." + immunity)
                                    .until(2),
                            "red-1"))
                    .isEqualTo(12);
        }
    }

    @Test
    void aTargetThatLeavesRangeCancelsTheWindUp() {
        assertThat(spearAndPost(1, "troops.spear.knockback=1").until(5).hitTimesOf("blue-1"))
                .containsExactly(0.5);
    }

    @Test
    void fromTwoMetersTheAttackIsAHomingShot() {
        assertThat(spearAndPost(1.65, "troops.spear.range=1.99").until(1).hitTimesOf("blue-1"))
                .containsExactly(0.5);
        // From the centre to the victim's edge, less the shot's radius, is 2 m: 0.133 s at 15 m/s.
        assertThat(spearAndPost(1.65, "troops.spear.range=2").until(1).hitTimesOf("blue-1"))
                .containsExactly(0.65);
    }

    @Test
    void aRaisedThresholdLetsALongWeaponStrikeInMelee() {
        assertThat(spearAndPost(2.5, "troops.spear.range=3", "troops.spear.rangedThreshold=3.5")
                        .until(1)
                        .hitTimesOf("blue-1"))
                .containsExactly(0.5);
    }

    @Test
    void theInspectorNamesTheWeaponOfEachShotThatHasOne() {
        Bout bout = spearAndPost(
                3, "troops.spear.range=5", "troops.spear.projectile='arrow'", "troops.spear.abilities=['rocket']");
        assertThat(bout.until(0).unit("blue-1").facts()).extracting(Fact::label).doesNotContain("Weapon id");
        assertThat(bout.set("projectiles.arrow.weaponId=7", "projectiles.rocket.weaponId=12")
                        .unit("blue-1")
                        .facts())
                .contains(new Fact("Weapon id", "7, 12"));
    }

    @Test
    void aSplashRoundTheTargetOrTheAttackerHitsWhomItTouchesOnce() {
        assertThat(splashVictims(false)).containsExactly("red-1", "red-2");
        assertThat(splashVictims(true)).containsExactly("red-1", "red-3");
    }

    @Test
    void spareHitsGoToTheNearestOthersAndThenToTheTarget() {
        Bout bout = spearAndPost(0.5, "troops.spear.multipleTargets=4")
                .red(POST, 8, 10)
                .red(POST, 10, 11.8)
                .red(POST, 10, 7)
                .until(0.5);
        assertThat(victimsOf(bout, "blue-1")).containsExactly("red-1", "red-3", "red-2", "red-1");
    }

    @Test
    void aLungeClosesInDuringTheLastOfTheWindUp() {
        Bout bout = spearAndPost(1, "troops.spear.speed=2", "troops.spear.attackDashTime=0.15");
        assertThat(xOf(bout.until(0.35), "blue-1")).isEqualTo(10);
        assertThat(xOf(bout.until(0.5), "blue-1")).isEqualTo(10.3);
    }

    @Test
    void aRangedKamikazesShotOutlivesIt() {
        Bout bout = spearAndPost(4, "troops.spear.range=5", "troops.spear.kamikaze=true")
                .with("'victory': 'last-standing'")
                .toTheEnd();
        assertThat(bout.timesOf(EventType.DEATH)).containsExactly(0.5);
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(0.8);
    }

    @Test
    void recoilMovesEvenATroopThatIgnoresPushback() {
        assertThat(xOf(
                        spearAndPost(1, "troops.spear.attackPushBack=0.75", "troops.spear.ignorePushback=true")
                                .until(1),
                        "blue-1"))
                .isEqualTo(9.25);
    }

    @Test
    void aTimedBuildingLosesItsHealthEvenlyOnceDeployed() {
        Bout bout =
                drill("troops.tower.lifetime=10", "troops.tower.deployTime=1").blue(TOWER, 10, 10);
        assertThat(bout.until(3.5).unit("blue-1").vitals().health()).isCloseTo(7500, within(1e-6));
        assertThat(bout.until(12).timesOf(EventType.DEATH)).containsExactly(11.0);
    }

    @Test
    void aDormantTowerWakesASecondAfterItIsHurt() {
        assertThat(spearAndPost(1, "troops.spear.dormant=true")
                        .red(PRODDER, 8, 10)
                        .until(3)
                        .hitTimesOf("blue-1"))
                .containsExactly(2.5);
    }

    @Test
    void aDormantTowerWakesAtOnceWhenAFriendlyTowerFalls() {
        assertThat(spearAndPost(1, "troops.spear.dormant=true", "troops.tower.lifetime=3")
                        .blue(TOWER, 50, 50)
                        .until(4)
                        .hitTimesOf("blue-1"))
                .containsExactly(3.5);
    }

    @Test
    void aLiveEditLeavesTheAttackUnderWayAlone() {
        assertThat(spearAndPost(1)
                        .until(0.2)
                        .set("troops.spear.damage=7")
                        .until(2)
                        .damageBy("blue-1"))
                .containsExactly(100.0, 7.0);
    }

    @Test
    void ordersThatMeanNothingToATroopAreRefused() {
        assertThatThrownBy(() -> drill().blue(SPEAR, 1, 1, "'bot': 'expert'").setup())
                .hasMessageContaining("blue.1.bot")
                .hasMessageContaining("takes no bot");
        assertThatThrownBy(() -> drill().blue(SPEAR, 1, 1, "'banned': ['dahs']").setup())
                .hasMessageContaining("Did you mean \"dash\"?");
    }

    @Test
    void theSheetShowsDpsAndHitsToFell() {
        Bout bout = spearAndPost(1, "troops.post.health=150", "troops.post.shield=30");
        assertThat(hintsOnTheSpear(bout)).contains("83.3 DPS · 3 hits to fell Post", "24 ticks");
    }

    @Test
    void theSheetSaysWhenASequenceLeavesTheDamageUnused() {
        Bout bout = spearAndPost(1, "troops.spear.attackSequence=[{'damage': 10}, {'damage': 20}]");
        assertThat(hintsOnTheSpear(bout))
                .anyMatch(text -> text.startsWith("12.5 DPS") && text.contains("its attack sequence gives"));
    }

    private static List<String> hintsOnTheSpear(Bout bout) {
        Hint.Viewpoint viewpoint =
                new Hint.Viewpoint(bout.setup().rules(), bout.match().units());
        return new TroopStyle()
                .hints(ValuePath.parse(SPEAR), viewpoint).stream()
                        .map(Hint::text)
                        .toList();
    }

    private static List<Double> onATower(int percent, boolean crown) {
        return drill(
                        "troops.spear.damage=79",
                        "troops.spear.crownTowerDamagePercent=" + percent,
                        "troops.tower.crownTower=" + crown)
                .blue(SPEAR, 10, 10)
                .red(TOWER, 12, 10)
                .until(1)
                .damageBy("blue-1");
    }

    private static List<String> splashVictims(boolean roundItself) {
        return victimsOf(
                spearAndPost(0.5, "troops.spear.aoeRadius=2", "troops.spear.selfAsAoeCenter=" + roundItself)
                        .red(POST, 14, 10)
                        .red(POST, 7.5, 10)
                        .red(FLYER, 11, 10)
                        .blue(POST, 11, 11.5)
                        .until(1),
                "blue-1");
    }
}
