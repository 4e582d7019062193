package org.tiltyard.lab.batch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.rank.Percentile;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.World;
import org.tiltyard.lab.measures.DamageWindow;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.sim.time.Clock;

/**
 * Each side's health and DPS over time: the median of a batch, in a band from the 10th to the 90th
 * percentile. A match that is over keeps its last health, and deals no more damage.
 */
public record TimeCurves(List<Double> times, Map<TimeCurves.Curve, List<Estimate>> curves) {
    /** Percentiles need every value at hand, so they come from the batch's first matches only. */
    private static final int MOST_MATCHES = 200;

    private static final int STEPS = 60;

    public enum Curve {
        BLUE_HEALTH,
        RED_HEALTH,
        BLUE_DPS,
        RED_DPS
    }

    public static TimeCurves of(MatchSeries series, Batch batch, RunOptions runOptions) {
        double span = requireNonNull(batch.spreads().get(Measure.SECONDS)).mostlyBelow();
        List<Double> times = IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> span * step / STEPS)
                .toList();
        List<double[][]> samples = new ArrayList<>();
        Workers.inOrder(
                Math.min(batch.matches(), MOST_MATCHES),
                index -> sample(series.start(index), times, runOptions),
                samples::add,
                runOptions);
        Map<Curve, List<Estimate>> curves = new EnumMap<>(Curve.class);
        for (Curve kind : Curve.values()) {
            curves.put(
                    kind,
                    IntStream.rangeClosed(0, STEPS)
                            .mapToObj(step -> band(samples.stream()
                                    .mapToDouble(sample -> sample[step][kind.ordinal()])
                                    .toArray()))
                            .toList());
        }
        return new TimeCurves(times, curves);
    }

    private static double[][] sample(Match match, List<Double> times, RunOptions runOptions) {
        DamageWindow blue =
                new DamageWindow(DamageWindow.USUAL_SECONDS, match.world().clock());
        DamageWindow red =
                new DamageWindow(DamageWindow.USUAL_SECONDS, match.world().clock());
        World world = match.world();
        world.events().onHit(blow -> (blow.source().team() == Team.BLUE ? blue : red).add(world.now(), blow.removed()));
        double[][] sample = new double[times.size()][];
        for (int step = 0; step < sample.length; step++) {
            long time = Clock.moment(times.get(step));
            while (!match.isOver() && (world.tick() + 1) * world.clock().tick() <= time) {
                runOptions.stopIfCancelled();
                match.step();
            }
            sample[step] = new double[] {
                MatchMeasures.healthShare(match, Team.BLUE),
                MatchMeasures.healthShare(match, Team.RED),
                blue.perSecondAt(time),
                red.perSecondAt(time)
            };
        }
        return sample;
    }

    private static Estimate band(double[] values) {
        Percentile percentile = new Percentile();
        percentile.setData(values);
        return new Estimate(percentile.evaluate(50), percentile.evaluate(10), percentile.evaluate(90));
    }
}
