package org.tiltyard.ui.widgets.forms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.widgets.Widgets;

/** Why a form was refused. It fades once the fields are changed, but stays readable, since it may name more than one thing to mend. */
public final class RefusalNote {
    private static final int MOST_PROBLEMS = 4;

    private final Label label = Widgets.note("problem");

    public RefusalNote(Node fields) {
        // Enter, which asks again, is typed too.
        fields.addEventFilter(KeyEvent.KEY_TYPED, typed -> {
            if (!typed.getCharacter().isBlank()) {
                label.setDisable(true);
            }
        });
        fields.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> label.setDisable(true));
    }

    public Label node() {
        return label;
    }

    /** One mistake in a form can spoil many values alike, so each reason is given once. */
    public void show(BadInput refusal) {
        Map<String, Problem> firstByReason = new LinkedHashMap<>();
        refusal.problems().forEach(problem -> firstByReason.putIfAbsent(problem.message(), problem));
        List<String> lines = firstByReason.values().stream()
                .limit(MOST_PROBLEMS)
                // A form may have put what was typed into a longer formula, so the count would mislead.
                .map(problem -> problem.atCharacter(0).withoutSeverity())
                .toList();
        int more = refusal.problems().size() - lines.size();
        label.setText(String.join("\n", lines) + (more > 0 ? "\nAnd " + Numbers.count(more) + " more." : ""));
        label.setDisable(false);
    }

    public void clear() {
        label.setText("");
    }
}
