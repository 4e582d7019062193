package org.tiltyard.cli.options;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.PackSearch;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.Strictness;
import org.tiltyard.pack.edit.Assignment;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.value.Frames;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The pack that a command works on, and the changes made to it for this command alone. */
public final class PackOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--pack",
            paramLabel = "DIR",
            description =
                    "The pack, or one XML file. Default: the pack that you are in, else ./balance-data, else the shipped one.")
    private @Nullable Path folder;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description =
                    "Change a value for this command. PATH*=1.1 and PATH+=5 work from its present value. May be repeated.")
    private List<String> assignments = new ArrayList<>();

    private @Nullable PackFolder opened;

    public PackFolder stored() {
        return stored(Strictness.WHOLE_PACK);
    }

    public PackFolder stored(Strictness strictness) {
        if (opened == null) {
            opened = folder == null
                    ? PackFolder.usualFrom(Path.of(""), strictness)
                    : PackFolder.open(folder, strictness);
            if (opened.folder() == null && PackSearch.holdsExports(Path.of(""))) {
                command.commandLine()
                        .getErr()
                        .println(
                                "note: This uses the shipped pack. To use the tables that were exported here, add --pack .");
            }
        }
        return opened;
    }

    /** The stored pack with {@code --set} applied. */
    public Pack edited() {
        return stored().pack().with(changesTo(stored().pack()));
    }

    /** Saves an edited form of the stored pack, and first names the files outside its folder that will change. */
    public void save(PackSource edited) {
        stored().outsideFilesChangedBy(edited.pack())
                .forEach(file ->
                        command.commandLine().getErr().println("note: This changes a file outside the pack: " + file));
        stored().save(edited);
    }

    /** {@code --set}, checked against a pack. */
    public Variant changesTo(Pack pack) {
        return changesTo(pack, () -> framesOfEveryScenario(pack));
    }

    private Variant changesTo(Pack pack, Supplier<Frames> frames) {
        try {
            return read(assignments, pack, frames);
        } catch (BadInput refusal) {
            throw refusal.at("--set");
        }
    }

    /**
     * {@code --set} as the last layer of a match.
     *
     * <p>{@code *=} and {@code value} work from what the scenario plays with, and a frame is one of its ticks.
     */
    Variant changesTo(Matchup matchup) {
        return changesTo(
                assignments.stream().anyMatch(Assignment::isRelative)
                        ? matchup.rules()
                        : matchup.pack().with(matchup.variant()),
                () -> new Frames(matchup.scenario().tickRate()));
    }

    /**
     * Reads {@code PATH=VALUE} arguments. Each may build on those before it, as by setting a field of a new row.
     *
     * @throws BadInput with all that is wrong with them
     */
    public static Variant read(List<String> assignments, Pack pack) {
        return read(assignments, pack, () -> framesOfEveryScenario(pack));
    }

    static Variant read(List<String> assignments, Pack pack, Supplier<Frames> frames) {
        Variant changes = Variant.NONE;
        List<Problem> problems = new ArrayList<>();
        for (String assignment : assignments) {
            try {
                Pack soFar = pack.with(changes);
                Variant change = Assignment.read(Assignment.inSeconds(assignment, soFar, frames), soFar);
                pack.with(changes.then(change));
                changes = changes.then(change);
            } catch (BadInput refusal) {
                problems.addAll(refusal.problems());
            }
        }
        try {
            pack.edited(changes);
        } catch (BadInput refusal) {
            problems.addAll(refusal.problems());
        }
        BadInput.throwIfAny(problems);
        return changes;
    }

    /** With no scenario to go by, a frame has a length only where all of the pack's scenarios agree on it. */
    private static Frames framesOfEveryScenario(Pack pack) {
        List<Integer> rates = pack.ids(Scenario.TABLE).stream()
                .map(id -> pack.row(Scenario.TABLE, id).tickRate())
                .distinct()
                .sorted()
                .toList();
        if (rates.size() != 1) {
            throw BadInput.of("A frame is one tick of a scenario, and this pack "
                    + (rates.isEmpty()
                            ? "has no scenario"
                            : "has the tick rates "
                                    + rates.stream().map(String::valueOf).collect(joining(", ")))
                    + ". Give the time in seconds.");
        }
        return new Frames(rates.get(0));
    }
}
