package org.tiltyard.ui.editors.sheet.custom;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.model.editing.RowSentences;
import org.tiltyard.ui.model.editing.Summaries;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Widgets;

/** Says what a row's triggers, casts and effects do, with a link to each. */
final class SentencesEditor implements CustomEditor {
    private final ValuePath row;
    private final FieldEditors fields;
    private final VBox sentences = new VBox(4);
    private List<RowSentences.Line> shown = List.of();

    SentencesEditor(ValuePath row, FieldEditors fields) {
        this.row = row;
        this.fields = fields;
        sentences.setId("sentences");
        Widgets.showWhile(sentences, Bindings.isNotEmpty(sentences.getChildren()));
    }

    @Override
    public Node node() {
        return sentences;
    }

    @Override
    public void refresh() {
        ValueEditor values = fields.valueEditor();
        List<RowSentences.Line> lines = RowSentences.of(row, new Summaries(values.edited(), values.format()));
        if (!lines.equals(shown)) {
            shown = lines;
            sentences.getChildren().setAll(lines.stream().map(this::nodeOf).toList());
        }
    }

    private Node nodeOf(RowSentences.Line line) {
        Label sentence = Widgets.note("sentence");
        sentence.setText(line.sentence());
        if (line.title().isEmpty()) {
            return sentence;
        }
        Hyperlink link = new Hyperlink(line.title());
        link.setMnemonicParsing(false);
        link.setOnAction(event -> fields.selection().scrollTo(line.row()));
        return new VBox(link, sentence);
    }
}
