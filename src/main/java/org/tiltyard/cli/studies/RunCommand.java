package org.tiltyard.cli.studies;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tiltyard.cli.options.ScenarioOptions;
import org.tiltyard.cli.output.EventLog;
import org.tiltyard.cli.output.Output;
import org.tiltyard.cli.output.TextTable;
import org.tiltyard.combat.match.Match;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.replay.ReplayFile;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Checksum;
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
public final class RunCommand implements Runnable {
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
        Replay replay = recording == null ? Replay.of(scenario.matchup(), scenario.seed()) : recording.replay();
        Playback playback = new Playback(replay);
        Match match = playback.match();
        EventLog log = new EventLog(replay, output);
        if (withEvents) {
            match.world().events().onEvent(log::measure);
        }
        boolean reproduced = recording == null || recording.isReproducedBy(playback);
        if (!reproduced) {
            output.note(Recording.DIFFERS);
        }
        playback.playTo(Long.MAX_VALUE);
        match.warnings().forEach(output::note);
        ObjectNode json = asJson(match);
        if (recording != null) {
            json.put("finished", match.isOver()).put("reproduced", reproduced);
        }
        if (!withEvents) {
            output.result(() -> json, () -> summary(match));
        } else if (output.isJson()) {
            log.printJson(json);
        } else {
            log.printText(summary(match));
        }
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

    private static ObjectNode asJson(Match match) {
        ObjectNode json = Output.object()
                .put("winner", Names.of(match.winner()))
                .put("seconds", match.world().seconds())
                .put("seed", match.world().seed())
                .put("checksum", Checksum.text(match.checksum()));
        match.stall().ifPresent(stall -> json.put("stall", stall.inWords()));
        match.warnings()
                .forEach(warning -> json.withArrayProperty("warnings")
                        .addObject()
                        .put("path", warning.path())
                        .put("message", warning.message()));
        ArrayNode units = json.putArray("units");
        match.units()
                .forEach(unit -> units.addObject()
                        .put("name", unit.name())
                        .put("unit", unit.spec().row().toString())
                        .put("team", Names.of(unit.team()))
                        .put("health", unit.vitals().health())
                        .put("damageDealt", unit.damageDealt()));
        return json;
    }

    private static String summary(Match match) {
        TextTable table = new TextTable().row("Name", "Unit", "Health", "Damage dealt");
        match.units()
                .forEach(unit -> table.row(
                        unit.name(),
                        unit.spec().row().toString(),
                        Numbers.rounded(unit.vitals().health(), 1) + " / "
                                + Numbers.rounded(unit.vitals().maxHealth(), 1),
                        Numbers.rounded(unit.damageDealt(), 1)));
        return (match.isOver() ? ResultText.result(match.winner()) : "Waiting for an order") + " after "
                + Numbers.rounded(match.world().seconds(), 2) + " s. Checksum " + Checksum.text(match.checksum())
                + "."
                + match.stall()
                        .map(stall -> "\nThe fight stalled. " + stall.inWords())
                        .orElse("") + "\n\n" + table;
    }
}
