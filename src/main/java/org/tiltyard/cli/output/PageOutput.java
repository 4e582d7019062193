package org.tiltyard.cli.output;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.OverwriteOption;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.lab.report.Page;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a study's page. */
public final class PageOutput {
    /** Lists of fights and of small effects run to hundreds of lines. */
    private static final int MOST_VALUES = 30;

    /** Enough for all of a batch's fights to open, which its JSON does not list. */
    private static final int MOST_FIGHTS = 7;

    private static final int PROSE_WIDTH = 110;

    @Mixin
    private Output output;

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the result as CSV.")
    private @Nullable Path csv;

    @Mixin
    private OverwriteOption overwrite;

    private @Nullable Outputs outputs;

    /** Refuses a CSV file that could not be written. A command calls this before it plays its first match. */
    public void check(PackFolder pack) {
        outputs = overwrite.outputsOf(pack);
        if (csv != null) {
            outputs.check(csv);
        }
    }

    /** Where the command writes any other file. {@link #check} must have been called. */
    public Outputs outputs() {
        return requireNonNull(outputs, "The command did not check its output");
    }

    /** The result is printed first, so that a failure to write the file does not lose it. */
    public void show(Page page) {
        page.warnings().forEach(output::note);
        print(page);
        if (csv != null) {
            outputs().write(csv, page.csv());
        }
    }

    private void print(Page page) {
        output.result(
                page::json,
                () -> Stream.of(
                                Stream.of((page.title() + "\n" + page.players()).strip()),
                                page.grids().stream()
                                        .filter(grid -> !grid.lines().isEmpty())
                                        .map(PageOutput::text),
                                Stream.of(page.verdict()))
                        .flatMap(Function.identity())
                        .collect(joining("\n\n")));
    }

    private static String paragraph(Page.Line line) {
        return line.cells().get(0) + "\n"
                + line.cells().stream()
                        .skip(1)
                        .filter(cell -> !cell.isEmpty())
                        .map(cell ->
                                WordUtils.wrap(cell, PROSE_WIDTH, "\n", false).indent(3))
                        .collect(joining());
    }

    private static String text(Page.Grid grid) {
        if (grid.prose()) {
            return grid.title() + "\n"
                    + grid.lines().stream()
                            .map(PageOutput::paragraph)
                            .collect(joining())
                            .indent(2)
                            .stripTrailing();
        }
        int most = switch (grid.kind()) {
            case FIGHTS -> MOST_FIGHTS;
            case VALUES -> MOST_VALUES;
            case TABLE, PROSE -> Integer.MAX_VALUE;
        };
        TextTable table = new TextTable().row(grid.header().toArray(String[]::new));
        grid.lines().stream().limit(most).forEach(line -> table.row(line.cells().toArray(String[]::new)));
        return grid.title() + "\n" + table.toString().indent(2).stripTrailing()
                + (grid.lines().size() > most ? "\n  … --json lists more" : "");
    }
}
