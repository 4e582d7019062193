package org.tiltyard.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;

/** Keeps {@code docs/reference/fields.md} in step with the declarations. Run it with {@code -Dregenerate} to rewrite the page. */
final class FieldReferenceTest {
    private static final Path PAGE = Path.of("docs/reference/fields.md");

    @Test
    void theReferenceMatchesTheSchema() throws IOException {
        String page =
                "# Field reference\n\nGenerated from the schema by `mvn test -Dquick -Dtest=FieldReferenceTest -Dregenerate`. `N` is a place in a list, from 1.\n"
                        + Tables.ALL.stream().map(FieldReferenceTest::section).collect(joining());
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, page);
        }
        assertThat(PAGE).content(UTF_8).isEqualTo(page);
    }

    private static String section(Table<?> table) {
        String lines = linesOf(table.shape(), "").collect(joining());
        return "\n## " + table.name() + "\n\n" + table.help() + "\n"
                + (lines.isEmpty() ? "" : "\n| Field | Takes | Default | Meaning |\n|---|---|---|---|\n" + lines);
    }

    private static Stream<String> linesOf(Shape shape, String prefix) {
        if (shape instanceof Shape.Series series) {
            return linesOf(series.element(), prefix + "N.");
        }
        if (shape instanceof Shape.OneOf oneOf) {
            return oneOf.types().entrySet().stream()
                    .flatMap(type -> Stream.concat(
                            Stream.of("| **`" + prefix + "type`: `" + type.getKey() + "`** | | | |\n"),
                            linesOf(type.getValue(), prefix)));
        }
        return shape instanceof Shape.Group group
                ? group.slots().stream()
                        .flatMap(slot -> Stream.concat(
                                Stream.of(lineOf(slot, prefix)), linesOf(slot.shape(), prefix + slot.name() + ".")))
                : Stream.empty();
    }

    private static String lineOf(Slot slot, String prefix) {
        String shown =
                slot.initial().isContainerNode() && slot.initial().isEmpty() ? "" : TypedText.show(slot.initial());
        String initial =
                slot.required() ? "required" : slot.optional() ? "none" : shown.isEmpty() ? "" : "`" + shown + "`";
        return "| `" + prefix + slot.name() + "` | " + takes(slot.shape()) + " | " + initial + " | "
                + slot.help().replace("|", "\\|") + " |\n";
    }

    private static String takes(Shape shape) {
        if (shape instanceof Shape.Series series) {
            return "a list, each " + takes(series.element());
        }
        return shape instanceof Shape.Group ? "a group" : shape.expected().replace(" to 1000000000", "");
    }
}
