package org.tiltyard.pack.edit.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Lineup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.testing.Packs;

final class WaveEditsTest {
    private static final ValuePath GRUNT = ValuePath.parse("troops.grunt");
    private static final ValuePath UNITS = ValuePath.parse("scenarios.map.waves.1.units.1");

    private Pack pack = Pack.of("Empty", Map.of()).edited(Packs.changes("troops.grunt={}", "scenarios.map={}"));

    @Test
    void aFirstRouteTakesTheWavesAndBringsLives() {
        change(edits -> edits.addWave(GRUNT));
        change(edits -> edits.addRoute(List.of(new RoutePoint(-3, 2), new RoutePoint(10, 2))));
        change(edits -> edits.bendRoute(new RoutePoint(4, 2.5), 1));
        change(edits -> edits.bendRoute(new RoutePoint(4, 9), 1));

        assertThat(scenario().routes().get("road"))
                .containsExactly(new RoutePoint(0, 2), new RoutePoint(4, 2.5), new RoutePoint(10, 2));
        assertThat(scenario().waves().get(0).units().get(0).route()).isEqualTo("road");
        assertThat(scenario().lives()).isEqualTo(20);
        assertThat(pack.problems()).isEmpty();
    }

    @Test
    void unitsStandWhereTheirRouteBeganOnceItIsGone() {
        change(edits -> edits.addRoute(List.of(new RoutePoint(3, 2), new RoutePoint(10, 2))));
        change(edits -> edits.addWave(GRUNT));
        change(edits -> edits.edits().remove(ValuePath.parse("scenarios.map.routes.road.2")));

        assertThat(scenario().routes()).isEmpty();
        assertThat(scenario().waves().get(0).units().get(0))
                .extracting(Placement::route, Placement::x, Placement::y)
                .containsExactly(null, 3.0, 2.0);
    }

    @Test
    void anEntryMovesWithItsFormulas() {
        change(edits -> edits.addWave(GRUNT));
        change(edits -> Value.of("=wave * 3").at(UNITS.child("count")));
        change(edits -> edits.addWave(GRUNT));
        change(edits -> edits.moveWave(0, 1));

        assertThat(Lineup.wavesOf(pack, "map"))
                .extracting(wave -> wave.row().units().get(0).count())
                .containsExactly(5, 6);
    }

    private void change(Function<WaveEdits, Variant> change) {
        pack = pack.edited(change.apply(new WaveEdits(new ScenarioEdits(pack, "map"))));
    }

    private Scenario scenario() {
        return pack.row(Scenario.TABLE, "map");
    }
}
