package org.tiltyard.lab.studies;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.lab.search.Tuning;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.matrix.Contender;
import org.tiltyard.lab.studies.matrix.Matrix;
import org.tiltyard.lab.studies.matrix.MatrixRanking;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

final class StudiesTest {
    private static final StudySettings SETTINGS = new StudySettings(1, 40, RunOptions.on(2));

    /** A heavy attack every 2 s on a captain who stands there: it falls at 0.4 s + 2 s for each hit but the first. */
    private static Matchup drill(String... more) {
        String presses = IntStream.range(0, 30)
                .mapToObj(press -> "{'at': " + 2 * press + ", 'press': 'heavy'}")
                .collect(joining(","));
        Pack pack = Packs.SHIPPED.edited(Packs.changes(
                "fighters.hero.impact=null",
                "fighters.hero.combo.bonus=0",
                "fighters.hero.limit=null",
                "fighters.captain.body.rooted=true",
                "moves.heavy.staminaDamage=0",
                "scenarios.drill={'blue': [{'unit': 'fighters.hero', 'x': 5, 'y': 5, 'script': [" + presses + "]}],"
                        + " 'red': [{'unit': 'fighters.captain', 'x': 7, 'y': 5, 'script': []}]}"));
        return Matchup.of(pack, "drill", Packs.changes(more));
    }

    private static StudySettings counting(AtomicInteger steps) {
        return new StudySettings(
                SETTINGS.seed(), SETTINGS.matches(), new RunOptions(2, () -> false, steps::incrementAndGet));
    }

    @Test
    void aSweepStepsInDecimalAndTheLastValueVariesFastest() {
        Matchup drill = drill();
        Sweep sweep = Sweep.run(
                drill,
                List.of(
                        Sweep.Axis.of(VariedValue.of(drill, "moves.heavy.damage", "130", "325"), "195"),
                        Sweep.Axis.of(VariedValue.of(drill, "moves.heavy.startup", "0.1", "0.3"), "0,1")),
                Measure.SECONDS,
                SETTINGS);
        assertThat(sweep.points())
                .extracting(point -> point.batch().seconds().value())
                .containsExactly(8.1, 8.2, 8.3, 2.1, 2.2, 2.3);
    }

    @Test
    void sensitivityRanksWhatMattersAndLeavesOutWhatDoesNot() {
        Sensitivity study = Sensitivity.run(
                drill(),
                new Sensitivity.Scope(
                        Measure.SECONDS,
                        0.1,
                        List.of(ValuePath.parse("moves.heavy"), ValuePath.parse("moves.whirlwind")),
                        false),
                SETTINGS);

        // 650 health takes 8 hits of 90, 9 of 81 and 7 of 99.
        assertThat(study.nudges().get(0).path())
                .as("a second hit halves the fight")
                .hasToString("moves.heavy.hits");
        assertThat(study.nudges().get(1))
                .extracting(
                        nudge -> nudge.path().toString(),
                        nudge -> Math.round(nudge.whenLowered().change().value()),
                        nudge -> Math.round(nudge.whenRaised().change().value()))
                .containsExactly("moves.heavy.damage", 2L, -2L);
        assertThat(study.nudges()).noneMatch(nudge -> nudge.path().id().equals("whirlwind"));
        assertThat(study.bans())
                .filteredOn(ban -> ban.team() == Team.BLUE)
                .extracting(
                        ban -> ban.banned().id(),
                        ban -> Numbers.round(ban.effect().change().value(), 3))
                .containsExactly(tuple("heavy", 120 - 14.4), tuple("whirlwind", 0.0));
    }

    @Test
    void bansAloneNudgeNothingAndReportAStepForEachRow() {
        AtomicInteger steps = new AtomicInteger();
        Sensitivity.Scope scope = new Sensitivity.Scope(
                Measure.SECONDS,
                0.1,
                List.of(ValuePath.parse("moves.heavy"), ValuePath.parse("moves.whirlwind")),
                true);
        Sensitivity study = Sensitivity.run(drill(), scope, counting(steps));

        assertThat(study.nudges()).isEmpty();
        assertThat(study.bans().get(0).banned().name()).isEqualTo("moves.heavy");
        assertThat(steps).hasValue(2).hasValue(scope.stepsIn(drill()));
    }

    @Test
    void whereEveryRowWinsTheMatrixStillTellsThemApart() {
        // The post never strikes back, and falls to one blow.
        Pack pack = Packs.SHIPPED.edited(Packs.changes("troops.post={'health': 1, 'damage': 0, 'speed': 0}"));
        List<Contender> rows = Contender.allNamed(pack, List.of("stances.low", "stances.high"));
        Matrix matrix = Matrix.run(pack, rows, Contender.allNamed(pack, List.of("post")), SETTINGS);

        assertThat(matrix.isForegone(0)).isTrue();
        assertThat(new MatrixRanking(matrix).mix()).containsExactly(0.5, 0.5);
        assertThat(matrix.cells())
                .extracting(row -> row.get(0).healthLeft().value())
                .containsOnly(1.0);
        assertThat(matrix.cells().get(0).get(0).seconds().value())
                .as("the low stance is the quicker")
                .isLessThan(matrix.cells().get(1).get(0).seconds().value());
    }

    @Test
    void aUnitThatCannotFallCannotLoseADuel() {
        assertThat(Stream.of("dummy", "companion", "wolf")
                        .map(id -> Contender.canLose(Packs.SHIPPED, FighterRow.TABLE.path(id))))
                .containsExactly(false, false, true);
    }

    @Test
    void theMatrixPlaysAsManyMatchesAsItForetold() {
        AtomicInteger played = new AtomicInteger();
        List<Contender> rows = Contender.allNamed(Packs.SHIPPED, List.of("bandit", "wolf"));
        List<Contender> columns = Contender.allNamed(Packs.SHIPPED, List.of("wolf", "captain"));
        Matrix.run(Packs.SHIPPED, rows, columns, counting(played));

        // Three pairs from both sides, and the wolves' mirror once.
        assertThat(played).hasValue(7 * 20);
        assertThat(Matrix.matchesIn(rows, columns, SETTINGS.matches())).isEqualTo(7 * 20);
    }

    @Test
    void fairnessFindsAWinThatIsOwedToPosition() {
        // Water keeps red's second troop out of the fight. The sides are alike, so the swap is the very same fight.
        Matchup cutOff = Bout.of("troops.guard={'damage': 10}")
                .with("'victory': 'marked', 'walls': [{'x': 16, 'y': 0, 'width': 3, 'height': 18, 'kind': 'water'}]")
                .blue("troops.guard", 10, 9, "'marked': true")
                .blue("troops.guard", 4, 9)
                .red("troops.guard", 14, 9, "'marked': true")
                .red("troops.guard", 20, 9)
                .set("troops.guard.health=300")
                .matchup();
        assertThat(Fairness.run(cutOff, SETTINGS).fromPosition().value()).isEqualTo(0.5);
        assertThat(Fairness.run(drill(), SETTINGS).fromPosition()).isEqualTo(Estimate.exactly(0));
    }

    @Test
    void theMatrixFlagsWhatDominatesAndCountsBothSides() {
        List<Contender> entries =
                Contender.allNamed(Packs.SHIPPED, List.of("stances.low", "fighters.captain", "bandit"));
        Matrix matrix = Matrix.run(Packs.SHIPPED, entries, entries, SETTINGS);

        assertThat(IntStream.range(0, 3).mapToObj(new MatrixRanking(matrix)::standing))
                .containsExactly(
                        MatrixRanking.Standing.DOMINANT,
                        MatrixRanking.Standing.DOMINATED,
                        MatrixRanking.Standing.DOMINATED);
        assertThat(new MatrixRanking(matrix).mix().get(0)).isCloseTo(1, within(1e-9));
        assertThat(matrix.cells().get(1).get(2).wins())
                .isEqualTo(matrix.cells().get(2).get(1).losses());
        assertThat(matrix.cells().get(1).get(2).matches()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({
        "0.41, 0.59, MET",
        "0.39, 0.5, UNDECIDED",
        "0.3, 0.7, UNDECIDED",
        "0.61, 0.7, MISSED",
        "0.1, 0.39, MISSED"
    })
    void aTargetIsMetOnlyWhenItsWholeIntervalIs(double low, double high, Judgement.Status status) {
        assertThat(Judgement.statusOf(
                        new Estimate((low + high) / 2, low, high), new Requirement(Measure.WIN_RATE, 0.4, 0.6, false)))
                .isEqualTo(status);
    }

    @Test
    void tuningFindsARoundValueAndLeavesAloneWhatNeedNotMove() {
        Matchup drill = drill();
        Tuning tuning = Tuning.run(
                drill,
                List.of(
                        VariedValue.of(drill, "moves.heavy.damage", "10", "400"),
                        VariedValue.of(drill, "moves.bite.damage", "1", "99")),
                List.of(Goal.parse("seconds=8.4")),
                new StudySettings(1, 4, RunOptions.on(1)));

        // Five hits fell the captain from 130 up to 162.5.
        assertThat(tuning.reached()).isTrue();
        assertThat(tuning.values().toJson().get("moves.heavy.damage").asDouble())
                .isIn(130.0, 140.0, 150.0, 160.0);
        assertThat(tuning.values().toJson().get("moves.bite.damage").asDouble()).isEqualTo(40);
    }

    @Test
    void anUnreachableTargetGivesTheClosestPoint() {
        Matchup drill = drill();
        Tuning tuning = Tuning.run(
                drill,
                List.of(VariedValue.of(drill, "moves.heavy.damage", "50", "135")),
                List.of(Goal.parse("seconds=1:2")),
                new StudySettings(1, 4, RunOptions.on(1)));
        assertThat(tuning.reached()).isFalse();
        assertThat(tuning.confirmed().get(0).batch().seconds().value()).isEqualTo(8.4);
    }
}
