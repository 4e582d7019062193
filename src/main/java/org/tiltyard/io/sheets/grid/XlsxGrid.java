package org.tiltyard.io.sheets.grid;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.shape.Line;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/** One sheet of a workbook. A formula counts as the value that was stored with it. */
public record XlsxGrid(String file, Sheet sheet, boolean workbookHasFormulas) implements Grid {
    /** The parts of a number format that say nothing of the number: quoted text, escapes, padding and colours. */
    private static final Pattern DECORATION =
            Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?!(?i:h+|m+|s+)])[^]]*]|(?i:general|standard)");

    /** A lone s is left alone, as it may be a unit that nobody has put in quotes. */
    private static final Pattern DATE_PART = Pattern.compile("(?i)[dmyh]|ss|s\\.0|\\[s]");

    /** The built-in formats that show a date or a time. A file gives only their numbers. */
    private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    /** The format that shows 42 as 0042, which matters in an id or a name. */
    private static final Pattern LEADING_ZEROS = Pattern.compile("0{2,15}");

    private static final Pattern BUILT_IN_PERCENT = Pattern.compile("9|10");

    /** @throws BadInput when the bytes are no workbook, or unpack to more than the limit */
    public static List<XlsxGrid> allIn(String file, byte[] bytes) {
        WorkbookParts.Opened workbook = orDamaged(file, () -> WorkbookParts.open(file, bytes));
        return workbook.reader()
                .getSheets()
                .map(sheet -> new XlsxGrid(file, sheet, workbook.hasFormulas()))
                .toList();
    }

    public String name() {
        return sheet.getName();
    }

    @Override
    public String place() {
        return file + ", sheet " + name();
    }

    @Override
    public boolean isCommaSeparated() {
        return false;
    }

    @Override
    public void forEachLine(Consumer<Line> reader) {
        try (Stream<Row> stream = orDamaged(place(), sheet::openStream)) {
            Iterator<Row> rows = stream.iterator();
            while (orDamaged(place(), rows::hasNext)) {
                reader.accept(orDamaged(place(), () -> lineOf(rows.next())));
            }
        }
    }

    private static Line lineOf(Row row) {
        return new Line(
                row.getRowNum(),
                row.stream()
                        .map(cell -> cell == null ? Cell.EMPTY : cellOf(cell))
                        .toList());
    }

    private static Cell cellOf(org.dhatim.fastexcel.reader.Cell cell) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return numberOf(
                    number.doubleValue(),
                    String.valueOf(cell.getDataFormatId()),
                    requireNonNullElse(cell.getDataFormatString(), ""));
        }
        if (cell.getType() == CellType.ERROR) {
            return new Cell(Cell.Kind.FAULT, "The cell holds the error " + cell.getRawValue() + ".");
        }
        if (cell.getFormula() != null) {
            return new Cell(
                    Cell.Kind.FAULT,
                    "The formula has no stored value. Open the workbook in a spreadsheet, and save it.");
        }
        return value == null ? Cell.EMPTY : Cell.typed(XlsxText.unescaped(value.toString()));
    }

    private static Cell numberOf(double number, String formatId, String format) {
        String parts = DECORATION.matcher(format).replaceAll("");
        if (BUILT_IN_DATE.matcher(formatId).matches()
                || DATE_PART.matcher(parts).find()) {
            return new Cell(
                    Cell.Kind.FAULT,
                    "The spreadsheet has made this cell a date or a time. Format it as a number or as text, and type it again.");
        }
        if (LEADING_ZEROS.matcher(format).matches() && number >= 0 && number == Math.rint(number)) {
            return new Cell(Cell.Kind.NUMBER, StringUtils.leftPad(Numbers.plain(number), format.length(), '0'));
        }
        boolean percent =
                Double.isFinite(number) && (BUILT_IN_PERCENT.matcher(formatId).matches() || parts.contains("%"));
        return new Cell(
                Cell.Kind.NUMBER,
                percent ? BigDecimal.valueOf(number).movePointRight(2).toPlainString() + "%" : Numbers.plain(number));
    }

    /** The reader meets a damaged file with exceptions of many kinds, most of them unchecked. */
    private static <T> T orDamaged(String place, Callable<T> reading) {
        try {
            return reading.call();
        } catch (BadInput refusal) {
            throw refusal.at(place);
        } catch (Exception damaged) {
            throw BadInput.of(
                            "This is damaged, or is not an XLSX workbook. Open it in a spreadsheet, and save it as XLSX.")
                    .at(place);
        }
    }
}
