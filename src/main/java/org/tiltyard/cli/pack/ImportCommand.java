package org.tiltyard.cli.pack;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.Strictness;
import org.tiltyard.io.sheets.Import;
import org.tiltyard.io.sheets.TableFile;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Names;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Read tables from CSV, XLSX, JSON or XML, and save what has been edited in them.",
        footer = {
            "  tiltyard import moves.csv --dry-run",
            "  tiltyard import Angriffe.csv --table moves --encoding windows-1252"
        })
public final class ImportCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "It may hold only some rows and columns. Several are taken all or none.")
    private List<Path> files;

    @Option(
            names = "--table",
            paramLabel = "TABLE",
            description = "Default: the one that the file or each sheet is named after.")
    private @Nullable String tableName;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "That of a text file, such as windows-1252. Default: UTF-8.")
    private @Nullable String encodingName;

    @Option(names = "--dry-run", description = "Show the changes, and save nothing.")
    private boolean dryRun;

    @Option(
            names = "--overwrite",
            description = "Take the file's value where it and the pack have both changed one since the export.")
    private boolean overwrite;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Table<?> table = tableName == null ? null : Tables.named(Names.kebab(tableName));
        Charset encoding = encodingName == null ? null : EncodedText.charsetNamed(encodingName);
        PackFolder stored = pack.stored(Strictness.ALL_BUT_SCENARIOS);
        if (!pack.changesTo(stored.pack()).isEmpty()) {
            output.note(
                    "note: --set has no effect on an import, and is not saved. To save a value, use \"tiltyard set\".");
        }
        Import read = Import.of(
                files.stream().map(file -> new TableFile(file, table, encoding)).toList(),
                stored,
                stored.source(),
                stored.pack(),
                overwrite ? Import.OnClash.TAKE_THE_FILES : Import.OnClash.REFUSE);
        read.notes().forEach(output::note);
        boolean saves = !dryRun && !read.differences().isEmpty();
        if (saves) {
            pack.save(read.text()
                    .orElseGet(() -> stored.source().with(stored.pack().with(read.changes()))));
        }
        if (!dryRun) {
            remember(read);
        }
        output.result(
                () -> json(read).put("saved", saves),
                () -> readable(read) + (saves ? " Saved." : " Nothing was saved."));
    }

    /** The pack has been saved by now, so a failure here must not be reported as the import's. */
    private void remember(Import read) {
        try {
            read.bookkeeping().applied(true);
        } catch (BadInput refusal) {
            refusal.problems().stream().map(Problem::asWarning).forEach(output::note);
        }
    }

    private static ObjectNode json(Import read) {
        ObjectNode json = ResultJson.changes(read.differences()).put("rows", read.rows());
        json.set("kept", ResultJson.changes(read.kept()).get("changes"));
        return json;
    }

    private static String readable(Import read) {
        return Stream.of(
                        read.differences().stream().map(ImportCommand::changed),
                        read.kept().stream().map(ImportCommand::kept),
                        Stream.of(read.summary()))
                .flatMap(lines -> lines)
                .collect(joining("\n"));
    }

    private static String changed(Difference change) {
        String before = change.before().isNull() ? "new" : TypedText.show(change.before()) + " ->";
        return change.path() + ": " + before + " " + TypedText.show(change.after());
    }

    private static String kept(Difference change) {
        return change.path() + ": stays " + (change.after().isNull() ? "deleted" : Import.shown(change.after()))
                + ", as the pack has changed it since the export";
    }
}
