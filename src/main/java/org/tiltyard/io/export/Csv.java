package org.tiltyard.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.schema.shape.TypedText;

/** Sheets as comma-separated text that any spreadsheet opens safely. */
public final class Csv {

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Csv() {}

    public static byte[] write(Sheet sheet) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(sheet.columns().stream().map(Cell::guarded).toList());
        sheet.rows().forEach(row -> lines.add(row.stream().map(Csv::cell).toList()));
        String text = text(lines, ',');
        // Excel needs the mark to take the file as UTF-8. Plain ASCII does without, which suits scripts.
        boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(text);
        return (ascii ? text : BYTE_ORDER_MARK + text).getBytes(UTF_8);
    }

    /** Lines of cells, with quotes round only those that need them. */
    public static String text(List<List<String>> lines, char separator) {
        try {
            return CsvMapper.builder()
                    .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                    .build()
                    .writer(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .writeValueAsString(lines);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** A value as the text of a cell, which a spreadsheet will not run as a formula. */
    public static String cell(JsonNode value) {
        if (value.isNull()) {
            return "";
        }
        return value.isTextual() ? Cell.guarded(value.textValue()) : TypedText.show(value);
    }
}
