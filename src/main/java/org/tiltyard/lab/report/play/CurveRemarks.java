package org.tiltyard.lab.report.play;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.lab.report.NumberAxis;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.studies.response.NumberFindings;
import org.tiltyard.schema.layout.Wording;

/** What the studies of reasons and of variants add under a response curve. */
public final class CurveRemarks {
    private CurveRemarks() {}

    /** A sentence on each line. */
    public static String of(NumberFindings findings, NumberAxis axis) {
        Stream<String> loss = findings.loss().stream()
                .map(found -> WhyPage.words(found.why(), found.finding()) + " (at\u00a0" + axis.written(found.value())
                        + ").");
        return Stream.concat(loss, variants(findings)).collect(joining("\n"));
    }

    private static Stream<String> variants(NumberFindings findings) {
        List<String> candidates = findings.candidates().stream()
                .map(candidate -> candidate.variant() + " wins "
                        + ResultText.percent(candidate.winRate().value()))
                .toList();
        return candidates.isEmpty()
                ? Stream.empty()
                : Stream.of((candidates.size() == 1 ? "Pink variant: " : "Pink variants: ") + Wording.listed(candidates)
                        + ".");
    }
}
