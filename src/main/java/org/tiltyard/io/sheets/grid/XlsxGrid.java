package org.tiltyard.io.sheets.grid;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.tiltyard.schema.problem.BadInput;

/** One sheet of a workbook. */
public final class XlsxGrid implements Grid {
    private final String file;
    private final Workbook workbook;
    private final Workbook.Tab tab;

    private XlsxGrid(String file, Workbook workbook, Workbook.Tab tab) {
        this.file = file;
        this.workbook = workbook;
        this.tab = tab;
    }

    /** @throws BadInput when the bytes are no workbook, or unpack to more than the limit */
    public static List<XlsxGrid> allIn(String file, byte[] bytes) {
        Workbook workbook = orDamaged(file, () -> new Workbook(bytes));
        return workbook.tabs().stream()
                .map(tab -> new XlsxGrid(file, workbook, tab))
                .toList();
    }

    public String name() {
        return tab.name();
    }

    /** The sheet's name in the workbook's ZIP archive. */
    public String partName() {
        return tab.part().getName();
    }

    /** This reads through the sheet. */
    public boolean hasFormulas() {
        return orDamaged(place(), () -> {
            PartReader xml = workbook.read(tab);
            return xml.nextWithin(PartReader.ROOT, "sheetData") && xml.nextWithin(xml.depth(), "f");
        });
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
        String place = place();
        SheetReader sheet = orDamaged(place, () -> new SheetReader(workbook, workbook.read(tab)));
        for (Optional<Line> line = orDamaged(place, sheet::nextLine);
                line.isPresent();
                line = orDamaged(place, sheet::nextLine)) {
            reader.accept(line.get());
        }
    }

    /** A damaged file is met with exceptions of many kinds, most of them unchecked. */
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
