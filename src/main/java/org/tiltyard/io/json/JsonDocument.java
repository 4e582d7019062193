package org.tiltyard.io.json;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Names;

/** One JSON file: its tree, the line of each value, and its bytes with edits spliced in. */
public final class JsonDocument {
    private static final Pattern SOURCE_NOTE = Pattern.compile("\\[Source: [^;]*; (line: \\d+)[^]]*]");

    private static final int UNICODE_ESCAPE = 6;
    private static final Pattern ADVICE_FOR_PROGRAMMERS =
            Pattern.compile("(?s)(: enable `| \\(bound as `|\\R at \\[).*");
    private static final Pattern SOURCE_OF_A_LIMIT = Pattern.compile(", from `[^`]*`");

    private final String name;
    private final byte[] bytes;
    private final EncodedText stored;
    private final JsonNode tree;
    private @Nullable JsonSpan spans;

    private JsonDocument(String name, byte[] bytes, EncodedText stored, JsonNode tree) {
        this.name = name;
        this.bytes = bytes;
        this.stored = stored;
        this.tree = tree;
    }

    /** @throws BadInput when the bytes are not a JSON object */
    public static JsonDocument parse(String name, byte[] bytes) {
        JsonDocument document = parseAny(name, bytes, decode(name, bytes, "Save the file as UTF-8."));
        if (!document.tree.isObject()) {
            throw document.unexpected("an object in { }");
        }
        return document;
    }

    /** @throws BadInput when the text is not JSON */
    static JsonDocument parseAny(String name, byte[] bytes, EncodedText stored) {
        JsonLimits.check(name, stored.text());
        try {
            return new JsonDocument(name, bytes, stored, JsonTrees.read(stored.text()));
        } catch (JsonProcessingException broken) {
            ConflictMarkers.refuse(name, stored.text());
            throw refusal(name, broken);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Jackson tells UTF-16 and UTF-32 by their zero bytes, so a file in them needs no byte order mark. */
    public static EncodedText decode(String name, byte[] bytes, String advice) {
        try {
            IOContext context = new IOContext(
                    StreamReadConstraints.defaults(),
                    StreamWriteConstraints.defaults(),
                    ErrorReportConfiguration.defaults(),
                    new BufferRecycler(),
                    ContentReference.unknown(),
                    false);
            JsonEncoding encoding = new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length).detectEncoding();
            return EncodedText.decode(name, bytes, Charset.forName(encoding.getJavaName()), advice);
        } catch (IOException undecodable) {
            throw BadInput.of("This is not JSON text. " + advice).at(name);
        }
    }

    BadInput unexpected(String expected) {
        String found = tree.isMissingNode() ? "the file is empty" : "found " + Names.of(tree.getNodeType());
        return BadInput.of("Expected " + expected + ", but " + found + ".").at(name + ":1");
    }

    public String name() {
        return name;
    }

    public JsonNode tree() {
        return tree;
    }

    /** The file and line of the value that these steps lead to, or of the last one on the way that is written down. */
    public String placeOf(List<String> steps) {
        return name + ":" + spans().nearest(steps).line();
    }

    /** The file, line and column of one character of a text, counted from 1. Nothing where no such text is written. */
    public Optional<String> placeOf(List<String> steps, int character) {
        String text = stored.text();
        JsonSpan span = spans().nearest(steps);
        if (text.charAt(span.start()) != '"') {
            return Optional.empty();
        }
        int offset = span.start() + 1;
        for (int passed = 1; passed < character && offset < span.end() - 1; passed++) {
            offset += text.startsWith("\\u", offset)
                    ? UNICODE_ESCAPE
                    : text.startsWith("\\", offset) ? 2 : Character.charCount(text.codePointAt(offset));
        }
        long line = span.line()
                + text.substring(span.keyStart(), offset)
                        .chars()
                        .filter(each -> each == '\n')
                        .count();
        return Optional.of(
                name + ":" + line + ":" + (text.codePointCount(text.lastIndexOf('\n', offset) + 1, offset) + 1));
    }

    /** The file with another tree in it. Only what differs is written anew. */
    public byte[] rewritten(JsonNode edited) {
        if (JsonTrees.same(tree, edited)) {
            return bytes;
        }
        return stored.encode(new JsonSplice(stored.text()).rewrite(spans(), tree, edited));
    }

    /** Only a problem or a save needs the positions, so a clean read never pays for them. */
    private synchronized JsonSpan spans() {
        if (spans == null) {
            spans = JsonSpan.of(stored.text());
        }
        return spans;
    }

    /** A parser's complaint, in a designer's words and with its place. */
    public static BadInput refusal(String name, JsonProcessingException broken) {
        String said = ADVICE_FOR_PROGRAMMERS
                .matcher(SOURCE_OF_A_LIMIT.matcher(broken.getOriginalMessage()).replaceAll(""))
                .replaceAll("");
        String message = "This is not valid JSON. " + SOURCE_NOTE.matcher(said).replaceAll("$1") + ".";
        JsonLocation where = broken.getLocation();
        return BadInput.of(message)
                .at(where == null ? name : name + ":" + where.getLineNr() + ":" + where.getColumnNr());
    }
}
