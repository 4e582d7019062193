package org.tiltyard.ui.editors.sheet.parts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.field.FieldSheet;

/** The editors of single values that one part of the sheet has made. They share the line of help and the response curve. */
public final class SheetEditors {
    private final FieldEditors fields;
    private final CurvePlace curve;
    private final Consumer<ValueCursor> explain;
    private final Map<ValuePath, FieldEditor> made = new LinkedHashMap<>();
    private final SheetHints hints;
    private Optional<ValuePath> lostTheKeyboard = Optional.empty();

    public SheetEditors(FieldEditors fields, CurvePlace curve, Consumer<ValueCursor> explain) {
        this.fields = fields;
        this.curve = curve;
        this.explain = explain;
        hints = new SheetHints(fields.valueEditor(), made.values());
    }

    public FieldEditors fields() {
        return fields;
    }

    /** An editor for a line of a {@link FieldSheet}, with the curve right under it. */
    public FieldEditor add(ValueCursor cursor, List<Node> tools) {
        FieldEditor editor = fields.editorOf(cursor, tools);
        return keep(editor, editor.box());
    }

    /** @param curveHolder takes the curve while this value has the focus */
    public FieldEditor addWithCurveIn(ValueCursor cursor, VBox curveHolder) {
        return keep(fields.editorOf(cursor, List.of()), curveHolder);
    }

    public void explain(ValueCursor cursor) {
        explain.accept(cursor);
    }

    public Optional<FieldEditor> find(ValuePath path) {
        return Optional.ofNullable(made.get(path));
    }

    public void refresh() {
        lostTheKeyboard = Optional.empty();
        List.copyOf(made.values()).forEach(FieldEditor::refresh);
        hints.followAChange();
    }

    /** Gives an editor that has just been made its value, and the hints that the others of its row show. */
    public void start(FieldEditor editor) {
        editor.refresh();
        hints.start(editor);
    }

    public void forget(FieldEditor editor) {
        made.remove(editor.path(), editor);
        if (editor.holdsTheKeyboard()) {
            lostTheKeyboard = Optional.of(editor.path());
        }
    }

    /** Only if it takes the place of the editor that had it, as that of a type does when the type brings other fields. */
    public void returnTheKeyboardTo(FieldEditor editor) {
        if (lostTheKeyboard.filter(editor.path()::equals).isPresent()) {
            lostTheKeyboard = Optional.empty();
            editor.takeTheKeyboard();
        }
    }

    /** Forgets them all, before they are made anew. */
    public void clear() {
        made.clear();
        hints.clear();
        lostTheKeyboard = Optional.empty();
    }

    private FieldEditor keep(FieldEditor editor, VBox curveHolder) {
        made.put(editor.path(), editor);
        editor.onPointedAt(() -> explain(editor.cursor()));
        if (editor.cursor().shape().is(Shape.Numeric.class)) {
            editor.onFocused(() -> curve.show(editor.path(), curveHolder));
            curve.offer(editor.path(), curveHolder);
        }
        return editor;
    }
}
