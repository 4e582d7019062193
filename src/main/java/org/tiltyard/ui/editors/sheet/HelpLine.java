package org.tiltyard.ui.editors.sheet;

import java.util.Optional;
import javafx.scene.control.Label;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.editing.ValueEditor;

/** The foot of the sheet, which says what the value under the mouse or the keyboard means. */
final class HelpLine extends Label {
    private static final String USUAL =
            "Point at a value to see what it means. Right-click a number to sweep, tune or pin it.";

    private final ValueEditor valueEditor;
    private Optional<ValuePath> explained = Optional.empty();

    HelpLine(ValueEditor valueEditor) {
        super(USUAL);
        this.valueEditor = valueEditor;
        getStyleClass().add("help");
        setWrapText(true);
        setMaxWidth(Double.MAX_VALUE);
        valueEditor.onChange(() -> {
            if (explained.isPresent()
                    && explained.flatMap(valueEditor.edited()::cursorIfAny).isEmpty()) {
                clear();
            }
        });
    }

    void explain(ValueCursor cursor) {
        explained = Optional.of(cursor.path());
        setText(cursor.path()
                + valueEditor
                        .gameFileOf(cursor.path())
                        .map(file -> "  ·  saved in " + file)
                        .orElse("") + "\n" + cursor.slot().help());
    }

    void clear() {
        explained = Optional.empty();
        setText(USUAL);
    }
}
