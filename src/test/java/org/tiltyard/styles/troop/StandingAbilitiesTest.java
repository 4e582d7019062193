package org.tiltyard.styles.troop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltyard.styles.troop.Trainees.able;
import static org.tiltyard.styles.troop.Trainees.state;
import static org.tiltyard.styles.troop.Trainees.statesUntil;
import static org.tiltyard.testing.Drills.FLYER;
import static org.tiltyard.testing.Drills.POST;
import static org.tiltyard.testing.Drills.PRODDER;
import static org.tiltyard.testing.Drills.SPEAR;
import static org.tiltyard.testing.Drills.TOWER;
import static org.tiltyard.testing.Drills.prodLeaves;
import static org.tiltyard.testing.Drills.victimsOf;

import org.junit.jupiter.api.Test;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.styles.troop.unit.TroopEvents;
import org.tiltyard.testing.Bout;

final class StandingAbilitiesTest {
    private static final String RAMP =
            "'type': 'variable-damage', 'stages': [{'damage': 1}, {'damage': 10}, {'damage': 50}]";
    private static final String REFLECT =
            "'type': 'reflect', 'reflectDamage': 75, 'reflectRadius': 2, 'reflectCrownTowerDamagePercent': 50";
    private static final String BUFF = "'type': 'buff-ally', 'addedDamage': 86, 'buffDelay': 0.28";
    private static final String SECOND =
            "'type': 'ranged-attack', 'damage': 119, 'minimumRange': 2.5, 'targetType': 'air', 'projectile': 'beam'";
    private static final String EACH_SECOND = "troops.spear.attackCooldown=1";
    private static final String ALLY = "troops.ally={'damage': 10, 'attackCooldown': 1, 'speed': 0, 'deployTime': 0}";

    @Test
    void damageClimbsThroughItsStagesAndTheLastOneLasts() {
        assertThat(able(1, RAMP, EACH_SECOND).until(8).damageBy("blue-1"))
                .containsExactly(1.0, 1.0, 10.0, 10.0, 50.0, 50.0, 50.0, 50.0);
    }

    @Test
    void aNewTargetResetsTheRamp() {
        assertThat(able(0.5, RAMP, EACH_SECOND, "troops.post.health=22")
                        .red(TOWER, 8, 10)
                        .until(6)
                        .damageBy("blue-1"))
                .containsExactly(1.0, 1.0, 10.0, 10.0, 1.0, 10.0);
    }

    @Test
    void aStunResetsTheRamp() {
        Bout bout = able(0.5, RAMP, EACH_SECOND, prodLeaves("stun", 1), "troops.prodder.attackCooldown=3")
                .red(PRODDER, 8, 10)
                .until(6);
        assertThat(bout.damageBy("blue-1")).containsExactly(1.0, 1.0, 10.0, 1.0, 10.0);
    }

    @Test
    void theRampRunsOnlyWhileLockedInRange() {
        assertThat(able(6.2, RAMP, "troops.spear.speed=1").until(7.5).timesOf(TroopEvents.RAMP))
                .containsExactly(7.0);
    }

    @Test
    void aReflectAnswersMeleeFromWithinItsRadiusTheKillingHitToo() {
        Bout bout = able(9, REFLECT, "troops.spear.damage=0", "troops.spear.health=1", "troops.prodder.kamikaze=false")
                .red(PRODDER, 12.5, 10)
                .red(PRODDER, 7.4, 10)
                .until(1);
        assertThat(bout.unit("blue-1").isStanding()).isFalse();
        assertThat(victimsOf(bout, "blue-1")).containsExactly("red-2");
        assertThat(bout.damageBy("blue-1")).containsExactly(75.0);
    }

    @Test
    void aReflectLeavesItsEffectAndHitsTowersHarder() {
        Bout bout = able(
                        9,
                        REFLECT + ", 'reflectBuff': [{'effect': 'stun'}]",
                        "troops.spear.damage=0",
                        "troops.tower.damage=1")
                .red(TOWER, 12, 10)
                .until(1);
        assertThat(bout.damageBy("blue-1")).containsExactly(112.0);
        assertThat(bout.unit("red-2").effects().isDisabled()).isTrue();
    }

    @Test
    void aShotIsNotReflectedAndNorIsAReflect() {
        Bout shot = able(1, REFLECT, "troops.spear.damage=0", "troops.post.damage=1", "troops.post.range=2")
                .until(2);
        assertThat(shot.hitsBy("red-1")).hasSize(1);
        assertThat(shot.hitsBy("blue-1")).isEmpty();
        assertThat(able(1, REFLECT, "troops.post.abilities=['tested']").until(1).events(EventType.HIT))
                .extracting(Event::damage)
                .containsExactly(100.0, 75.0);
    }

    @Test
    void aGhostShowsAfterItsGraceAndFadesOnceItStopsAttacking() {
        Bout bout = able(1, "'type': 'stealth'", "troops.post.health=100");
        assertThat(statesUntil(bout, 4)).containsExactly("0 invisible", "0.4 visible", "2.3 invisible");
    }

    @Test
    void anInvisibleTroopIsNoTargetButASplashHurtsItAndDoesNotRevealIt() {
        Bout bout = able(9, "'type': 'stealth'", "troops.prodder.aoeRadius=3.2", "troops.spear.damage=0")
                .blue(POST, 7, 12)
                .red(PRODDER, 8.5, 10)
                .until(2);
        assertThat(victimsOf(bout, "red-2")).containsExactly("blue-2", "blue-1");
        assertThat(state(bout)).isEqualTo("invisible");
    }

    @Test
    void aTurretSinksWithNoTargetAndRisesBeforeItAttacks() {
        Bout bout = able(4, "'type': 'hiding', 'upTime': 0.5", "troops.spear.sightRange=1.2")
                .red(POST, 50, 50);
        assertThat(statesUntil(bout, 2)).containsExactly("0 up", "0.5 hiding", "1.3 hidden");
        assertThat(bout.unit("blue-1").canBeStruck()).isFalse();
        bout.set("troops.spear.sightRange=5", "troops.spear.range=5");
        assertThat(bout.until(2.05).unit("blue-1").canBeTargeted()).isTrue();
        assertThat(statesUntil(bout, 4)).containsExactly("2.1 revealing", "2.8 up");
        assertThat(bout.timesOf(TroopEvents.ATTACK)).containsExactly(3.3);
    }

    @Test
    void aTargetCancelsTheSinkingDuringWhichItIsVulnerable() {
        Bout bout = able(4, "'type': 'hiding'", "troops.spear.sightRange=1.2").until(1);
        assertThat(state(bout)).isEqualTo("hiding");
        assertThat(bout.unit("blue-1").canBeTargeted()).isTrue();
        assertThat(state(bout.set("troops.spear.sightRange=5").until(1.05))).isEqualTo("up");
    }

    @Test
    void aBuffAddsToEveryThirdAttackAndARefreshKeepsTheCount() {
        Bout bout = enchanted(BUFF).until(8);
        assertThat(bout.timesOf(TroopEvents.BUFF)).containsExactly(1.3, 4.3, 7.3);
        assertThat(bout.damageBy("blue-2")).containsExactly(10.0, 10.0, 10.0, 96.0, 10.0, 10.0, 96.0, 10.0);
    }

    @Test
    void twoCastersDoNotStack() {
        assertThat(enchanted(BUFF).blue(SPEAR, 14, 14).until(4).damageBy("blue-2"))
                .containsExactly(10.0, 10.0, 10.0, 96.0);
    }

    @Test
    void aCastReachesTheNearestOtherTroopsInRangeButNoBuilding() {
        Bout bout = enchanted(BUFF)
                .blue(TOWER, 10, 11.5)
                .blue(POST, 10, 7)
                .blue(POST, 4, 10)
                .until(2);
        assertThat(bout.events(TroopEvents.BUFF))
                .extracting(event -> event.target().name())
                .containsExactly("blue-4", "blue-2");
        assertThat(enchanted(BUFF + ", 'searchRange': 3.9").until(2).events(TroopEvents.BUFF))
                .isEmpty();
    }

    @Test
    void aBuffOutlastsItsCasterByItsTime() {
        assertThat(enchanted(BUFF + ", 'attackAmount': 1, 'persistAfterDeath': 2")
                        .set("troops.spear.lifetime=2.5")
                        .until(5)
                        .damageBy("blue-2"))
                .containsExactly(10.0, 96.0, 96.0, 96.0, 10.0);
    }

    @Test
    void theFirstMultiplierThatFitsScalesTheBonus() {
        assertThat(enchanted(
                                BUFF
                                        + ", 'damageMultipliers': [{'projectile': 'axe', 'factor': 9}, {'troop': 'ally', 'factor': 0.25}, {'factor': 3}]")
                        .until(4)
                        .damageBy("blue-2"))
                .endsWith(10.0 + 21);
    }

    @Test
    void aSecondWeaponKeepsItsOwnTargetAndPeriod() {
        Bout bout = able(1, SECOND).red(FLYER, 10, 13).red(FLYER, 10, 5);
        assertThat(statesUntil(bout, 7.6))
                .containsExactly(
                        "0 winding-up",
                        "1.5 attack-delay",
                        "2.5 cooldown",
                        "5 winding-up",
                        "6.5 attack-delay",
                        "7.5 cooldown");
        assertThat(victimsOf(bout, "blue-1")).filteredOn("red-3"::equals).hasSize(2);
        assertThat(victimsOf(bout, "blue-1"))
                .filteredOn("red-1"::equals)
                .hasSize(6)
                .doesNotContain("red-2");
    }

    @Test
    void aSecondWeaponWorksWhileWalkingAndGivesUpOnATargetThatLeaves() {
        assertThat(able(30, SECOND, "troops.spear.speed=1")
                        .red(FLYER, 11, 14)
                        .until(3)
                        .damageBy("blue-1"))
                .containsExactly(119.0);
        assertThat(statesUntil(able(30, SECOND, "troops.spear.speed=1").red(FLYER, 5, 10), 3))
                .containsExactly("0 winding-up", "1.1 idle");
    }

    private static Bout enchanted(String buff) {
        return able(6, buff, ALLY).blue("troops.ally", 15, 10);
    }
}
