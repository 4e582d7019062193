package org.tiltyard.io;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.JsonTrees;
import org.tiltyard.schema.Names;

/** One JSON file: its tree, the line of each value, and its bytes with edits spliced in. */
final class JsonDocument {
    private static final Pattern SOURCE_NOTE = Pattern.compile("\\[Source: [^;]*; (line: \\d+)[^]]*]");
    private static final Pattern ADVICE_FOR_PROGRAMMERS =
            Pattern.compile("(?s)(: enable `|, from `| \\(bound as `|\\R at \\[).*");

    private final String name;
    private final byte[] bytes;
    private final JsonNode tree;
    private @Nullable JsonSpan spans;

    private JsonDocument(String name, byte[] bytes, JsonNode tree) {
        this.name = name;
        this.bytes = bytes;
        this.tree = tree;
    }

    /** @throws BadInput when the bytes are not a JSON object */
    static JsonDocument parse(String name, byte[] bytes) {
        JsonLimits.check(name, bytes);
        try {
            JsonNode tree = JsonTrees.read(bytes);
            if (!tree.isObject()) {
                String found = tree.isMissingNode() ? "the file is empty" : "found " + Names.of(tree.getNodeType());
                throw BadInput.of("Expected an object in { }, but " + found + ".")
                        .at(name + ":1");
            }
            return new JsonDocument(name, bytes, tree);
        } catch (JsonProcessingException broken) {
            throw refusal(name, broken);
        } catch (IOException undecodable) {
            throw BadInput.of("This is not JSON text. Save it as UTF-8.").at(name);
        }
    }

    String name() {
        return name;
    }

    JsonNode tree() {
        return tree;
    }

    /** The file and line of the value that these steps lead to, or of the last one on the way that is written down. */
    String placeOf(List<String> steps) {
        return name + ":" + spans().lineOf(steps);
    }

    /** The file with another tree in it. Only what differs is written anew. */
    byte[] rewritten(JsonNode edited) {
        if (JsonTrees.same(tree, edited)) {
            return bytes;
        }
        return spans().hasByteOffsets()
                ? new JsonSplice(bytes).rewrite(spans(), tree, edited)
                : JsonLayout.file(edited);
    }

    /** Only a problem or a save needs the positions, so a clean read never pays for them. */
    private synchronized JsonSpan spans() {
        if (spans == null) {
            spans = JsonSpan.of(bytes);
        }
        return spans;
    }

    private static BadInput refusal(String name, JsonProcessingException broken) {
        String said =
                ADVICE_FOR_PROGRAMMERS.matcher(broken.getOriginalMessage()).replaceAll("");
        String message = said.startsWith("Invalid UTF-8")
                ? "This is not UTF-8 text. Save the file as UTF-8."
                : "This is not valid JSON. " + SOURCE_NOTE.matcher(said).replaceAll("$1") + ".";
        JsonLocation where = broken.getLocation();
        return BadInput.of(message)
                .at(where == null ? name : name + ":" + where.getLineNr() + ":" + where.getColumnNr());
    }
}
