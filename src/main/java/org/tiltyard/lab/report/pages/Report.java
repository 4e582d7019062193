package org.tiltyard.lab.report.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.sim.dice.Checksum;

/** A study's page as one HTML file that needs nothing else: no script, and nothing to fetch. */
public final class Report {
    private static final int MOST_LINES = 40;

    private static final String FRAME = """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        :root { --text: #1f2328; --faint: #6e7781; --blue: #1f7fd1; --red: #d9541e; --accent: #8250df;
                --green: #1a7f5a; --gold: #9a6700; --pink: #bf3989; --paper: #fff; }
        body { font: 15px/1.45 system-ui, sans-serif; color: var(--text); max-width: 1120px; margin: 2em auto; padding: 0 1em; }
        .verdict { font-size: 1.3em; padding: .6em .9em; background: #f3f0fb; border-left: 4px solid var(--accent); }
        table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
        th, td { text-align: left; padding: .2em 1.4em .2em 0; border-bottom: 1px solid #d8dee4; overflow-wrap: anywhere; }
        .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(460px, 1fr)); gap: 1.5em; }
        figure { margin: 0; } figcaption { font-weight: 600; }
        svg text { font-size: 11px; dominant-baseline: central; }
        pre { white-space: pre-wrap; background: #f6f8fa; padding: .8em; }
        </style>
        </head>
        <body>
        %s
        </body>
        </html>
        """;

    private Report() {}

    /**
     * @param source the files of the pack, for their warnings
     * @param arguments those of the {@code tiltyard} command that gives the same figures
     */
    public static byte[] html(CompareStudy study, PackSource source, List<String> arguments) {
        String checksums =
                " Checksums: A " + Checksum.text(study.comparison().a().checksum()) + ", B "
                        + Checksum.text(study.comparison().b().checksum()) + ".";
        return html(
                ComparePage.of(study).withWarningsFrom(source),
                study.a().matchup().pack().title(),
                List.of(changes(study)),
                List.of(),
                arguments,
                checksums);
    }

    /** @param appendix tables that the page itself does not have */
    public static byte[] html(Page page, String pack, List<Page.Grid> appendix, List<String> arguments) {
        return html(page, pack, List.of(), appendix, arguments, "");
    }

    private static byte[] html(
            Page page,
            String pack,
            List<Page.Grid> preface,
            List<Page.Grid> appendix,
            List<String> arguments,
            String footnote) {
        String heading =
                Stream.of(pack, page.title()).filter(part -> !part.isBlank()).collect(joining(": "));
        List<String> parts = new ArrayList<>(List.of(
                element("h1", heading),
                "<p class=\"verdict\">" + Svg.escaped(page.verdict()) + "</p>",
                element("p", page.players())));
        preface.stream().map(Report::table).forEach(parts::add);
        parts.add(table(page.grids().get(0)));
        page.warningGrid().map(Report::table).ifPresent(parts::add);
        parts.add(element("h2", "Charts")
                + page.charts().stream()
                        .map(chart -> "<figure>" + element("figcaption", chart.title()) + Svg.of(chart) + "</figure>")
                        .collect(joining("\n", "<div class=\"charts\">", "</div>")));
        Stream.concat(page.grids().stream().skip(1), appendix.stream())
                .map(Report::table)
                .forEach(parts::add);
        parts.add(element("h2", "To reproduce it") + element("pre", ShellCommands.command(arguments)));
        parts.add(element("p", "Intervals are 95%." + footnote));
        return FRAME.formatted(Svg.escaped(heading), String.join("\n", parts)).getBytes(UTF_8);
    }

    private static String shown(Difference change, JsonNode value) {
        return value.isNull() ? "none" : change.path().isRow() ? "this row" : TypedText.show(value);
    }

    private static Page.Grid changes(CompareStudy study) {
        return new Page.Grid(
                "Changes",
                List.of("Value", "A", "B"),
                study.changes().stream()
                        .map(change -> Page.Line.of(
                                change.path().toString(),
                                shown(change, change.before()),
                                shown(change, change.after())))
                        .toList());
    }

    private static String table(Page.Grid grid) {
        if (grid.lines().isEmpty()) {
            return element("h2", grid.title()) + element("p", "None.");
        }
        if (grid.prose()) {
            return element("h2", grid.title())
                    + grid.lines().stream().map(Report::paragraphs).collect(joining("\n"));
        }
        int shown = grid.kind() == Page.Grid.Kind.FIGHTS ? MOST_LINES : Integer.MAX_VALUE;
        return element("h2", grid.title()) + "<table>" + row("th", grid.header())
                + grid.lines().stream()
                        .limit(shown)
                        .map(line -> row("td", line.cells()))
                        .collect(joining("\n")) + "</table>";
    }

    private static String paragraphs(Page.Line line) {
        return element("h3", line.cells().get(0))
                + line.cells().stream()
                        .skip(1)
                        .filter(cell -> !cell.isEmpty())
                        .map(cell -> element("p", cell))
                        .collect(joining());
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream().map(cell -> element(tag, cell)).collect(joining("", "<tr>", "</tr>"));
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + Svg.escaped(text) + "</" + tag + ">";
    }
}
