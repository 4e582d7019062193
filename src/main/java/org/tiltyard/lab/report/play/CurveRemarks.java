package org.tiltyard.lab.report.play;

import java.util.List;
import org.tiltyard.lab.report.NumberAxis;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.studies.response.NumberFindings;
import org.tiltyard.schema.layout.Wording;

/** What the studies of reasons and of variants add under a response curve. */
public final class CurveRemarks {
    private CurveRemarks() {}

    /** Each sentence has its leading space. */
    public static String of(NumberFindings findings, NumberAxis axis) {
        String loss = findings.loss()
                .map(found -> " " + WhyPage.words(found.why(), found.finding()) + " (at " + axis.written(found.value())
                        + ").")
                .orElse("");
        List<String> candidates = findings.candidates().stream()
                .map(candidate -> candidate.variant() + " wins "
                        + ResultText.percent(candidate.winRate().value()))
                .toList();
        if (candidates.isEmpty()) {
            return loss;
        }
        return loss + (candidates.size() == 1 ? " The variant " : " Of the variants, ") + Wording.listed(candidates)
                + ".";
    }
}
