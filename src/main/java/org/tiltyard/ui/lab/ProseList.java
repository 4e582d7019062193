package org.tiltyard.ui.lab;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.ui.widgets.Widgets;

/** A result's lines of prose, each as a paragraph with its buttons. */
final class ProseList extends ScrollPane {
    private final VBox paragraphs = new VBox(6);
    private final Consumer<Pick> picked;

    ProseList(Consumer<Pick> picked) {
        this.picked = picked;
        setId("lab-prose");
        setContent(paragraphs);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        paragraphs.setPadding(new Insets(2, 12, 2, 4));
    }

    void show(Page.Grid grid) {
        paragraphs
                .getChildren()
                .setAll(grid.lines().stream().map(this::paragraph).toList());
        setVvalue(0);
    }

    private Node paragraph(Page.Line line) {
        VBox paragraph = new VBox(2, sentence(line.cells().get(0), Styles.TEXT_BOLD));
        line.cells().stream()
                .skip(1)
                .filter(cell -> !cell.isEmpty())
                .forEach(cell -> paragraph.getChildren().add(sentence(cell)));
        Node[] buttons = line.offers().stream().map(this::button).toArray(Node[]::new);
        paragraph.getChildren().addAll(Widgets.row(buttons), new Separator());
        return paragraph;
    }

    private Button button(Page.Offer offer) {
        Button button = Widgets.button(offer.label(), () -> picked.accept(offer.pick()));
        button.getStyleClass().add(Styles.SMALL);
        return button;
    }

    private static Label sentence(String words, String... styles) {
        Label label = Widgets.note(styles);
        label.setText(words);
        return label;
    }
}
