package org.tiltyard.cli.pack;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.LevelOption;
import org.tiltyard.cli.options.OverwriteOption;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.engines.Engine;
import org.tiltyard.io.engines.EngineExport;
import org.tiltyard.io.export.Export;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write tables out, with --set applied.",
        footer = {
            "  tiltyard export moves --format csv --out tuned --set moves.heavy.damage=80",
            "  tiltyard export --format xlsx --out tuned",
            "  tiltyard export --for godot --out game/data",
            "  tiltyard export --format xml --out tuned --set monsters.1.attributes.hp=90"
        })
public final class ExportCommand implements Runnable {
    @Parameters(paramLabel = "TABLE", description = "Default: every table that has rows.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "One of ${COMPLETION-CANDIDATES}. Default: JSON.")
    private Export.@Nullable Format format;

    @Option(
            names = "--for",
            paramLabel = "ENGINE",
            description =
                    "In place of a format, write what a game loads, with every value worked out. One of ${COMPLETION-CANDIDATES}.")
    private @Nullable Engine engine;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The folder to write into.")
    private Path folder;

    @Mixin
    private OverwriteOption overwrite;

    @Mixin
    private LevelOption level;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        List<Table<?>> tables = names.stream().<Table<?>>map(Tables::named).toList();
        List<String> files = (engine == null ? inAFormat(tables) : forAnEngine(engine, tables))
                .stream().map(name -> folder.resolve(name).toString()).toList();
        ObjectNode json = Output.object();
        files.forEach(json.putArray("files")::add);
        output.result(() -> json, () -> String.join("\n", files));
    }

    private List<String> inAFormat(List<Table<?>> tables) {
        pack.stored().pack().linked().leftOutOf("The export", tables).forEach(output::note);
        return Export.write(
                pack.stored(),
                pack.stored().source(),
                pack.edited(),
                tables,
                requireNonNullElse(format, Export.Format.JSON),
                level.value(),
                folder,
                overwrite.isGiven());
    }

    private List<String> forAnEngine(Engine chosen, List<Table<?>> tables) {
        if (format != null) {
            throw BadInput.of("--for", "An engine has its own format, so give --for or --format, and not both.");
        }
        EngineExport export = EngineExport.of(pack.edited(), tables, chosen, level.value());
        export.warningsIn(folder).forEach(output::note);
        return export.write(folder, overwrite.outputsOf(pack.stored()));
    }
}
