package org.tiltyard.io.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.io.export.Xlsx;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.io.sheets.grid.Columns;
import org.tiltyard.io.sheets.grid.Grid;
import org.tiltyard.io.sheets.grid.XlsxGrid;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Packs;

final class WorkbookImportTest {
    private static final String FIRST_SHEET = "xl/worksheets/sheet1.xml";
    private static final String STYLES = "xl/styles.xml";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0, A", "25, Z", "26, AA", "701, ZZ", "702, AAA", "16383, XFD"})
    void aColumnIsNamedByItsLetters(int index, String name) {
        assertThat(Columns.nameOf(index)).isEqualTo(name);
        assertThat(Columns.indexIn("$" + name + "$12")).isEqualTo(index);
    }

    @Test
    void anEmptyCellWithAStyleFarToTheRightAddsNoColumn() throws IOException {
        Path file = withCell("<c r='B2'><v>5</v></c><c r='XFD2' s='0'/>");
        List<Integer> widths = new ArrayList<>();
        XlsxGrid.allIn("w", Files.readAllBytes(file))
                .get(0)
                .forEachLine(line -> widths.add(line.cells().size()));
        assertThat(widths).containsExactly(2, 2);
    }

    @Test
    void anExportHasRealNumbersAFrozenHeaderAndNoFormulas() throws IOException {
        Pack pack = Packs.SHIPPED.edited(Packs.changes("stances.high.title='=1+1'"));
        Path file = Files.write(
                folder.resolve("out.xlsx"), Xlsx.write(List.of(Sheet.of(pack, Tables.named("stances"), 1))));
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

    @ParameterizedTest
    @ValueSource(strings = {"<f>86400*1.1</f><v></v>", "<f>IF(A2=\"\",1,5)</f><v/>", "<f t='shared' si='0'/>"})
    void aFormulaThatWasNeverWorkedOutIsRefused(String formula) throws IOException {
        Path file = withFormula(formula);
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContainingAll("row 2, column B", "no stored value");
    }

    @Test
    void theZeroThatAScriptStoresWithAFormulaIsNoValue() throws IOException {
        String formula = "<f>40*2</f><v>0</v>";
        assertThat(Imports.changesIn(withFormula(formula))).containsExactly("moves.heavy.damage=0");
        assertThat(Imports.changesIn(byAScript(withFormula("<v>0</v>")))).containsExactly("moves.heavy.damage=0");
        Path file = byAScript(withFormula(formula));
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContainingAll("row 2, column B", "no stored value");
    }

    @Test
    void theZerosThatAScriptStoresUnderAnArrayFormulaAreNoValues() throws IOException {
        Path file = byAScript(
                withCell("<c r='B2'><f t='array' ref='B2:C2'>{1,2}</f><v>0</v></c><c><v>0</v></c><c><v>0</v></c>"));
        List<Grid.Line> lines = new ArrayList<>();
        XlsxGrid.allIn("w", Files.readAllBytes(file)).get(0).forEachLine(lines::add);
        assertThat(lines.get(1).cells())
                .extracting(Cell::kind)
                .containsExactly(Cell.Kind.TYPED, Cell.Kind.FAULT, Cell.Kind.FAULT, Cell.Kind.NUMBER);
    }

    @Test
    void aDropdownsListIsNoFormula() throws IOException {
        Path file = edited(
                withFormula("<v>5</v>"), FIRST_SHEET, "</worksheet>", "<extLst><f>Lists!A:A</f></extLst></worksheet>");
        assertThat(XlsxGrid.allIn("w", Files.readAllBytes(file)).get(0).hasFormulas())
                .isFalse();
    }

    @Test
    void aFormulaThatGivesAnEmptyTextIsAnEmptyCell() throws IOException {
        assertThat(Imports.changesIn(withCell("<c t='str'><f>TRIM(Z2)</f><v></v></c>")))
                .isEmpty();
    }

    @Test
    void aFormulaThatIsFilledAcrossMayNameAnySheet() throws IOException {
        Path file = withCell("<c r='B2'><f t='shared' si='0' ref='B2:C2'>'V20240115123'!A2</f><v>5</v></c>"
                + "<c r='C2' t='str'><f t='shared' si='0'/><v></v></c>");
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <c t='e'><v>#GETTING_DATA</v></c>         | holds the error #GETTING_DATA
        <c t='e'><f>A9.hp</f><v>#FIELD!</v></c>   | holds the error #FIELD!
        <c t='d'><v>2024-05-01</v></c>            | but found "2024-05-01"
        <c><v>2d</v></c>                          | holds the error 2d
        <c r='ZZZZZZ2'><v>5</v></c>               | damaged
        """)
    void aCellThatHoldsNoNumberIsRefusedWithItsCause(String cell, String cause) throws IOException {
        Path file = withCell(cell);
        assertThatThrownBy(() -> Imports.of(file)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }

    @Test
    void aTextIsItsRunsWithoutTheirLayoutOrPhoneticGuide() throws IOException {
        Path file = withCell("<c t='inlineStr'><is><r><t>1</t></r>\n<r><t>2</t></r><rPh><t>3</t></rPh></is></c>");
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=12");
    }

    @Test
    void aRowWithNoNumberFollowsTheOneBefore() throws IOException {
        Path file = edited(withFormula("<v>5</v>"), FIRST_SHEET, "<row r=\"2\"", "<row");
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=5");
    }

    @Test
    void aConditionalFormatIsNotTheCellsOwn() throws IOException {
        Path file = edited(
                withCell("<c s='1'><v>5</v></c>"),
                STYLES,
                "(?s)<numFmts.*</styleSheet>",
                "<numFmts><numFmt numFmtId='164' formatCode='0.0'/></numFmts>"
                        + "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs>"
                        + "<dxfs><dxf><numFmt numFmtId='164' formatCode='0%'/></dxf></dxfs></styleSheet>");
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=5");
    }

    @Test
    void aWorkbookNeedsNoStyles() throws IOException {
        Path file = withFormula("<v>5</v>");
        try (FileSystem parts = FileSystems.newFileSystem(file)) {
            Files.delete(parts.getPath(STYLES));
        }
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=5");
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

    @ParameterizedTest
    @ValueSource(strings = {"ss.00", "s.000", "[s]", "[ss]", "[h]", "[MM]"})
    void aTimeIsNotTakenForItsFractionOfADay(String format) throws IOException {
        Path file = formatted(format);
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContaining("a date or a time");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0 s", "0.0\\s", "[Magenta]0.0", "[Red]0;0"})
    void aUnitOrAColourMakesNoTime(String format) throws IOException {
        assertThat(Imports.changesIn(formatted(format))).containsExactly("moves.heavy.damage=0.5");
    }

    @ParameterizedTest
    @CsvSource({"Loot,gold", "#troops,health", "# old,health"})
    void aSheetThatIsNoTableIsPassedOverWithANote(String name, String heading) throws IOException {
        assertThat(Imports.of(besideStances(name, heading)).notes())
                .singleElement()
                .asString()
                .contains("sheet " + name, "passed over");
    }

    @ParameterizedTest
    @CsvSource({"troop,gold", "Truppen,attackCooldown", "troops (2),attackCooldown"})
    void aTableUnderAnotherNameStopsTheImport(String name, String heading) throws IOException {
        Path file = besideStances(name, heading);
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContainingAll("sheet " + name, "seems to hold troops");
    }

    @Test
    void strictOpenXmlIsRead() throws IOException {
        Path file = withFormula("<v>5</v>");
        for (String part : List.of("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "_rels/.rels")) {
            edited(
                    file,
                    part,
                    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
                    "http://purl.oclc.org/ooxml/officeDocument/relationships");
        }
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=5");
    }

    @Test
    void anIdIsReadAsItsCellShowsIt() throws IOException {
        Path file = workbook("moves", "", sheet -> {
            sheet.value(1, 0, 42);
            sheet.style(1, 0).format("0000").set();
            sheet.value(1, 1, 60);
        });
        Pack pack = Packs.SHIPPED.edited(Packs.changes("moves.0042={'damage':50}", "moves.42={'damage':50}"));
        assertThat(Imports.of(file, pack).changes())
                .hasToString(Packs.changes("moves.0042.damage=60").toString());
    }

    @Test
    void aSheetMayUnpackToMoreThanAFileMayHold() throws IOException {
        Path file = edited(
                withFormula("<v>5</v>"),
                FIRST_SHEET,
                "</sheetData>",
                ("<!--" + " ".repeat(1 << 20) + "-->").repeat(33) + "</sheetData>");
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.damage=5");
    }

    @Test
    void aWorkbookThatCouldNotBeImportedIsNotWritten() {
        List<List<JsonNode>> rows = IntStream.range(0, 1100)
                .mapToObj(row -> List.<JsonNode>of(TextNode.valueOf(row + "x".repeat(32_000))))
                .toList();
        assertThatThrownBy(() -> Xlsx.write(List.of(new Sheet("moves", List.of("id"), rows))))
                .hasMessageContaining("could not be imported again");
    }

    @Test
    void aLongSheetComesBackWholeAndAlwaysHasTheSameBytes() throws IOException {
        Map<ValuePath, JsonNode> rows = new LinkedHashMap<>();
        IntStream.range(0, 2001).forEach(row -> rows.put(ValuePath.of("stances", "s" + row), Packs.json("{'time':2}")));
        List<Sheet> sheets = List.of(Sheet.of(Pack.of("", rows), Tables.named("stances"), 1));
        Path file = Files.write(folder.resolve("out.xlsx"), Xlsx.write(sheets));
        assertThat(Imports.of(file).changes().changes()).containsOnlyKeys(rows.keySet());
        assertThat(file).hasBinaryContent(Xlsx.write(sheets));
    }

    @Test
    void aWorkbookThatIsCutShortOrUnpacksPastTheLimitIsRefused() throws IOException {
        Path file = workbook("moves", "heavy", sheet -> {});
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 500));
        assertThatThrownBy(() -> Imports.of(file)).isInstanceOf(BadInput.class).hasMessageContaining("damaged");
        try (FileSystem parts = FileSystems.newFileSystem(workbook("moves", "heavy", sheet -> {}))) {
            Files.write(parts.getPath("xl/sharedStrings.xml"), new byte[Disk.MOST_BYTES + 1]);
        }
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContaining("larger than the limit of 32 MB");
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

    private Path besideStances(String name, String heading) throws IOException {
        return edited(
                workbook("any", "high", sheet -> {
                    Worksheet other = sheet.getWorkbook().newWorksheet(name);
                    other.value(0, 0, "id");
                    other.value(0, 1, heading);
                }),
                "xl/workbook.xml",
                "Tabelle1",
                "Stances");
    }

    private Path formatted(String format) throws IOException {
        return workbook("moves", "heavy", sheet -> {
            sheet.value(1, 1, 0.5);
            sheet.style(1, 1).format(format).set();
        });
    }

    private Path withFormula(String content) throws IOException {
        return withCell("<c r=\"B2\">" + content + "</c>");
    }

    /** The writer cannot store a formula's value, among much else, so the cell is put into the sheet's XML. */
    private Path withCell(String cell) throws IOException {
        Path file = workbook("moves", "heavy", sheet -> sheet.value(1, 1, 777));
        return edited(file, FIRST_SHEET, "<c r=\"B2\".*?</c>", cell);
    }

    private static Path byAScript(Path file) throws IOException {
        return edited(file, "xl/workbook.xml", "</workbook>", "<calcPr fullCalcOnLoad='1'/></workbook>");
    }

    private static Path edited(Path file, String part, String pattern, String replacement) throws IOException {
        try (FileSystem parts = FileSystems.newFileSystem(file)) {
            String xml = Files.readString(parts.getPath(part));
            assertThat(xml).containsPattern(pattern);
            Files.writeString(parts.getPath(part), xml.replaceAll(pattern, replacement));
        }
        return file;
    }
}
