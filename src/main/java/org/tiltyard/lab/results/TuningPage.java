package org.tiltyard.lab.results;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.charts.Pick;
import org.tiltyard.lab.studies.Goal;
import org.tiltyard.lab.studies.Tuning;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.TypedText;

public final class TuningPage {
    private TuningPage() {}

    public static Page of(Tuning tuning) {
        List<Page.Line> values = tuning.knobs().stream()
                .map(knob -> Page.Line.of(
                                knob.path().toString(),
                                Numbers.plain(knob.current()),
                                TypedText.show(
                                        requireNonNull(tuning.values().changes().get(knob.path()))))
                        .leadingTo(new Pick.OneRow(knob.path())))
                .toList();
        List<Page.Line> goals = new ArrayList<>();
        List<BandsChart.Line> bands = new ArrayList<>();
        ObjectNode json = ResultJson.object()
                .<ObjectNode>set("values", tuning.values().toJson())
                .put("reached", tuning.reached())
                .set("confirmed", ResultJson.of(tuning.confirmed().get(0)));
        ArrayNode targets = json.putArray("targets");
        for (int index = 0; index < tuning.goals().size(); index++) {
            Goal goal = tuning.goals().get(index);
            Batch batch = tuning.confirmed().get(index);
            String name = goal.measure().title() + (goal.bot() == null ? "" : ", " + goal.bot());
            String status = tuning.isMet(index) ? "met" : "missed";
            goals.add(Page.Line.of(
                    status,
                    name,
                    Figures.mean(goal.measure(), batch),
                    Figures.band(goal.measure(), goal.low(), goal.high())));
            bands.add(new BandsChart.Line(
                    status + ": " + name,
                    goal.measure(),
                    goal.low(),
                    goal.high(),
                    batch.estimate(goal.measure()),
                    Pick.NOTHING));
            targets.addObject()
                    .put("measure", goal.measure().key())
                    .put("bot", goal.bot())
                    .put("low", goal.low())
                    .put("high", goal.high())
                    .put("met", tuning.isMet(index))
                    .set(
                            "measured",
                            batch.estimate(goal.measure()).map(ResultJson::of).orElse(null));
        }
        String verdict = (tuning.reached() ? "Reached: " : "Not reached within these bounds. The closest found: ")
                + Figures.values(tuning.values()) + ".";
        return new Page(
                tuning.matchup().title() + ", confirmed on "
                        + Numbers.count(tuning.confirmed().get(0).matches()) + " fresh matches",
                verdict,
                List.of(
                        new Page.Grid("Targets", List.of("Status", "Target", "On fresh seeds", "Band"), goals),
                        new Page.Grid("Values", List.of("Value", "From", "To"), values)),
                List.of(new BandsChart("Targets", bands)),
                json,
                targets.valueStream()
                        .map(target -> ResultJson.object()
                                .<ObjectNode>set("values", tuning.values().toJson())
                                .<JsonNode>setAll((ObjectNode) target))
                        .toList());
    }
}
