package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;

/** JavaFX styles a field before and after it has its skin, and may keep the first result, which has no colour for the text. */
final class FieldColoursTest extends InTheWindow {
    @Test
    void noFieldHasBlackTextOnTheDarkTheme() {
        interact(() -> models.selection().reveal(ValuePath.parse("moves.heavy.damage")));
        for (String tab : List.of("Table", "Scenario", "Lab", "Log")) {
            command(tab);
            assertThat(read(this::fieldsWithBlackText)).as(tab).isEmpty();
        }
    }

    private List<Node> fieldsWithBlackText() {
        window.root().applyCss();
        return window.root().lookupAll(".text-field").stream()
                .filter(Node::isVisible)
                .filter(field ->
                        field.lookupAll("Text").stream().anyMatch(text -> Color.BLACK.equals(((Text) text).getFill())))
                .toList();
    }
}
