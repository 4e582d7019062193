package org.tiltyard.io.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.pack.linked.Link;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.StoredWhole;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/** One entry of {@code sources.json}: where a game keeps some rows, and which of their values are which of our fields. */
public record Source(
        @Field(help = "A path or a glob, relative to the pack.", required = true)
        String file,

        @Field(help = "The table that its rows join.", required = true)
        String table,

        @Field(help = "A JSON Pointer, an XPath or a sheet's name.") @Nullable
        String rows,

        @Field(help = "The values that name a row.") List<String> key,

        @Field(help = "Where each of our fields comes from.")
        Map<String, Mapping> fields,

        @Field(help = "Values for every row.") Variant set,

        @Field(help = "The encoding of a text with no byte order mark.") @Nullable
        String encoding)
        implements Checked {
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\~]|[A-Za-z][A-Za-z0-9+.-]*:");

    /** The tables that a source may feed. */
    public static List<Table<?>> tables() {
        return Tables.ALL.stream()
                .filter(table -> table.storage() == Table.Storage.ONE_FILE && !table.equals(StatRow.TABLE))
                .toList();
    }

    /** With slashes, whichever system it was written on. */
    public String pattern() {
        return file.replace('\\', '/');
    }

    public RowQuery query() {
        return new RowQuery(
                rows, key, fields.values().stream().map(Mapping::from).toList());
    }

    /** What the pack needs to know of it. */
    public Link link(String name) {
        Map<ValuePath, StoredWhole> wholes = new LinkedHashMap<>();
        fields.forEach((field, mapping) -> {
            if (mapping.whole()) {
                wholes.put(ValuePath.parse(field), new StoredWhole(mapping.scale(), mapping.inverse()));
            }
        });
        return new Link(
                name,
                Tables.named(table),
                fields.keySet().stream().map(ValuePath::parse).toList(),
                wholes,
                set);
    }

    /** As {@code sources.json} holds it. */
    public JsonNode toJson() {
        ObjectNode json =
                JsonNodeFactory.instance.objectNode().put("file", file).put("table", table);
        if (rows != null) {
            json.put("rows", rows);
        }
        if (key.size() == 1) {
            json.put("key", key.get(0));
        } else {
            key.forEach(part -> json.withArrayProperty("key").add(part));
        }
        ObjectNode mapped = json.putObject("fields");
        fields.forEach((field, mapping) -> mapped.set(field, mapping.toJson()));
        if (!set.isEmpty()) {
            json.set("set", set.toJson());
        }
        return encoding == null ? json : json.put("encoding", encoding);
    }

    /** The form that the record is bound from: its key is a list, each field an object, and each value of its set has a path. */
    static JsonNode normal(JsonNode written) {
        if (!written.isObject()) {
            return written;
        }
        ObjectNode normal = written.deepCopy();
        if (normal.path("key").isTextual()) {
            normal.putArray("key").add(written.get("key"));
        }
        normal.path("fields").properties().forEach(field -> field.setValue(Mapping.normal(field.getValue())));
        if (normal.path("set").isObject()) {
            flatten("", written.get("set"), normal.putObject("set"));
        }
        return normal;
    }

    @Override
    public void check(Findings findings) {
        if (file.isBlank() || file.contains("\0") || ABSOLUTE.matcher(file).lookingAt()) {
            findings.error(
                    "file",
                    "Expected a path relative to the pack, such as ../game/units.csv. An absolute one would be wrong on any other machine.");
        }
        List<String> names = tables().stream().map(Table::name).toList();
        if (!names.contains(table)) {
            findings.error(
                    "table", "\"" + table + "\" is no table that a source can feed. " + Names.hint(table, names));
        }
        if (fields.isEmpty()) {
            findings.error("fields", "Expected at least one field, as in \"health\": \"hp\".");
        }
        for (ValuePath value : set.paths()) {
            if (fields.keySet().stream()
                    .map(ValuePath::parse)
                    .anyMatch(field -> field.covers(value) || value.covers(field))) {
                findings.error("set." + value, "This field is also in \"fields\". Keep one of the two.");
            }
        }
        try {
            Optional.ofNullable(encoding).ifPresent(EncodedText::charsetNamed);
        } catch (BadInput unknown) {
            findings.error("encoding", unknown.reason());
        }
    }

    private static void flatten(String prefix, JsonNode group, ObjectNode paths) {
        for (Map.Entry<String, JsonNode> member : group.properties()) {
            if (member.getValue().isObject() && !member.getValue().isEmpty()) {
                flatten(prefix + member.getKey() + ".", member.getValue(), paths);
            } else {
                paths.set(prefix + member.getKey(), member.getValue());
            }
        }
    }
}
