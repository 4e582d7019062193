package org.tiltyard.lab.studies;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Lineup;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.WaveRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;

/** The numbers that say how hard a scenario's waves are: the waits, and each placement's count, pace and level. */
final class WaveNumbers {
    private WaveNumbers() {}

    /** A formula of the wave holds its largest value, since it may well be 0 or 1 in the first wave. */
    static Stream<ValueCursor> of(Matchup matchup) {
        Map<ValuePath, Double> largest = new LinkedHashMap<>();
        for (Lineup.Wave wave : Lineup.wavesOf(matchup.rules(), matchup.scenarioId())) {
            largest.merge(wave.entry().child("after"), wave.row().after(), Math::max);
            for (int index = 0; index < wave.row().units().size(); index++) {
                Placement placement = wave.row().units().get(index);
                ValuePath path = wave.entry().child(WaveRow.UNITS).element(index);
                largest.merge(path.child("count"), (double) placement.count(), Math::max);
                largest.merge(path.child("every"), placement.every(), Math::max);
                largest.merge(path.child("level"), (double) placement.level(), Math::max);
            }
        }
        return largest.entrySet().stream()
                .map(number -> matchup.rules().cursor(number.getKey()).holding(Numbers.node(number.getValue())));
    }
}
