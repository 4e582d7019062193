package org.tiltyard.sim.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.testing.Drills.POST;
import static org.tiltyard.testing.Drills.SPEAR;
import static org.tiltyard.testing.Drills.TOWER;
import static org.tiltyard.testing.Drills.drill;
import static org.tiltyard.testing.Drills.spearAndPost;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.testing.Bout;

final class RouteTest {
    private static final String WALKS = "troops.spear.speed=2";

    @ParameterizedTest
    @ValueSource(strings = {"wall", "water"})
    void aWalkerTakesTheShortWayRound(String kind) {
        Bout bout = spearAndPost(9, WALKS)
                .with("'walls': [{'x': 14.5, 'y': 6.5, 'height': 20, 'kind': '" + kind + "'}]")
                .until(8);
        // By the corners (14, 6) and (16, 6), until the centres are 2.2 m apart, then the wind-up.
        assertThat(bout.hitTimesOf("blue-1").get(0)).isCloseTo((2 * Math.hypot(4, 4) + 2 - 2.2) / 2 + 0.5, within(0.2));
    }

    @Test
    void aFlyerGoesStraightOver() {
        assertThat(spearAndPost(9.2, WALKS, "troops.spear.movementType='air'")
                        .with("'walls': [{'x': 14, 'y': 0, 'height': 100}]")
                        .until(5)
                        .hitTimesOf("blue-1"))
                .containsExactly(4.5);
    }

    @Test
    void aWalkerFindsItsWayOutOfAPocket() {
        assertThat(spearAndPost(9, WALKS)
                        .with(
                                "'walls': [{'x': 12, 'y': 6, 'height': 8}, {'x': 5, 'y': 6, 'width': 7}, {'x': 5, 'y': 13, 'width': 7}]")
                        .until(20)
                        .hitsBy("blue-1"))
                .isNotEmpty();
    }

    @Test
    void aBigWalkerReachesASmallOneThatHugsAWall() {
        assertThat(drill(WALKS, "troops.spear.radius=1.5", "troops.post.radius=0.2")
                        .blue(SPEAR, 10, 10)
                        .red(POST, 40, 11.8)
                        .with("'walls': [{'x': 20, 'y': 12, 'width': 40}]")
                        .until(16)
                        .hitsBy("blue-1"))
                .isNotEmpty();
    }

    @Test
    void aWalkerGoesRoundABuildingDeadAhead() {
        assertThat(spearAndPost(9.2, WALKS).blue(TOWER, 14, 10).until(5).hitsBy("blue-1"))
                .hasSize(1);
    }

    @Test
    void nobodyStrikesThroughAWall() {
        assertThat(spearAndPost(1, WALKS)
                        .with("'walls': [{'x': 11, 'y': 0, 'width': 0.05, 'height': 100}]")
                        .until(5)
                        .hitsBy("blue-1"))
                .isEmpty();
    }

    @Test
    void aWholeCrowdCrossesANarrowBridge() {
        Bout bout = drill(WALKS, "troops.spear.damage=0", "troops.spear.range=6")
                .blue(SPEAR, 8, 20, "'count': 30")
                .red(TOWER, 40, 20)
                .with(
                        "'walls': [{'x': 20, 'y': 0, 'width': 2, 'height': 9, 'kind': 'water'}, {'x': 20, 'y': 11, 'width': 2, 'height': 89, 'kind': 'water'}]")
                .until(40);
        assertThat(bout.match().world().crowd().standing(Team.BLUE))
                .allMatch(unit -> unit.body().x() > 23);
    }
}
