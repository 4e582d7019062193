package org.tiltyard.ui.editors.sheet.parts;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.tiltyard.combat.setup.Hint;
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
    private final Map<ValuePath, List<Hint>> hintsByRow = new HashMap<>();

    public SheetEditors(FieldEditors fields, CurvePlace curve, Consumer<ValueCursor> explain) {
        this.fields = fields;
        this.curve = curve;
        this.explain = explain;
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
        hintsByRow.clear();
        List.copyOf(made.values()).forEach(this::refresh);
    }

    /** With the hints that the others show, since they are slow to work out. */
    public void refresh(FieldEditor editor) {
        editor.refresh(hintsOf(editor.path().row()));
    }

    /** They are kept until the next {@link #refresh()}. */
    public List<Hint> hintsOf(ValuePath row) {
        return hintsByRow.computeIfAbsent(row, fields.valueEditor()::hints);
    }

    public void forget(FieldEditor editor) {
        made.remove(editor.path(), editor);
    }

    /** Forgets them all, before they are made anew. */
    public void clear() {
        made.clear();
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
