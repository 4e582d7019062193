package org.tiltyard.io;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.JsonTrees;
import org.tiltyard.schema.ValuePath;

/**
 * A JSON or XML file read by itself, outside any pack.
 *
 * @param places gives the file and line that some steps into the tree lead to
 */
public record TreeFile(JsonNode tree, Function<List<String>, String> places) {
    /** @throws BadInput when the bytes are neither a JSON object nor a JSON list */
    public static TreeFile json(String name, byte[] bytes) {
        JsonLimits.check(name, bytes);
        try {
            JsonDocument document = JsonDocument.parse(name, bytes);
            return new TreeFile(document.tree(), document::placeOf);
        } catch (BadInput noObject) {
            JsonNode list = listIn(bytes).orElseThrow(() -> noObject);
            return new TreeFile(list, steps -> name + (steps.isEmpty() ? "" : ", entry " + steps.get(0)));
        }
    }

    /** A game's file and its includes, as an object of tables. */
    public static TreeFile xml(Path file) {
        Path whole = file.toAbsolutePath();
        String name = String.valueOf(whole.getFileName());
        PackSource source = PackSource.readAlone(FileSet.in(requireNonNull(whole.getParent())), name);
        ObjectNode tables = JsonNodeFactory.instance.objectNode();
        source.xml()
                .rows()
                .forEach((path, row) -> tables.withObjectProperty(path.table()).set(path.id(), row));
        return new TreeFile(
                tables, steps -> source.xml().placeOf(new ValuePath(steps)).orElse(name));
    }

    private static Optional<JsonNode> listIn(byte[] bytes) {
        try {
            return Optional.of(JsonTrees.read(bytes)).filter(JsonNode::isArray);
        } catch (IOException broken) {
            return Optional.empty();
        }
    }
}
