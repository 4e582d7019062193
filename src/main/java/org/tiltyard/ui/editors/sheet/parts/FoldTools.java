package org.tiltyard.ui.editors.sheet.parts;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.pack.model.StartingValues;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.SlowEdit;
import org.tiltyard.ui.model.editing.ListEdits;
import org.tiltyard.ui.model.editing.Origin;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.Switches;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** The controls in a fold's heading: those that change a list, add or remove an optional group, or switch a mechanic. */
public final class FoldTools {
    private final ValueEditor valueEditor;
    private final Selection selection;
    private final OpenFolds folds;
    private final Switches switches;

    public FoldTools(ValueEditor valueEditor, Selection selection, OpenFolds folds) {
        this.selection = selection;
        this.valueEditor = valueEditor;
        this.folds = folds;
        switches = new Switches(valueEditor);
    }

    /** For a group or a list as a whole. */
    public List<Node> of(ValueCursor cursor) {
        List<Node> tools = new ArrayList<>();
        ValuePath path = cursor.path();
        String name = cursor.slot().label();
        if (cursor.get().isNothing()) {
            tools.add(tool(Feather.PLUS, "Add " + name, () -> {
                folds.set(path, true);
                return StartingValues.of(cursor.shape(), valueEditor.edited()).at(path);
            }));
        } else if (cursor.shape().is(Shape.Series.class)) {
            tools.add(appender(path, "Add to " + name));
        } else if (cursor.shape().is(Shape.Entries.class)) {
            tools.add(keyAdder(path, "Add to " + name));
        }
        if (cursor.slot().optional() && !cursor.get().isNothing()) {
            tools.add(button(Feather.X, "Remove " + name, pressed -> valueEditor.set(path, Value.NOTHING, null)));
        }
        if (Origin.of(valueEditor.edited(), path) == Origin.OVERRIDING
                && (!cursor.isGroup() || cursor.get().isNothing())) {
            tools.add(tool(Feather.CORNER_LEFT_UP, "Inherit " + name, () -> Variant.removing(path)));
        }
        return tools;
    }

    /** Changes whenever {@link #of} would give other tools. */
    public String stateOf(ValueCursor cursor) {
        return Origin.of(valueEditor.edited(), cursor.path()) + (cursor.get().isNothing() ? ", absent" : "");
    }

    public List<Node> ofEntry(ValuePath list, int index) {
        Button up = tool(Feather.ARROW_UP, "Move up", () -> editsOf(list).moveUp(index));
        up.addEventFilter(ActionEvent.ACTION, event -> {
            if (up.isFocusVisible()) {
                Scene scene = up.getScene();
                SlowWork.inAStep(() -> followWithTheKeyboard(scene, list.element(index - 1)));
            }
        });
        up.setDisable(index == 0);
        return List.of(
                up,
                tool(Feather.COPY, "Duplicate", () -> editsOf(list).duplicate(index)),
                tool(Feather.X, "Remove", () -> editsOf(list).remove(index)));
    }

    /** For a value under a key of the designer's own. */
    public List<Node> ofKeyed(ValueCursor entry) {
        return List.of(tool(Feather.X, "Remove " + entry.slot().label(), () -> Variant.removing(entry.path())));
    }

    /** Whoever shows it keeps it in step with the mechanic. Setting it to what the mechanic is already changes nothing. */
    public ToggleSwitch switchOf(ValueCursor mechanic) {
        ToggleSwitch toggle =
                Widgets.named(new ToggleSwitch(), "Switch " + mechanic.slot().label() + " on or off");
        toggle.setSelected(Switches.isOn(mechanic));
        toggle.selectedProperty()
                .addListener((property, was, on) ->
                        Dialogs.attempt(toggle, ValueEditor.REFUSAL, () -> switches.set(mechanic.path(), on)));
        toggle.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.SPACE) {
                key.consume();
                toggle.fire();
            }
        });
        return toggle;
    }

    /** Left behind, a second press would move the entry's neighbour back over it. */
    private static void followWithTheKeyboard(Scene scene, ValuePath entry) {
        Stream.of(" .fold-heading", " .text-field", " .combo-box")
                .map(part -> scene.lookup("#" + Widgets.idOf(entry) + part))
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private Button appender(ValuePath list, String name) {
        Runnable showTheLast = () -> selection.scrollTo(
                list.element(valueEditor.valueAt(list).elements().size() - 1));
        return button(
                Feather.PLUS,
                name,
                pressed -> new SlowEdit(
                                valueEditor,
                                pressed.getScene().getRoot(),
                                pack -> new ListEdits(pack, list).append(),
                                () -> SlowWork.inAStep(showTheLast))
                        .start());
    }

    private Button keyAdder(ValuePath entries, String name) {
        Button button = tool(Feather.PLUS, name, () -> Variant.NONE);
        button.setOnAction(event -> {
            TextField key = Widgets.named(new TextField(), "Key");
            Dialogs.form(
                    button,
                    name,
                    Widgets.row(new Label("Key"), key),
                    "Add",
                    () -> addKey(entries, key.getText().strip()));
            key.requestFocus();
        });
        return button;
    }

    private void addKey(ValuePath entries, String key) {
        ValueCursor entry = valueEditor.edited().cursor(entries).child(key);
        if (key.isEmpty() || !entry.get().isNothing()) {
            throw BadInput.of("Expected a key that is not there yet.");
        }
        folds.set(entries, true);
        valueEditor.edit(StartingValues.of(entry.shape(), valueEditor.edited()).at(entry.path()));
    }

    private ListEdits editsOf(ValuePath list) {
        return new ListEdits(valueEditor.edited(), list);
    }

    private Button tool(Feather icon, String name, Supplier<Variant> change) {
        return button(icon, name, pressed -> valueEditor.edit(change.get()));
    }

    /** A small button that says why, if what it does is refused. */
    private static Button button(Feather icon, String name, Consumer<Button> deed) {
        Button button = Widgets.iconButton(icon, name, () -> {});
        button.setOnAction(event -> {
            // After a click it must not keep the keyboard, or Space would do the same to the next entry.
            if (!button.isFocusVisible()) {
                button.getScene().getRoot().requestFocus();
            }
            Dialogs.attempt(button, ValueEditor.REFUSAL, () -> deed.accept(button));
        });
        button.getStyleClass().add("list-tool");
        return button;
    }
}
