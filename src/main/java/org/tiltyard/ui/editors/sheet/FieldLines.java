package org.tiltyard.ui.editors.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.field.FieldSheet;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.widgets.Part;

/** The editors of a few single values in a row's form. */
final class FieldLines implements Part {
    /** A longer run of values is made and styled in several steps. */
    private static final int MOST_LINES = 3;

    private final SheetEditors editors;
    private final List<FieldEditor> lines;
    private final FieldSheet sheet;

    private FieldLines(SheetEditors editors, List<FieldEditor> lines, boolean continued) {
        this.editors = editors;
        this.lines = lines;
        lines.forEach(editors::start);
        sheet = new FieldSheet(
                editors.fields(), lines, editor -> editor.cursor().slot().label());
        if (continued) {
            sheet.getStyleClass().add("continued");
        }
    }

    static List<Plan> plansFor(
            List<ValueCursor> fields, SheetEditors editors, Function<ValueCursor, List<Node>> toolsOf) {
        List<Plan> plans = new ArrayList<>();
        for (int first = 0; first < fields.size(); first += MOST_LINES) {
            List<ValueCursor> run = fields.subList(first, Math.min(fields.size(), first + MOST_LINES));
            boolean continued = first > 0;
            plans.add(new Plan(
                    List.of(
                            continued,
                            run.stream().map(FormParts::declarationOf).toList()),
                    () -> new FieldLines(
                            editors,
                            run.stream()
                                    .map(field -> editors.add(field, toolsOf.apply(field)))
                                    .toList(),
                            continued)));
        }
        return plans;
    }

    @Override
    public Node node() {
        return sheet;
    }

    @Override
    public void onShow() {
        lines.forEach(editors::returnTheKeyboardTo);
    }

    @Override
    public void dispose() {
        lines.forEach(editors::forget);
    }
}
