package org.tiltyard.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.testing.Packs;

final class JsonDocumentTest {
    private static final String BY_HAND =
            "\uFEFF// Ours.\r\n{\t\"é\" :1.50, /* a, b */ \"b\":{\"x\":1e2,\"y\":[1,2 , 3]},\r\n\t\"c\": \"z\", // last\r\n}\r\n";

    private static final String COMMENTED = """
            { // top
              /* a block

                 // "in": it */
              "é": 1, "x": [ // none
              ], // both
              // "old": 2,
              "b": { /* first */ "x": { /* todo */ },
                // HEADING

                "y": ["p" /* p */, // q
                  // "r": 1
                  "t", 7 /* end */] },
              "c": "z" // last
              // foot
            }""";

    private static String rewritten(String text, Consumer<ObjectNode> edit) {
        JsonDocument document = JsonDocument.parse("t.json", text.getBytes(UTF_8));
        ObjectNode tree = document.tree().deepCopy();
        edit.accept(tree);
        return new String(document.rewritten(tree), UTF_8);
    }

    @Test
    void aRenamedKeyKeepsItsPlaceAndAnotherValueGetsNoneOfItsComments() {
        String text = "{\n  // Ask first.\n  \"b\": 2,\n  \"c\": 3\n}";
        assertThat(rewritten(text, tree -> tree.removeAll().put("x", 2).put("c", 3)))
                .isEqualTo(text.replace("\"b\"", "\"x\""));
        assertThat(rewritten(text, tree -> tree.removeAll().put("x", 7).put("c", 3)))
                .isEqualTo("{\n  \"x\": 7,\n  \"c\": 3\n}");
    }

    @Test
    void elementsThatAreEditedInPlaceKeepTheirCommentsThoughOneComesToResembleTheOther() {
        String text = "{\"t\": [\n  {\"x\": 1, \"y\": 2}, // one\n  {\"x\": 3, \"y\": 4} // two\n]}";
        assertThat(rewritten(text, tree -> {
                    tree.withObject("/t/0").put("x", 5).put("y", 4);
                    tree.withObject("/t/1").put("x", 6).put("y", 7);
                }))
                .isEqualTo("{\"t\": [\n  {\"x\": 5, \"y\": 4}, // one\n  {\"x\": 6, \"y\": 7} // two\n]}");
    }

    @Test
    void aCommentFollowsAnElementThatMovedAndChanged() {
        String rules = "{\"t\": [\n  {\"a\": 1, \"b\": 1}, // one\n  {\"a\": 2, \"b\": 2} // two\n]}";
        assertThat(rewritten(
                        rules,
                        tree -> tree.putArray("t").addObject().put("a", 2).put("b", 9)))
                .isEqualTo("{\"t\": [\n  {\"a\": 2, \"b\": 9} // two\n]}");
    }

    @Test
    void theCommentsOfAnEmptyObjectStayWhenItIsFilled() {
        assertThat(rewritten("{\n  // Ask first.\n}", tree -> tree.put("z", 5)))
                .isEqualTo("{\n  // Ask first.\n  \"z\": 5\n}");
    }

    @Test
    void aCommentFollowsItsElementButANumbersStaysInPlace() {
        String tags = "{\"t\": [\n  \"a\", // A\n  \"b\" // B\n]}";
        assertThat(rewritten(tags, tree -> tree.putArray("t").add("n").add("b").add("a")))
                .isEqualTo("{\"t\": [\n  \"n\",\n  \"b\", // B\n  \"a\" // A\n]}");
        String levels = "{\"t\": [\n  1, // low\n  2 // high\n]}";
        assertThat(rewritten(levels, tree -> tree.putArray("t").add(2).add(3)))
                .isEqualTo("{\"t\": [\n  2, // low\n  3 // high\n]}");
    }

    @Test
    void aRemovedEntryTakesOnlyItsOwnComments() {
        String text = """
                {
                  // INFANTRY

                  // About a.
                  "a": 1,
                  // "old": 9,
                  "b": 2,
                  "c": 3, "d": 4 // two
                }""";
        assertThat(rewritten(text, tree -> tree.remove(List.of("a", "b", "d")))).isEqualTo("""
                {
                  // INFANTRY

                  // "old": 9,
                  "c": 3 // two
                }""");
    }

    @Test
    void aCommentBeforeTheClosingBraceStaysWithItsValue() {
        String text = "{ \"a\": 1, \"health\": 50 /* hp */ }";
        assertThat(rewritten(text, tree -> tree.put("range", 2)))
                .isEqualTo("{ \"a\": 1, \"health\": 50 /* hp */, \"range\": 2 }");
        assertThat(rewritten(text, tree -> tree.remove("health"))).isEqualTo("{ \"a\": 1 }");
    }

    @Test
    void aCommentStaysWithTheValueOnItsLine() {
        String text = "{ // top\n  \"a\": 1, // one\n  // above\n  \"b\": 2 // two\n}";
        assertThat(rewritten(text, tree -> tree.remove("b"))).isEqualTo("{ // top\n  \"a\": 1 // one\n}");
        assertThat(rewritten(text, tree -> tree.remove("a"))).isEqualTo("{ // top\n  // above\n  \"b\": 2 // two\n}");
        assertThat(rewritten(text, tree -> tree.put("c", 3)))
                .isEqualTo(text.replace("2 // two", "2, // two\n  \"c\": 3"));
        assertThat(rewritten("{\"a\": 1, // one\n \"b\": 2}", tree -> tree.remove("b")))
                .isEqualTo("{\"a\": 1 // one\n}");
    }

    @Test
    void changesAreWrittenInTheOrderInWhichTheyApply() {
        assertThat(rewritten(
                                "{\"t.a.h\": 5}",
                                tree -> tree.removeAll().put("t.*.h", 2).put("t.a.h", 5))
                        .replace(" ", ""))
                .isEqualTo("{\"t.*.h\":2,\"t.a.h\":5}");
    }

    @Test
    void onlyTheChangedValueDiffers() {
        assertThat(rewritten(BY_HAND, tree -> {})).isEqualTo(BY_HAND);
        assertThat(rewritten(BY_HAND, tree -> tree.put("é", 2))).isEqualTo(BY_HAND.replace("1.50", "2"));
        assertThat(rewritten(BY_HAND, tree -> tree.put("c", "\"q\"")))
                .isEqualTo(BY_HAND.replace("\"z\"", "\"\\\"q\\\"\""));
        assertThat(rewritten(BY_HAND, tree -> tree.withArray("/b/y").remove(1)))
                .isEqualTo(BY_HAND.replace("1,2 ,", "1,"));
    }

    @Test
    void aNewFieldIsLaidOutLikeItsNeighbours() {
        assertThat(rewritten(BY_HAND, tree -> tree.put("d", 4)))
                .isEqualTo(BY_HAND.replace("// last", "// last\r\n\t\"d\": 4,"));
    }

    @Test
    void aCommentEndsAtACarriageReturn() {
        String text = "{\"a\": 1 // one\r, \"b\": 2}";
        assertThat(rewritten(text, tree -> tree.put("b", 3))).isEqualTo(text.replace('2', '3'));
    }

    @Property(seed = "1", tries = 200)
    void anyEditsReadBackAsTheyWereMade(@ForAll long seed, @ForAll boolean commented) throws IOException {
        SplittableRandom dice = new SplittableRandom(seed);
        List<JsonNode> wanted = new ArrayList<>();
        String text = rewritten(commented ? COMMENTED : BY_HAND, tree -> {
            for (int edit = 0; edit < 4; edit++) {
                meddle(tree, dice);
            }
            wanted.add(tree);
        });
        assertThat(JsonTrees.same(JsonTrees.read(text.getBytes(UTF_8)), wanted.get(0)))
                .as(text)
                .isTrue();
    }

    private static void meddle(JsonNode node, SplittableRandom dice) {
        List<JsonNode> inner =
                node.valueStream().filter(JsonNode::isContainerNode).toList();
        JsonNode value =
                Packs.json(List.of("7", "'t'", "[]", "{'k': [1, {'m': 2}]}").get(dice.nextInt(4)));
        if (!inner.isEmpty() && dice.nextBoolean()) {
            meddle(inner.get(dice.nextInt(inner.size())), dice);
        } else if (node instanceof ObjectNode object) {
            String key = List.of("é", "b", "c", "x", "y", "new").get(dice.nextInt(6));
            if (object.remove(key) == null || dice.nextBoolean()) {
                object.set(key, value);
            }
        } else if (node instanceof ArrayNode list) {
            int place = dice.nextInt(list.size() + 1);
            if (dice.nextBoolean() || list.remove(place) == null) {
                list.insert(place, value);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-32LE,true", "UTF-32BE,true"})
    void aSaveKeepsTheEncodingAndTheComments(Charset charset, boolean marked) {
        String text = (marked ? "\uFEFF" : "") + "{ // 😀\n\"é\": 1}";
        JsonDocument document = JsonDocument.parse("t.json", text.getBytes(charset));
        assertThat(document.placeOf(List.of("é"))).isEqualTo("t.json:2");
        assertThat(document.rewritten(Packs.json("{'é': 2}")))
                .isEqualTo(text.replace('1', '2').getBytes(charset));
    }

    @Test
    void aMergeConflictIsNamedWithItsLine() {
        String text = "{\r\n<<<<<<< HEAD\r\n\"a\": 1\r\n=======\r\n\"a\": 2\r\n>>>>>>> other\r\n}";
        assertThatThrownBy(() -> JsonDocument.parse("t.json", text.getBytes(UTF_8)))
                .hasMessageStartingWith("t.json:2: error: This file has an unresolved merge conflict.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"a": 1 "b": 2}  | t.json:1:9: error: This is not valid JSON.
        {"a": 1, "a": 2} | Duplicate field 'a'
        {"a": [1}        | starting at line: 1
        [1]              | Expected an object in { }, but found array.
        {} {}            | Trailing token
        """)
    void brokenJsonIsRefusedWithItsPlace(String text, String message) {
        assertThatThrownBy(() -> JsonDocument.parse("t.json", text.getBytes(UTF_8)))
                .hasMessageContaining(message)
                .hasMessageNotContaining("`");
    }

    @Test
    void anotherEncodingAndDeepNestingAreNamed() {
        assertThatThrownBy(
                        () -> JsonDocument.parse("t.json", "{\"a\": \"Säbel\"}".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("Save the file as UTF-8");
        assertThatThrownBy(
                        () -> JsonDocument.parse("t.json", "[".repeat(100_000).getBytes(UTF_8)))
                .hasMessageContaining("more than the limit of 64 levels of nesting");
    }

    @Test
    void tooManyRowsAreRefusedBeforeTheirTreeIsBuilt() {
        byte[] rows = IntStream.rangeClosed(0, Pack.MOST_ROWS)
                .mapToObj(row -> "\"r" + row + "\": {}")
                .collect(joining(",", "{", "}"))
                .getBytes(UTF_8);
        assertThatThrownBy(() -> JsonDocument.parse("t.json", rows))
                .hasMessageContaining("more than the limit of 100,000 rows");
    }
}
