package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tiltyard.io.history.ExportHistory;
import org.tiltyard.io.history.ExportedTable;
import org.tiltyard.io.mana.OtherParts;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;

/**
 * One table of a file, read into the table that the file started from. Only so can a cell that somebody edited be told from
 * one that the pack has moved on from.
 *
 * @param origin empty for a file that is no export of this pack, which is read into the pack as it is
 * @param filled the intake's base, with the file's values in it
 * @param certain whether the origin was exported to this very file
 * @param known whether the file has been exported to, or imported, before
 */
record Reading(
        Path file,
        Table<?> table,
        Optional<ExportedTable> origin,
        boolean certain,
        boolean known,
        Intake intake,
        Pack filled) {
    /** So few rows may well have been typed by hand. */
    private static final int FEW_ROWS = 2;

    /** A sheet of more rows is one that somebody keeps, however large the table. */
    private static final int SHORT_LIST = 5;

    /** A file that has been moved or renamed is taken to come from the export that it differs from least. */
    static Reading of(Path file, Table<?> table, Consumer<Intake> reader, Pack pack, ExportHistory history) {
        ExportHistory.Candidates candidates = history.candidatesFor(file, table);
        Set<List<Object>> seen = new HashSet<>();
        return candidates
                .snapshots()
                .filter(snapshot -> seen.add(List.of(snapshot.rows(), snapshot.pending())))
                .map(snapshot -> read(file, table, Optional.of(snapshot), candidates, reader, pack))
                .filter(reading -> reading.certain() || reading.looksExported() || reading.isAKeptSheet())
                .min(Comparator.comparingInt(reading -> reading.editedPaths().size()))
                .orElseGet(() -> read(file, table, Optional.empty(), candidates, reader, pack));
    }

    /** Whether it looks like an export, but came from a place of which the pack has no record. */
    boolean isUnknownExport() {
        return !known && looksExported();
    }

    /** Whether it looks like an export, but the pack has made none that it could be a copy of. */
    boolean isForeignExport(ExportHistory history) {
        return isUnknownExport() && (origin.isEmpty() || history.predatesItsExports(file, table));
    }

    /** The values that earlier imports of this very file have changed. */
    Set<String> ownEdits() {
        return origin.filter(old -> known).map(old -> Set.copyOf(old.edited())).orElse(Set.of());
    }

    /** How many of the exported rows the file no longer holds. */
    long missingRows() {
        return origin.isEmpty() ? 0 : intake.base().ids(table).size() - heldRows();
    }

    /** The game's own parts of an entry as they were exported, or nothing where that is not known. */
    Optional<JsonNode> exportedPartsOf(ValuePath row) {
        return origin.map(snapshot -> snapshot.otherParts().get(row.id()));
    }

    /**
     * What the next import of this file is to be compared with. A few lines typed by hand are always taken as they are.
     *
     * @param saved whether the pack has saved this import. If not, it may yet be undone
     */
    Optional<ExportedTable> next(boolean saved) {
        int rows = intake.places().size();
        if (origin.isEmpty() && !looksExported() && !isMostOf(rows, filled) && rows <= SHORT_LIST) {
            return Optional.empty();
        }
        ObjectNode parts = JsonNodeFactory.instance.objectNode();
        origin.ifPresent(old -> old.otherParts().properties().forEach(row -> parts.set(row.getKey(), row.getValue())));
        if (saved) {
            intake.entries().forEach((path, entry) -> parts.set(path.id(), new OtherParts(entry).texts()));
        }
        JsonNode worked = origin.map(ExportedTable::worked).orElseGet(() -> ExportedTable.workedRows(filled, table, 1));
        List<String> edited = Stream.concat(
                        origin.stream().flatMap(old -> old.edited().stream()), editedPaths().stream())
                .distinct()
                .toList();
        return Optional.of(ExportedTable.of(table, saved ? filled : intake.base(), filled, parts, worked, certain)
                .withEdited(edited));
    }

    private static Reading read(
            Path file,
            Table<?> table,
            Optional<ExportedTable> origin,
            ExportHistory.Candidates candidates,
            Consumer<Intake> reader,
            Pack pack) {
        Intake intake =
                new Intake(origin.map(snapshot -> snapshot.baseFor(pack)).orElse(pack), origin);
        reader.accept(intake);
        return new Reading(file, table, origin, candidates.certain(), candidates.known(), intake, intake.filled());
    }

    /** It has most of the table's columns, or most of its rows. */
    private boolean looksExported() {
        long held = heldRows();
        return held > 0 && (intake.isWide() || isAnExportsXml() || isMostOf(held, intake.base()));
    }

    private boolean isAKeptSheet() {
        return known && heldRows() > SHORT_LIST;
    }

    private List<String> editedPaths() {
        return Difference.between(intake.base(), filled).stream()
                .map(change -> change.path().toString())
                .toList();
    }

    private boolean isMostOf(long rows, Pack pack) {
        return rows > FEW_ROWS && 2 * rows > pack.ids(table).size();
    }

    private long heldRows() {
        return intake.base().ids(table).stream()
                .filter(id -> intake.places().containsKey(table.path(id)))
                .count();
    }

    /** An export's included file holds only a few of its rows, so it is known by an entry that has not changed. */
    private boolean isAnExportsXml() {
        return intake.entries().entrySet().stream()
                .anyMatch(row -> exportedPartsOf(row.getKey()).isPresent()
                        && JsonTrees.same(row.getValue().row(), Merge.valueAt(intake.base(), row.getKey())));
    }
}
