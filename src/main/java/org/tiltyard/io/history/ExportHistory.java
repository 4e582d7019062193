package org.tiltyard.io.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.store.HiddenFolder;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;

/**
 * A pack's snapshots. Each is a file {@code exports/TABLE/NUMBER-PLACE.json} in the pack's hidden folder. The number counts
 * up, and the place is a hash of the way from the pack to the file that held the table.
 */
public final class ExportHistory {
    private static final Pattern NAME = Pattern.compile("(\\d{1,15})-([0-9a-f-]+)\\.json");

    /** Older ones are kept because a copy of an export may come back after the file has been exported again. */
    private static final int KEPT_FOR_A_PLACE = 10;

    /** Each costs a reading of the file. */
    private static final int MOST_CANDIDATES = 30;

    /** An export is written a moment before its record, and some disks round their times. */
    private static final Duration CLOCK_SLACK = Duration.ofMinutes(1);

    private record Stored(Path file, long number, String place) {}

    /**
     * What a file may have started from.
     *
     * @param certain whether there is one snapshot, and it was exported to that very file
     * @param known whether the file has been exported to, or imported, before
     */
    public record Candidates(Stream<ExportedTable> snapshots, boolean certain, boolean known) {}

    private final @Nullable Path folder;
    private final Pack saved;

    /** @param folder null for the shipped pack, which never changes and so is its own only snapshot */
    public ExportHistory(@Nullable Path folder, Pack saved) {
        this.folder = folder;
        this.saved = saved;
    }

    /** The file's own latest snapshot comes first, and then the others from the newest back. */
    public Candidates candidatesFor(Path file, Table<?> table) {
        if (folder == null) {
            return new Candidates(
                    Stream.of(ExportedTable.of(
                            table,
                            saved,
                            saved,
                            JsonNodeFactory.instance.objectNode(),
                            ExportedTable.workedRows(saved, table, 1),
                            false)),
                    false,
                    false);
        }
        List<Stored> all = newestFirst(folder, table);
        String place = placeOf(folder, file);
        Optional<ExportedTable> own = all.stream()
                .filter(stored -> stored.place().equals(place))
                .findFirst()
                .map(stored -> read(stored, table));
        if (own.filter(ExportedTable::exported).isPresent()) {
            return new Candidates(own.stream(), true, true);
        }
        Stream<ExportedTable> newer = all.stream()
                .takeWhile(stored -> !stored.place().equals(place))
                .limit(MOST_CANDIDATES)
                .map(stored -> read(stored, table));
        return new Candidates(Stream.concat(own.stream(), newer), false, own.isPresent());
    }

    /** The packs as they stood in the latest files that held a table, wherever those were. */
    public List<Pack> recentStatesOf(Table<?> table, Pack now) {
        return folder == null
                ? List.of()
                : newestFirst(folder, table).stream()
                        .limit(MOST_CANDIDATES)
                        .map(stored -> read(stored, table).baseFor(now))
                        .toList();
    }

    public FormerValues formerValues() {
        return FormerValues.of(folder, saved);
    }

    /** Whether a file was last saved before the table's first export on record, and so cannot be a copy of any. */
    public boolean predatesItsExports(Path file, Table<?> table) {
        return folder != null
                && newestFirst(folder, table).stream()
                        .allMatch(stored -> savedAt(file).plus(CLOCK_SLACK).isBefore(savedAt(stored.file())));
    }

    /** The hidden file that records a snapshot. There is none if nothing is new, or the pack cannot be written to. */
    public Map<Path, byte[]> recordOf(Path file, ExportedTable snapshot) {
        if (folder == null || !Files.isWritable(folder)) {
            return Map.of();
        }
        List<Stored> all = newestFirst(folder, snapshot.table());
        String place = placeOf(folder, file);
        byte[] bytes = snapshot.toJson().toString().getBytes(UTF_8);
        if (!all.isEmpty() && all.get(0).place().equals(place) && Arrays.equals(bytesOf(all.get(0)), bytes)) {
            return Map.of();
        }
        long number = all.isEmpty() ? 1 : all.get(0).number() + 1;
        return Map.of(folderOf(folder, snapshot.table()).resolve(number + "-" + place + ".json"), bytes);
    }

    /** Deletes the oldest snapshots of each file that has as many as are kept. */
    public void makeRoom() {
        store(Map.of());
    }

    /** Makes room, and writes what {@link #recordOf} gave. */
    public void store(Map<Path, byte[]> records) {
        if (folder == null || !Files.isWritable(folder)) {
            return;
        }
        List<Stored> old = new ArrayList<>();
        for (Table<?> table : Tables.ALL) {
            Map<String, Integer> counts = new HashMap<>();
            for (Stored stored : newestFirst(folder, table)) {
                if (counts.merge(stored.place(), 1, Integer::sum) >= KEPT_FOR_A_PLACE) {
                    old.add(stored);
                }
            }
        }
        if (records.isEmpty() && old.isEmpty()) {
            return;
        }
        try (Transaction transaction = Transaction.in(folder)) {
            records.forEach((file, bytes) -> transaction.replace(file, null, bytes));
            old.stream()
                    .filter(stored -> Files.exists(stored.file()))
                    .forEach(stored -> transaction.replace(stored.file(), bytesOf(stored), null));
            transaction.commit();
        }
    }

    private static List<Stored> newestFirst(Path pack, Table<?> table) {
        Path directory = folderOf(pack, table);
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(directory)) {
            return files.flatMap(file -> Stream.of(NAME.matcher(String.valueOf(file.getFileName())))
                            .filter(Matcher::matches)
                            .map(name -> new Stored(file, Long.parseLong(name.group(1)), name.group(2))))
                    .sorted(Comparator.comparingLong(Stored::number)
                            .thenComparing(Stored::place)
                            .reversed())
                    .toList();
        } catch (IOException failure) {
            throw unreadable(directory);
        }
    }

    private ExportedTable read(Stored stored, Table<?> table) {
        try {
            ExportedTable snapshot = ExportedTable.from(table, JsonTrees.read(bytesOf(stored)));
            snapshot.baseFor(saved);
            return snapshot;
        } catch (IOException | BadInput damaged) {
            throw unreadable(stored.file());
        }
    }

    private static byte[] bytesOf(Stored stored) {
        try {
            return Files.readAllBytes(stored.file());
        } catch (IOException failure) {
            throw unreadable(stored.file());
        }
    }

    private static Instant savedAt(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    private static Path folderOf(Path pack, Table<?> table) {
        return HiddenFolder.file(pack, "exports/" + table.name());
    }

    /** It is relative, so that it still holds when a whole project is moved. */
    private static String placeOf(Path pack, Path file) {
        try {
            Path from = pack.toFile().getCanonicalFile().toPath();
            Path to = file.toFile().getCanonicalFile().toPath();
            Path way = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
            return UUID.nameUUIDFromBytes(way.toString().getBytes(UTF_8)).toString();
        } catch (IOException failure) {
            throw BadInput.of("Cannot tell where this path leads.").at(file.toString());
        }
    }

    private static BadInput unreadable(Path file) {
        return BadInput.of("This record of an export cannot be read. Delete it, and export again.")
                .at(file.toString());
    }
}
