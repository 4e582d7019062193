package org.tiltyard.lab.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.dice.Checksum;

/** The pieces of JSON that several results share. */
public final class ResultJson {
    public static final String PLAYED_BY = "playedBy";

    private ResultJson() {}

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ObjectNode changes(List<Difference> differences) {
        ObjectNode json = object();
        ArrayNode changes = json.putArray("changes");
        for (Difference difference : differences) {
            ObjectNode change =
                    changes.addObject().put("path", difference.path().toString());
            change.set("before", difference.before());
            change.set("after", difference.after());
        }
        return json;
    }

    public static ObjectNode of(FoundBot find) {
        return object().<ObjectNode>set("bot", find.row().tree()).put("words", find.words());
    }

    public static ObjectNode of(Players players) {
        ObjectNode json = object();
        for (Team team : Team.values()) {
            players.side(team).forEach(json.putArray(Names.of(team))::add);
        }
        return json;
    }

    public static ObjectNode of(Estimate estimate) {
        ObjectNode json = object().put("value", estimate.value())
                .put("low", estimate.low())
                .put("high", estimate.high());
        return estimate.hasInterval() ? json : json.put("noInterval", true);
    }

    public static ObjectNode of(Batch batch) {
        ObjectNode json = object().put("matches", batch.matches());
        json.putObject("wins")
                .put("blue", batch.blueWins())
                .put("red", batch.redWins())
                .put("draw", batch.draws());
        json.put("timeOuts", batch.timeOuts()).put("stalls", batch.endings().stalls());
        if (batch.endings().stalls() > 0) {
            json.put("stall", batch.endings().firstStall());
        }
        if (batch.endings().cutShort() > 0) {
            json.put("cutShort", batch.endings().cutShort())
                    .put("warning", batch.endings().firstCutShort());
        }
        json.set(Measure.WIN_RATE.key(), of(batch.winRate()));
        batch.spreads().forEach((measure, spread) -> json.set(measure.key(), of(spread.mean())));
        batch.spreads().forEach((measure, spread) -> {
            if (spread.matches() < batch.matches()) {
                json.withObjectProperty("appliedIn").put(measure.key(), spread.matches());
            }
        });
        putDamage(json, batch.damageByMove(), batch.damageByUnit());
        json.set(PLAYED_BY, of(batch.players()));
        return json.put("deterministic", batch.deterministic()).put("checksum", Checksum.text(batch.checksum()));
    }

    public static ObjectNode of(Comparison comparison) {
        ObjectNode json = object();
        json.set("a", of(comparison.a()));
        json.set("b", of(comparison.b()));
        ObjectNode difference = json.putObject("difference");
        comparison.differences().forEach((measure, estimate) -> difference.set(measure.key(), of(estimate)));
        difference.set("redWinRate", of(comparison.redWinRate()));
        difference.set("drawRate", of(comparison.drawRate()));
        putDamage(difference, comparison.damageByMove(), comparison.damageByUnit());
        ResultText.matchesToSettle(comparison).ifPresent(matches -> json.put("matchesToSettle", matches));
        return json.put("verdict", ResultText.verdict(comparison));
    }

    private static void putDamage(ObjectNode json, Map<String, Estimate> byMove, Map<String, Estimate> byUnit) {
        byMove.forEach(
                (name, estimate) -> json.withObjectProperty("damageByMove").set(name, of(estimate)));
        byUnit.forEach(
                (name, estimate) -> json.withObjectProperty("damageByUnit").set(name, of(estimate)));
    }
}
