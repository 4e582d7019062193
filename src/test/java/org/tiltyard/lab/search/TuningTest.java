package org.tiltyard.lab.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;

final class TuningTest {
    /** Blue has time for one deadly attack, so its win rate is the knob's value. */
    private static final Pack COIN = Pack.of("Coin", Map.of())
            .edited(
                    Packs.changes(
                            "knobs.odds={'value': 0.2}",
                            "damage-rules.coin={'steps': {'hit': 'chance(knob.odds)', 'damage': 'base'}}",
                            "troops.post={'health': 1, 'damage': 0, 'speed': 0, 'deployTime': 0}",
                            "troops.gambler={'basedOn': 'post', 'damage': 1, 'range': 5, 'attackCooldown': 0.5, 'damageRule': 'coin'}",
                            "scenarios.toss={'tickRate': 10, 'timeLimit': 0.8, 'blue': [{'unit': 'troops.gambler', 'x': 5, 'y': 5}], 'red': [{'unit': 'troops.post', 'x': 7, 'y': 5}]}"));

    /** On these seeds the search settles on 0.46, which no number of matches could confirm. */
    @ParameterizedTest
    @ValueSource(longs = {6, 13})
    void anAnswerThatLuckHasLeftOnItsBandsEdgeIsMovedInside(long seed) {
        Matchup toss = Matchup.of(COIN, "toss", Variant.NONE);
        Tuning tuning = Tuning.run(
                toss,
                List.of(VariedValue.of(toss, "knobs.odds.value", "0", "1")),
                List.of(Goal.parse("winRate=46%:54%")),
                new StudySettings(seed, 60, RunOptions.on(1)));

        assertThat(tuning.reached()).isTrue();
        assertThat(tuning.values().toJson().get("knobs.odds.value").asDouble()).isBetween(0.48, 0.52);
    }
}
