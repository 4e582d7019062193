package org.tiltyard.ui.arena.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.fight.Fight;

/** What the camera shows, and who is named there. */
final class FramingTest {
    private static Fight fight(String blue, String red) {
        String scenario =
                "scenarios.skirmish={'arena': {'width': 60, 'height': 40}, 'jitter': 0, 'blue': [%s], 'red': [%s]}";
        return Fight.playedTo(Replay.of(Packs.matchup("skirmish", scenario.formatted(blue, red)), 1), 0);
    }

    private static String at(String unit, int x, int y) {
        return "{'unit': '%s', 'x': %d, 'y': %d}".formatted(unit, x, y);
    }

    @Test
    void inAMeleeTheCameraLeavesOutADistantThrower() {
        Fight fight = fight(
                at("fighters.hero", 10, 10), at("fighters.bandit", 12, 10) + "," + at("fighters.thrower", 20, 10));

        assertThat(Framing.of(fight, fight.unit(0)).getMaxX()).isBetween(12.0, 13.0);
        assertThat(Framing.of(fight, Optional.empty()).getMaxX()).isBetween(20.0, 21.0);
    }

    @Test
    void besideBTheCameraOfALooksAtItsOwnFightOnTheSameScale() {
        Camera ofB = new Camera();
        Camera ofA = new Camera();
        ofB.frame(new Rectangle2D(0, 0, 7, 7), 0, 400, 400, 0);
        ofA.accompany(ofB, new Rectangle2D(20, 30, 2, 2), 400, 400, 0);

        assertThat(ofA.scale()).isEqualTo(ofB.scale());
        assertThat(ofA.groundAt(0, 0)).isEqualTo(new Point2D(21, 31));
    }

    @Test
    void inACrowdBuildingsMarkedUnitsAndTheHurtKeepTheirNames() {
        Fight fight = fight(
                at("troops.guard-tower", 3, 3) + ", {'unit': 'troops.healer', 'x': 3, 'y': 9, 'marked': true}",
                "{'unit': 'troops.archer', 'x': 45, 'y': 20, 'count': 70}");
        List<Unit> units = fight.match().units();
        units.get(30).vitals().lose(1);

        assertThat(Nameplates.named(fight, units, unit -> false))
                .containsExactly(units.get(0), units.get(1), units.get(30));
    }

    @Test
    void everyHurtUnitIsNamedWorstFirstUntilTheCrowdIsTooDense() {
        assertThat(namedOfSixHurt(20)).containsExactly(6, 5, 4, 3, 2, 1);
        assertThat(namedOfSixHurt(70)).containsExactly(6, 5, 4, 3);
    }

    private List<Integer> namedOfSixHurt(int archers) {
        Fight fight = fight(
                at("troops.healer", 3, 9), "{'unit': 'troops.archer', 'x': 45, 'y': 20, 'count': " + archers + "}");
        List<Unit> units = fight.match().units();
        for (int place = 1; place <= 6; place++) {
            units.get(place).vitals().lose(place);
        }
        return Nameplates.named(fight, units, unit -> false).stream()
                .map(units::indexOf)
                .toList();
    }
}
