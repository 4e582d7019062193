package org.tiltyard.lab.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.io.export.Csv;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.run.Players;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;

/**
 * A study's result in every form.
 *
 * @param json what {@code --json} prints. Scripts depend on its keys: add to them, and never change one
 * @param records the lines of its CSV
 * @param matchups the fights that the study played
 * @param warnings those of the rows that the fights used, once {@link #withWarningsFrom} has looked them up
 */
public record Page(
        String title,
        String verdict,
        List<Grid> grids,
        List<Chart> charts,
        ObjectNode json,
        List<JsonNode> records,
        List<Matchup> matchups,
        List<Problem> warnings) {

    public Page(
            String title,
            String verdict,
            List<Grid> grids,
            List<Chart> charts,
            ObjectNode json,
            List<JsonNode> records,
            List<Matchup> matchups) {
        this(title, verdict, grids, charts, withPlayers(json, matchups), records, matchups, List.of());
    }

    /** A table for people to read. */
    public record Grid(String title, List<String> header, List<Line> lines, Kind kind) {
        public enum Kind {
            TABLE,
            /** Its cells are sentences, so each line is shown as a paragraph under its first cell. */
            PROSE,
            /** Each line is a fight's seed. This list and the next may be long, so a printed page shows only their start. */
            FIGHTS,
            /** Each line is one of the pack's values. */
            VALUES
        }

        public Grid(String title, List<String> header, List<Line> lines) {
            this(title, header, lines, Kind.TABLE);
        }

        public boolean prose() {
            return kind == Kind.PROSE;
        }
    }

    /** What a button beside a line of prose says, and where it leads. */
    public record Offer(String label, Pick pick) {}

    public record Line(List<String> cells, Pick pick, List<Offer> offers) {
        public Line(List<String> cells, Pick pick) {
            this(cells, pick, List.of());
        }

        public static Line of(String... cells) {
            return new Line(List.of(cells), Pick.NOTHING);
        }

        public Line leadingTo(Pick other) {
            return new Line(cells, other, offers);
        }

        public Line offering(String label, Pick other) {
            return new Line(
                    cells,
                    pick,
                    Stream.concat(offers.stream(), Stream.of(new Offer(label, other)))
                            .toList());
        }
    }

    /** Who played its fights, as a sentence. It is empty for a study that plays none. */
    public String players() {
        return json.has(ResultJson.PLAYED_BY)
                ? Players.of(matchups.toArray(Matchup[]::new)).sentence()
                : "";
    }

    /** With more words after the verdict. */
    public Page remarking(String more) {
        return new Page(title, verdict + more, grids, charts, json, records, matchups, warnings);
    }

    /** @param source the files of the pack, which give each warning its place */
    public Page withWarningsFrom(PackSource source) {
        List<Problem> found = RowWarnings.of(matchups, source);
        if (found.isEmpty()) {
            return this;
        }
        ObjectNode warned = json.deepCopy();
        ArrayNode list = warned.putArray("warnings");
        found.forEach(warning -> list.addObject()
                .put("place", warning.place())
                .put("path", warning.path())
                .put("message", warning.message()));
        String count = " The rows used have " + Numbers.counted(found.size(), "warning") + ".";
        return new Page(title, verdict + count, grids, charts, warned, records, matchups, found);
    }

    /** The warnings as a table, if there are any. */
    public Optional<Grid> warningGrid() {
        List<Line> lines = warnings.stream()
                .map(warning -> Line.of(warning.place(), warning.path(), warning.message())
                        .leadingTo(new Pick.OneRow(ValuePath.parse(warning.path()))))
                .toList();
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(new Grid("Warnings", List.of("Place", "Value", "Warning"), lines));
    }

    public byte[] csv() {
        List<Map<String, JsonNode>> lines = records.stream()
                .map(record -> flattened(record, "", new LinkedHashMap<>()))
                .toList();
        List<String> columns = lines.stream()
                .flatMap(line -> line.keySet().stream())
                .distinct()
                .toList();
        return Csv.write(new Sheet(
                title,
                columns,
                lines.stream()
                        .map(line -> columns.stream()
                                .map(column -> line.getOrDefault(column, NullNode.instance))
                                .toList())
                        .toList()));
    }

    private static Map<String, JsonNode> flattened(JsonNode value, String name, Map<String, JsonNode> cells) {
        if (value.isObject()) {
            value.properties()
                    .forEach(member -> flattened(
                            member.getValue(), name.isEmpty() ? member.getKey() : name + "." + member.getKey(), cells));
        } else {
            cells.put(name, value);
        }
        return cells;
    }

    private static ObjectNode withPlayers(ObjectNode json, List<Matchup> matchups) {
        Players players = Players.of(matchups.toArray(Matchup[]::new));
        if (!players.blue().isEmpty() || !players.red().isEmpty()) {
            json.set(ResultJson.PLAYED_BY, ResultJson.of(players));
        }
        return json;
    }
}
