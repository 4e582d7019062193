package org.tiltyard.io.sheets.grid;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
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
            Map<Integer, NumberFormat> formats = new HashMap<>();
            Iterator<Row> rows = stream.iterator();
            while (orDamaged(place(), rows::hasNext)) {
                reader.accept(orDamaged(place(), () -> lineOf(rows.next(), formats)));
            }
        }
    }

    /** @param formats those met so far, by their ids */
    private static Line lineOf(Row row, Map<Integer, NumberFormat> formats) {
        return new Line(
                row.getRowNum(),
                row.stream()
                        .map(cell -> cell == null ? Cell.EMPTY : cellOf(cell, formats))
                        .toList());
    }

    private static Cell cellOf(org.dhatim.fastexcel.reader.Cell cell, Map<Integer, NumberFormat> formats) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            return numberOf(
                    number.doubleValue(),
                    formats.computeIfAbsent(
                            requireNonNullElse(cell.getDataFormatId(), 0),
                            id -> NumberFormat.of(id, requireNonNullElse(cell.getDataFormatString(), ""))));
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

    private static Cell numberOf(double number, NumberFormat format) {
        if (format.isDate()) {
            return new Cell(
                    Cell.Kind.FAULT,
                    "The spreadsheet has made this cell a date or a time. Format it as a number or as text, and type it again.");
        }
        if (format.leastDigits() > 0 && number >= 0 && number == Math.rint(number)) {
            return new Cell(Cell.Kind.NUMBER, StringUtils.leftPad(Numbers.plain(number), format.leastDigits(), '0'));
        }
        return new Cell(
                Cell.Kind.NUMBER,
                format.isPercent() && Double.isFinite(number)
                        ? BigDecimal.valueOf(number).movePointRight(2).toPlainString() + "%"
                        : Numbers.plain(number));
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
