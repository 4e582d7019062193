package org.tiltyard.ui.panels;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.ui.widgets.Widgets;

/** A line for each fact. The lines are kept from one showing to the next, since only their text changes. */
final class FactList extends VBox {
    private static final double NAME_WIDTH = 90;

    /** A text that does not fit beside its name goes under it, where it has the whole width. */
    private record Line(Label name, Label text) {
        Node laidOut() {
            name.setMinWidth(NAME_WIDTH);
            FlowPane line = new FlowPane(name, text);
            line.getStyleClass().add("fact-line");
            line.setMinWidth(0);
            name.maxWidthProperty().bind(line.widthProperty());
            text.maxWidthProperty().bind(line.widthProperty());
            return line;
        }
    }

    private final List<Line> lines = new ArrayList<>();

    void show(List<Fact> facts) {
        while (lines.size() < facts.size()) {
            lines.add(new Line(Widgets.note("fact", Styles.TEXT_MUTED), Widgets.note("fact", "fact-text")));
            getChildren().add(lines.get(lines.size() - 1).laidOut());
        }
        lines.subList(facts.size(), lines.size()).clear();
        getChildren().remove(facts.size(), getChildren().size());
        for (int place = 0; place < lines.size(); place++) {
            lines.get(place).name().setText(facts.get(place).label());
            lines.get(place).text().setText(facts.get(place).text());
        }
    }
}
