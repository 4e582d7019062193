package org.tiltyard.ui.editors.damage;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.combat.odds.BlowOdds;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.rule.RuleScope;
import org.tiltyard.pack.edit.RuleSteps;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.editors.formula.FormulaField;
import org.tiltyard.ui.model.editing.RefusedTyping;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Widgets;

/** One step of a rule: its name, its formula, the formula with its numbers put in, and its result. */
final class StepEditor extends VBox {
    static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");
    /** What a new step is called. */
    static final String UNNAMED = "step";

    private static final int LEAST_NAME_COLUMNS = 7;

    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");

    private final ValueEditor valueEditor;
    private final ValuePath rule;
    private final TextField nameField = new TextField();
    private final FormulaField formula = new FormulaField(this::scope);
    private final Label result = Widgets.note("result");
    private final Label whole = Widgets.note("detail");
    private final Label withNumbers = Widgets.note(Styles.TEXT_MUTED, "detail");
    private final Label problem = Widgets.note("problem", "detail");
    private final Button up = tool(Feather.ARROW_UP, "Move this step up", steps -> steps.swapping(place() - 1));
    private final Button down = tool(Feather.ARROW_DOWN, "Move this step down", steps -> steps.swapping(place()));
    /** The editor outlasts a renaming, so that the click that ends the typing of a name lands where it was aimed. */
    private String name = "";

    private String shownFormula = "";

    StepEditor(ValueEditor valueEditor, ValuePath rule, String firstName) {
        this.valueEditor = valueEditor;
        this.rule = rule;
        takeName(firstName);
        boolean isRequired = name.equals(DamageRuleRow.DAMAGE);
        nameField.setText(name);
        nameField.setEditable(!isRequired);
        nameField.setFocusTraversable(!isRequired);
        nameField.getStyleClass().add("name");
        Widgets.named(
                nameField,
                isRequired ? "The rule's result" : "Its name. A false hit misses, and a true crit marks the hit");
        Widgets.commitOnEnterOrLeave(nameField, this::rename);
        formula.getStyleClass().add("formula");
        formula.mistake().addListener((property, was, is) -> problem.setText(is));
        whole.textProperty()
                .bind(Bindings.createStringBinding(
                        this::textThatIsCutOff, formula.textProperty(), formula.widthProperty()));
        Widgets.commitOnEnterOrLeave(formula, this::commit);
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                nameField.setText(name);
                formula.setText(shownFormula);
                problem.setText("");
                valueEditor.refusedTyping().drop(path());
            }
        });
        Button remove = tool(Feather.X, "Remove this step", steps -> steps.without(name));
        remove.setDisable(isRequired);
        HBox heading = Widgets.row(nameField, result, Widgets.spacer(), up, down, remove);
        getChildren().addAll(heading, formula, problem, whole, withNumbers);
        getStyleClass().add("step");
    }

    String name() {
        return name;
    }

    ValuePath path() {
        return rule.child(DamageRuleRow.STEPS).child(name);
    }

    /** A step that has just been added is named first. */
    void takeTheKeyboard() {
        (name.matches(UNNAMED + "\\d*") ? nameField : formula).requestFocus();
    }

    void refresh(RuleSteps steps) {
        int place = steps.names().indexOf(name);
        if (place < 0) {
            return;
        }
        if (!steps.formulaOf(name).equals(shownFormula)) {
            shownFormula = steps.formulaOf(name);
            Optional<String> refused = valueEditor.refusedTyping().textFor(path());
            problem.setText(refused.map(text -> RefusedTyping.REMINDER).orElse(""));
            formula.setText(refused.orElse(shownFormula));
        }
        formula.recheck();
        up.setDisable(!steps.canSwap(place - 1));
        down.setDisable(!steps.canSwap(place));
        pseudoClassStateChanged(CHANGED, valueEditor.hasChangesIn(path()));
    }

    /** @param worked the rule's steps, of which it shows its own */
    void show(List<BlowOdds.Step> worked) {
        Optional<BlowOdds.Step> own =
                worked.stream().filter(step -> step.name().equals(name)).findFirst();
        result.setText(own.map(step -> "= " + step.resultInWords()).orElse(""));
        withNumbers.setText(own.filter(
                        step -> !List.of(step.formula(), step.resultInWords()).contains(step.withNumbers()))
                .map(BlowOdds.Step::withNumbers)
                .orElse(""));
    }

    private Optional<Scope> scope() {
        return valueEditor.edited().has(rule)
                ? Optional.of(RuleScope.ofStep(valueEditor.edited(), steps().names(), name))
                : Optional.empty();
    }

    /** A formula that is longer than its field is repeated under it, where it can wrap. */
    private String textThatIsCutOff() {
        Text measured = new Text(formula.getText());
        measured.setFont(formula.getFont());
        double room = formula.getWidth()
                - formula.getInsets().getLeft()
                - formula.getInsets().getRight();
        return room > 0 && measured.getLayoutBounds().getWidth() > room ? formula.getText() : "";
    }

    private void commit() {
        String typed = formula.getText().strip();
        Value offered =
                Value.of(typed.startsWith(Formula.MARK) ? typed.substring(1).strip() : typed);
        if (formula.getText().equals(shownFormula) || !isCurrent() || attempt(() -> offered.at(path()))) {
            valueEditor.refusedTyping().drop(path());
        } else {
            valueEditor.refusedTyping().keep(path(), formula.getText());
        }
    }

    /** Enter sends the keyboard on to the formula. */
    private void rename() {
        String typed = nameField.getText().strip();
        String old = name;
        if (typed.equals(old) || !isCurrent()) {
            return;
        }
        RuleSteps before = steps();
        // Before the edit, during which the rule's editor looks for a step of this name.
        takeName(typed);
        if (!attempt(() -> before.renaming(old, typed).edit())) {
            takeName(old);
        } else if (nameField.isFocused()) {
            formula.requestFocus();
        }
    }

    private void takeName(String newName) {
        name = newName;
        // A column is as wide as a W, and most letters take two thirds of that.
        nameField.setPrefColumnCount(Math.max(LEAST_NAME_COLUMNS, name.length() * 2 / 3));
        formula.setAccessibleText("The formula of " + name);
        setId(Widgets.idOf(path()));
    }

    /** A field also commits as it leaves the window, by when its step may be gone. */
    private boolean isCurrent() {
        return valueEditor.edited().has(rule) && place() >= 0;
    }

    private Button tool(Feather icon, String help, UnaryOperator<RuleSteps> change) {
        Button button = Widgets.iconButton(
                icon, help, () -> attempt(() -> change.apply(steps()).edit()));
        button.setFocusTraversable(false);
        return button;
    }

    private boolean attempt(Supplier<Variant> edit) {
        try {
            valueEditor.edit(edit.get());
            problem.setText("");
            return true;
        } catch (BadInput refusal) {
            problem.setText(refusal.reason());
            return false;
        }
    }

    private int place() {
        return steps().names().indexOf(name);
    }

    private RuleSteps steps() {
        return RuleSteps.of(valueEditor.edited(), rule);
    }
}
