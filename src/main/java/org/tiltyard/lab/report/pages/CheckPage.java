package org.tiltyard.lab.report.pages;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.StagedFights;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class CheckPage {
    private CheckPage() {}

    public static Page of(Check check) {
        ObjectNode json = ResultJson.object();
        Stream.of(Judgement.Status.values()).forEach(status -> json.put(Names.of(status), check.count(status)));
        List<JsonNode> targets = check.findings().stream().map(CheckPage::json).toList();
        json.putArray("targets").addAll(targets);
        List<Check.Finding> worstFirst = check.findings().stream()
                .sorted(Comparator.comparing(finding -> finding.status() == Judgement.Status.MET))
                .toList();
        return new Page(
                check.pack().isEmpty() ? "The pack" : check.pack(),
                verdict(check),
                withBestPlays(
                        check,
                        new Page.Grid(
                                "Targets",
                                List.of("Status", "Target", "Measured", "Band", "Matches", "Blue's player"),
                                worstFirst.stream().map(CheckPage::line).toList())),
                List.of(new BandsChart(
                        "Targets", worstFirst.stream().map(CheckPage::band).toList())),
                json,
                targets,
                check.findings().stream().map(Check.Finding::matchup).toList());
    }

    private static String verdict(Check check) {
        String counts = Stream.of(Judgement.Status.values())
                .map(status -> check.count(status) + " " + Names.of(status))
                .collect(joining(", ", "", "."));
        return counts
                + check.findings().stream()
                        .map(finding -> JudgementText.reason(nameOf(finding), finding.judgement())
                                + finding.bestPlay()
                                        .filter(bot -> finding.status() != Judgement.Status.MET)
                                        .map(bot ->
                                                " The best play found for \"" + nameOf(finding) + "\": " + bot.words())
                                        .orElse("")
                                + finding.judgement().batch().endings().note(" for \"" + nameOf(finding) + "\""))
                        .collect(joining());
    }

    private static Page.Line line(Check.Finding finding) {
        Target target = finding.target();
        return Page.Line.of(
                        Names.of(finding.status()),
                        nameOf(finding),
                        JudgementText.measured(finding.judgement()),
                        Figures.band(target.measure(), target.low(), target.high()),
                        Numbers.count(finding.judgement().batch().matches()),
                        Players.of(finding.matchup()).inWords(Team.BLUE))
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
                                finding.judgement()
                                        .measured()
                                        .map(Estimate::high)
                                        .orElse(1.0)));
        return new BandsChart.Line(
                Names.of(finding.status()) + ": " + nameOf(finding),
                target.measure(),
                target.low(),
                top,
                finding.judgement().measured(),
                rowOf(finding));
    }

    private static List<Page.Grid> withBestPlays(Check check, Page.Grid targets) {
        List<Page.Line> lines = check.findings().stream()
                .flatMap(finding -> finding.bestPlay().stream()
                        .map(bot -> Page.Line.of(nameOf(finding), bot.words())
                                .offering("Watch", StagedFights.of(bot.fight(), "best play", check.seed()))))
                .toList();
        return lines.isEmpty()
                ? List.of(targets)
                : List.of(targets, new Page.Grid("Best play", List.of("Target", "Plays"), lines, Page.Grid.Kind.PROSE));
    }

    private static JsonNode json(Check.Finding finding) {
        ObjectNode json = ResultJson.object().put("id", finding.id()).setAll(JudgementText.json(finding.judgement()));
        finding.bestPlay().ifPresent(bot -> json.set("bestPlay", ResultJson.of(bot)));
        return json.set(
                ResultJson.PLAYED_BY, ResultJson.of(finding.judgement().batch().players()));
    }

    private static String nameOf(Check.Finding finding) {
        return Names.titleOr(finding.target().title(), finding.id());
    }

    private static Pick rowOf(Check.Finding finding) {
        return new Pick.OneRow(Target.TABLE.path(finding.id()));
    }
}
