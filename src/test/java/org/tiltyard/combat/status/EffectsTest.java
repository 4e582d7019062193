package org.tiltyard.combat.status;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltyard.testing.Drills.PRODDER;
import static org.tiltyard.testing.Drills.prodLeaves;
import static org.tiltyard.testing.Drills.spearAndPost;
import static org.tiltyard.testing.Drills.xOf;

import org.junit.jupiter.api.Test;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.testing.Bout;

final class EffectsTest {
    private static final String CURSES = "troops.spear.buffOnDamage=[{'effect': 'curse', 'duration': 5}]";

    @Test
    void aSnareScalesWalkingWhileItLasts() {
        assertThat(xOf(
                        spearAndPost(
                                        50,
                                        "troops.spear.speed=1",
                                        prodLeaves("snare", 2),
                                        "troops.prodder.movementType='air'")
                                .red(PRODDER, 10, 11)
                                .until(2),
                        "blue-1"))
                .isEqualTo(11.3);
    }

    @Test
    void reapplyingKeepsTheLongerTime() {
        Bout bout = spearAndPost(
                1,
                "troops.spear.buffOnDamage=[{'effect': 'slow', 'duration': 3}, {'effect': 'slow', 'duration': 1}]",
                "troops.spear.kamikaze=true");
        assertThat(bout.until(3.45).unit("red-1").effects().speed(1)).isEqualTo(0.7);
        assertThat(bout.until(3.5).unit("red-1").effects().speed(1)).isEqualTo(1);
    }

    @Test
    void whoeverFallsCursedLeavesAUnitForTheOtherSide() {
        Bout bout = spearAndPost(1, CURSES, "troops.post.health=100").until(0.5).set("troops.thrall.health=77");
        Unit thrall = bout.unit("blue-2");
        assertThat(thrall.spec().row().id()).isEqualTo("thrall");
        assertThat(thrall.body().x()).isEqualTo(12);
        assertThat(thrall.vitals().health()).isEqualTo(77);
    }

    @Test
    void anEffectAppliedAfterDamageMissesAVictimThatTheHitFells() {
        assertThat(spearAndPost(1, CURSES, "troops.post.health=100", "effects.curse.applied='after-damage'")
                        .until(1)
                        .match()
                        .units())
                .hasSize(2);
    }

    @Test
    void aCursedBuildingLeavesNothing() {
        assertThat(spearAndPost(1, CURSES, "troops.post.health=100", "troops.post.movementType='building'")
                        .until(1)
                        .match()
                        .units())
                .hasSize(2);
    }

    @Test
    void aCurserMaySummonItsOwnKind() {
        assertThat(spearAndPost(1, CURSES, "troops.post.health=100", "effects.curse.summons='troops.spear'")
                        .until(1)
                        .unit("blue-2")
                        .spec()
                        .row()
                        .id())
                .isEqualTo("spear");
    }
}
