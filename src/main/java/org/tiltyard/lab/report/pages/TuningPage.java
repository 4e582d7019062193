package org.tiltyard.lab.report.pages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.lab.search.Tuning;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class TuningPage {
    /** Few enough to hide the rounding in a scaled formula. */
    private static final int DECIMALS = 6;

    private TuningPage() {}

    public static Page of(Tuning tuning) {
        List<Page.Line> goals = new ArrayList<>();
        List<BandsChart.Line> bands = new ArrayList<>();
        StringBuilder verdict = new StringBuilder(headline(tuning));
        ObjectNode values = tuning.valuesToSave().toJson();
        ObjectNode json = ResultJson.object()
                .<ObjectNode>set("values", values)
                .put("reached", tuning.reached())
                .set("confirmed", ResultJson.of(tuning.confirmed().get(0).batch()));
        ArrayNode targets = json.putArray("targets");
        for (int index = 0; index < tuning.goals().size(); index++) {
            Goal goal = tuning.goals().get(index);
            Judgement judgement = tuning.confirmed().get(index);
            String name = goal.measure().title() + (goal.bot() == null ? "" : ", " + goal.bot());
            String status = Names.of(judgement.status());
            goals.add(Page.Line.of(
                    status,
                    name,
                    JudgementText.measured(judgement),
                    Figures.band(goal.measure(), goal.low(), goal.high()),
                    Numbers.count(judgement.batch().matches())));
            bands.add(new BandsChart.Line(
                    status + ": " + name, goal.measure(), goal.low(), goal.high(), judgement.measured(), Pick.NOTHING));
            targets.add(JudgementText.json(judgement)
                    .put("bot", goal.bot())
                    .put("met", judgement.status() == Judgement.Status.MET));
            verdict.append(JudgementText.reason(name, judgement));
        }
        tuning.bestPlay().stream()
                .distinct()
                .forEach(bot -> verdict.append(" The best play found there: ").append(bot.words()));
        tuning.bestPlay().forEach(bot -> json.withArrayProperty("bestPlay").add(ResultJson.of(bot)));
        List<Batch> batches =
                tuning.confirmed().stream().map(Judgement::batch).distinct().toList();
        return new Page(
                tuning.matchup().title() + ", confirmed on fresh seeds",
                verdict + Endings.of(batches).note(),
                List.of(
                        new Page.Grid(
                                "Targets", List.of("Status", "Target", "On fresh seeds", "Band", "Matches"), goals),
                        values(tuning)),
                List.of(new BandsChart("Targets", bands)),
                json,
                targets.valueStream()
                        .map(target -> ResultJson.object()
                                .<ObjectNode>set("values", values)
                                .<JsonNode>setAll((ObjectNode) target))
                        .toList(),
                tuning.fights());
    }

    private static String headline(Tuning tuning) {
        boolean missed =
                tuning.confirmed().stream().anyMatch(judgement -> judgement.status() == Judgement.Status.MISSED);
        String outcome = tuning.reached()
                ? "Reached: "
                : missed ? "Not reached. The closest that the search found: " : "Not confirmed: ";
        boolean hasFormulas = tuning.values().changes().values().stream().anyMatch(JsonNode::isTextual);
        return outcome + (hasFormulas ? workedValues(tuning) : Figures.values(tuning.valuesToSave())) + ".";
    }

    private static String workedValues(Tuning tuning) {
        return tuning.values().changes().keySet().stream()
                .map(path -> tuning.pathToSave(path) + " = " + foundFor(path, tuning))
                .collect(joining("; "));
    }

    private static Page.Grid values(Tuning tuning) {
        return new Page.Grid(
                "Values",
                List.of("Value", "From", "To"),
                tuning.variedValues().stream()
                        .map(varied -> Page.Line.of(
                                        tuning.pathToSave(varied.path()).toString(),
                                        Numbers.plain(varied.current()),
                                        foundFor(varied.path(), tuning))
                                .leadingTo(new Pick.OneRow(varied.path())))
                        .toList());
    }

    /** A scaled formula is led by its number, which is what compares with the old one. */
    private static String foundFor(ValuePath path, Tuning tuning) {
        JsonNode found = requireNonNull(tuning.values().changes().get(path));
        if (found.isNumber()) {
            return TypedText.show(found);
        }
        double worked = tuning.matchup()
                .with(tuning.values())
                .workedCursor(path)
                .value()
                .asDouble();
        return Numbers.plain(Numbers.round(worked, DECIMALS)) + ", by " + TypedText.show(found);
    }
}
