package org.tiltyard.ui.editors.field;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.pack.model.ActionFormulas;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.formula.FormulaField;
import org.tiltyard.ui.model.editing.Origin;
import org.tiltyard.ui.model.editing.RefusedTyping;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.editing.ValueFormat;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** A value's control, with its saved value, its refusal and what follows from it beneath. */
public final class FieldEditor {
    private static final int LONGEST_WHOLE_CLAUSE = 24;
    private static final char NO_BREAK_SPACE = '\u00a0';
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");
    private static final PseudoClass FORMULA = PseudoClass.getPseudoClass("formula");

    private final ValueEditor valueEditor;
    private final ValueCursor declared;
    private final ValueControl control;
    private final Label refusal = Widgets.note("problem");
    private final Label override = Widgets.note("override");
    private final Label hints = Widgets.note(Styles.TEXT_MUTED, "insight");
    private final Hyperlink reset = new Hyperlink("");
    private final Hyperlink inherit = new Hyperlink("");
    private final BooleanProperty holdsFormula = new SimpleBooleanProperty();
    private final HBox line;
    private final VBox notes = new VBox();
    private final VBox box;
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private Optional<Value> shown = Optional.empty();
    private Optional<FormulaNotes> formulaNotes = Optional.empty();
    private Runnable pointedAt = () -> {};
    private Runnable focused = () -> {};
    private String owner = "";

    FieldEditor(
            ValueEditor valueEditor, Selection selection, ViewOptions options, ValueCursor cursor, List<Node> tools) {
        this.valueEditor = valueEditor;
        declared = cursor;
        control = ValueControl.of(cursor, valueEditor, this::offer);
        HBox.setHgrow(control.node(), Priority.ALWAYS);
        line = Widgets.row(control.node());
        line.getStyleClass().add("line");
        cursor.shape()
                .as(Shape.Reference.class)
                .ifPresent(reference -> line.getChildren().add(opener(reference, selection)));
        line.getChildren().addAll(tools);
        setUpLink(reset, "The saved value no longer fits", () -> valueEditor.reset(path()));
        setUpLink(inherit, "The inherited value does not fit", () -> valueEditor.edit(Variant.removing(path())));
        List.of(refusal, override, reset, inherit, hints)
                .forEach(note -> note.textProperty().addListener((property, was, is) -> showNotes()));
        notes.getStyleClass().add("notes");
        box = new VBox(line, notes);
        box.getStyleClass().add("field");
        box.setId(Widgets.idOf(cursor.path()));
        line.focusWithinProperty().addListener((property, was, is) -> {
            if (is && holdsTheKeyboard()) {
                pointAt();
                focused.run();
            }
        });
        // Not on entering, which also happens when the sheet shifts under a pointer at rest.
        line.setOnMouseMoved(mouse -> pointAt());
        control.numberField().ifPresent(text -> takeFormulas(text, options));
        if (control instanceof TextControl text && ActionFormulas.isOne(cursor)) {
            takeACondition(text.node());
        }
    }

    /** The place and the declaration. Its value is the one that stood there when the editor was made. */
    public ValueCursor cursor() {
        return declared;
    }

    public ValuePath path() {
        return declared.path();
    }

    public VBox box() {
        return box;
    }

    /** Takes the lines under the control out, for a form that is too narrow for them. They then say whose they are. */
    public Node detachNotes(String name) {
        owner = name + ": ";
        box.getChildren().remove(notes);
        return notes;
    }

    /** Is told when the mouse or the keyboard comes to it. */
    public void onPointedAt(Runnable listener) {
        pointedAt = listener;
    }

    public void onFocused(Runnable listener) {
        focused = listener;
    }

    public void takeTheKeyboard() {
        Stream.of(".text-field", ".combo-box", ".check-box")
                .map(line::lookup)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    public void refresh() {
        Value value = valueEditor.valueAt(path());
        ValueFormat format = valueEditor.format();
        boolean isNew = !shown.equals(Optional.of(value));
        if (isNew) {
            shown = Optional.of(value);
            empty.set(value.isNothing());
            refuse("");
        }
        control.show(value, format);
        if (isNew) {
            putBackRefusedText();
        }
        formulaNotes.ifPresent(FormulaNotes::refresh);
        Optional<Value> saved = valueEditor.changedFrom(path());
        reset.setText(saved.map(old -> owner + "Saved: " + savedText(old, format) + ". Reset")
                .orElse(""));
        box.pseudoClassStateChanged(CHANGED, saved.isPresent());
        override.setText(valueEditor.overrideNote(path()).map(owner::concat).orElse(""));
        box.pseudoClassStateChanged(OVERRIDDEN, !override.getText().isEmpty());
        showOrigin(format);
        showNotes();
    }

    private String savedText(Value old, ValueFormat format) {
        String text = old.isNothing() ? "" : format.markedText(old, declared.shape());
        return text.isBlank() ? "none" : text;
    }

    /** @param all of which it shows those that are about its own value */
    public void showHints(List<Hint> all) {
        hints.setText(all.stream()
                .filter(hint -> hint.field().equals(path()))
                .map(hint -> owner + withLastClauseWhole(hint.text()))
                .collect(joining("\n")));
    }

    /** A hint that is too long for its line then breaks at its semicolon, and leaves no word alone on the next. */
    private static String withLastClauseWhole(String hint) {
        int start = hint.lastIndexOf("; ") + 2;
        return start < 2 || hint.length() - start > LONGEST_WHOLE_CLAUSE
                ? hint
                : hint.substring(0, start) + hint.substring(start).replace(' ', NO_BREAK_SPACE);
    }

    Node line() {
        return line;
    }

    void pointAt() {
        pointedAt.run();
    }

    ObservableValue<Boolean> holdsFormula() {
        return holdsFormula;
    }

    private static void setUpLink(Hyperlink link, String refusalTitle, Runnable deed) {
        link.getStyleClass().add("reset");
        link.setFocusTraversable(false);
        link.setOnAction(event -> Dialogs.attempt(link, refusalTitle, deed));
    }

    private void takeFormulas(TextControl text, ViewOptions options) {
        FormulaNotes worked = new FormulaNotes(valueEditor, options, declared, text);
        formulaNotes = Optional.of(worked);
        text.node().textProperty().addListener((property, was, is) -> {
            holdsFormula.set(text.node().holdsFormula());
            box.pseudoClassStateChanged(FORMULA, holdsFormula.get());
            worked.followText();
            refuse("");
            showNotes();
        });
    }

    private void takeACondition(FormulaField field) {
        field.holdAFormulaIn(() -> valueEditor.scopeAt(path()));
        field.textProperty().addListener((property, was, is) -> {
            holdsFormula.set(!is.isEmpty());
            box.pseudoClassStateChanged(FORMULA, holdsFormula.get());
        });
        field.mistake().addListener((property, was, is) -> refuse(is));
    }

    private void showOrigin(ValueFormat format) {
        Pack pack = valueEditor.edited();
        Origin origin = Origin.of(pack, path());
        box.pseudoClassStateChanged(INHERITED, origin == Origin.INHERITED);
        inherit.setText(pack.cursorIfAny(path())
                .filter(cursor ->
                        origin == Origin.OVERRIDING && override.getText().isEmpty())
                .map(cursor -> StringUtils.defaultIfEmpty(format.markedText(cursor.fallback(), cursor.shape()), "none"))
                .flatMap(
                        given -> Origin.baseOf(pack, path()).map(base -> owner + "Inherit from " + base + ": " + given))
                .orElse(""));
    }

    /** An empty note stays out of the scene, where it would cost as much to style as a full one. */
    private void showNotes() {
        List<Node> filled = Stream.<Node>concat(
                        formulaNotes.filter(worked -> !worked.isEmpty()).stream(),
                        Stream.<Labeled>of(override, reset, inherit, hints)
                                .filter(note -> !note.getText().isEmpty()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!refusal.getText().isEmpty()) {
            filled.add(0, refusal);
        }
        Widgets.arrange(notes.getChildren(), filled);
    }

    private Node opener(Shape.Reference reference, Selection selection) {
        Button open = Widgets.iconButton(
                Feather.ARROW_RIGHT,
                "Open the row that it names",
                () -> selection
                        .row()
                        .set(Optional.of(new Binding.Link(
                                        path(),
                                        reference,
                                        valueEditor.valueAt(path()).text())
                                .target())));
        open.getStyleClass().add("list-tool");
        open.setFocusTraversable(false);
        open.disableProperty().bind(empty);
        return open;
    }

    /** A picker's hidden list counts as focused within, though no key would reach it. */
    public boolean holdsTheKeyboard() {
        return line.getScene() != null
                && Stream.iterate(line.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(line::equals);
    }

    private boolean offer(Supplier<Value> value, @Nullable Object gesture) {
        try {
            Value offered = value.get();
            if (!shown.equals(Optional.of(offered))) {
                valueEditor.set(path(), offered, gesture);
            }
            valueEditor.refusedTyping().drop(path());
            refuse("");
            return true;
        } catch (BadInput refused) {
            textControl()
                    .filter(TextControl::isBeingTyped)
                    .ifPresent(text ->
                            valueEditor.refusedTyping().keep(path(), text.node().getText()));
            Problem first = refused.problems().get(0);
            boolean isOwn = first.path().isEmpty() || first.path().equals(path().toString());
            refuse(isOwn ? owner + first.message() : first.path() + ": " + first.message());
            return false;
        }
    }

    private void putBackRefusedText() {
        valueEditor.refusedTyping().textFor(path()).ifPresent(typed -> {
            textControl().ifPresent(text -> text.node().setText(typed));
            refuse(owner + RefusedTyping.REMINDER);
        });
    }

    private Optional<TextControl> textControl() {
        return control instanceof TextControl text ? Optional.of(text) : control.numberField();
    }

    private void refuse(String reason) {
        boolean isSaid = formulaNotes
                .map(FormulaNotes::mistake)
                .filter(said -> !said.isEmpty())
                .isPresent();
        refusal.setText(isSaid ? "" : reason);
        box.pseudoClassStateChanged(REFUSED, !reason.isEmpty());
    }
}
