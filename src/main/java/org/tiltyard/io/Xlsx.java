package org.tiltyard.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.TypedText;
import org.tiltyard.schema.ValuePath;

/** Sheets as one workbook, with real numbers, and the header and the ids frozen in view. */
public final class Xlsx {
    /** Excel calls a workbook damaged when a cell holds more. */
    private static final int LONGEST_CELL = 32_767;

    private static final int NARROWEST_COLUMN = 8;
    private static final int WIDEST_COLUMN = 48;
    private static final int PADDING = 3;

    /** Keeps a text from turning into a formula or a date when somebody edits its cell. */
    private static final String TEXT_FORMAT = "@";

    /** A workbook spells a character that XML cannot hold as {@code _x000D_}, and so must escape that spelling too. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x{FFFE}\\x{FFFF}\\p{Cs}]|_(?=x\\p{XDigit}{4})");

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private Xlsx() {}

    /** @throws BadInput when a value is too long for a cell */
    public static byte[] write(List<Sheet> sheets) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Tiltyard", null)) {
            sheets.forEach(sheet -> fill(workbook.newWorksheet(sheet.name()), sheet));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** The text that a workbook's spelling stands for. */
    public static String unescaped(String stored) {
        return ESCAPE.matcher(stored)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private static void fill(Worksheet page, Sheet sheet) {
        page.freezePane(1, 1);
        for (int column = 0; column < sheet.columns().size(); column++) {
            String heading = sheet.columns().get(column);
            page.value(0, column, heading);
            page.style(0, column).bold().set();
            int width = Math.max(NARROWEST_COLUMN, heading.length());
            for (int row = 0; row < sheet.rows().size(); row++) {
                JsonNode value = sheet.rows().get(row).get(column);
                int length = TypedText.show(value).length();
                if (length > LONGEST_CELL) {
                    throw tooLong(sheet, row, heading);
                }
                put(page, row + 1, column, value);
                width = Math.max(width, length);
            }
            page.width(column, Math.min(WIDEST_COLUMN, width + PADDING));
        }
    }

    private static void put(Worksheet page, int row, int column, JsonNode value) {
        if (value.isNumber()) {
            page.value(row, column, new BigDecimal(TypedText.show(value)));
        } else if (value.isBoolean()) {
            page.value(row, column, value.booleanValue());
        } else if (!value.isNull()) {
            page.value(row, column, escaped(TypedText.show(value)));
        }
        if (value.isTextual()) {
            page.style(row, column).format(TEXT_FORMAT).set();
        }
    }

    private static String escaped(String text) {
        return NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
    }

    private static BadInput tooLong(Sheet sheet, int row, String heading) {
        return BadInput.of(
                ValuePath.of(sheet.name(), sheet.rows().get(row).get(0).asText(), heading)
                        .toString(),
                "This is longer than the " + Numbers.count(LONGEST_CELL)
                        + " characters that a workbook's cell holds. Export the table as CSV or JSON.");
    }
}
