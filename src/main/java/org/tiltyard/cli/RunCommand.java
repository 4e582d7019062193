package org.tiltyard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.Recording;
import org.tiltyard.io.ReplayFile;
import org.tiltyard.lab.Wording;
import org.tiltyard.pack.Playback;
import org.tiltyard.pack.Replay;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Numbers;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Event;
import org.tiltyard.sim.EventType;
import org.tiltyard.sim.Match;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Play one match, or a .replay file.",
        footer = {
            "  tiltyard run skirmish --seed 7",
            "  tiltyard run --blue fighters.hero --red fighters.wolf --events",
            "  tiltyard run duel.replay"
        })
final class RunCommand implements Runnable {
    @Mixin
    private ScenarioOptions scenario;

    @Option(names = "--events", description = "List everything that happened.")
    private boolean withEvents;

    @Mixin
    private Output output;

    @Spec
    private CommandSpec command;

    @Override
    public void run() {
        Recording recording = namedReplay().map(ReplayFile::read).orElse(null);
        Playback playback =
                new Playback(recording == null ? Replay.of(scenario.matchup(), scenario.seed()) : recording.replay());
        Match match = playback.match();
        List<Event> events = new ArrayList<>();
        if (withEvents) {
            match.world().events().onEvent(events::add);
        }
        boolean reproduced = recording == null || recording.isReproducedBy(playback);
        if (!reproduced) {
            output.note(Recording.DIFFERS);
        }
        playback.playTo(Long.MAX_VALUE);
        output.result(
                () -> recording == null
                        ? asJson(match, events)
                        : asJson(match, events).put("finished", match.isOver()).put("reproduced", reproduced),
                () -> (withEvents ? log(events) + "\n\n" : "") + summary(match));
    }

    /** A replay brings its own pack, fighters and seed, so an option that would change them is refused. */
    private Optional<Path> namedReplay() {
        String name = command.positionalParameters().get(0).getValue();
        if (name == null || !ReplayFile.isNamed(name)) {
            return Optional.empty();
        }
        for (String option : List.of("--pack", "--set", "--seed", "--blue", "--red")) {
            if (command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw BadInput.of("A replay holds its own pack, fighters and seed. Leave this option out.")
                        .at(option);
            }
        }
        return Optional.of(Path.of(name));
    }

    private ObjectNode asJson(Match match, List<Event> events) {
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
        return (match.isOver() ? Wording.result(match.winner()) : "Waiting for an order") + " after "
                + Numbers.rounded(match.world().seconds(), 2) + " s. Checksum " + Checksum.text(match.checksum())
                + ".\n\n" + table;
    }
}
