package org.tiltyard.combat.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.PlainRows;

/** The road is 10 m long, with a corner after 6 m. A grunt walks it in 5 s. */
final class WavesTest {
    private static final String ROAD = "'routes': {'road': [{'x': 2, 'y': 2}, {'x': 8, 'y': 2}, {'x': 8, 'y': 6}]}";
    private static final String GRUNT = "'unit': 'troops.grunt', 'route': 'road'";

    static Bout defence(String waves) {
        return Bout.of(
                        "troops.grunt={'health': 30, 'damage': 5, 'speed': 2, 'deployTime': 0}",
                        "troops.post={'health': 100, 'movementType': 'building', 'deployTime': 0}",
                        "troops.tower={'damage': 10, 'range': 20, 'rangedThreshold': 99, 'movementType': 'building', 'deployTime': 0}")
                .with("'tickRate': 10, 'timeLimit': null, 'lives': 20, " + ROAD + ", 'waves': [" + waves + "]");
    }

    private static String grunts(String more) {
        return "'units': [{" + GRUNT + (more.isEmpty() ? "" : ", " + more) + "}]";
    }

    @Test
    void unitsEnterApartAndLeakWhenTheyHaveWalkedTheRoute() {
        Bout bout = defence("{'after': 3, " + grunts("'count': 3, 'every': 0.5, 'at': 1, 'leakCost': 2") + "}");

        assertThat(bout.until(3.9).match().units()).isEmpty();
        assertThat(bout.toTheEnd().timesOf(EventType.ENTER)).containsExactly(4.0, 4.5, 5.0);
        assertThat(bout.timesOf(EventType.LEAK)).containsExactly(9.0, 9.5, 10.0);
        assertThat(bout.events(EventType.DEATH)).isEmpty();
        assertThat(bout.match().livesLeft()).isEqualTo(20 - 3 * 2);
        assertThat(bout.match().winner()).isEqualTo(Winner.BLUE);
        assertThat(bout.seconds()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60})
    void aCrowdTakesTheSameTimeAtAnyTickRate(int rate) {
        Bout bout = defence("{'after': 0.4, " + grunts("'count': 12") + "}")
                .with("'tickRate': " + rate)
                .toTheEnd();

        assertThat(bout.timesOf(EventType.LEAK))
                .hasSize(12)
                .containsOnly(Numbers.round(Math.ceil(5.4 * rate - 1e-9) / rate, 3));
    }

    @Test
    void aWaveWaitsUntilTheOneBeforeIsGoneOrHasEntered() {
        String two = grunts("'count': 2, 'every': 1");
        Bout bout = defence("{'repeat': 2, 'after': 2, " + two + "}, {'after': 0.5, 'start': 'entered', " + two + "}");

        // The first wave's last grunt leaks at 3 + 5 s.
        assertThat(bout.toTheEnd().timesOf(EventType.ENTER)).containsExactly(2.0, 3.0, 10.0, 11.0, 11.5, 12.5);
        assertThat(bout.match().wave()).isEqualTo(3);
    }

    @Test
    void formulasKnowTheirWaveOverAllEntries() {
        Setup setup = defence(
                        "{'repeat': 2, " + grunts("'count': '=wave - 1'") + "}, {'repeat': 2, 'after': '=wave * 10', "
                                + grunts("'count': '=wave - 2', 'level': '=wave'") + "}")
                .set("troops.grunt.health='=100 * level'")
                .setup();
        Match match = new Match(setup, 1).playToEnd();

        assertThat(setup.entrants())
                .extracting(entrant -> entrant.arrival().wave())
                .containsExactly(2, 3, 4, 4);
        assertThat(match.units())
                .extracting(unit -> unit.vitals().maxHealth())
                .containsExactly(100.0, 300.0, 400.0, 400.0);
        assertThat(match.world().seconds()).isEqualTo(5 + 30 + 5 + 40 + 5);
    }

    @Test
    void theLeakThatTakesTheLastLifeLosesEvenIfItIsTheLastUnit() {
        Bout bout = defence("{" + grunts("'count': 2, 'every': 1, 'leakCost': 15") + "}")
                .toTheEnd();

        assertThat(bout.match().winner()).isEqualTo(Winner.RED);
        assertThat(bout.match().livesLeft()).isZero();
        assertThat(bout.seconds()).isEqualTo(6);
    }

    @Test
    void aUnitOnARouteAttacksOnlyIfItFightsAndThenWalksOn() {
        Bout passing =
                defence("{" + grunts("") + "}").blue("troops.post", 3, 3.5).toTheEnd();
        Bout fighting = defence("{'repeat': 2, " + grunts("'fights': true") + "}")
                .blue("troops.post", 3, 3.5)
                .blue("troops.post", 23, 17)
                .toTheEnd();

        assertThat(passing.healthOf("blue-1")).isEqualTo(100);
        assertThat(fighting.damageBy("red-1")).hasSize(100 / 5);
        assertThat(fighting.healthOf("blue-1"))
                .as("blue keeps its health from wave to wave")
                .isZero();
        assertThat(fighting.events(EventType.LEAK)).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fighters.captain", "monsters.1"})
    void unitsOfOtherStylesWalkRoutesToo(String unit) {
        for (boolean fights : List.of(false, true)) {
            Bout bout = new Bout()
                    .set("troops.post={'health': 1, 'movementType': 'building', 'deployTime': 0}")
                    .with("'lives': 5, " + ROAD + ", 'waves': [{'units': [{'unit': '" + unit
                            + "', 'route': 'road', 'fights': " + fights + "}]}]")
                    .blue("troops.post", 5, 3.1)
                    .blue("troops.post", 90, 90)
                    .toTheEnd();

            assertThat(bout.unit("blue-1").isStanding()).isEqualTo(!fights);
            assertThat(bout.match().livesLeft()).isEqualTo(4);
        }
    }

    @Test
    void aRouteLeadsRoundAWallToAKeepAtTheArenasEdge() {
        Bout bout = defence("{" + grunts("") + "}")
                .with("'routes': {'road': [{'x': 0, 'y': 9}, {'x': 20, 'y': 9}, {'x': 24, 'y': 9}]}, "
                        + PlainRows.walls("10, 5, 1, 8"))
                .blue("troops.post", 23, 9)
                .toTheEnd();

        assertThat(bout.timesOf(EventType.LEAK))
                .singleElement()
                .satisfies(time -> assertThat(time).isBetween(12.0, 14.0));
    }

    @Test
    void aSideStandsWhileItHasUnitsToComeAndTheyKeepTheirNames() {
        Bout bout = defence("")
                .with("'lives': null")
                .blue("troops.tower", 2, 9)
                .red("troops.grunt", 20, 9, "'at': 10")
                .red("troops.grunt", 20, 12)
                .toTheEnd();

        // Three hits, a second apart, fell each.
        assertThat(bout.events(EventType.DEATH))
                .extracting(event -> event.target().name())
                .containsExactly("red-2", "red-1");
        assertThat(bout.match().winner()).isEqualTo(Winner.BLUE);
        assertThat(bout.seconds()).isBetween(12.0, 13.0);
    }

    @ParameterizedTest
    @CsvSource({"nearest, red-1", "first, red-2", "weakest, red-3", "strongest, red-4"})
    void aTowerTakesTheTargetOfItsPriority(String priority, String target) {
        Bout bout = defence("{'units': [{'unit': 'troops.post', 'x': 20, 'y': 12}, {" + GRUNT
                        + "}, {'unit': 'troops.weak', 'route': 'road'}, {'unit': 'troops.strong', 'route': 'road'}]}")
                .set(
                        "troops.weak={'basedOn': 'grunt', 'health': 20, 'speed': 1}",
                        "troops.strong={'basedOn': 'weak', 'health': 500}",
                        "troops.tower.targetPriority='" + priority + "'")
                .blue("troops.tower", 18, 12)
                .until(1.5);

        assertThat(bout.hitsBy("blue-1")).extracting(hit -> hit.target().name()).containsOnly(target);
    }

    @Test
    void aTowerKeepsItsRhythmAsTheStrongestChanges() {
        Bout bout = defence("{" + grunts("'count': 2") + "}")
                .set("troops.grunt.speed=0.1", "troops.tower.targetPriority='strongest'")
                .blue("troops.tower", 18, 12)
                .toTheEnd();

        assertThat(bout.hitTimesOf("blue-1")).containsExactly(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        assertThat(bout.timesOf(EventType.DEATH)).containsExactly(5.0, 6.0);
    }

    @Test
    void withNoTimeLimitItIsCalledOffOnlyWhenNothingHappens() {
        Bout slow = defence("{'repeat': 3, 'after': 100, " + grunts("") + "}").toTheEnd();
        Bout stuck = defence("{'after': 7, " + grunts("") + "}")
                .set("troops.grunt.speed=0")
                .toTheEnd();
        Bout limited = defence("{'after': 7, " + grunts("") + "}")
                .with("'timeLimit': 6")
                .blue("troops.tower", 9, 9)
                .toTheEnd();

        assertThat(slow.seconds()).isEqualTo(3 * 105);
        assertThat(stuck.seconds()).isEqualTo(7 + 120);
        assertThat(stuck.match().winner()).isEqualTo(Winner.DRAW);
        assertThat(stuck.match().stall().orElseThrow().inWords())
                .contains("red-1 (Grunt) has a route, but cannot move.");
        assertThat(limited.seconds()).isEqualTo(6);
        assertThat(limited.match().stall()).isEmpty();
    }

    @Test
    void aLiveEditReachesThoseWhoHaveYetToEnter() {
        Bout bout = defence("{" + grunts("'count': 2, 'every': 3") + "}")
                .until(1)
                .set("troops.grunt.speed=4")
                .toTheEnd();

        assertThat(bout.timesOf(EventType.LEAK)).containsExactly(1 + 8 / 4.0, 3 + 10 / 4.0);
        assertThat(bout.setup()
                        .hasStructureOf(defence("{" + grunts("'count': 2, 'every': 3") + "}")
                                .setup()))
                .isTrue();
        assertThat(bout.setup()
                        .hasStructureOf(defence("{" + grunts("'count': 2, 'every': 2") + "}")
                                .setup()))
                .isFalse();
    }

    @Test
    void aRowThatOnlyALaterWaveReadsIsAmongThoseUsed() {
        Pack pack = Pack.of("Empty", Map.of())
                .edited(Packs.changes(
                        "troops.grunt={}",
                        "troops.boss={}",
                        "knobs.late={'value': 2}",
                        "knobs.size={'value': 9}",
                        "troops.grunt.health='=if(level > 1, knob.size, 1)'",
                        "scenarios.map={'lives': 9, " + ROAD + ", 'waves': [{'repeat': 2, 'units': [{" + GRUNT
                                + ", 'level': '=wave', 'count': '=if(wave > 1, knob.late, 1)'}]}]}"));

        assertThat(Matchup.of(pack, "map", Variant.NONE).rowsUsed())
                .extracting(ValuePath::toString)
                .containsExactly("knobs.late", "knobs.size", "scenarios.map", "troops.grunt");
    }

    @Test
    void badWavesAreRefusedWithTheirPlace() {
        // 1 + 2 + ... + 141 is the first such sum past 10,000.
        assertThatThrownBy(defence("{'repeat': 1000, " + grunts("'count': '=wave'") + "}")::setup)
                .hasMessageContainingAll("scenarios.bout.waves.1", "By wave 141", "10,011");
        assertThatThrownBy(defence("{'repeat': 9, " + grunts("'count': '=3 - wave'") + "}")::setup)
                .hasMessageContainingAll("scenarios.bout.waves.1.units.1.count", "wave 4");
        assertThatThrownBy(defence("{'units': [{'unit': 'troops.grunt', 'route': 'raod'}]}")::setup)
                .hasMessageContainingAll("waves.1.units.1.route", "road");
        assertThatThrownBy(defence("{'units': [{'unit': 'troops.grunt'}]}")::setup)
                .hasMessageContainingAll("waves.1.units.1.x", "missing");
        assertThatThrownBy(defence("").blue("troops.post", 1, 1, "'count': '=wave'")::setup)
                .hasMessageContaining("blue.1.count");
    }

    @Test
    void aBatchGivesTheDifficultyCurve() {
        Setup setup = defence("{'repeat': 5, " + grunts("'count': '=wave', 'leakCost': 4") + "}")
                .setup();
        Batch batch = Batch.run(MatchSeries.inDetail(setup, 1), 2, RunOptions.on(1));

        // The first two waves take 4 + 8 lives, and the third's three grunts leak together.
        assertThat(batch.estimate(Measure.WAVE_REACHED).orElseThrow().value()).isEqualTo(3);
        assertThat(batch.estimate(Measure.LIVES_LEFT).orElseThrow().value()).isZero();
        assertThat(batch.waves(5)).extracting(wave -> wave.reached().value()).containsExactly(1.0, 1.0, 1.0, 0.0, 0.0);
        assertThat(batch.waves(5)).extracting(wave -> wave.leaks().value()).containsExactly(1.0, 2.0, 3.0, 0.0, 0.0);
        assertThat(new Match(setup.withColoursSwapped(), 1).playToEnd().winner())
                .isEqualTo(Winner.BLUE);
    }

    @Test
    void theLeaksOfSummonsCountInTheirSummonersWave() {
        Setup setup = defence("{'units': [{'unit': 'troops.queen', 'route': 'road'}]}, {'start': 'entered', "
                        + grunts("") + "}")
                .set(
                        "abilities.brood={'type': 'trigger', 'when': 'start', 'do': [{'type': 'summon', 'unit': 'troops.grunt', 'count': 3}]}",
                        "troops.queen={'basedOn': 'grunt', 'abilities': ['brood']}")
                .setup();

        // The queen and her three, and then the one grunt.
        assertThat(Batch.run(MatchSeries.inDetail(setup, 1), 2, RunOptions.on(1))
                        .waves(2))
                .extracting(wave -> wave.leaks().value())
                .containsExactly(4.0, 1.0);
    }

    @Test
    void damageTakenGoesToTheWaveThatDealtIt() {
        Setup setup = defence("{" + grunts("'fights': true") + "}, {'start': 'entered', " + grunts("") + "}")
                .blue("troops.post", 3, 3.5)
                .blue("troops.post", 23, 17)
                .setup();

        assertThat(Batch.run(MatchSeries.inDetail(setup, 1), 2, RunOptions.on(1))
                        .waves(2))
                .extracting(wave -> wave.damageTaken().value())
                .containsExactly(100.0, 0.0);
    }
}
