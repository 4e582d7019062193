package org.tiltyard.bench;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.sources.Game;

/**
 * Opens a pack that links one large table, in each format. 10,000 rows must open in 2 s, and ten times the rows may cost about
 * ten times the time and the memory. Unity and Godot have a file for each row, so theirs are 1,000 and 10,000.
 */
public final class LinkBenchmark {

    private static final List<String> COLUMNS =
            List.of("hp", "atk", "reload_ms", "range", "speed", "armor", "cost", "sight");
    private static final String FIELDS = """
`fields`: {`health`: `hp`, `damage`: `atk`, `attackCooldown`: {`from`: `reload_ms`, `scale`: 0.001}, `range`: `range`,
  `speed`: `speed`, `stats.armour`: `armor`}, `set`: {`deployTime`: 0}""";

    /** A row's text is its opening, with its name put in, a cell for each column, and its closing. */
    private enum Format {
        CSV("`key`: `name`,", "name," + String.join(",", COLUMNS) + "\n", "%s", ",%2$d", "\n", ""),
        XLSX("`key`: `name`,", "", "", "", "", ""),
        JSON("`key`: `name`,", "[\n", "{`name`: `%s`", ", `%s`: %d", "},\n", "null]"),
        XML(
                "`key`: `@name`, `rows`: `unit`,",
                "<units>\n",
                "<unit name='%s'>",
                "<%1$s>%2$d</%1$s>",
                "</unit>\n",
                "</units>"),
        YAML("`key`: `name`,", "", "- name: %s\n", "  %s: %d\n", "", ""),
        ASSET("", "%YAML 1.1\n--- !u!114 &1\nMonoBehaviour:\n", "  m_Name: %s\n", "  %s: %d\n", "", ""),
        TRES("", "[gd_resource type=`Resource` format=3]\n[resource]\n", "title = `%s`\n", "%s = %d\n", "", "");

        private final String source;
        private final String head;
        private final String opening;
        private final String cell;
        private final String closing;
        private final String tail;

        Format(String source, String head, String opening, String cell, String closing, String tail) {
            this.source = source;
            this.head = head;
            this.opening = opening;
            this.cell = cell;
            this.closing = closing;
            this.tail = tail;
        }

        boolean isOneRowAFile() {
            return source.isEmpty();
        }

        String ending() {
            return "." + name().toLowerCase(Locale.ROOT);
        }

        String textOf(IntStream rows) {
            return rows.mapToObj(row -> COLUMNS.stream()
                            .map(column -> cell.formatted(column, numberIn(row, column)))
                            .collect(joining("", opening.formatted("unit" + row), closing)))
                    .collect(joining("", head, tail));
        }

        private static int numberIn(int row, String column) {
            return column.equals("reload_ms") ? 500 + row % 2000 : 1 + row % (7 + column.length());
        }
    }

    private LinkBenchmark() {}

    /** @param formats none, for all of them */
    public static void main(String[] formats) throws IOException {
        // Java loads the program's classes once, whatever the size of a pack, so the sample pack pays for that.
        PackFolder.shipped();
        System.out.println("Format     Rows  Seconds  Processor s  Again s  Processor s  Kept MB");
        for (Format format : formats.length == 0
                ? List.of(Format.values())
                : Stream.of(formats).map(Format::valueOf).toList()) {
            int fewer = format.isOneRowAFile() ? 1000 : 10_000;
            measure(format, fewer);
            measure(format, 10 * fewer);
        }
    }

    private static void measure(Format format, int rows) throws IOException {
        Path scratch = Files.createTempDirectory("link-benchmark");
        try {
            Game game = gameOf(format, rows, scratch);
            long before = usedMemory();
            String first = timeToOpen(game);
            String again = timeToOpen(game);
            PackFolder kept = game.open();
            double megabytes = (usedMemory() - before) / 1e6;
            System.out.printf(
                    "%-6s %8d %s %s %8.1f%n", format, kept.pack().units().size(), first, again, megabytes);
        } finally {
            FileUtils.deleteDirectory(scratch.toFile());
        }
    }

    /** By the clock, and then in this thread's processor time, which a busy machine sways less. */
    private static String timeToOpen(Game game) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = System.nanoTime();
        long used = threads.getCurrentThreadCpuTime();
        game.open();
        return "%8.2f %12.2f"
                .formatted((System.nanoTime() - start) / 1e9, (threads.getCurrentThreadCpuTime() - used) / 1e9);
    }

    private static Game gameOf(Format format, int rows, Path scratch) throws IOException {
        Game game = new Game(scratch)
                .own("stats.json", "{`armour`: {}}")
                .linking("*" + format.ending(), format.source + FIELDS);
        if (format == Format.XLSX) {
            return game.file("units.xlsx", workbookOf(rows));
        }
        if (!format.isOneRowAFile()) {
            return game.file("units" + format.ending(), format.textOf(IntStream.range(0, rows)));
        }
        IntStream.range(0, rows)
                .forEach(row -> game.file("unit" + row + format.ending(), format.textOf(IntStream.of(row))));
        return game;
    }

    private static byte[] workbookOf(int rows) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Game", null)) {
            Worksheet sheet = workbook.newWorksheet("Units");
            sheet.value(0, 0, "name");
            for (int row = 0; row < rows; row++) {
                sheet.value(row + 1, 0, "unit" + row);
            }
            for (int column = 0; column < COLUMNS.size(); column++) {
                sheet.value(0, column + 1, COLUMNS.get(column));
                for (int row = 0; row < rows; row++) {
                    sheet.value(row + 1, column + 1, Format.numberIn(row, COLUMNS.get(column)));
                }
            }
        }
        return bytes.toByteArray();
    }

    private static long usedMemory() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
