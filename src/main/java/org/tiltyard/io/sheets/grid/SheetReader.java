package org.tiltyard.io.sheets.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/** Streams the rows of a workbook's sheet. A formula counts as the value that was stored with it. */
final class SheetReader {
    /** A sheet's markup is streamed, but what its cells hold may all end up in memory. */
    private static final int MOST_CHARACTERS = 64_000_000;

    private static final Cell UNCALCULATED = new Cell(
            Cell.Kind.FAULT, "The formula has no stored value. Open the workbook in a spreadsheet, and save it.");

    private final Workbook workbook;
    private final PartReader xml;
    private final Map<Integer, Integer> lastUncalculatedRows = new HashMap<>();
    private int row;
    private long characters;

    SheetReader(Workbook workbook, PartReader xml) {
        this.workbook = workbook;
        this.xml = xml;
    }

    /** A row or a cell with no address follows the one before. A line ends with its last cell that is not empty. */
    Optional<Grid.Line> nextLine() throws XMLStreamException {
        if (!xml.nextWithin(PartReader.ROOT, "row")) {
            return Optional.empty();
        }
        row = xml.attribute("r", row + 1);
        List<Cell> cells = new ArrayList<>();
        int column = -1;
        for (int depth = xml.depth(); xml.nextWithin(depth, "c"); ) {
            String address = xml.attribute("r");
            column = address.isEmpty() ? column + 1 : Columns.indexIn(address);
            if (column < 0 || column >= Grid.MOST_COLUMNS) {
                throw new XMLStreamException("No sheet has a cell " + address);
            }
            put(readCell(column), column, cells);
        }
        return Optional.of(new Grid.Line(row, cells));
    }

    private void put(Cell cell, int column, List<Cell> cells) {
        if (cell.isEmpty()) {
            return;
        }
        while (cells.size() <= column) {
            count(1);
            cells.add(Cell.EMPTY);
        }
        cells.set(column, cell);
    }

    private void count(int more) {
        characters += more;
        if (characters > MOST_CHARACTERS) {
            throw BadInput.of(
                    "A sheet's cells hold more than the limit of " + Numbers.count(MOST_CHARACTERS) + " characters.");
        }
    }

    private Cell readCell(int column) throws XMLStreamException {
        String type = xml.attribute("t");
        int style = xml.attribute("s", 0);
        String value = "";
        FormulaRange range = null;
        boolean lacksValue = row <= lastUncalculatedRows.getOrDefault(column, 0);
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
            switch (xml.name()) {
                case "f" -> {
                    lacksValue = true;
                    range = FormulaRange.of(xml.attribute("t"), xml.attribute("ref"), row, column);
                }
                case "v" -> {
                    value = xml.text();
                    lacksValue &= isPlaceholder(value, type);
                }
                case "is" -> {
                    value = xml.richText();
                    lacksValue = false;
                }
                default -> {}
            }
        }
        count(value.length());
        if (lacksValue) {
            if (range != null) {
                noteUncalculated(column, range);
            }
            return UNCALCULATED;
        }
        return value.isEmpty() ? Cell.EMPTY : cellOf(value, type, style);
    }

    private void noteUncalculated(int firstColumn, FormulaRange range) {
        for (int column = firstColumn; column <= range.lastColumn(); column++) {
            count(1);
            lastUncalculatedRows.merge(column, range.lastRow(), Math::max);
        }
    }

    /** A script that writes a formula stores nothing with it, or a 0 that only stands in for its value. */
    private boolean isPlaceholder(String value, String type) {
        return value.isEmpty()
                ? workbook.awaitsCalculation() || !type.equals("str")
                : workbook.awaitsCalculation() && value.equals("0");
    }

    private Cell cellOf(String value, String type, int style) {
        return switch (type) {
            case "", "n" -> {
                // Java would take 2d for 2.
                double number =
                        StringUtils.containsAny(value, "dDfF") ? Double.NaN : NumberUtils.toDouble(value, Double.NaN);
                yield Double.isNaN(number)
                        ? errorOf(value)
                        : workbook.format(style).cellOf(number);
            }
            case "s" -> workbook.text(Integer.parseInt(value.strip()));
            case "b" ->
                switch (value.strip()) {
                    case "1", "true" -> Cell.typed("true");
                    case "0", "false" -> Cell.typed("false");
                    default -> errorOf(value);
                };
            case "str", "inlineStr", "d" -> Cell.typed(XlsxText.unescaped(value));
            default -> errorOf(value);
        };
    }

    private static Cell errorOf(String value) {
        return new Cell(Cell.Kind.FAULT, "The cell holds the error " + value + ".");
    }
}
