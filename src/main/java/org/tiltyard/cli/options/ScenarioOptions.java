package org.tiltyard.cli.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.io.packs.LooseRow;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The fight that a command is about. */
public final class ScenarioOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "SCENARIO",
            description = "An id in the pack, or the path of a scenario file.")
    private @Nullable String scenario;

    @Option(
            names = "--blue",
            paramLabel = "UNIT",
            description = "With --red, in place of SCENARIO: a unit such as fighters.hero. May be repeated.")
    private List<String> blue = new ArrayList<>();

    @Option(names = "--red", paramLabel = "UNIT", description = "The other side's unit. May be repeated.")
    private List<String> red = new ArrayList<>();

    @Mixin
    private PackOptions pack;

    @Mixin
    private SeedOption seed;

    public long seed() {
        return seed.value();
    }

    public PackOptions pack() {
        return pack;
    }

    /** The fight with {@code --set} applied. */
    public Matchup matchup() {
        return withSets(side(null, null));
    }

    /** The fight under a variant, given by its id or its file, with {@code --set} applied over that. */
    public Matchup matchup(String variant) {
        Matchup varied = side(variant, null);
        return located(() -> varied.with(pack.changesTo(varied)));
    }

    Matchup withSets(Matchup matchup) {
        Variant sets = pack.changesTo(matchup);
        Matchup edited = located(() -> matchup.with(sets));
        if (edited.scenario().victory() == Victory.NEVER
                && edited.scenario().timeLimit() == null
                && edited.scenario().waves().isEmpty()) {
            command.commandLine()
                    .getErr()
                    .println("note: Nobody wins this scenario, so every match runs for "
                            + Numbers.plain(Clock.seconds(edited.setup().terms().timeLimit()))
                            + " s. For another length, add --set " + Scenario.TABLE.path(edited.scenarioId())
                            + ".timeLimit=SECONDS");
        }
        return edited;
    }

    /**
     * The fight without {@code --set}.
     *
     * @param variant the id or file of a variant, or null for the pack as it is stored
     * @param otherScenario an id or a file, in place of the command's own scenario
     */
    Matchup side(@Nullable String variant, @Nullable String otherScenario) {
        Found changes = variant == null
                ? null
                : find(Tables.VARIANTS, variant, pack.stored().pack());
        Found fight = otherScenario == null
                ? ownScenario()
                : find(Scenario.TABLE, otherScenario, pack.stored().pack());
        Variant applied = changes == null ? Variant.NONE : changes.pack().row(Tables.VARIANTS, changes.id());
        try {
            fight.pack().edited(applied);
        } catch (BadInput refusal) {
            throw refusal.at(String.valueOf(variant));
        }
        return located(() -> Matchup.of(fight.pack(), fight.id(), applied));
    }

    /** A row, and the pack that has it. */
    private record Found(Pack pack, String id) {}

    private Found ownScenario() {
        Pack stored = pack.stored().pack();
        if (scenario != null && blue.isEmpty() && red.isEmpty()) {
            return find(Scenario.TABLE, scenario, stored);
        }
        if (scenario != null || blue.isEmpty() || red.isEmpty()) {
            throw BadInput.of(
                    "Name either a SCENARIO, or both --blue UNIT and --red UNIT. \"tiltyard list scenarios\" shows the scenarios.");
        }
        Function<List<String>, List<ValuePath>> units = names ->
                names.stream().map(name -> Duels.unitNamed(stored, name)).toList();
        return new Found(stored.with(Duels.between(stored, units.apply(blue), units.apply(red))), Duels.ID);
    }

    private static Found find(Table<?> table, String name, Pack stored) {
        if (stored.has(table.path(name))) {
            return new Found(stored, name);
        }
        Path file = Path.of(name);
        if (!Files.isRegularFile(file)) {
            throw BadInput.of(
                    name,
                    "This is neither a file nor one of the pack's " + table.name() + ". "
                            + Names.hint(name, stored.ids(table)));
        }
        LooseRow row = LooseRow.read(table, file);
        try {
            return new Found(stored.edited(row.addition()), row.path().id());
        } catch (BadInput refusal) {
            throw refusal.map(row::locate);
        }
    }

    private Matchup located(Supplier<Matchup> building) {
        try {
            return building.get();
        } catch (BadInput refusal) {
            throw refusal.map(pack.stored().source()::locate);
        }
    }
}
