package org.tiltyard.io.sources.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.schema.text.JsonTrees;

/** Reads a game's JSON. That may repeat a key, or spell keys and texts as a script would. */
final class JsonReader {
    private static final JsonFactory DIALECT = JsonTrees.DIALECT
            .rebuild()
            .disable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .build();

    private final String file;
    private final String text;
    private final JsonParser parser;
    private int values;

    private JsonReader(String file, String text, JsonParser parser) {
        this.file = file;
        this.text = text;
        this.parser = parser;
    }

    /** @throws BadInput when the text is not JSON */
    static Tree read(String file, String text) {
        try (JsonParser parser = DIALECT.createParser(text.toCharArray())) {
            JsonReader reader = new JsonReader(file, text, parser);
            List<Node> documents = new ArrayList<>();
            while (parser.nextToken() != null) {
                documents.add(reader.value());
            }
            // Several values in a row, as in JSON Lines, count as a list.
            return new Tree(
                    List.of(documents.size() == 1 ? documents.get(0) : new Node.Items(documents, 0, text.length())));
        } catch (JsonProcessingException broken) {
            ConflictMarkers.refuse(file, text);
            throw JsonDocument.refusal(file, broken);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private Node value() throws IOException {
        Tree.checkSize(file, ++values, 0);
        int start = tokenStart();
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value());
            }
            return new Node.Items(items, start, tokenStart() + 1);
        }
        if (token == JsonToken.START_OBJECT) {
            List<Node.Member> members = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                int keyStart = tokenStart();
                parser.nextToken();
                members.add(new Node.Member(key, keyStart, value()));
            }
            return new Node.Members(members, List.of(), Node.Layout.BRACES, start, tokenStart() + 1);
        }
        String content = parser.getText();
        int end = (int) parser.currentLocation().getCharOffset();
        if (token == JsonToken.VALUE_NULL || content.isBlank()) {
            return new Node.Scalar(Datum.Kind.EMPTY, "", start, end);
        }
        return token.isNumeric()
                ? new Node.Scalar(Datum.Kind.NUMBER, text.substring(start, end).strip(), start, end)
                : new Node.Scalar(Datum.Kind.TEXT, content, start, end);
    }

    private int tokenStart() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }
}
