package org.tiltyard.combat.projectile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.testing.Drills.FLYER;
import static org.tiltyard.testing.Drills.POST;
import static org.tiltyard.testing.Drills.PRODDER;
import static org.tiltyard.testing.Drills.TOWER;
import static org.tiltyard.testing.Drills.spearAndPost;
import static org.tiltyard.testing.Drills.victimsOf;
import static org.tiltyard.testing.Drills.xOf;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Arc;
import org.tiltyard.styles.troop.unit.TroopEvents;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;

/** One shot of 100 leaves (10, 10) at 0.5 s, heading east at 10 m/s, with no width unless a test gives it one. */
final class ShotsTest {
    private static final String WALKS_AWAY =
            "troops.post={'health': 999, 'speed': 2, 'deployTime': 0.5, 'targetOnlyBuildings': true}";

    @Test
    void aStraightShotEndsAtTheFirstEnemyAndPassesFriends() {
        Bout bout = shot(4.5, "straight").red(POST, 18, 10).blue(POST, 12, 10).until(3);
        assertThat(victimsOf(bout, "blue-1")).containsExactly("red-1");
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(1.0);
        assertThat(Shots.in(bout.match().world())).isEmpty();
    }

    @Test
    void theHitboxAndTheDamageComeFromTheRow() {
        Bout bout = shot(4.5, "straight", "length=4", "damage=5").until(3);
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(0.8);
        assertThat(bout.damageBy("blue-1")).containsExactly(105.0);
    }

    @Test
    void aFastShotDoesNotPassThroughASmallBody() {
        assertThat(shot(5, "straight", "speed=10000")
                        .set("troops.post.radius=0.05")
                        .until(1)
                        .hitTimesOf("blue-1"))
                .containsExactly(0.55);
    }

    @ParameterizedTest
    @ValueSource(strings = {"straight", "piercing", "returning", "scatter"})
    void aFastShotDoesNotPassThroughAThinWall(String flight) {
        Bout bout = shot(2, flight, "speed=10000", "layers=['air']")
                .red(FLYER, 18, 10)
                .with("'walls': [{'x': 15, 'y': 0, 'width': 0.01, 'height': 50}]")
                .set("troops.spear.targetType='all'");
        assertThat(bout.until(1).hitsBy("blue-1")).isEmpty();
    }

    @Test
    void aShotPassesOverWaterAndWhatIsNotInItsLayers() {
        assertThat(victimsOf(
                        shot(2, "straight", "layers=['air']")
                                .red(FLYER, 18, 10)
                                .with("'walls': [{'x': 15, 'y': 0, 'height': 50, 'kind': 'water'}]")
                                .set("troops.spear.targetType='all'")
                                .until(2),
                        "blue-1"))
                .containsExactly("red-2");
    }

    @Test
    void aFriendlyBuildingStopsAStraightShotUnharmedButNotAHomingOne() {
        assertThat(shot(5, "straight").blue(TOWER, 13, 10).until(2).hitsBy("blue-1"))
                .isEmpty();
        assertThat(shot(5, "homing").blue(TOWER, 13, 10).until(2).hitsBy("blue-1"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lifetime=0.4", "travel=4"})
    void aShotEndsWithItsLifetimeOrTravel(String limit) {
        // A troop would not shoot from beyond its shot's reach, so a script does, at 0.5 s. It flies 4 m at 10 m/s.
        Bout bout = Bout.of(
                        PlainRows.POST,
                        PlainRows.SWORDSMAN,
                        "moves.cut={'startup': 0.5, 'projectile': 'dart'}",
                        "projectiles.dart={'speed': 10, 'damage': 1}",
                        "projectiles.dart." + limit)
                .blue("fighters.swordsman", 5, 9, "'script': [{'press': 'light'}]")
                .red("troops.post", 10, 9)
                .with("'tickRate': 20");
        assertThat(Shots.in(bout.until(0.85).match().world())).hasSize(1);
        assertThat(Shots.in(bout.until(0.9).match().world())).isEmpty();
        assertThat(bout.hitsBy("blue-1")).isEmpty();
    }

    @Test
    void aHomingShotFollowsItsTargetWhileALobbedOneLandsWhereItStood() {
        assertThat(shot(8, "homing")
                        .set(WALKS_AWAY)
                        .blue(TOWER, 19, 90)
                        .until(3)
                        .hitsBy("blue-1"))
                .hasSize(1);
        Bout lob = shot(8, "lobbed")
                .set(WALKS_AWAY, "troops.spear.targetOnlyTroops=true")
                .blue(TOWER, 19, 90)
                .red(TOWER, 19, 9.5)
                .set("troops.tower.radius=0.05", "projectiles.tested.splash=0.6")
                .until(3);
        assertThat(victimsOf(lob, "blue-1")).containsExactly("red-2");
    }

    @Test
    void aLobbedShotCrossesWalls() {
        assertThat(shot(8, "lobbed")
                        .with("'walls': [{'x': 15, 'y': 0, 'height': 50}]")
                        .until(3)
                        .hitTimesOf("blue-1"))
                .containsExactly(1.4);
    }

    @Test
    void aHomingShotEndsWithoutSplashWhenItsTargetFalls() {
        assertThat(shot(8, "homing", "splash=3")
                        .set("troops.post.lifetime=1")
                        .red(TOWER, 20.5, 10)
                        .until(3)
                        .hitsBy("blue-1"))
                .isEmpty();
    }

    @Test
    void aSplashHitsEveryEnemyThatItTouchesAndKnocksThemFromTheImpact() {
        Bout bout = shot(4, "homing", "splash=2", "knockback=1")
                .red(POST, 15, 12.5)
                .red(POST, 15, 7.4)
                .red(FLYER, 16, 10)
                .until(3);
        assertThat(victimsOf(bout, "blue-1")).containsExactly("red-1", "red-2");
        assertThat(xOf(bout, "red-1")).isEqualTo(16);
        assertThat(bout.unit("red-2").body().y()).isCloseTo(13.5, within(1e-9));
    }

    @Test
    void aPiercingShotHitsEachOnItsLineOnceInvisibleOnesToo() {
        Bout bout = shot(2, "piercing", "width=1")
                .set("troops.ghost.speed=0")
                .red("troops.ghost", 16, 11)
                .red(POST, 19, 11.1)
                .red(TOWER, 22, 10)
                .until(3);
        assertThat(victimsOf(bout, "blue-1")).containsExactly("red-1", "red-2", "red-4");
    }

    @Test
    void aReturningShotHitsBothWaysAndTheThrowerWaitsForTheCatch() {
        Bout bout = shot(2.5, "returning", "travel=7.5")
                .set("troops.spear.kamikaze=false")
                .until(3.3);
        assertThat(bout.hitTimesOf("blue-1")).containsExactly(0.8, 1.6);
        assertThat(bout.timesOf(TroopEvents.ATTACK)).containsExactly(0.5, 2 + 1.2);
    }

    @Test
    void pelletsFanOutTenDegreesApartEachAtFullDamage() {
        Bout bout = shot(3, "scatter", "multipleProjectiles=4").until(0.5);
        assertThat(Shots.in(bout.match().world()))
                .map(pellet -> Numbers.round(Math.toDegrees(Math.atan2(pellet.headingY(), pellet.headingX())), 6))
                .containsExactly(-15.0, -5.0, 5.0, 15.0);
        assertThat(bout.until(2).damageBy("blue-1")).containsExactly(100.0, 100.0);
    }

    @Test
    void aChainGivesFullCopiesToThoseNearestItsFirstVictim() {
        Bout bout = shot(3, "chain", "effects=[{'effect': 'stun'}]")
                .red(POST, 18.9, 10)
                .red(POST, 14, 13)
                .red(POST, 14, 6)
                .until(1);
        assertThat(victimsOf(bout, "blue-1")).containsExactly("red-1", "red-3", "red-4");
        assertThat(bout.damageBy("blue-1")).containsOnly(100.0);
        assertThat(bout.unit("red-4").effects().isDisabled()).isTrue();
        assertThat(victimsOf(
                        shot(3, "chain").red(POST, 18, 10).red(POST, 21, 10).until(1), "blue-1"))
                .containsExactly("red-1", "red-2");
    }

    @Test
    void aShotWithHealthIsStruckDownByOneThatDoesThatMuch() {
        for (int health : new int[] {100, 101}) {
            Bout bout = shot(7, "straight", "width=0.2", "health=" + health)
                    .set(
                            "projectiles.plain={'speed': 10}",
                            "troops.post={'health': 999, 'damage': 100, 'attackCooldown': 0.5, 'range': 9, 'sightRange': 9, 'speed': 0, 'deployTime': 0, 'projectile': 'plain'}")
                    .until(2);
            assertThat(bout.hitsBy("blue-1")).hasSize(health - 100);
            assertThat(bout.events(Shots.STRUCK_DOWN)).hasSize(101 - health);
        }
    }

    @Test
    void aSwingCountsOnceOnAShotWithHealth() {
        Bout bout = shot(7, "straight", "health=50").until(1.05);
        Unit swinger = bout.unit("red-1");
        Shots.cut(swinger, Arc.of(90), 3, 30, 1);
        Shots.cut(swinger, Arc.of(90), 3, 30, 1);
        Shots.cut(swinger, Arc.of(90), 1, 30, 2);
        assertThat(Shots.in(bout.until(1.1).match().world())).hasSize(1);
        Shots.cut(swinger, Arc.of(90), 3, 30, 2);
        assertThat(bout.until(2).hitsBy("blue-1")).isEmpty();
    }

    @Test
    void aPoisonZonePulsesForItsTimeAndSparesTowersThreeQuarters() {
        Bout bout = shot(4, "lobbed", "zone='poison'")
                .red(TOWER, 19, 10)
                .red(POST, 15, 14.1)
                .until(12);
        // 32 pulses of 9, or of 2 on a tower.
        assertThat(bout.match().units().subList(1, 4))
                .map(unit -> 10000 - unit.vitals().health())
                .containsExactly(100.0 + 288, 64.0, 0.0);
    }

    @Test
    void anAttacksZoneHealsFriendsUpToTheirHealth() {
        Bout bout = spearAndPost(
                        1,
                        "troops.spear.areaEffectOnHit='heal'",
                        "troops.spear.attackCooldown=50",
                        "troops.spear.loadTime=50",
                        "troops.prodder.damage=20")
                .red(PRODDER, 7.5, 10)
                .until(3);
        assertThat(bout.events(EventType.HEAL)).extracting(Event::amount).containsExactly(9.0, 9.0, 2.0);
        assertThat(bout.timesOf(EventType.HEAL)).containsExactly(1.25, 1.5, 1.75);
    }

    private static Bout shot(double gap, String flight, String... fields) {
        return spearAndPost(
                        gap,
                        "projectiles.tested={'flight': '" + flight + "', 'speed': 10, 'width': 0}",
                        "troops.spear.projectile='tested'",
                        "troops.spear.range=9",
                        "troops.spear.kamikaze=true")
                .set(Stream.of(fields)
                        .map(field -> "projectiles.tested." + field)
                        .toArray(String[]::new));
    }
}
