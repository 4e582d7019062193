package org.tiltyard.ui.editors.sheet;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.sheet.custom.CustomEditor;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.editors.sheet.parts.FoldTools;
import org.tiltyard.ui.editors.sheet.parts.OpenFolds;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Part;
import org.tiltyard.ui.widgets.PartColumn;

/** The editors of one row. It comes into the window over a few frames, and an edit makes only the parts anew that it must. */
final class RowForm {
    private final ValuePath row;
    private final SheetEditors editors;
    private final GradualFill fill = new GradualFill();
    private final List<CustomEditor> custom;
    private final FormParts parts;
    private final PartColumn column = new PartColumn(fill, this::plans);

    RowForm(ValueCursor row, SheetEditors editors, OpenFolds folds, FoldTools tools) {
        this.row = row.path();
        this.editors = editors;
        custom = CustomEditor.of(row, editors, fill);
        parts = new FormParts(
                editors,
                folds,
                tools,
                fill,
                custom.stream().flatMap(editor -> editor.replaces().stream()).collect(toSet()));
        column.refresh();
        editors.refresh();
    }

    Node node() {
        return column.node();
    }

    GradualFill fill() {
        return fill;
    }

    void refresh() {
        editors.refresh();
        column.refresh();
        fill.step();
    }

    /** Opens and closes its folds as the sheet remembers them. */
    void followFolds() {
        column.refresh();
    }

    Optional<Fold> foldOf(ValuePath path) {
        return node().lookupAll(".fold").stream()
                .filter(fold -> path.equals(fold.getUserData()))
                .map(Fold.class::cast)
                .findFirst();
    }

    /** See {@link CustomEditor#focus}. */
    boolean focusInCustomEditor(ValuePath value) {
        return custom.stream().anyMatch(editor -> editor.focus(value));
    }

    private List<Part.Plan> plans() {
        List<List<Part.Plan>> runs = new ArrayList<>(editors.fields()
                .valueEditor()
                .edited()
                .cursorIfAny(row)
                .map(parts::runsIn)
                .orElse(List.of()));
        if (!runs.isEmpty()) {
            // They go under the title, which is in the first run.
            runs.add(
                    1,
                    custom.stream()
                            .map(editor -> new Part.Plan(editor, () -> editor))
                            .toList());
        }
        return runs.stream().flatMap(List::stream).toList();
    }
}
