package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.io.history.ExportHistory;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;

/** Merges the tables that files hold into a pack, and gathers what there is to tell of it. */
final class Importer {
    private static final String CHANGED_BY_BOTH = "Both sides have changed this since the export.";

    private final PackSource text;
    private final Pack pack;
    private final ExportHistory history;
    private final List<Offer> offered = new ArrayList<>();
    private final List<Reading> readings = new ArrayList<>();
    private final Map<ValuePath, Function<List<String>, String>> places = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> notes = new ArrayList<>();

    Importer(PackSource text, Pack pack, ExportHistory history) {
        this.text = text;
        this.pack = pack;
        this.history = history;
    }

    /** @param reader reads one table of the file, and may be called more than once */
    void take(Path file, Table<?> table, Consumer<Intake> reader) {
        offered.add(new Offer(file, table, reader));
    }

    private record Offer(Path file, Table<?> table, Consumer<Intake> reader) {}

    /** Stats are read first, since the other tables may have columns for new ones. Returns the pack with those stats. */
    private Pack readAll() {
        Pack declared = pack;
        for (Offer offer : offered) {
            if (offer.table().equals(StatRow.TABLE)) {
                Reading reading = read(offer.file(), offer.table(), offer.reader(), pack);
                declared = declared.with(
                        Difference.variant(Merge.changes(reading.intake().base(), reading.filled(), pack)
                                .mine()));
            }
        }
        for (Offer offer : offered) {
            if (!offer.table().equals(StatRow.TABLE)) {
                read(offer.file(), offer.table(), offer.reader(), declared);
            }
        }
        return declared;
    }

    private Reading read(Path file, Table<?> table, Consumer<Intake> reader, Pack into) {
        Reading reading = Reading.of(file, table, reader, into, history);
        readings.add(reading);
        reading.intake().places().forEach((row, place) -> {
            Function<List<String>, String> first = places.putIfAbsent(row, place);
            if (first != null) {
                problems.addAll(Intake.repeated(row, row.id(), first)
                        .at(place.apply(List.of()))
                        .problems());
            }
        });
        problems.addAll(reading.intake().problems());
        notes.addAll(reading.intake().notes());
        if (reading.missingRows() > 0) {
            note(
                    String.valueOf(file.getFileName()),
                    "It lacks " + Numbers.counted(reading.missingRows(), "exported row") + " of " + table.name()
                            + ". An import removes no rows.");
        }
        return reading;
    }

    void note(String place, String message) {
        note(Problem.warning("", message).at(place));
    }

    void note(Problem warning) {
        notes.add(warning);
    }

    /** @throws BadInput with all that was wrong in the files, or would be in the pack */
    Import finish(Import.OnClash onClash) {
        Pack declared = readAll();
        Map<ValuePath, JsonNode> taken = new LinkedHashMap<>();
        List<Difference> kept = new ArrayList<>();
        List<Difference> clashes = new ArrayList<>();
        Map<Difference, String> doubts = new LinkedHashMap<>();
        StaleValues stale = new StaleValues(pack, history);
        boolean filesWin = onClash == Import.OnClash.TAKE_THE_FILES;
        for (Reading reading : readings) {
            Pack current = reading.table().equals(StatRow.TABLE) ? pack : declared;
            Merge.Changes changes = Merge.changes(reading.intake().base(), reading.filled(), current);
            Map<Difference, String> doubtful = stale.among(changes.mine(), reading);
            for (Difference change : changes.mine()) {
                if (doubtful.containsKey(change)) {
                    doubts.put(change, doubtful.get(change));
                } else {
                    taken.put(change.path(), change.change());
                }
            }
            changes.theirs().stream()
                    .filter(change ->
                            reading.intake().places().containsKey(change.path().row()))
                    .forEach(kept::add);
            clashes.addAll(changes.clashes());
        }
        clashes.addAll(doubts.keySet());
        if (filesWin) {
            clashes.forEach(clash -> taken.put(clash.path(), clash.change()));
        }
        Pack edited = checked(new Variant(taken));
        refuseProblems();
        edited.problems().stream()
                .filter(Problem::isError)
                .map(problem -> text.locate(problem).asWarning())
                .forEach(notes::add);
        EntryMerge entries = EntryMerge.of(readings, text, pack, edited, filesWin);
        kept.addAll(entries.kept());
        clashes.addAll(entries.clashes());
        if (onClash == Import.OnClash.REFUSE) {
            clashes.stream()
                    .map(clash -> problemOf(clash, doubts.getOrDefault(clash, CHANGED_BY_BOTH)))
                    .forEach(problems::add);
            refuseProblems();
        }
        return new Import(
                places.size(),
                Stream.concat(Difference.between(pack, edited).stream(), entries.taken().stream())
                        .toList(),
                List.copyOf(kept),
                List.copyOf(clashes),
                List.copyOf(notes),
                Difference.variant(pack, edited),
                entries.text(),
                this::remember);
    }

    /** What was wrong with the pack before, such as a scenario that names a missing unit, is no fault of the files. */
    private Pack checked(Variant changes) {
        try {
            return pack.edited(changes);
        } catch (BadInput unsound) {
            Set<Problem> before = Set.copyOf(pack.problems());
            unsound.problems().stream()
                    .filter(problem -> !before.contains(problem))
                    .forEach(problems::add);
            return problems.isEmpty() ? pack.with(changes) : pack;
        }
    }

    private void refuseProblems() {
        if (!problems.isEmpty()) {
            throw Intake.refusal(problems.stream()
                    .distinct()
                    .limit(Intake.MOST_PROBLEMS)
                    .map(this::located)
                    .toList());
        }
    }

    private Problem located(Problem problem) {
        ValuePath path = ValuePath.parse(problem.path());
        Function<List<String>, String> placeOf = path.isTable() ? null : places.get(path.row());
        return placeOf == null || !problem.place().isEmpty() ? problem : problem.at(placeOf.apply(path.fields()));
    }

    private static Problem problemOf(Difference clash, String cause) {
        return Problem.error(
                clash.path().toString(),
                cause + " The pack has " + Import.shown(clash.before())
                        + ", and the file has " + Import.shown(clash.after())
                        + ". Make them agree, or add --overwrite to take the file's.");
    }

    private void remember(boolean saved) {
        Map<Path, byte[]> records = new HashMap<>();
        readings.forEach(reading ->
                reading.next(saved).ifPresent(next -> records.putAll(history.recordOf(reading.file(), next))));
        history.store(records);
    }
}
