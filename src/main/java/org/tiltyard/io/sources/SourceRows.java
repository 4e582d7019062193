package org.tiltyard.io.sources;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.io.sources.mapping.FileNotation;
import org.tiltyard.io.sources.mapping.MappedField;
import org.tiltyard.pack.linked.Link;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.RowIds;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.text.Names;

/** The rows of one source, read from its files. It can write values into them, so it serves one thread. */
final class SourceRows {
    /** A row before its values are converted. */
    private record Found(String file, DataRow row, FileNotation notation, List<Datum> keys, List<Datum> data) {}

    private sealed interface Reading {}

    private record Read(String file, DataFile data, List<Found> rows) implements Reading {}

    private record Refused(String file, BadInput refusal) implements Reading {}

    private final Sources sources;
    private final String name;
    private final Source source;
    private final RowQuery query;
    private final Link link;
    private final List<MappedField> fields = new ArrayList<>();
    private final Map<String, DataFile> files = new LinkedHashMap<>();
    private final Map<ValuePath, Found> found = new HashMap<>();
    private final Set<String> changed = new LinkedHashSet<>();

    private final Map<ValuePath, LinkedRow> rows = new LinkedHashMap<>();
    private final List<Omission> omissions = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();

    /**
     * @param stats a pack that declares the stats
     * @param taken the place of every row so far, by its folded path. This source's are added
     * @throws BadInput when the source has a mistake, or none of its files can be read
     */
    SourceRows(Sources sources, String name, Pack stats, GameFiles game, Map<String, String> taken) {
        this.sources = sources;
        this.name = name;
        source = requireNonNull(sources.byName().get(name));
        query = source.query();
        link = source.link(name);
        Shape shape = stats.tableShape(link.table()).written();
        source.fields()
                .forEach((field, mapping) -> fields.add(about(
                        "fields." + field,
                        () -> new MappedField(ValuePath.parse(field), mapping, shapeOf(field, shape)))));
        source.set().paths().forEach(field -> about("set." + field, () -> shapeOf(field.toString(), shape)));
        List<Found> all = readFiles(game);
        checkAddresses(all);
        all.forEach(row -> IntStream.range(0, fields.size())
                .forEach(index -> fields.get(index).learnFrom(row.data().get(index), row.notation())));
        all.forEach(row -> take(row, taken));
    }

    Link link() {
        return link;
    }

    Map<ValuePath, LinkedRow> rows() {
        return rows;
    }

    List<Omission> omissions() {
        return omissions;
    }

    List<Problem> warnings() {
        return warnings;
    }

    Set<String> files() {
        return files.keySet();
    }

    /** @throws BadInput when the game's file cannot hold the value */
    void write(ValuePath row, int field, JsonNode value, Function<ValuePath, Optional<String>> keys) {
        Found place = requireNonNull(found.get(row));
        Datum datum = place.data().get(field);
        try {
            fields.get(field).write(datum, value, place.notation(), keys);
            changed.add(place.file());
        } catch (BadInput refusal) {
            throw refusal.about(row + "." + fields.get(field).field()).at(datum.place());
        }
    }

    /** Hands over the files that values have been written into. */
    void flush(GameFiles game) {
        for (String file : changed) {
            try {
                game.write(file, requireNonNull(files.get(file)).bytes());
            } catch (BadInput refusal) {
                throw refusal.at(file);
            }
        }
    }

    /** The files are parsed on all cores, since a game may have one for each row. */
    private List<Found> readFiles(GameFiles game) {
        List<Reading> readings = about("file", () -> game.named(source.pattern())).parallelStream()
                .map(file -> readFile(file, game))
                .toList();
        List<Found> all = new ArrayList<>();
        for (Reading reading : readings) {
            if (reading instanceof Read read) {
                files.put(read.file(), read.data());
                all.addAll(read.rows());
            } else if (reading instanceof Refused refused) {
                leaveOut(refused);
            }
        }
        if (files.isEmpty() && readings.get(0) instanceof Refused first) {
            throw sources.about(first.refusal(), name, "file");
        }
        return all;
    }

    private Reading readFile(String file, GameFiles game) {
        try {
            DataFile data = game.open(file, source.encoding());
            List<DataRow> inOrder = data.rows(query);
            FileNotation notation = new FileNotation(data);
            List<Found> inFile = new ArrayList<>();
            for (DataRow row : inOrder) {
                inFile.add(new Found(file, row, notation, dataAt(source.key(), row), dataAt(query.values(), row)));
            }
            return new Read(file, data, inFile);
        } catch (BadInput refusal) {
            return new Refused(file, refusal);
        }
    }

    private static List<Datum> dataAt(List<String> addresses, DataRow row) {
        List<Datum> data = new ArrayList<>(addresses.size());
        addresses.forEach(address -> data.add(row.find(address)));
        return data;
    }

    /** One broken file among many is left out, as a row would be. */
    private void leaveOut(Refused broken) {
        Problem first = broken.refusal().at(broken.file()).problems().get(0);
        String id = RowIds.from(DataFile.keyOf(broken.file()));
        boolean isOneRow = source.key().isEmpty() && source.rows() == null && !id.isEmpty();
        omissions.add(new Omission(
                isOneRow ? link.table().path(id) : tablePath(),
                FilenameUtils.getName(broken.file()),
                "",
                first.place(),
                first.message()));
    }

    /** An address that no row has is a mistake in the source, and no fault of the rows. */
    private void checkAddresses(List<Found> all) {
        if (all.isEmpty()) {
            warn("rows", "There are no rows in " + source.file() + ".");
            return;
        }
        for (int index = 0; index < source.key().size(); index++) {
            int part = index;
            if (all.stream().allMatch(row -> row.keys().get(part).kind() == Datum.Kind.ABSENT)) {
                throw sources.about(BadInput.of(noRowHas(source.key().get(part), all)), name, "key");
            }
        }
        if (source.key().isEmpty()
                && all.stream().allMatch(row -> row.row().key().isEmpty())) {
            throw sources.about(
                    BadInput.of("Nothing names these rows. Give \"key\". "
                            + Names.hint("name", all.get(0).row().addresses())),
                    name,
                    "key");
        }
        for (int index = 0; index < fields.size(); index++) {
            checkAddress(index, all);
        }
    }

    private void checkAddress(int index, List<Found> all) {
        MappedField field = fields.get(index);
        if (all.stream().anyMatch(row -> row.data().get(index).kind() != Datum.Kind.ABSENT)) {
            return;
        }
        String from = field.mapping().from();
        if (field.mapping().fallback() == null) {
            throw sources.about(BadInput.of(noRowHas(from, all)), name, "fields." + field.field());
        }
        if (Names.misspelt(from, all.get(0).row().addresses()).isPresent()) {
            warn("fields." + field.field(), "Every row takes the default. " + noRowHas(from, all));
        }
    }

    private String noRowHas(String address, List<Found> all) {
        String elsewhere = source.rows() != null
                ? ""
                : files.values().iterator().next().rowPlaces().stream()
                        .findFirst()
                        .filter(place -> all.size() == files.size())
                        .map(place -> " If the file holds many rows, say where, as in \"rows\": \"" + place + "\".")
                        .orElse("");
        return "No row of " + source.file() + " has \"" + address + "\". "
                + Names.hint(address, all.get(0).row().addresses()) + elsewhere;
    }

    private void take(Found row, Map<String, String> taken) {
        String key = source.key().isEmpty()
                ? row.row().key()
                : row.keys().stream()
                        .filter(part -> !part.isBlank())
                        .map(Datum::text)
                        .collect(joining("-"));
        Optional<Datum> unsound = row.keys().stream()
                .filter(part -> part.kind() == Datum.Kind.FAULT
                        || (part.kind() == Datum.Kind.LIST && part.text().isEmpty()))
                .findFirst();
        if (unsound.isPresent()) {
            omit(
                    "A row",
                    unsound.get().place(),
                    "Its key cannot be read. "
                            + (unsound.get().text().isEmpty()
                                    ? "Expected a single value."
                                    : unsound.get().text()));
            return;
        }
        if (key.isEmpty()) {
            return;
        }
        ValuePath path = link.table().path(RowIds.from(key));
        if (RowIds.whyNot(path.id()).isPresent()) {
            omit(
                    "\"" + key + "\"",
                    row.row().place(),
                    "Its key has no letter or digit to make an id of. Rename it, or choose another \"key\".");
            return;
        }
        String earlier =
                taken.putIfAbsent(RowIds.folded(path.toString()), row.row().place());
        if (earlier != null) {
            omit(
                    "A second " + path.id(),
                    row.row().place(),
                    "Give \"key\" a list of values that tell the rows apart: an earlier row has the same key, at "
                            + earlier + ".");
            return;
        }
        row.row()
                .fault()
                .ifPresentOrElse(
                        cause -> omissions.add(
                                new Omission(path, path.id(), "", row.row().place(), cause)),
                        () -> convert(path, key, row));
    }

    private void convert(ValuePath path, String key, Found row) {
        List<JsonNode> values = new ArrayList<>(fields.size());
        for (MappedField field : fields) {
            Datum datum = row.data().get(values.size());
            try {
                values.add(field.read(datum, row.notation()));
            } catch (BadInput unreadable) {
                omissions.add(new Omission(
                        path,
                        path.id(),
                        field.field().toString(),
                        datum.place(),
                        "\"" + field.mapping().from() + "\": " + unreadable.reason()));
                return;
            }
        }
        found.put(path, row);
        rows.put(
                path,
                new LinkedRow(
                        link,
                        key,
                        row.file(),
                        row.row().place(),
                        values,
                        row.data().stream().map(Datum::text).toList(),
                        row.data().stream().map(Datum::place).toList()));
    }

    private void omit(String what, String place, String cause) {
        omissions.add(new Omission(tablePath(), what, "", place, cause));
    }

    private ValuePath tablePath() {
        return ValuePath.of(link.table().name());
    }

    private void warn(String part, String message) {
        sources.about(BadInput.of(message), name, part)
                .problems()
                .forEach(problem -> warnings.add(problem.asWarning()));
    }

    private Shape shapeOf(String field, Shape row) {
        ValuePath path = ValuePath.parse(field);
        return RowTrees.shapeAt(row, path.steps()).orElseThrow(() -> {
            List<String> known = RowTrees.shapeAt(row, path.parent().steps()).stream()
                    .flatMap(RowTrees::slotsOf)
                    .map(Slot::name)
                    .toList();
            return BadInput.of("There is no such field in " + source.table() + ". "
                    + (path.table().equals(TableShape.STATS) ? "Declare the stat in stats.json. " : "")
                    + (known.isEmpty() ? "" : Names.hint(path.last(), known)));
        });
    }

    private <T> T about(String part, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput refusal) {
            throw sources.about(refusal, name, part);
        }
    }
}
