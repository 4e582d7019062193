package org.tiltyard.lab.studies.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Numbers;

final class MatrixRankingTest {
    private static final int MATCHES = 200;
    private static final int ALL_DRAWN = -1;

    private static List<Contender> entries(String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(place -> new Contender(ValuePath.of("troops", prefix + place), null, prefix + place, 1))
                .toList();
    }

    private static Matrix.Cell cell(int wins) {
        Estimate none = Estimate.exactly(0);
        return wins == ALL_DRAWN
                ? new Matrix.Cell(0, 0, MATCHES, 0, none, none, false, Variant.NONE)
                : new Matrix.Cell(wins, MATCHES - wins, 0, 0, none, none, false, Variant.NONE);
    }

    /** A square table is the rows against each other. */
    private static MatrixRanking ranking(int[]... wins) {
        List<Contender> rows = entries("row", wins.length);
        List<List<Matrix.Cell>> cells = Stream.of(wins)
                .map(row -> IntStream.of(row).mapToObj(MatrixRankingTest::cell).toList())
                .toList();
        return new MatrixRanking(new Matrix(
                rows,
                wins.length == wins[0].length ? rows : entries("column", wins[0].length),
                cells,
                List.of(),
                Endings.NONE));
    }

    private static List<Double> mixOf(int[]... wins) {
        return ranking(wins).mix().stream()
                .map(share -> Numbers.round(share, 6))
                .toList();
    }

    @Test
    void anEdgeThatCouldBeLuckPicksNoWinnerAndAClearOneDoes() {
        assertThat(mixOf(new int[] {100, 98}, new int[] {102, 100})).containsExactly(0.5, 0.5);
        assertThat(mixOf(new int[] {100, 75}, new int[] {125, 100})).containsExactly(0.0, 1.0);
    }

    @Test
    void nearTwinsShareTheirPlaceInACycle() {
        assertThat(mixOf(
                        new int[] {100, 103, 20, 180},
                        new int[] {97, 100, 20, 180},
                        new int[] {180, 180, 100, 20},
                        new int[] {20, 20, 180, 100}))
                .containsExactly(0.166667, 0.166667, 0.333333, 0.333333);
    }

    @Test
    void rowsThatDifferOnlyAgainstWeakerOnesAreNotSplitByLuckBetweenThem() {
        assertThat(mixOf(
                        new int[] {100, 103, 190, 140},
                        new int[] {97, 100, 140, 190},
                        new int[] {10, 60, 100, 100},
                        new int[] {60, 10, 100, 100}))
                .containsExactly(0.5, 0.5, 0.0, 0.0);
    }

    @Test
    void aDominatedRowHasNoPlaceInTheMixThoughADrawnColumnWouldAllowIt() {
        assertThat(mixOf(new int[] {ALL_DRAWN, 120, 120}, new int[] {ALL_DRAWN, 190, 190}))
                .containsExactly(0.0, 1.0);
    }

    @Test
    void equalRowsRarelyDominateEachOtherHoweverManyColumnsThereAre() {
        SplittableRandom dice = new SplittableRandom(1);
        long falseFindings = IntStream.range(0, 100)
                .mapToObj(repeat -> ranking(coinTosses(dice), coinTosses(dice)))
                .filter(ranking -> ranking.standing(0) != MatrixRanking.Standing.VIABLE)
                .count();
        assertThat(falseFindings).isLessThanOrEqualTo(5);
    }

    @Test
    void theEquilibriumOfALopsidedRockPaperScissorsIsItsKnownOne() {
        List<Double> mix = Equilibrium.of(
                List.of(new double[] {0.5, 0.25, 1}, new double[] {0.75, 0.5, 0.25}, new double[] {0, 0.75, 0.5}));
        assertThat(mix).extracting(share -> Numbers.round(share, 6)).containsExactly(0.25, 0.5, 0.25);
    }

    private static int[] coinTosses(SplittableRandom dice) {
        return IntStream.range(0, 100)
                .map(column -> dice.ints(MATCHES, 0, 2).sum())
                .toArray();
    }
}
