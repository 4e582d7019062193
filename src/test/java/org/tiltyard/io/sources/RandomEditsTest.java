package org.tiltyard.io.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A file is made from a template and some numbers. After a save it must be that template with the new numbers. */
final class RandomEditsTest {
    private static final int ROWS = 4;
    private static final String FIELDS =
            "`fields`: {`health`: `%s`, `attackCooldown`: {`from`: `%s`, `scale`: 0.001}, `range`: {`from`: `%s`, `part`: -1}, `speed`: `%s`}";
    private static final String PLAIN = FIELDS.formatted("hp", "ms", "range", "speed");

    /** In a row's template, N is its number, and H, M, R and S are its health, milliseconds, range and speed. */
    private enum Format {
        CSV(
                "u.csv",
                "`key`: `name`," + PLAIN,
                "Units 🐎,,\nname, note, hp, ms, range, speed\n\n",
                "u<N>, `a, ``b``\nc` , <H> ,`<M>`, 1-<R>,<S>\n",
                ""),
        TSV(
                "u.tsv",
                "`key`: `name`," + PLAIN,
                "note\tname\thp\tms\trange\tspeed\n",
                "\tu<N>\t<H>\t<M>\t1/<R>\t<S>\t\n",
                "\t\t\n"),
        SEMICOLONS(
                "u.csv",
                "`key`: `name`," + PLAIN,
                "name;hp;ms;range;speed;mass\n",
                "u<N>;<H>;<M>;1-<R>;<S,>;0,5\n",
                ""),
        JSON(
                "u.json",
                "`rows`: `/all`," + PLAIN,
                "{ // 🐎\n`all`: {`none`: null\n",
                ", `u<N>` : {`hp`:<H>,\t`ms`: `<M>`, `range`: [1, <R>], `speed`: <S> }\n",
                "}}"),
        XML(
                "u.xml",
                "`rows`: `//unit`, `key`: `@id`," + FIELDS.formatted("@hp", "attack/ms", "attack/@range", "speed"),
                "<all><!-- 🐎 -->\n",
                "<unit id='u<N>' hp = `<H>`><attack range='1-<R>'><ms> <M> <!-- 5 --></ms></attack><speed><![CDATA[<S>]]></speed></unit>\n",
                "</all>"),
        YAML(
                "u.yaml",
                "`key`: `name`," + PLAIN,
                "# 🐎🐎\n",
                "- name: u<N> # 🐎\n  hp: &h<N> <H>\n  note: |\n    hp: 1\n  ms: '<M>'\n  range: 1-<R>\n  speed:   !!float <S>\n",
                ""),
        UNITY(
                "u.prefab",
                "`rows`: `/all`, `key`: `name`," + PLAIN,
                "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject:\n  hp: 1\n--- !u!114 &2 stripped\nMonoBehaviour:\n  m_Name: 🐎\n--- !u!114 &3\nMonoBehaviour:\n  all:\n",
                "  - name: u<N>\n    <hp>k__BackingField: <H>\n    ms: <M>\n    range: 01000000<R hex>000000\n    speed: <S>\n",
                ""),
        GODOT(
                "u.tres",
                "`rows`: `/all`," + PLAIN,
                "[gd_resource type=`Resource` format=3]\n\n[resource]\nscript = ExtResource(`1`) ; 🐎\nall = {\n",
                "&`u<N>`: { `hp`: <H>, `ms`: <M>, `range`: Vector2i(1, <R>), `speed`: <S> },\n",
                "}\n");

        private final String file;
        private final String source;
        private final String head;
        private final String row;
        private final String tail;

        Format(String file, String source, String head, String row, String tail) {
            this.file = file;
            this.source = source;
            this.head = head;
            this.row = row;
            this.tail = tail;
        }

        String text(int[][] rows, boolean windows) {
            StringBuilder text = new StringBuilder(head);
            for (int index = 0; index < rows.length; index++) {
                int[] values = rows[index];
                text.append(row.replace("<N>", "" + index)
                        .replace("<H>", "" + values[0])
                        .replace("<M>", "" + values[1])
                        .replace("<R>", "" + values[2])
                        .replace("<R hex>", "%02x".formatted(values[2]))
                        .replace("<S>", values[3] + ".25")
                        .replace("<S,>", values[3] + ",25"));
            }
            return windows ? "\uFEFF" + (text + tail).replace("\n", "\r\n") : text + tail;
        }
    }

    @Property(seed = "18", tries = 64, shrinking = ShrinkingMode.OFF)
    void aSaveChangesTheEditedValuesAndNoOtherByte(@ForAll Format format, @ForAll long seed, @ForAll boolean windows)
            throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int[][] rows = randomRows(random);
        inScratch(game -> {
            game.file(format.file, format.text(rows, windows)).linking(format.file, format.source);
            game.save(editsTo(rows, random));
            assertThat(game.text(format.file)).isEqualTo(format.text(rows, windows));
        });
    }

    @Property(seed = "18", tries = 6, shrinking = ShrinkingMode.OFF)
    void inAWorkbookItChangesThoseCellsAndNoOtherPart(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        int[][] rows = randomRows(random);
        inScratch(game -> {
            game.file("u.xlsx", workbookOf(rows))
                    .linking("u.xlsx", "`key`: `name`," + PLAIN.replace(", `part`: -1", ""));
            Map<String, String> expected = partsOf(game.bytes("u.xlsx"));
            game.save(editsTo(rows, random));
            String sheet = "xl/worksheets/sheet2.xml";
            expected.put(sheet, partsOf(workbookOf(rows)).get(sheet));
            assertThat(partsOf(game.bytes("u.xlsx"))).containsExactlyEntriesOf(expected);
        });
    }

    private static int[][] randomRows(SplittableRandom random) {
        return Stream.generate(() -> random.ints(4, 11, 250).toArray())
                .limit(ROWS)
                .toArray(int[][]::new);
    }

    /** Changes the numbers too. */
    private static String[] editsTo(int[][] rows, SplittableRandom random) {
        String[] edits = new String[random.nextInt(1, 5)];
        for (int count = 0; count < edits.length; count++) {
            int row = random.nextInt(ROWS);
            int field = random.nextInt(4);
            int value = random.nextInt(11, 250);
            rows[row][field] = value;
            edits[count] = "u" + row + "."
                    + List.of(
                                    "health=" + value,
                                    "attackCooldown=" + value + "e-3",
                                    "range=" + value,
                                    "speed=" + value + ".25")
                            .get(field);
        }
        return edits;
    }

    private static byte[] workbookOf(int[][] rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Game", null)) {
            workbook.newWorksheet("Notes").formula(0, 0, "SUM(Units!B2:B5)");
            Worksheet sheet = workbook.newWorksheet("Units");
            List<String> headings = List.of("name", "hp", "ms", "range", "speed");
            IntStream.range(0, headings.size()).forEach(column -> sheet.value(0, column, headings.get(column)));
            for (int row = 0; row < rows.length; row++) {
                sheet.value(row + 1, 0, "u" + row);
                for (int field = 0; field < 4; field++) {
                    sheet.value(row + 1, field + 1, new BigDecimal(rows[row][field] + (field == 3 ? ".25" : "")));
                }
                sheet.style(row + 1, 1).bold().set();
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    static Map<String, String> partsOf(byte[] workbook) {
        Map<String, String> parts = new LinkedHashMap<>();
        try (ZipFile archive = ZipFile.builder().setByteArray(workbook).get()) {
            for (ZipArchiveEntry entry : Collections.list(archive.getEntriesInPhysicalOrder())) {
                parts.put(
                        entry.getName(),
                        new String(archive.getInputStream(entry).readAllBytes(), UTF_8));
            }
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
        return parts;
    }

    private static void inScratch(Consumer<Game> test) throws IOException {
        Path scratch = Files.createTempDirectory("linked");
        try {
            test.accept(new Game(scratch));
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }
}
