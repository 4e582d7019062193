package org.tiltyard.cli.pack;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.output.Output;
import org.tiltyard.cli.output.TextTable;
import org.tiltyard.io.packs.NewLink;
import org.tiltyard.io.packs.PackSearch;
import org.tiltyard.io.sources.Source;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.io.sources.proposal.LinkRequest;
import org.tiltyard.lab.report.pages.ShellCommands;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "link",
        description = "Use a game's own data file as rows of a table, where it lies.",
        footer = {
            "  tiltyard link game/units.csv --table troops --pack balance",
            "  tiltyard link 'game/*.asset' --table troops --field attackCooldown=1/rate"
        })
public final class LinkCommand implements Runnable {
    private static final int SHOWN_DIGITS = 6;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A CSV, TSV, XLSX, JSON, XML, YAML, Unity or Godot file, a glob, or a folder.")
    private List<String> files;

    @Option(
            names = "--table",
            paramLabel = "TABLE",
            required = true,
            description = "The table that its rows join, such as troops.")
    private String table;

    @Option(names = "--key", paramLabel = "K", description = "The value that names a row. Repeat it to join several.")
    private List<String> key = new ArrayList<>();

    @Option(
            names = "--rows",
            paramLabel = "R",
            description = "Where the rows are: a JSON Pointer, an XPath or a sheet's name.")
    private @Nullable String rows;

    @Option(
            names = "--field",
            paramLabel = "OURS=THEIRS",
            description =
                    "Where a field comes from: hp, reload_ms*0.001, 1/rate, or an object as in sources.json. Nothing after = leaves it out. May be repeated.")
    private List<String> fields = new ArrayList<>();

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "That of a text with no byte order mark. Default: UTF-8.")
    private @Nullable String encoding;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The source's name in sources.json. Default: the file's.")
    private @Nullable String name;

    @Option(
            names = "--pack",
            paramLabel = "DIR",
            description = "The pack, or a folder to start one in. Default: the pack that you are in.")
    private @Nullable Path pack;

    @Option(names = "--dry-run", description = "Show the proposal, and save nothing.")
    private boolean dryRun;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Path folder = Optional.ofNullable(pack)
                .or(() -> PackSearch.from(Path.of("")))
                .or(() -> dryRun ? Optional.of(Path.of(PackSearch.USUAL_FOLDER)) : Optional.empty())
                .orElseThrow(() -> BadInput.of(
                        "There is no pack here. Name one, or a new folder to start one in, with --pack DIR."));
        NewLink link = NewLink.of(
                folder,
                name,
                new LinkRequest(
                        LinkRequest.patternOf(files),
                        Tables.named(Names.kebab(table)),
                        key,
                        rows,
                        mappings(),
                        givenInShort(),
                        encoding));
        List<Problem> warnings = Stream.concat(
                        link.proposal().doubts().stream().map(doubt -> Problem.warning("", doubt)),
                        link.warnings().stream())
                .toList();
        warnings.forEach(output::note);
        if (!dryRun) {
            link.save();
        }
        output.result(() -> json(link, warnings), () -> readable(link, folder));
    }

    private Map<String, Optional<Mapping>> mappings() {
        Map<String, Optional<Mapping>> mappings = new LinkedHashMap<>();
        for (String field : fields) {
            if (!field.contains("=")) {
                throw BadInput.of("--field", "Expected OURS=THEIRS, such as health=hp, but found \"" + field + "\".");
            }
            try {
                mappings.put(
                        StringUtils.substringBefore(field, "=").strip(),
                        LinkRequest.mappingOf(
                                StringUtils.substringAfter(field, "=").strip()));
            } catch (BadInput refusal) {
                throw refusal.at("--field " + field);
            }
        }
        return mappings;
    }

    /** Only an object can say whether a value is whole, so that is guessed for the other forms. */
    private Set<String> givenInShort() {
        return fields.stream()
                .filter(field -> !StringUtils.substringAfter(field, "=").strip().startsWith("{"))
                .map(field -> StringUtils.substringBefore(field, "=").strip())
                .collect(Collectors.toSet());
    }

    private JsonNode json(NewLink link, List<Problem> warnings) {
        ObjectNode json = Output.object()
                .put("name", link.name())
                .put("saved", !dryRun)
                .put("scenario", link.scenario().orElse(null));
        json.set("source", link.proposal().source().toJson());
        ArrayNode ids = json.putArray("rows");
        link.rows().forEach(row -> ids.add(row.id()));
        link.samples()
                .sampleRow()
                .ifPresent(row -> json.putObject("sample")
                        .put("id", row.id())
                        .set("values", link.pack().cursor(row).value()));
        ArrayNode list = json.putArray("warnings");
        warnings.forEach(warning -> list.add(warning.toString()));
        return json;
    }

    private String readable(NewLink link, Path folder) {
        Source source = link.proposal().source();
        List<String> lines = new ArrayList<>();
        lines.add(Numbers.counted(link.rows().size(), "row") + " of " + source.file()
                + (source.rows() == null ? "" : ", at \"" + source.rows() + "\",") + " can be read as " + source.table()
                + (source.key().isEmpty() ? "." : ", named by \"" + String.join("\" and \"", source.key()) + "\"."));
        link.samples().sampleRow().ifPresent(row -> {
            TextTable samples = new TextTable().row("Field", "From", "In " + row.id(), "Comes to", "");
            link.samples()
                    .samplesOf(row)
                    .forEach(sample -> samples.row(
                            sample.field(),
                            sample.mapping().from(),
                            sample.theirs(),
                            sample.ours(),
                            conversionOf(sample.mapping())));
            lines.add("\n" + samples + "\n");
        });
        lines.add(
                dryRun
                        ? "Nothing was saved."
                        : "Saved as \"" + link.name() + "\" in " + folder.resolve(Sources.FILE) + ".");
        if (!dryRun) {
            link.scenario().ifPresent(id -> lines.add(nextSteps(link, folder)));
        }
        return String.join("\n", lines);
    }

    private static String conversionOf(Mapping mapping) {
        String scale = Numbers.plain(Numbers.significant(mapping.scale(), SHOWN_DIGITS));
        return Stream.of(
                        mapping.part() == null ? "" : "part " + mapping.part(),
                        mapping.inverse() ? scale + " divided by it" : mapping.isConverted() ? "times " + scale : "",
                        mapping.whole() ? "whole" : "",
                        mapping.fallback() == null ? "" : "default " + mapping.fallback())
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    private static String nextSteps(NewLink link, Path folder) {
        List<String> matrix = new ArrayList<>(List.of("matrix", "--pack", folder.toString()));
        link.samples().contenders().forEach(unit -> matrix.add(unit.toString()));
        return "Watch a fight:       " + ShellCommands.command(List.of("open", folder.toString()))
                + "\nSee who beats whom:  " + ShellCommands.command(matrix);
    }
}
