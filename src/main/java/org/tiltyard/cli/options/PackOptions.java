package org.tiltyard.cli.options;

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
import org.tiltyard.pack.edit.Assignments;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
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

    /** The stored pack with its targets as {@code --set} leaves them. {@link #matchupOf} reads what depends on a scenario. */
    public Pack withEditedTargets() {
        List<String> settled = assignments.stream()
                .filter(assignment -> !Assignment.dependsOnTheScenario(assignment)
                        || Assignment.pathOf(assignment).table().equals(Target.TABLE.name()))
                .toList();
        return stored().pack().with(read(settled, stored().pack()));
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
        return read(assignments, pack);
    }

    /** {@code --set} as the last layer of a match. */
    Variant changesTo(Matchup matchup) {
        return namingTheOption(() -> Assignments.read(assignments, matchup));
    }

    private static Variant read(List<String> assignments, Pack pack) {
        return namingTheOption(() -> Assignments.read(assignments, pack));
    }

    private static Variant namingTheOption(Supplier<Variant> reading) {
        try {
            return reading.get();
        } catch (BadInput refusal) {
            throw refusal.at("--set");
        }
    }

    /** A scenario of the stored pack, or one that {@code --set} adds, with {@code --set} as its last layer. */
    public Matchup matchupOf(String scenarioId) {
        Pack pack = stored().pack();
        boolean needsTheScenario = assignments.stream().anyMatch(Assignment::dependsOnTheScenario)
                && pack.has(Scenario.TABLE.path(scenarioId));
        return Matchup.of(
                pack,
                scenarioId,
                needsTheScenario ? changesTo(Matchup.of(pack, scenarioId, Variant.NONE)) : changesTo(pack));
    }
}
