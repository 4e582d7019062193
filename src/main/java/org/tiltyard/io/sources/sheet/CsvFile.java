package org.tiltyard.io.sources.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.io.sheets.grid.CsvGrid;
import org.tiltyard.io.sheets.grid.Grid;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.io.sources.data.TextEdits;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.schema.problem.BadInput;

/** A game's CSV or TSV file. */
public final class CsvFile implements DataFile {
    private static final String SEPARATORS = ",;\t|";
    private static final Pattern WITH_A_POINT = Pattern.compile("[+-]?\\d+\\.\\d{1,2}");
    private static final Pattern WITH_A_COMMA = Pattern.compile("[+-]?\\d+,\\d{1,2}");

    /** Enough of a file to show its header. */
    private static final int HEAD_LENGTH = 20_000;

    private final EncodedText stored;
    private final NavigableMap<Integer, NavigableMap<Integer, String>> written = new TreeMap<>();
    private CsvGrid grid;
    private char decimalMark;

    public CsvFile(String name, EncodedText stored) {
        this.stored = stored;
        grid = CsvGrid.of(name, stored.text());
    }

    @Override
    public List<DataRow> rows(RowQuery query) {
        if (query.rows() != null && !query.rows().isEmpty()) {
            throw BadInput.of("A CSV file has one sheet, so its source takes no \"rows\".")
                    .at(grid.place());
        }
        grid = query.keys().isEmpty()
                ? withLikeliestSeparator()
                : CsvGrid.of(grid.place(), stored.text(), query.keys().get(0));
        return SheetRows.of(grid, query, this::write).orElseThrow(() -> SheetRows.noHeader(grid.place(), query));
    }

    @Override
    public List<String> rowPlaces() {
        return List.of();
    }

    @Override
    public boolean pointIsUsual() {
        return grid.isCommaSeparated();
    }

    /** Any cell may show it. Where none does, a semicolon between the cells is the sign of a decimal comma. */
    @Override
    public char decimalMark() {
        if (decimalMark == 0) {
            List<String> cells = SheetRows.linesOf(grid).stream()
                    .flatMap(line -> line.cells().stream())
                    .map(Cell::text)
                    .toList();
            long points = cells.stream().filter(WITH_A_POINT.asMatchPredicate()).count();
            long commas = cells.stream().filter(WITH_A_COMMA.asMatchPredicate()).count();
            boolean hasComma = points == commas ? grid.separator() == ';' : commas > points && !grid.isCommaSeparated();
            decimalMark = hasComma ? ',' : '.';
        }
        return decimalMark;
    }

    @Override
    public byte[] bytes() {
        TextEdits edits = new TextEdits(stored);
        new CsvSplice(stored.text(), grid.separator()).write(written, edits);
        return edits.bytes();
    }

    private void write(int row, int column, Cell old, Literal value) {
        // A text that starts as a formula does stays a text, unless the game already reads such a text there.
        boolean isGuarded = value.isText() && Cell.guarded(old.text()).equals(old.text());
        written.computeIfAbsent(row, none -> new TreeMap<>())
                .put(column, isGuarded ? Cell.guarded(value.text()) : value.text());
    }

    /** With no key to go by, it is the one that gives the header the most headings. */
    private CsvGrid withLikeliestSeparator() {
        String head = StringUtils.left(stored.text(), HEAD_LENGTH).replace("\"", "");
        char best = SEPARATORS
                .chars()
                .mapToObj(mark -> (char) mark)
                .max(Comparator.comparingLong((Character mark) -> headingsWith(head, mark))
                        .thenComparingInt(mark -> StringUtils.countMatches(head, mark)))
                .orElseThrow();
        return new CsvGrid(grid.place(), stored.text(), best);
    }

    /** A line of prose may have many commas, so the next line must have as many cells. */
    private long headingsWith(String head, char separator) {
        List<Grid.Line> lines = SheetRows.linesOf(new CsvGrid(grid.place(), head, separator));
        return IntStream.range(0, Math.max(1, lines.size() - 1))
                .filter(index -> index < lines.size())
                .mapToLong(index -> Math.min(
                        HeaderSearch.headingsIn(lines.get(index)),
                        lines.get(Math.min(index + 1, lines.size() - 1)).cells().size()))
                .max()
                .orElse(0);
    }
}
