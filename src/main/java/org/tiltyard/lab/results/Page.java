package org.tiltyard.lab.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.io.Csv;
import org.tiltyard.io.Sheet;
import org.tiltyard.lab.charts.Chart;
import org.tiltyard.lab.charts.Pick;

/**
 * A study's result in every form.
 *
 * @param json what {@code --json} prints. Scripts depend on its keys: add to them, and never change one
 * @param records the lines of its CSV
 */
public record Page(
        String title, String verdict, List<Grid> grids, List<Chart> charts, ObjectNode json, List<JsonNode> records) {
    /** A table for people to read. */
    public record Grid(String title, List<String> header, List<Line> lines) {}

    public record Line(List<String> cells, Pick pick) {
        static Line of(String... cells) {
            return new Line(List.of(cells), Pick.NOTHING);
        }

        Line leadingTo(Pick other) {
            return new Line(cells, other);
        }
    }

    /** With more words after the verdict. */
    public Page remarking(String more) {
        return new Page(title, verdict + more, grids, charts, json, records);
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
}
