package org.tiltyard.io.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.Disk;
import org.tiltyard.io.Sheet;
import org.tiltyard.io.Xlsx;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.BadInput;
import org.tiltyard.testing.Packs;

final class WorkbookImportTest {
    private static final String FIRST_SHEET = "xl/worksheets/sheet1.xml";

    @TempDir
    Path folder;

    @Test
    void anExportHasRealNumbersAFrozenHeaderAndNoFormulas() throws IOException {
        Pack pack = Packs.SHIPPED.edited(Packs.changes("stances.high.title='=1+1'"));
        Path file =
                Files.write(folder.resolve("out.xlsx"), Xlsx.write(List.of(Sheet.of(pack, Tables.named("stances")))));
        try (ZipFile parts = new ZipFile(file.toFile())) {
            assertThat(new String(
                            parts.getInputStream(parts.getEntry(FIRST_SHEET)).readAllBytes(), UTF_8))
                    .contains("state=\"frozen\"", "t=\"n\"><v>1.3</v>")
                    .doesNotContain("<f>");
        }
    }

    @Test
    void aFormulaCountsAsItsStoredValueWithoutItsDust() throws IOException {
        Path file = withFormula("<f>86400*1.1</f><v>95040.000000000015</v>");
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=95040");
    }

    @Test
    void aFormulaThatWasNeverWorkedOutIsRefused() throws IOException {
        Path file = withFormula("<f>86400*1.1</f><v></v>");
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContainingAll("row 2, column B", "no stored value");
    }

    @Test
    void aStoredNumberIsNeverAmbiguousAndAPercentageIsItsRatio() throws IOException {
        Path file = workbook("stances", "high", sheet -> {
            sheet.value(1, 1, 1.125);
            sheet.value(0, 2, "time");
            sheet.value(1, 2, 1.5);
            sheet.style(1, 2).format("0%").set();
        });
        assertThat(Imports.changesIn(file)).containsExactly("stances.high.damage=1.125", "stances.high.time=1.5");
    }

    @Test
    void aNumberThatBecameADateIsRefused() throws IOException {
        Path file = workbook("moves", "heavy", sheet -> {
            sheet.value(1, 1, LocalDate.of(2024, 5, 1));
            sheet.style(1, 1).format("dd. mmm").set();
        });
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContainingAll("sheet Tabelle1, row 2, column B", "a date");
    }

    @Test
    void aSheetThatIsNoTableIsPassedOverWithANote() throws IOException {
        Path file = workbook(
                "any",
                "heavy",
                sheet -> sheet.getWorkbook().newWorksheet("Stances").value(0, 0, "id"));
        assertThat(Imports.of(file).notes()).singleElement().asString().contains("sheet Tabelle1", "passed over");
    }

    @Test
    void aWorkbookThatIsCutShortOrUnpacksPastTheLimitIsRefused() throws IOException {
        Path file = workbook("moves", "heavy", sheet -> {});
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 500));
        assertThatThrownBy(() -> Imports.of(file)).isInstanceOf(BadInput.class).hasMessageContaining("damaged");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            out.putNextEntry(new ZipEntry(FIRST_SHEET));
            out.write(new byte[Disk.MOST_BYTES + 1]);
        }
        assertThatThrownBy(() -> Imports.of(file))
                .hasMessageContaining("Unpacked, the workbook is larger than the limit of 32 MB");
    }

    private Path workbook(String name, String id, Consumer<Worksheet> filling) throws IOException {
        Path file = folder.resolve(name + ".xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook workbook = new Workbook(out, "Test", null)) {
            Worksheet sheet = workbook.newWorksheet("Tabelle1");
            sheet.value(0, 0, "id");
            sheet.value(0, 1, "damage");
            sheet.value(1, 0, id);
            filling.accept(sheet);
        }
        return file;
    }

    /** The writer cannot store a formula's value, so the cell is put into the sheet's XML. */
    private Path withFormula(String cell) throws IOException {
        Path file = workbook("moves", "heavy", sheet -> sheet.value(1, 1, 777));
        try (FileSystem parts = FileSystems.newFileSystem(file)) {
            Path sheet = parts.getPath(FIRST_SHEET);
            Files.writeString(sheet, Files.readString(sheet).replace("<v>777</v>", cell));
        }
        return file;
    }
}
