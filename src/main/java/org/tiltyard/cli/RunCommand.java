package org.tiltyard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.lab.Wording;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Numbers;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Event;
import org.tiltyard.sim.EventType;
import org.tiltyard.sim.Match;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Play one match.",
        footer = {"  tiltyard run skirmish --seed 7", "  tiltyard run --blue fighters.hero --red fighters.wolf --events"
        })
final class RunCommand implements Runnable {
    @Mixin
    private ScenarioOptions scenario;

    @Option(names = "--events", description = "List everything that happened.")
    private boolean withEvents;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Match match = new Match(scenario.matchup().setup(), scenario.seed());
        List<Event> events = new ArrayList<>();
        if (withEvents) {
            match.world().events().onEvent(events::add);
        }
        match.playToEnd();
        output.result(() -> asJson(match, events), () -> (withEvents ? log(events) + "\n\n" : "") + summary(match));
    }

    private JsonNode asJson(Match match, List<Event> events) {
        ObjectNode json = Output.object()
                .put("winner", Names.of(match.winner()))
                .put("seconds", match.world().seconds())
                .put("seed", match.world().seed())
                .put("checksum", Checksum.text(match.checksum()));
        ArrayNode units = json.putArray("units");
        match.units()
                .forEach(unit -> units.addObject()
                        .put("name", unit.name())
                        .put("unit", unit.blueprint().row().toString())
                        .put("team", Names.of(unit.team()))
                        .put("health", unit.vitals().health())
                        .put("damageDealt", unit.damageDealt()));
        if (withEvents) {
            json.putArray("events")
                    .addAll(events.stream().map(RunCommand::asJson).toList());
        }
        return json;
    }

    private static JsonNode asJson(Event event) {
        return Output.object()
                .put("time", event.time())
                .put("type", event.type().name())
                .put("source", event.source().name())
                .put("target", event.target().name())
                .put("damage", event.damage())
                .put("absorbed", event.absorbed())
                .put("detail", event.detail())
                .put("amount", event.amount());
    }

    private static String log(List<Event> events) {
        TextTable table = new TextTable().row("Time", "Event", "Source", "Target", "Damage", "Detail");
        events.forEach(event -> table.row(
                Numbers.fixed(event.time(), 3),
                event.type().name(),
                event.source().name(),
                event.target().equals(event.source()) ? "" : event.target().name(),
                event.type().equals(EventType.HIT) ? Numbers.rounded(event.damage(), 2) : "",
                event.detail()));
        return table.toString();
    }

    private static String summary(Match match) {
        TextTable table = new TextTable().row("Name", "Unit", "Health", "Damage dealt");
        match.units()
                .forEach(unit -> table.row(
                        unit.name(),
                        unit.blueprint().row().toString(),
                        Numbers.rounded(unit.vitals().health(), 1) + " / "
                                + Numbers.rounded(unit.vitals().maxHealth(), 1),
                        Numbers.rounded(unit.damageDealt(), 1)));
        return Wording.result(match.winner()) + " after "
                + Numbers.rounded(match.world().seconds(), 2) + " s. Checksum " + Checksum.text(match.checksum())
                + ".\n\n" + table;
    }
}
