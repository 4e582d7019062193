package org.tiltyard.pack.model;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.Problem;

/** Finds the errors that an edit would bring. It passes over what was sound before, and is out of the edit's reach. */
final class EditCheck {
    private EditCheck() {}

    /** A game's file may come with unusable rows, but an edit may not add to what is wrong with one. */
    static Stream<Problem> of(Pack before, Pack after, Variant edit) {
        List<Problem> brought = new ArrayList<>(PackCheck.inTouchedRows(after, edit));
        brought.removeAll(PackCheck.inTouchedRows(before, edit));
        edit.changes().keySet().stream()
                .filter(path -> after.has(path) && !before.has(path))
                .forEach(row ->
                        RowIds.whyNoFileName(row).ifPresent(why -> brought.add(Problem.error(row.toString(), why))));
        edit.paths().stream()
                .filter(path -> !path.isTable())
                .map(ValuePath::row)
                .distinct()
                .forEach(row -> brought.addAll(after.linked()
                        .faultsOf(row, after.written(row).map(WrittenRow::tree).orElse(null))));
        keepUntouchedScenarios(before, after, edit);
        return Stream.concat(
                brought.stream(), PackCheck.errorsOf(after, before.soundness().ofRows() ? before : Pack.EMPTY));
    }

    /**
     * Setting every scenario up again would slow a drag in a large pack. One that uses none of the edited rows is as sound as it
     * was, unless the edit can change what it uses.
     */
    private static void keepUntouchedScenarios(Pack before, Pack after, Variant edit) {
        if (edit.paths().stream().allMatch(path -> changesNoUses(before, after, path))) {
            Set<ValuePath> edited = edit.paths().stream().map(ValuePath::row).collect(toSet());
            before.soundness().scenarios().forEach((id, used) -> {
                if (used.stream().noneMatch(edited::contains)) {
                    after.soundness().scenarios().put(id, used);
                }
            });
        }
    }

    /** A row that goes may have been named without being read, as in a ban. */
    private static boolean changesNoUses(Pack before, Pack after, ValuePath path) {
        return !path.isTable()
                && after.has(path.row())
                && (before.has(path.row()) || !Tables.READ_UNNAMED.contains(Tables.named(path.table())));
    }
}
