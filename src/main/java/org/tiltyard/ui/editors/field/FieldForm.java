package org.tiltyard.ui.editors.field;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Widgets;

/** A few chosen values, edited as in the property sheet. */
public final class FieldForm extends GridPane {
    private final FieldEditors fields;
    private final int perLine;
    private final List<FieldEditor> editors = new ArrayList<>();
    private final Deque<ValuePath> toCome = new ArrayDeque<>();
    private final GradualFill fill = new GradualFill();
    private final BooleanSupplier adding = this::addNext;
    private List<ValuePath> shown = List.of();

    /** @param perLine how many values share each line but the first, whose value has it alone, as a unit's long name needs */
    public FieldForm(FieldEditors fields, int perLine) {
        this.fields = fields;
        getStylesheets().add(FieldEditors.styleSheet());
        this.perLine = perLine;
        getStyleClass().add("field-form");
        sceneProperty().addListener((property, was, is) -> fill.startWith(adding));
    }

    /** Editors are kept for as long as the paths stay the same. Paths that lead nowhere are left out. */
    public void show(List<ValuePath> paths) {
        List<ValuePath> present =
                paths.stream().filter(path -> cursorAt(path).isPresent()).toList();
        if (!present.equals(shown)) {
            shown = present;
            editors.clear();
            getChildren().clear();
            toCome.clear();
            toCome.addAll(present);
            fill.startWith(adding);
        }
        editors.forEach(FieldEditor::refresh);
    }

    private Optional<ValueCursor> cursorAt(ValuePath path) {
        return fields.valueEditor().edited().cursorIfAny(path);
    }

    /** Fields that were made outside the window would all be styled in the frame that shows them. */
    private boolean addNext() {
        if (getScene() == null || toCome.isEmpty()) {
            return false;
        }
        cursorAt(toCome.remove()).ifPresent(this::addField);
        applyCss();
        return !toCome.isEmpty();
    }

    private void addField(ValueCursor cursor) {
        FieldEditor editor = fields.editorOf(cursor, List.of());
        Label name = Widgets.label(cursor.slot().label(), "name");
        name.setTooltip(new Tooltip(cursor.slot().help()));
        fields.name(name, editor);
        name.setMinWidth(USE_PREF_SIZE);
        setValignment(name, VPos.TOP);
        Region box = editor.box();
        box.setPrefWidth(0);
        setHgrow(box, Priority.ALWAYS);
        if (editors.isEmpty()) {
            setColumnSpan(box, 2 * perLine - 1);
        }
        addRow((editors.size() + perLine - 1) / perLine, name, box);
        editors.add(editor);
        editor.refresh();
    }
}
