package org.tiltyard.lab.results;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.lab.Estimate;
import org.tiltyard.lab.charts.Pick;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.pack.Target;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Quantity;

public final class CheckPage {
    private CheckPage() {}

    public static Page of(Check check) {
        ObjectNode json = ResultJson.object();
        Stream.of(Check.Status.values()).forEach(status -> json.put(Names.of(status), check.count(status)));
        List<JsonNode> targets = check.findings().stream().map(CheckPage::json).toList();
        json.putArray("targets").addAll(targets);
        List<Check.Finding> worstFirst = check.findings().stream()
                .sorted(Comparator.comparing(finding -> finding.status() == Check.Status.MET))
                .toList();
        return new Page(
                check.pack().isEmpty() ? "The pack" : check.pack(),
                verdict(check),
                List.of(new Page.Grid(
                        "Targets",
                        List.of("Status", "Target", "Measured", "Band"),
                        worstFirst.stream().map(CheckPage::line).toList())),
                List.of(new BandsChart(
                        "Targets", worstFirst.stream().map(CheckPage::band).toList())),
                json,
                targets);
    }

    private static String verdict(Check check) {
        if (check.findings().isEmpty()) {
            return "The pack has no targets yet. They are the rows of targets.json.";
        }
        return Stream.of(Check.Status.values())
                        .map(status -> check.count(status) + " " + Names.of(status))
                        .collect(joining(", ", "", "."))
                + (check.count(Check.Status.UNDECIDED) > 0 ? " More matches would decide." : "");
    }

    private static Page.Line line(Check.Finding finding) {
        Target target = finding.target();
        return Page.Line.of(
                        Names.of(finding.status()),
                        nameOf(finding),
                        finding.worst()
                                .map(worst -> Figures.value(target.measure(), worst.value()) + " at worst, seed "
                                        + worst.seed())
                                .orElseGet(() -> Figures.mean(target.measure(), finding.batch())),
                        Figures.band(target.measure(), target.low(), target.high()))
                .leadingTo(rowOf(finding));
    }

    private static BandsChart.Line band(Check.Finding finding) {
        Target target = finding.target();
        double top = requireNonNullElse(
                target.high(),
                target.measure().unit() == Quantity.SHARE
                        ? 1
                        : Math.max(
                                2 * target.low(),
                                finding.held().map(Estimate::high).orElse(1.0)));
        return new BandsChart.Line(
                Names.of(finding.status()) + ": " + nameOf(finding),
                target.measure(),
                target.low(),
                top,
                finding.held(),
                rowOf(finding));
    }

    private static JsonNode json(Check.Finding finding) {
        Target target = finding.target();
        ObjectNode json = ResultJson.object()
                .put("id", finding.id())
                .put("status", Names.of(finding.status()))
                .put("measure", target.measure().key())
                .put("low", target.low())
                .put("high", target.high())
                .set(
                        "measured",
                        finding.batch()
                                .estimate(target.measure())
                                .map(ResultJson::of)
                                .orElse(null));
        finding.worst()
                .ifPresent(worst ->
                        json.putObject("worst").put("value", worst.value()).put("seed", worst.seed()));
        return json;
    }

    private static String nameOf(Check.Finding finding) {
        return Names.titleOr(finding.target().title(), finding.id());
    }

    private static Pick rowOf(Check.Finding finding) {
        return new Pick.OneRow(Target.TABLE.path(finding.id()));
    }
}
