package org.tiltyard.ui.lab.forms;

import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.Widgets;

/** A bot, a measure and the band that it should lie in. */
final class GoalFields {
    private final ComboBox<String> bot;
    private final ComboBox<Measure> measure;
    private final TextField low;
    private final TextField high;

    GoalFields(String id, Draft draft) {
        bot = Fields.bot(id + "-bot", draft);
        measure = Fields.measure(id + "-measure");
        low = Fields.text(id + "-low", "Value", "", 4);
        high = Fields.text(id + "-high", "Up to", "", 4);
        Widgets.named(low, "The value wanted, such as 40%, or a band's low end");
        low.promptTextProperty().bind(measure.valueProperty().map(Fields::exampleOf));
        Widgets.named(high, "The band's high end, if it is a band");
    }

    Node node() {
        return Widgets.row(bot, measure, low, high);
    }

    boolean isUsed() {
        return !low.getText().isBlank();
    }

    Goal goal() {
        return Goal.of(
                Fields.botIn(bot),
                measure.getValue(),
                Fields.limitIn(low, measure.getValue()),
                Fields.limitIn(high, measure.getValue()));
    }
}
