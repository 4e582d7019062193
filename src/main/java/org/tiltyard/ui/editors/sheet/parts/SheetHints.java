package org.tiltyard.ui.editors.sheet.parts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Keeps the hints under a sheet's editors up to date. A count of hits plays many blows, so they are worked out in the background. */
final class SheetHints {
    private final ValueEditor valueEditor;
    private final Collection<FieldEditor> editors;
    private final Runnable renewSoon = SlowWork.whenAsked(this::renew);
    private Map<ValuePath, List<Hint>> byRow = Map.of();
    private boolean isWorking;
    private boolean isOutOfDate;

    /** @param editors a live view of the sheet's */
    SheetHints(ValueEditor valueEditor, Collection<FieldEditor> editors) {
        this.valueEditor = valueEditor;
        this.editors = editors;
    }

    /** The old hints stay until the new ones come, so that the lines below them keep their places. */
    void followAChange() {
        isOutOfDate = true;
        renewSoon.run();
    }

    /** Gives an editor that has just been made the hints that the others of its row show. */
    void start(FieldEditor editor) {
        Optional.ofNullable(byRow.get(editor.path().row())).ifPresentOrElse(editor::showHints, renewSoon);
    }

    void clear() {
        byRow = Map.of();
        isOutOfDate = true;
    }

    private void renew() {
        Set<ValuePath> rows =
                editors.stream().map(editor -> editor.path().row()).collect(toSet());
        if (isWorking || rows.isEmpty() || (!isOutOfDate && byRow.keySet().containsAll(rows))) {
            return;
        }
        isWorking = true;
        isOutOfDate = false;
        Map<ValuePath, Supplier<List<Hint>>> asked = rows.stream().collect(toMap(row -> row, valueEditor::hintsLater));
        SlowJob job = () -> {
            Map<ValuePath, List<Hint>> found = rows.stream()
                    .collect(toMap(
                            row -> row, row -> requireNonNull(asked.get(row)).get()));
            return () -> show(found);
        };
        job.start(() -> isWorking = false, refusal -> {});
    }

    private void show(Map<ValuePath, List<Hint>> found) {
        Set<ValuePath> hinted = byRow.keySet();
        byRow = found;
        editors.forEach(this::start);
        // A row's first hints make it longer, which may push the field that was asked for out of view.
        editors.stream()
                .filter(editor -> editor.holdsTheKeyboard()
                        && !hinted.contains(editor.path().row()))
                .forEach(editor -> Scrolling.showWhole(editor.box()));
        renewSoon.run();
    }
}
