package org.tiltyard.io.sheets.grid;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.shape.Line;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/** Text whose cells are parted by commas, semicolons, tabs or bars. */
public record CsvGrid(String place, String text, char separator) implements Grid {
    private static final Pattern DECLARED_SEPARATOR = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])");

    public static CsvGrid of(String name, String text) {
        return of(name, text, "id");
    }

    /** @param key the heading of the column that names the rows */
    public static CsvGrid of(String name, String text, String key) {
        ConflictMarkers.refuse(name, text);
        return new CsvGrid(name, text, separatorOf(text, key));
    }

    @Override
    public boolean isCommaSeparated() {
        return separator == ',';
    }

    @Override
    public void forEachLine(Consumer<Line> reader) {
        int number = 1;
        try (CsvParser parser = CsvFactory.builder()
                .enable(CsvParser.Feature.TRIM_SPACES)
                .build()
                .createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() != null) {
                reader.accept(new Line(number, cellsOf(parser, number)));
                number++;
            }
        } catch (IOException broken) {
            String cause = broken instanceof StreamConstraintsException
                    ? "A cell is far too long."
                    : "A quote is left open, or has text after it. Inside quotes, write a quote twice.";
            throw BadInput.of(cause).at(place(number));
        }
    }

    private List<Cell> cellsOf(CsvParser parser, int number) throws IOException {
        List<Cell> cells = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            if (cells.size() == MOST_COLUMNS) {
                throw BadInput.of("The row has more than the limit of " + Numbers.count(MOST_COLUMNS) + " columns.")
                        .at(place(number));
            }
            cells.add(Cell.typed(Cell.unguarded(parser.getText())));
        }
        return cells;
    }

    /** Only the header is sure to hold no decimal commas, so the mark beside its key is the separator. */
    private static char separatorOf(String text, String key) {
        Matcher declared = DECLARED_SEPARATOR.matcher(text);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        String words = Stream.of(key.split("[ _]", -1)).map(Pattern::quote).collect(joining("[ _\\u00A0]?"));
        Matcher heading = Pattern.compile("(?imu)(^|[,;\\t|])[ \\u00A0\"]*+" + words + "[ \\u00A0\"]*+([,;\\t|]|$)")
                .matcher(text);
        while (heading.find()) {
            String marks = heading.group(2) + heading.group(1);
            if (!marks.isEmpty()) {
                return marks.charAt(0);
            }
        }
        return ',';
    }
}
