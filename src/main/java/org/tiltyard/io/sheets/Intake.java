package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tiltyard.io.history.ExportedTable;
import org.tiltyard.io.mana.Entry;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/** The rows that have been read from one table of a file, where each came from, and what was wrong on the way. */
final class Intake {
    static final int MOST_PROBLEMS = 100;

    private final Pack pack;
    private final Map<ValuePath, JsonNode> rows = new LinkedHashMap<>();
    private final Map<ValuePath, Function<List<String>, String>> places = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> notes = new ArrayList<>();
    private final Map<ValuePath, Entry> entries = new LinkedHashMap<>();
    private final Optional<ExportedTable> origin;
    private final Map<String, Map<String, String>> spellings = new HashMap<>();
    private boolean wide;

    /** @param origin present when the pack holds the table as it was exported */
    Intake(Pack pack, Optional<ExportedTable> origin) {
        this.pack = pack;
        this.origin = origin;
    }

    /**
     * The pack's row with an id, in whatever case it is written, or else a new and empty one.
     *
     * @param placeOf says where in the file a field of this row stands
     * @throws BadInput when the id has been read before
     */
    ValueCursor open(Table<?> table, String id, Function<List<String>, String> placeOf) {
        ValuePath path = table.path(spellingOf(table, id));
        Function<List<String>, String> first = places.putIfAbsent(path, placeOf);
        if (first != null) {
            throw repeated(path, id, first);
        }
        return pack.has(path) ? pack.cursor(path) : pack.emptyRow(table, id);
    }

    List<String> idsOf(Table<?> table) {
        return pack.ids(table);
    }

    /** A row with what its base gives it, as far as the pack has that base. */
    ValueCursor rebased(ValueCursor row) {
        Table<?> table = Tables.named(row.path().table());
        WrittenRow written =
                new WrittenRow(table, pack.tableShape(table), row.path().id(), row.value());
        return Inheritance.of(written, pack).cursor();
    }

    void put(ValuePath path, Entry entry) {
        entries.put(path, entry);
        put(path, entry.row());
    }

    void put(ValuePath path, JsonNode row) {
        if (row.isNull()) {
            throw BadInput.of(path.toString(), "Expected an object in { }, but found null. An import removes no rows.");
        }
        if (!pack.has(path) || !pack.cursor(path).value().equals(row)) {
            rows.put(path, row);
        }
    }

    /** Reads one part of a file. A refusal is kept for the end, so that all of a file's problems are told at once. */
    void attempt(Supplier<String> place, Runnable reading) {
        try {
            reading.run();
        } catch (BadInput refusal) {
            keep(refusal.at(place.get()));
        }
        if (problems.size() >= MOST_PROBLEMS) {
            throw refusal(problems);
        }
    }

    void keep(BadInput refusal) {
        problems.addAll(refusal.problems());
    }

    void note(String place, String message) {
        notes.add(Problem.warning("", message).at(place));
    }

    /** Marks a sheet that has most of its table's columns, as an export does. */
    void markWide() {
        wide = true;
    }

    boolean isWide() {
        return wide;
    }

    /** Notes a value that an export held, and whose cell has been emptied since. */
    void noteEmptied(String path, String place) {
        if (notes.size() < MOST_PROBLEMS) {
            notes.add(Problem.warning(
                            path, "The cell is empty, so the value stays. To put it back to its default, write null.")
                    .at(place));
        }
    }

    boolean isOfAnExport() {
        return origin.isPresent();
    }

    /** Nothing for a row that has no formula and no base. Without an export to go by, they are those of level 1. */
    Optional<WorkedCells> workedCellsOf(ValuePath row) {
        return pack.written(row)
                .filter(written -> !written.isPlain())
                .map(written -> new WorkedCells(
                        pack,
                        written.cursor()
                                .holding(origin.flatMap(export -> export.workedRow(row.id()))
                                        .orElseGet(() -> written.worked(pack, 1).tree())),
                        origin.map(ExportedTable::pending).orElse(Variant.NONE)));
    }

    /** The pack's id that differs from this one only in case or in how its words are parted, if just one does. */
    String spellingOf(Table<?> table, String id) {
        if (pack.has(table.path(id))) {
            return id;
        }
        String known = spellings
                .computeIfAbsent(
                        table.name(),
                        name -> pack.ids(table).stream()
                                .collect(Collectors.toMap(Names::kebab, each -> each, (one, other) -> "")))
                .getOrDefault(Names.kebab(id), "");
        return known.isEmpty() ? id : known;
    }

    /** The pack that the rows were read into. */
    Pack base() {
        return pack;
    }

    /** That pack, with the file's values in it. */
    Pack filled() {
        return pack.with(new Variant(rows));
    }

    /** Every row that the file holds, and where each of its fields stands. */
    Map<ValuePath, Function<List<String>, String>> places() {
        return places;
    }

    Map<ValuePath, Entry> entries() {
        return entries;
    }

    List<Problem> notes() {
        return notes;
    }

    /** What was wrong with the file, and with its rows by themselves. A merge would not see an unknown field. */
    List<Problem> problems() {
        List<Problem> all = new ArrayList<>(problems);
        Pack filled = filled();
        rows.keySet().forEach(path -> {
            List<Problem> before = pack.problemsOf(path);
            // A formula may name a row that another file of the import brings, so it is checked with the whole pack.
            filled.problemsOf(path).stream()
                    .filter(problem -> problem.isError() && problem.character() == 0 && !before.contains(problem))
                    .forEach(all::add);
        });
        return all;
    }

    static BadInput refusal(List<Problem> problems) {
        List<Problem> told = new ArrayList<>(problems.subList(0, Math.min(problems.size(), MOST_PROBLEMS)));
        if (problems.size() >= MOST_PROBLEMS) {
            told.add(Problem.error("", "Only the first " + MOST_PROBLEMS + " problems are shown."));
        }
        return new BadInput(told);
    }

    static BadInput repeated(ValuePath row, String id, Function<List<String>, String> first) {
        return BadInput.of(
                row.toString(),
                "The id \"" + id + "\" is repeated. It first stands at " + first.apply(List.of()) + ".");
    }
}
