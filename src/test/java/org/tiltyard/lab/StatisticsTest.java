package org.tiltyard.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.Histogram;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

final class StatisticsTest {
    private static final int REPEATS = 2000;

    private final SplittableRandom dice = new SplittableRandom(1);

    /** Three standard errors of a share of 95% over the repeats is 1.5 points. */
    private void assertCovers(double truth, Supplier<Estimate> estimate) {
        assertThat(Stream.generate(estimate)
                                .limit(REPEATS)
                                .filter(each -> each.covers(truth))
                                .count()
                        / (double) REPEATS)
                .isBetween(0.935, 0.97);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.3, 0.5})
    void aRatesIntervalCoversTheTruth(double rate) {
        assertCovers(
                rate,
                () -> Estimate.ofRate(
                        (int) dice.doubles(400).filter(roll -> roll < rate).count(), 400));
    }

    @Test
    void aMeansIntervalCoversTheTruth() {
        assertCovers(1, () -> {
            Spread.Tally tally = new Spread.Tally();
            IntStream.range(0, 200).forEach(match -> tally.add(dice.nextExponential(), match));
            return tally.spread(false).mean();
        });
    }

    @Test
    void aPairedDifferencesIntervalCoversTheTruth() {
        assertCovers(0.04 - 0.1, () -> {
            double[] rolls = dice.doubles(400).toArray();
            return Estimate.ofPairedRates(
                    (int) DoubleStream.of(rolls).filter(roll -> roll < 0.04).count(),
                    (int) DoubleStream.of(rolls).filter(roll -> roll > 0.9).count(),
                    400);
        });
    }

    @Test
    void tenComparisonsWidenAnIntervalToTheirQuantile() {
        assertThat(new Estimate(0, -1.96, 1.96).oneOf(10).high()).isCloseTo(2.807, within(0.001));
    }

    @Test
    void aSmallSampleIsWidenedByStudentsQuantile() {
        Spread.Tally tally = new Spread.Tally();
        tally.add(1, 1);
        tally.add(3, 2);
        // The standard error is 1, and with one degree of freedom Student's distribution is Cauchy's.
        assertThat(tally.spread(false).mean().oneOf(10).margin())
                .isCloseTo(1 / Math.tan(Math.PI * 0.0025), within(1e-3));
    }

    @Test
    void aChangeThatCouldBeLuckIsNotWrittenAsClearOfZero() {
        // Four gains in ten: the interval is 4/12 ± 1.96 × √((6/12 − 1/9) / 12), from −2.0 to 68.6 points.
        assertThat(ResultText.points(Estimate.ofPairedRates(4, 0, 10))).isEqualTo("+40.0 ± 42.0 points");
    }

    @Test
    void pairedAndIndependentComparisonsAgreeAndPairingIsNarrower() {
        Setup a = Packs.matchup("skirmish").setup();
        Setup b = Packs.matchup("skirmish", "fighters.hero.health=400").setup();
        Comparison paired = Comparison.run(MatchSeries.of(a, 1), MatchSeries.of(b, 1), 400, RunOptions.on(2));
        Estimate apart = Batch.run(MatchSeries.of(b, 2), 400, RunOptions.on(2)).winRate();
        double independentMargin =
                Math.hypot(apart.margin(), paired.a().winRate().margin());

        assertThat(paired.winRate().value())
                .isNegative()
                .isCloseTo(apart.value() - paired.a().winRate().value(), within(independentMargin));
        assertThat(paired.winRate().margin()).isLessThan(0.75 * independentMargin);
        assertThat(paired.flips())
                .hasSize(paired.flipped())
                .allSatisfy(
                        flip -> assertThat(new Match(b, flip.seed()).playToEnd().winner())
                                .isEqualTo(flip.b())
                                .isNotEqualTo(flip.a()));
    }

    @Test
    void aPrecisionStopsOnTheIntervalsWidthAlone() {
        MatchSeries series = MatchSeries.of(Packs.matchup("mirror-duel").setup(), 1);
        Batch batch = Batch.run(series, new MatchCount(MatchCount.MOST_MATCHES, 0.05), RunOptions.on(2));
        // Wilson's interval round a half is ±0.05 at 380 matches.
        assertThat(batch.matches()).isBetween(380, 400);
        assertThat(batch).isEqualTo(Batch.run(series, batch.matches(), RunOptions.on(1)));
    }

    @Test
    void aHistogramKeepsEveryValueAndAFightForEachBar() {
        Spread.Tally tally = new Spread.Tally();
        IntStream.rangeClosed(1, 999).forEach(seed -> tally.add(seed, seed));
        Spread spread = tally.spread(false);

        assertThat(spread.bars().stream().mapToInt(Histogram.Bar::count).sum()).isEqualTo(999);
        assertThat(spread.bars())
                .allSatisfy(bar -> assertThat((double) bar.seed()).isBetween(bar.from(), bar.until()));
        assertThat(List.of(
                        spread.lowest().seed(),
                        spread.typical().seed(),
                        spread.highest().seed()))
                .containsExactly(1L, 500L, 999L);
    }

    @Test
    void noRateIsShownAsABareNoneOrAll() {
        Batch always = Batch.run(MatchSeries.of(Packs.matchup("wolf-den").setup(), 1), 20, RunOptions.on(1));
        assertThat(ResultText.winRate(always) + ", " + ResultText.winRateBounds(always))
                .isEqualTo("20 of 20, above 83.9%");
    }

    @Test
    void theMeasuresOfAScriptedFightAreThoseWorkedOutByHand() {
        // Heavies of 90 land at 0.4 and 5.4 s. The second spends the last stamina, and its stagger runs from 6.09 to
        // 7.69 s.
        Setup setup = new Bout()
                .with("'tickRate': 100, 'timeLimit': 10.4")
                .set(
                        "fighters.hero.impact=null",
                        "fighters.hero.stamina=40",
                        "fighters.hero.staminaRegen=0",
                        "moves.heavy.push=0",
                        "moves.heavy.lunge=0",
                        "fighters.hero.limit.capacity=8")
                .blue("fighters.hero", 50, 50, "'script': [{'at': 0, 'press': 'heavy'}, {'at': 5, 'press': 'heavy'}]")
                .red("fighters.captain", 52, 50, "'script': []")
                .setup();
        Batch batch = Batch.run(MatchSeries.inDetail(setup, 1), 3, RunOptions.on(1));

        Map.of(
                        Measure.RED_HEALTH_LEFT,
                        470.0 / 650,
                        Measure.BURST_DPS,
                        30.0,
                        Measure.SUSTAINED_DPS,
                        18.0,
                        Measure.TIME_WINDED,
                        1.09,
                        Measure.TIME_STAGGERED,
                        1.6,
                        Measure.LONGEST_LOCKDOWN,
                        1.6,
                        Measure.RED_LONGEST_LOCKDOWN,
                        0.4,
                        Measure.FIRST_SURGE,
                        5.4,
                        Measure.WASTED_GAUGE,
                        10.4 * 0.5 + 2 * 0.2)
                .forEach((measure, value) -> assertThat(
                                batch.estimate(measure).orElseThrow().value())
                        .as(measure.key())
                        .isCloseTo(value, within(1e-6)));
        assertThat(batch.damageByMove()).isEqualTo(Map.of("blue: heavy", Estimate.exactly(180)));
        assertThat(batch.deterministic()).isTrue();
    }

    @Test
    void aChangeInARateIsNeverWrittenAsReachingPastAHundredPoints() {
        // Two losses in two: the interval is −2/4 ± 1.96 × √((4/4 − 1/4) / 4), which is cut off at −100 points.
        assertThat(ResultText.points(Estimate.ofPairedRates(0, 2, 2))).isEqualTo("-100.0 to +34.9 points");
    }
}
