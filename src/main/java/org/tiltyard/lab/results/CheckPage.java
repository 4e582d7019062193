package org.tiltyard.lab.results;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        List<Page.Line> lines = new ArrayList<>();
        List<BandsChart.Line> bands = new ArrayList<>();
        ObjectNode json = ResultJson.object();
        Stream.of(Check.Status.values()).forEach(status -> json.put(Names.of(status), check.count(status)));
        ArrayNode targets = json.putArray("targets");
        for (Check.Finding finding : check.findings()) {
            Target target = finding.target();
            Optional<Estimate> measured = finding.batch().estimate(target.measure());
            Pick row = new Pick.OneRow(Target.TABLE.path(finding.id()));
            String name = Names.titleOr(target.title(), finding.id());
            lines.add(Page.Line.of(
                            Names.of(finding.status()),
                            name,
                            Figures.mean(target.measure(), finding.batch()),
                            Figures.band(target.measure(), target.low(), target.high()))
                    .leadingTo(row));
            double top = requireNonNullElse(
                    target.high(),
                    target.measure().unit() == Quantity.SHARE
                            ? 1
                            : Math.max(
                                    2 * target.low(),
                                    measured.map(Estimate::high).orElse(1.0)));
            bands.add(new BandsChart.Line(
                    Names.of(finding.status()) + ": " + name, target.measure(), target.low(), top, measured, row));
            targets.addObject()
                    .put("id", finding.id())
                    .put("status", Names.of(finding.status()))
                    .put("measure", target.measure().key())
                    .put("low", target.low())
                    .put("high", target.high())
                    .set("measured", measured.map(ResultJson::of).orElse(null));
        }
        String verdict = check.findings().isEmpty()
                ? "The pack has no targets yet. They are the rows of targets.json."
                : Stream.of(Check.Status.values())
                                .map(status -> check.count(status) + " " + Names.of(status))
                                .collect(joining(", ", "", "."))
                        + (check.count(Check.Status.UNDECIDED) > 0 ? " More matches would decide." : "");
        return new Page(
                check.pack().isEmpty() ? "The pack" : check.pack(),
                verdict,
                List.of(new Page.Grid("Targets", List.of("Status", "Target", "Measured", "Band"), lines)),
                List.of(new BandsChart("Targets", bands)),
                json,
                targets.valueStream().toList());
    }
}
