package org.tiltyard.combat.status;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.STRIKER;
import static org.tiltyard.testing.Encounters.damageOf;
import static org.tiltyard.testing.Encounters.quoted;
import static org.tiltyard.testing.Encounters.rows;
import static org.tiltyard.testing.Encounters.strikerAndPost;
import static org.tiltyard.testing.Encounters.timesOf;
import static org.tiltyard.testing.Encounters.trigger;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.testing.Bout;

final class StacksAndPeriodsTest {
    private static final String POISON =
            "effects.poison={'period': 1, 'do': [{'type': 'damage', 'amount': 5}], 'tags': ['toxic']}";

    /** The striker's first hits, at 1 s, 2 s and so on, each leave poison. */
    private static Bout poisoned(int hits, double seconds, String... more) {
        return strikerAndPost(trigger(
                        STRIKER,
                        "hit",
                        "'uses': " + hits + ", 'do': [{'type': 'apply', 'effect': 'poison', 'duration': " + seconds
                                + "}]",
                        POISON))
                .set(quoted(more));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60})
    void theFirstPeriodEndsOnePeriodLaterAndOneThatIsDueAtExpiryIsPaid(int tickRate) {
        assertThat(timesOf(poisoned(1, 3).with("'tickRate': " + tickRate).until(9), "poison"))
                .containsExactly(2.0, 3.0, 4.0);
    }

    @Test
    void reapplyingDoesNotRestartThePeriod() {
        // It takes hold at 1 s, and is refreshed at 2 s to last until 5 s.
        assertThat(timesOf(poisoned(2, 3, "effects.poison.period=1.5").until(9), "poison"))
                .containsExactly(2.5, 4.0);
    }

    /** Three hits, at 1, 2 and 3 s, each leave 2.5 s. At most two stacks hold. The counts are of 5 damage at 2 s, 3 s and so on. */
    @ParameterizedTest
    @CsvSource({
        "refresh, 1 2 2 2 0 0 0 0", // All end at 5.5 s.
        "extend, 1 2 2 2 2 2 2 0", // 1 + 3 × 2.5 = 8.5 s.
        "independent, 1 2 2 1 0 0 0 0", // The third replaces the first. They end at 4.5 and 5.5 s.
        "ignore, 1 2 0 0 0 0 0 0" // All end at 3.5 s.
    })
    void reapplyingAddsAStackAndSaysWhatBecomesOfTheTime(String reapply, String counts) {
        List<Double> times = timesOf(
                poisoned(3, 2.5, "effects.poison.maxStacks=2", "effects.poison.reapply='" + reapply + "'")
                        .until(10),
                "poison");
        assertThat(IntStream.rangeClosed(2, 9)
                        .mapToObj(second -> "" + Collections.frequency(times, (double) second))
                        .collect(joining(" ")))
                .isEqualTo(counts);
    }

    @Test
    void refreshingKeepsTheLongerTime() {
        Bout bout = poisoned(1, 1).until(0);
        bout.afflict(RED, "poison", 4);
        assertThat(timesOf(bout.until(9), "poison")).containsExactly(1.0, 2.0, 3.0, 4.0);
    }

    @Test
    void aPeriodIsItsAppliersWithTheStatsThatItHadThen() {
        Bout bout = poisoned(
                        1,
                        3,
                        "stats.power={'default': 4}",
                        "effects.might={'modifiers': [{'stat': 'power', 'add': 3}]}",
                        "damage-rules.twice={'steps': {'damage': 'base + 100 * attacker.power'}}",
                        "effects.poison.do=[{'type': 'damage', 'amount': '=self.power', 'damageRule': 'twice'}]",
                        "troops.post.health=9000")
                .until(0);
        bout.afflict(BLUE, "might", 1.5);
        assertThat(damageOf(bout.until(4), "poison")).containsExactly(707.0, 707.0, 707.0);
        assertThat(bout.unit(BLUE).damageDealt()).isEqualTo(4 * 10 + 3 * 707);
    }

    @Test
    void poisonOutlastsItsApplier() {
        Bout bout =
                poisoned(1, 3, "troops.striker.kamikaze=true").blue(POST, 2, 2).until(9);
        assertThat(bout.healthOf(RED)).isEqualTo(1000 - 10 - 3 * 5);
    }

    @ParameterizedTest
    @CsvSource({"poison, 0", "toxic, 0", "other, 3"})
    void anImmunityNamesAnIdOrATag(String word, int periods) {
        assertThat(timesOf(
                        poisoned(1, 3, "troops.post.immuneTo=['" + word + "']").until(9), "poison"))
                .hasSize(periods);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fighters.still", "monsters.1"})
    void itWorksAlikeInEveryRealTimeStyle(String unit) {
        Bout bout = rows(trigger(
                        POST,
                        "start",
                        "'do': [{'type': 'apply', 'effect': 'poison', 'duration': 3, 'on': 'enemies', 'radius': 20}]",
                        POISON,
                        "fighters.still={}",
                        "monsters.1={'attributes': {'hp': 100, 'size': 16}}"))
                .blue(POST, 2, 2)
                .red(unit, 12, 9);
        assertThat(bout.until(9).healthOf(RED)).isEqualTo(85);
    }

    @Test
    void formulasSeeStacksAndEffectsTags() {
        Bout bout = poisoned(
                9,
                9,
                "effects.poison.maxStacks=2",
                "damage-rules.default={'steps': {'damage': 'base + stacks(target, `poison`) + 100 * tagged(target, `toxic`)'}}");
        assertThat(damageOf(bout.until(4), "striker")).containsExactly(10.0, 111.0, 112.0, 112.0);
    }
}
