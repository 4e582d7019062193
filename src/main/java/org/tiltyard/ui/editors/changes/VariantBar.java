package org.tiltyard.ui.editors.changes;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.editors.link.OutsideFiles;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.draft.Variants;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Saves the changes under a name, and loads, applies or deletes a named variant. */
final class VariantBar extends HBox {
    private static final ButtonType APPLY = new ButtonType("Apply", ButtonBar.ButtonData.OK_DONE);
    private static final String NOT_APPLIED = "The variant was not applied";
    private static final String NO_FIT = "This variant no longer fits the pack";

    private final Variants variants;
    private final ComboBox<String> chosen = Widgets.named(new DropDown<>(), "A named variant");
    private final Button save = Widgets.button("Save as variant…", this::askForName);
    private final Button load =
            onChosen("load-variant", "Load", "Put its changes in place of the unsaved ones", this::load);
    private final Button apply =
            onChosen("apply-variant", "Apply to pack…", "Write its changes into the pack's files", this::askToApply);
    private final Button delete;

    VariantBar(Variants variants) {
        this.variants = variants;
        delete = onChosen("delete-variant", "Delete", "Delete it with the next save", variants::delete);
        save.setId("save-variant");
        chosen.setId("variant");
        chosen.setPrefWidth(170);
        chosen.setPromptText("No variants yet");
        chosen.setConverter(Widgets.shownAs(Names::spoken));
        getStyleClass().add("row");
        getChildren().addAll(save, chosen, load, apply, delete);
    }

    List<MenuAction> actions() {
        return List.of(
                MenuAction.pressing("Save as variant…", save),
                MenuAction.pressing("Load the chosen variant", load),
                MenuAction.pressing("Apply the chosen variant to the pack…", apply),
                MenuAction.pressing("Delete the chosen variant", delete));
    }

    void refresh() {
        List<String> ids = variants.ids();
        String before = chosen.getValue();
        if (!chosen.getItems().equals(ids)) {
            chosen.getItems().setAll(ids);
        }
        chosen.setValue(
                before != null && ids.contains(before)
                        ? before
                        : ids.stream().findFirst().orElse(null));
        save.setDisable(variants.unsaved().isEmpty());
    }

    private Button onChosen(String id, String text, String help, Consumer<String> deed) {
        Button button = Widgets.named(Widgets.button(text, () -> deed.accept(chosen.getValue())), help);
        button.setId(id);
        button.disableProperty().bind(chosen.valueProperty().isNull());
        return button;
    }

    private void askForName() {
        TextField name = new TextField();
        name.setId("variant-name");
        name.setPrefColumnCount(28);
        name.setAccessibleText("Name");
        CheckBox replace = new CheckBox("Replace a variant of the same name");
        VBox fields = new VBox(10, Widgets.row(new Label("Name"), name), replace);
        Dialogs.form(
                this,
                "Save " + Numbers.counted(variants.unsaved().size(), "change") + " as a variant",
                fields,
                "Save",
                () -> {
                    String id = Variants.idOf(name.getText());
                    if (variants.ids().contains(id) && !replace.isSelected()) {
                        throw BadInput.of("There is a variant \"" + id + "\" already.");
                    }
                    variants.save(id);
                    refresh();
                    chosen.setValue(id);
                });
        name.requestFocus();
    }

    private void load(String id) {
        Dialogs.attempt(this, NO_FIT, () -> Dialogs.attemptSlowly(this, NO_FIT, variants.load(id)::get));
    }

    private void askToApply(String id) {
        Dialogs.ask(
                this,
                "Apply \"" + Names.spoken(id) + "\" to the pack?",
                "This writes " + Numbers.counted(variants.changesOf(id).size(), "change")
                        + " into the pack's files. Your other changes stay unsaved.",
                List.of(APPLY),
                answer -> Dialogs.attempt(this, NOT_APPLIED, () -> apply(id)));
    }

    private void apply(String id) {
        Draft draft = variants.draft();
        OutsideFiles.before(
                this,
                draft,
                draft.saved().edited(variants.changesOf(id)),
                () -> Dialogs.attempt(this, NOT_APPLIED, () -> variants.apply(id)));
    }
}
