package org.tiltyard.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.tiltyard.io.sheets.grid.WorkbookParts;
import org.tiltyard.io.sheets.grid.XlsxText;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/** Sheets as one workbook, with real numbers, and the header and the ids frozen in view. */
public final class Xlsx {
    /** Excel calls a workbook damaged when a cell holds more. */
    private static final int LONGEST_CELL = 32_767;

    private static final int ROWS_IN_MEMORY = 1000;
    private static final String SHEETS = "xl/worksheets/";
    private static final String PROPERTIES = "docProps/core.xml";
    private static final Pattern CREATED = Pattern.compile("<dcterms:created.*?</dcterms:created>");
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private static final int NARROWEST_COLUMN = 8;
    private static final int WIDEST_COLUMN = 48;
    private static final int PADDING = 3;

    /** Keeps a text from turning into a formula or a date when somebody edits its cell. */
    private static final String TEXT_FORMAT = "@";

    private Xlsx() {}

    /**
     * The same sheets always give the same bytes.
     *
     * @throws BadInput when a value is too long for a cell, or the workbook too large to be imported again
     */
    public static byte[] write(List<Sheet> sheets) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Workbook workbook = new Workbook(bytes, "Tiltyard", null)) {
                workbook.setCompressionLevel(Deflater.BEST_SPEED);
                for (Sheet sheet : sheets) {
                    fill(workbook.newWorksheet(sheet.name()), sheet);
                }
            }
            return undated(bytes.toByteArray());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Rows are written out as they are filled in, so the columns' widths must come first. */
    private static void fill(Worksheet page, Sheet sheet) throws IOException {
        page.freezePane(1, 1);
        for (int column = 0; column < sheet.columns().size(); column++) {
            page.value(0, column, sheet.columns().get(column));
            page.style(0, column).bold().set();
            page.width(column, widthOf(sheet, column));
        }
        for (int row = 0; row < sheet.rows().size(); row++) {
            for (int column = 0; column < sheet.columns().size(); column++) {
                put(page, row + 1, column, sheet.rows().get(row).get(column));
            }
            if ((row + 1) % ROWS_IN_MEMORY == 0) {
                page.flush();
            }
        }
        page.finish();
    }

    private static int widthOf(Sheet sheet, int column) {
        String heading = sheet.columns().get(column);
        int width = Math.max(NARROWEST_COLUMN, heading.length());
        for (int row = 0; row < sheet.rows().size(); row++) {
            int length = TypedText.show(sheet.rows().get(row).get(column)).length();
            if (length > LONGEST_CELL) {
                throw tooLong(sheet, row, heading);
            }
            width = Math.max(width, length);
        }
        return Math.min(WIDEST_COLUMN, width + PADDING);
    }

    /** Copies a workbook without the time at which it was made, and checks its size on the way. */
    private static byte[] undated(byte[] workbook) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long sheetBytes = 0;
        long otherBytes = 0;
        try (ZipFile parts = ZipFile.builder()
                        .setSeekableByteChannel(new SeekableInMemoryByteChannel(workbook))
                        .get();
                ZipOutputStream copy = new ZipOutputStream(bytes)) {
            for (ZipArchiveEntry part : Collections.list(parts.getEntries())) {
                ZipEntry entry = new ZipEntry(part.getName());
                entry.setTimeLocal(FIXED_TIME);
                copy.putNextEntry(entry);
                try (InputStream in = parts.getInputStream(part)) {
                    if (part.getName().equals(PROPERTIES)) {
                        String properties = new String(in.readAllBytes(), UTF_8);
                        copy.write(CREATED.matcher(properties).replaceAll("").getBytes(UTF_8));
                    } else if (part.getName().startsWith(SHEETS)) {
                        sheetBytes += in.transferTo(copy);
                    } else {
                        otherBytes += in.transferTo(copy);
                    }
                }
            }
        }
        WorkbookParts.excess(sheetBytes, otherBytes).ifPresent(excess -> {
            throw BadInput.of(excess + " It could not be imported again. Export one table at a time, or as JSON.");
        });
        return bytes.toByteArray();
    }

    private static void put(Worksheet page, int row, int column, JsonNode value) {
        if (value.isNumber()) {
            page.value(row, column, new BigDecimal(TypedText.show(value)));
        } else if (value.isBoolean()) {
            page.value(row, column, value.booleanValue());
        } else if (!value.isNull()) {
            page.value(row, column, XlsxText.escaped(TypedText.show(value)));
        }
        if (value.isTextual()) {
            page.style(row, column).format(TEXT_FORMAT).set();
        }
    }

    private static BadInput tooLong(Sheet sheet, int row, String heading) {
        return BadInput.of(
                ValuePath.of(sheet.name(), sheet.rows().get(row).get(0).asText(), heading)
                        .toString(),
                "This is longer than the " + Numbers.count(LONGEST_CELL)
                        + " characters that a workbook's cell holds. Export the table as CSV or JSON.");
    }
}
