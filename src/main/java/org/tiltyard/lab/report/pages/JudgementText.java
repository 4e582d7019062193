package org.tiltyard.lab.report.pages;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** A judgement in words and in JSON, as the pages of checking and tuning both give it. */
public final class JudgementText {
    private JudgementText() {}

    public static String measured(Judgement judgement) {
        Measure measure = judgement.requirement().measure();
        return judgement
                .seedWithout()
                .map(seed -> Figures.NEVER + " with seed " + seed)
                .or(() -> judgement
                        .worst()
                        .map(worst -> Figures.value(measure, worst.value()) + " at worst, seed " + worst.seed()))
                .orElseGet(() -> Figures.mean(measure, judgement.batch()));
    }

    /** A sentence for a status that the figure and the band do not explain, with its leading space. */
    static String reason(String name, Judgement judgement) {
        Batch batch = judgement.batch();
        String applied = "the measure applied in "
                + Numbers.count(batch.appliedIn(judgement.requirement().measure())) + " of "
                + Numbers.count(batch.matches()) + " matches, and must apply in "
                + (judgement.requirement().everyMatch() ? "all." : "at least half.");
        if (judgement.appliedTooRarely()) {
            return " \"" + name + "\" is missed: " + applied;
        }
        if (judgement.status() != Judgement.Status.UNDECIDED) {
            return "";
        }
        return " \"" + name + "\" is undecided, and so not met: "
                + (judgement.mayApplyTooRarely()
                        ? applied
                        : Numbers.count(batch.matches()) + (batch.matches() == 1 ? " match does" : " matches do")
                                + " not show which side of the band's edge it is on.");
    }

    static ObjectNode json(Judgement judgement) {
        Batch batch = judgement.batch();
        Measure measure = judgement.requirement().measure();
        Optional<Double> high = Optional.of(judgement.requirement().high()).filter(Double::isFinite);
        ObjectNode json = ResultJson.object()
                .put("status", Names.of(judgement.status()))
                .put("measure", measure.key())
                .put("low", judgement.requirement().low())
                .put("high", high.orElse(null))
                .put("matches", batch.matches())
                .put("appliedIn", batch.appliedIn(measure))
                .put("draws", batch.draws())
                .put("timeOuts", batch.timeOuts())
                .set("measured", batch.estimate(measure).map(ResultJson::of).orElse(null));
        judgement
                .worst()
                .ifPresent(worst ->
                        json.putObject("worst").put("value", worst.value()).put("seed", worst.seed()));
        judgement.seedWithout().ifPresent(seed -> json.put("seedWithout", seed));
        return json;
    }
}
