package org.tiltyard.io.sources.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.sheets.grid.XlsxGrid;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;

/** A game's XLSX workbook. */
public final class WorkbookFile implements DataFile {
    private static final String STALE_FORMULAS = "The workbook has formulas, which a save does not work out again. "
            + "After one, recalculate the workbook and save it: Ctrl+Alt+F9 in Excel, or Ctrl+Shift+F9 in LibreOffice.";

    private final String name;
    private final List<XlsxGrid> sheets;
    private final WorkbookSplice splice;

    /** @throws BadInput when the bytes are no workbook */
    public WorkbookFile(String name, byte[] bytes) {
        this.name = name;
        sheets = XlsxGrid.allIn(name, bytes);
        splice = new WorkbookSplice(name, bytes);
    }

    /** With no sheet named, it is the only one that has the key in its header. */
    @Override
    public List<DataRow> rows(RowQuery query) {
        String wanted = query.rows();
        List<XlsxGrid> named = sheets.stream()
                .filter(sheet -> wanted == null || sheet.name().equalsIgnoreCase(wanted))
                .toList();
        if (named.isEmpty()) {
            throw BadInput.of("There is no sheet \"" + wanted + "\". "
                            + Names.hint(
                                    String.valueOf(wanted),
                                    sheets.stream().map(XlsxGrid::name).toList()))
                    .at(name);
        }
        Optional<List<DataRow>> found = Optional.empty();
        List<String> holders = new ArrayList<>();
        for (XlsxGrid sheet : named) {
            Optional<List<DataRow>> rows = SheetRows.of(
                    sheet, query, (row, column, old, value) -> splice.write(sheet, row, column, old, value));
            if (rows.isPresent()) {
                found = rows;
                holders.add(sheet.name());
            }
        }
        if (holders.size() > 1) {
            throw BadInput.of("The rows could be in the sheet " + String.join(" or ", holders)
                            + ". Name one with \"rows\".")
                    .at(name);
        }
        return found.orElseThrow(
                () -> SheetRows.noHeader(named.size() == 1 ? named.get(0).place() : name, query));
    }

    @Override
    public List<String> rowPlaces() {
        return sheets.stream().map(XlsxGrid::name).toList();
    }

    @Override
    public Optional<String> caveat() {
        return sheets.stream().anyMatch(XlsxGrid::hasFormulas) ? Optional.of(STALE_FORMULAS) : Optional.empty();
    }

    @Override
    public boolean pointIsUsual() {
        return false;
    }

    @Override
    public byte[] bytes() {
        return splice.bytes();
    }
}
