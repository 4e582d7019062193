package org.tiltyard.io.sources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.pack.linked.Link;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;

/** Linked values as one file of a crash copy, which never holds a game's own files. */
public final class KeptValues {
    public static final String FILE = "linked-values.txt";

    private KeptValues() {}

    /** The file for these values, together with {@code sources.json}. */
    public static Map<String, byte[]> filesOf(LinkedValues linked) {
        if (linked.links().isEmpty()) {
            return Map.of();
        }
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        linked.files().forEach(tree.putArray("files")::add);
        ArrayNode rows = tree.putArray("rows");
        linked.rows()
                .forEach((path, row) -> rows.addObject()
                        .put("source", row.link().source())
                        .put("id", path.id())
                        .put("file", row.file())
                        .putArray("values")
                        .addAll(row.values()));
        ArrayNode omissions = tree.putArray("leftOut");
        linked.omissions()
                .forEach(omission -> omissions
                        .addObject()
                        .put("row", omission.row().toString())
                        .put("place", omission.place())
                        .put("cause", omission.cause()));
        Map<String, byte[]> files = new HashMap<>(linked.sources().files());
        files.put(FILE, JsonLayout.file(tree));
        return files;
    }

    /** @throws BadInput when the copy is damaged */
    public static LinkedValues in(FileSet copy) {
        Optional<byte[]> bytes = copy.read(FILE);
        if (bytes.isEmpty()) {
            return LinkedValues.NONE;
        }
        JsonNode tree = JsonDocument.parse(FILE, bytes.get()).tree();
        Sources sources = Sources.in(copy);
        Map<String, Link> links = new LinkedHashMap<>();
        sources.byName().forEach((name, source) -> links.put(name, source.link(name)));
        Map<ValuePath, LinkedRow> rows = new LinkedHashMap<>();
        for (JsonNode row : tree.path("rows")) {
            Link link = links.get(row.path("source").asText());
            List<JsonNode> values = row.path("values").valueStream().toList();
            if (link == null || values.size() != link.mapped().size()) {
                throw BadInput.of("The file is garbled.").at(FILE);
            }
            String file = row.path("file").asText();
            rows.put(
                    link.table().path(row.path("id").asText()),
                    new LinkedRow(
                            link,
                            row.path("id").asText(),
                            file,
                            file,
                            values,
                            Collections.nCopies(values.size(), ""),
                            Collections.nCopies(values.size(), file)));
        }
        List<Omission> omissions = tree.path("leftOut")
                .valueStream()
                .map(kept -> new Omission(
                        ValuePath.parse(kept.path("row").asText()),
                        kept.path("row").asText(),
                        "",
                        kept.path("place").asText(),
                        kept.path("cause").asText()))
                .toList();
        return new LinkedValues(
                sources,
                List.copyOf(links.values()),
                tree.path("files").valueStream().map(JsonNode::asText).toList(),
                rows,
                omissions,
                List.of());
    }
}
