package org.tiltyard.lab.report;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.report.charts.BandChart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.ResponseChart;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.response.Response;
import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Numbers;

/** Makes a response into a chart, and says how far it has come. */
public final class ResponsePicture {
    private ResponsePicture() {}

    public static ResponseChart chart(
            Response response,
            ValueRange range,
            NumberAxis axis,
            Measure measure,
            List<Target> targets,
            List<ResponseChart.Mark> marks) {
        List<BandChart.Dot> dots = new ArrayList<>();
        response.points()
                .forEach((value, batch) -> batch.estimate(measure)
                        .ifPresent(estimate -> dots.add(new BandChart.Dot(
                                axis.shown(value),
                                Figures.scaled(possible(estimate, measure), measure),
                                "At " + axis.written(value) + ": " + Figures.mean(measure, batch),
                                Pick.NOTHING))));
        double scale = Figures.scale(measure);
        boolean isShare = measure.unit() == Quantity.SHARE;
        return new ResponseChart(
                measure.title(),
                axis.shown(range.low()),
                axis.shown(range.high()),
                axis.symbol(),
                Figures.symbol(measure),
                List.of(0.0, isShare ? scale : 1),
                dots,
                targets.stream()
                        .map(target -> new ResponseChart.Zone(
                                "target",
                                target.low() * scale,
                                requireNonNullElse(target.high(), Double.POSITIVE_INFINITY) * scale))
                        .toList(),
                marks.stream()
                        .map(mark -> new ResponseChart.Mark(axis.shown(mark.value()), mark.name(), mark.kind()))
                        .toList());
    }

    /** Such as "400 matches a point, sharpening…". */
    public static String progress(Response response, Measure measure) {
        if (response.matches() == 0) {
            return "Playing matches…";
        }
        if (response.points().isEmpty()) {
            return "The pack refuses every value in this range.";
        }
        if (response.isFlat()) {
            return "No effect in this range: " + Numbers.count(response.matches()) + " matches play alike.";
        }
        if (response.points().values().stream().allMatch(batch -> batch.appliedIn(measure) == 0)) {
            return measure.title() + " " + Figures.NEVER + ".";
        }
        if (response.finished() && response.points().values().stream().allMatch(Batch::deterministic)) {
            return "Each point is the same fight every time.";
        }
        return Numbers.count(response.matches()) + " matches a point"
                + (response.finished() ? ", 95% band" : ", sharpening…");
    }

    /** The interval of a few matches can reach past what the measure can be. */
    private static Estimate possible(Estimate estimate, Measure measure) {
        double ceiling = measure.unit() == Quantity.SHARE ? 1 : Double.POSITIVE_INFINITY;
        return new Estimate(
                estimate.value(), Math.max(0, estimate.low()), Math.min(ceiling, estimate.high()), estimate.freedom());
    }
}
