package org.tiltyard.ui.editors.sheet;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.model.editing.ChangeList;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Part;
import org.tiltyard.ui.widgets.PathCompletion;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** The changes of a variant, or of a scenario's {@code set}, with a line for each. */
final class ChangesEditor extends VBox implements Part {
    private static final int VALUE_COLUMNS = 7;
    private static final int PATH_COLUMNS = 32;

    private final ValueEditor valueEditor;
    private final ValuePath holder;
    private final VBox lines = new VBox(3);
    private List<ChangeList.Line> shown = List.of();

    ChangesEditor(ValueEditor valueEditor, ValuePath holder) {
        super(4);
        this.valueEditor = valueEditor;
        this.holder = holder;
        Button add = Widgets.button("Add a change…", this::askForChange);
        add.setId("add-change");
        getStyleClass().add("changes");
        getChildren().addAll(lines, add);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        List<ChangeList.Line> now = list().lines();
        if (!now.equals(shown)) {
            shown = now;
            lines.getChildren().setAll(now.stream().map(this::nodeOf).toList());
        }
    }

    private ChangeList list() {
        return new ChangeList(valueEditor.edited(), valueEditor.valueAt(holder).changes(), valueEditor.format());
    }

    private Node nodeOf(ChangeList.Line line) {
        Label title = new Label(line.title());
        title.setTooltip(new Tooltip(line.path().toString()));
        title.setWrapText(true);
        Button remove = Widgets.iconButton(
                Feather.X, "Remove the change to " + line.path(), () -> attempt(() -> list().without(line.path())));
        remove.getStyleClass().add("list-tool");
        if (!line.editable()) {
            Label summary = Widgets.label(line.text(), Styles.TEXT_MUTED);
            summary.setTooltip(new Tooltip(line.text()));
            return new VBox(Widgets.row(title, Widgets.spacer(), remove), summary);
        }
        return Widgets.row(title, Widgets.spacer(), fieldOf(line), Widgets.label(line.unit(), "unit"), remove);
    }

    private TextField fieldOf(ChangeList.Line line) {
        TextField field = Widgets.named(new TextField(line.text()), line.title());
        field.setId("change-" + Widgets.idOf(line.path()));
        field.setPrefColumnCount(VALUE_COLUMNS);
        field.setMinWidth(USE_PREF_SIZE);
        Widgets.commitOnEnterOrLeave(field, () -> {
            String typed = field.getText();
            if (!typed.equals(line.text())) {
                field.setText(line.text());
                attempt(() -> list().with(line.path(), typed));
            }
        });
        return field;
    }

    private void askForChange() {
        ChangeList list = list();
        TextField path = Widgets.named(new TextField(), "The value's path");
        TextField value = Widgets.named(new TextField(), "The new value");
        path.setId("change-path");
        path.setPromptText("heavy damage, or troops.*.health");
        path.setPrefColumnCount(PATH_COLUMNS);
        value.setId("change-value");
        value.setPromptText("80, or =value * 1.1");
        PathCompletion.bind(path, list::paths);
        path.textProperty().addListener((property, was, is) -> value.setText(list.textAt(ValuePath.parse(is))));
        Dialogs.form(
                this,
                "Add a change",
                new VBox(6, new Label("Value"), path, new Label("Becomes"), value),
                "Add",
                () -> store(list().with(ValuePath.parse(path.getText()), value.getText())));
        path.requestFocus();
    }

    private void attempt(Supplier<Variant> changes) {
        Dialogs.attempt(this, ValueEditor.REFUSAL, () -> store(changes.get()));
    }

    private void store(Variant changes) {
        valueEditor.edit(Variant.of(holder, changes.toJson()));
    }
}
