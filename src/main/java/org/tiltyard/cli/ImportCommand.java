package org.tiltyard.cli;

import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.PackFolder;
import org.tiltyard.io.sheets.Import;
import org.tiltyard.io.sheets.TableFile;
import org.tiltyard.lab.results.ResultJson;
import org.tiltyard.pack.Difference;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.TypedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Read tables from CSV, XLSX, JSON or XML, and save the values that differ.",
        footer = {
            "  tiltyard import moves.csv --dry-run",
            "  tiltyard import Angriffe.csv --table moves --encoding windows-1252"
        })
final class ImportCommand implements Runnable {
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

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Table<?> table = tableName == null ? null : Tables.named(Names.kebab(tableName));
        Charset encoding = encodingName == null ? null : TableFile.encodingNamed(encodingName);
        PackFolder stored = pack.stored();
        Import read = Import.of(
                files.stream().map(file -> new TableFile(file, table, encoding)).toList(), stored.pack());
        read.notes().forEach(output::note);
        Pack imported = stored.pack().with(read.changes());
        Pack edited = imported.with(pack.changesTo(imported));
        List<Difference> changes = Difference.between(stored.pack(), edited);
        boolean saves = !dryRun && !changes.isEmpty();
        if (saves) {
            stored.save(stored.source().with(edited));
        }
        output.result(
                () -> ResultJson.changes(changes).put("rows", read.rows()).put("saved", saves),
                () -> Stream.concat(
                                changes.stream().map(ImportCommand::line),
                                Stream.of(read.summary() + (saves ? " Saved." : " Nothing was saved.")))
                        .collect(joining("\n")));
    }

    private static String line(Difference change) {
        String before = change.before().isNull() ? "new" : TypedText.show(change.before()) + " ->";
        return change.path() + ": " + before + " " + TypedText.show(change.after());
    }
}
