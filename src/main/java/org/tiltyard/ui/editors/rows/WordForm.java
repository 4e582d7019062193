package org.tiltyard.ui.editors.rows;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.edit.WordEdits;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Renames a tag, a choice or a key, or takes a tag off every row. */
final class WordForm {
    private static final double WIDTH = 420;

    private WordForm() {}

    static void rename(Node owner, Draft draft) {
        new FormEdits(draft, owner).afterReading(pack -> {
            Map<String, List<String>> uses = WordEdits.usesByWord(pack);
            return () -> showRename(owner, draft, uses);
        });
    }

    static void removeTag(Node owner, Draft draft) {
        new FormEdits(draft, owner).afterReading(pack -> {
            Map<String, List<ValuePath>> rowsByTag = WordEdits.rowsByTag(pack);
            return () -> showRemoval(owner, draft, rowsByTag);
        });
    }

    private static void showRename(Node owner, Draft draft, Map<String, List<String>> uses) {
        if (uses.isEmpty()) {
            sayThereIsNone(owner, "The pack has no tags or choices");
            return;
        }
        ComboBox<String> word = picker(uses.keySet(), "Tag or choice");
        TextField name = Widgets.named(new TextField(), "New name");
        Label consequence = note("");
        word.valueProperty().addListener((property, was, is) -> {
            name.setText(is);
            consequence.setText("It is " + Wording.listed(uses.getOrDefault(is, List.of()))
                    + ". The new name goes into every row, formula, lookup and variant.");
        });
        word.getSelectionModel().selectFirst();
        Dialogs.slowForm(
                owner,
                "Rename a tag or a choice",
                new VBox(10, Widgets.row(word, new Label("to"), name), consequence),
                "Rename",
                () -> {
                    String from = word.getValue();
                    String to = name.getText().strip();
                    return new FormEdits(draft, owner).of(pack -> WordEdits.rename(pack, from, to));
                });
        name.requestFocus();
    }

    private static void showRemoval(Node owner, Draft draft, Map<String, List<ValuePath>> rowsByTag) {
        if (rowsByTag.isEmpty()) {
            sayThereIsNone(owner, "No row has a tag");
            return;
        }
        ComboBox<String> tag = picker(rowsByTag.keySet(), "Tag");
        tag.setConverter(Widgets.shownAs(each -> each + " ("
                + Numbers.counted(rowsByTag.getOrDefault(each, List.of()).size(), "row") + ")"));
        tag.getSelectionModel().selectFirst();
        Dialogs.slowForm(
                owner,
                "Remove a tag",
                new VBox(
                        10,
                        tag,
                        note("It is taken off every row. A formula that asks for it then finds it on no unit.")),
                "Remove",
                () -> {
                    String chosen = tag.getValue();
                    return new FormEdits(draft, owner).of(pack -> WordEdits.removeTag(pack, chosen));
                });
    }

    private static void sayThereIsNone(Node owner, String title) {
        Dialogs.tell(owner, title, "Type tags in a row's sheet, under Stats and tags.");
    }

    private static ComboBox<String> picker(Set<String> words, String name) {
        return Widgets.named(new DropDown<>(words), name);
    }

    private static Label note(String text) {
        Label note = Widgets.note(Styles.TEXT_MUTED);
        note.setPrefWidth(WIDTH);
        note.setText(text);
        return note;
    }
}
