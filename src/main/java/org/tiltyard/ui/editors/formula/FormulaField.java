package org.tiltyard.ui.editors.formula;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.ui.model.formula.Completions;
import org.tiltyard.ui.model.formula.FormulaCheck;

/**
 * A text field that completes a formula's names, and underlines a mistake as it is typed. Tab or Enter takes a name from
 * the list, and Ctrl+Space asks for the list. Its owner commits the text, and ignores keys that it has consumed.
 */
public class FormulaField extends TextField {
    private static final PseudoClass MISTAKEN = PseudoClass.getPseudoClass("mistaken");
    private static final double LEAST_UNDERLINE = 7;
    private static final double UNDERLINE_HEIGHT = 2;

    private final ReadOnlyObjectWrapper<FormulaCheck> check = new ReadOnlyObjectWrapper<>(FormulaCheck.NONE);
    private final Region underline = new Region();
    private Supplier<Optional<Scope>> scope;
    private Completions completions = Completions.NONE;

    /** It is made when first needed, since it is a window of its own. */
    private @Nullable CompletionList list;

    /** @param scope is asked at every key. With none, the text is no formula, and this is a plain field */
    public FormulaField(Supplier<Optional<Scope>> scope) {
        this.scope = scope;
        getStyleClass().add("formula-field");
        underline.getStyleClass().add("fault");
        underline.setManaged(false);
        underline.setMouseTransparent(true);
        textProperty().addListener((property, was, is) -> {
            hideList();
            recheck();
        });
        caretPositionProperty().addListener((property, was, is) -> requestLayout());
        focusedProperty().addListener((property, was, is) -> hideList());
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    }

    /** A field for a number, whose text is a formula only when it starts with {@code =}. */
    public FormulaField() {
        this(Optional::empty);
    }

    /** Gives a number's field the names that its formula may use. */
    public final void takeFormulasIn(Supplier<Optional<Scope>> names) {
        scope = () -> holdsFormula() ? names.get() : Optional.empty();
    }

    /** Makes it a field whose text is always a formula, as a condition's is. */
    public final void holdAFormulaIn(Supplier<Optional<Scope>> names) {
        scope = names;
    }

    /** Whether the text is marked as a formula, as it must be where a number could stand. */
    public final boolean holdsFormula() {
        return getText().stripLeading().startsWith(Formula.MARK);
    }

    static String styleSheet() {
        return requireNonNull(FormulaField.class.getResource("formula.css")).toExternalForm();
    }

    public final ReadOnlyObjectProperty<FormulaCheck> check() {
        return check.getReadOnlyProperty();
    }

    /** Empty while the formula is sound. */
    public final ObservableValue<String> mistake() {
        return check.map(FormulaCheck::mistake);
    }

    /** For when the scope has changed under the same text. */
    public final void recheck() {
        Optional<Scope> names = getText().isBlank() ? Optional.empty() : scope.get();
        if (names.isPresent() && getStylesheets().isEmpty()) {
            getStylesheets().add(styleSheet());
        }
        check.set(names.map(found -> FormulaCheck.of(getText().stripLeading(), found))
                .orElse(FormulaCheck.NONE));
        pseudoClassStateChanged(MISTAKEN, !check.get().mistake().isEmpty());
        requestLayout();
    }

    /** All typing comes through here, and a text that the owner sets does not. */
    @Override
    public void replaceText(int start, int end, String text) {
        super.replaceText(start, end, text);
        offerNames(false);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        underline.setVisible(check.get().character() > 0);
        if (underline.isVisible() && getSkin() instanceof TextFieldSkin skin) {
            if (underline.getParent() == null) {
                getChildren().add(underline);
            }
            placeUnderline(skin);
        }
    }

    /** It runs to the end of the word at fault. */
    private void placeUnderline(TextFieldSkin skin) {
        String text = getText();
        int indent = text.length() - text.stripLeading().length();
        int first = Math.min(indent + check.get().character(), text.length()) - 1;
        int last = first;
        while (last + 1 < text.length() && isInName(text.charAt(last)) && isInName(text.charAt(last + 1))) {
            last++;
        }
        Rectangle2D from = skin.getCharacterBounds(first);
        double left = Math.max(0, from.getMinX());
        double right = Math.max(
                from.getMinX() + LEAST_UNDERLINE, skin.getCharacterBounds(last).getMaxX());
        underline.resizeRelocate(
                left, from.getMaxY(), Math.max(0, Math.min(getWidth(), right) - left), UNDERLINE_HEIGHT);
    }

    private static boolean isInName(char letter) {
        return Character.isLetterOrDigit(letter) || letter == '_' || letter == '.';
    }

    private void offerNames(boolean asked) {
        completions = scope.get()
                .map(names -> Completions.at(getText(), getCaretPosition(), names, asked))
                .orElse(Completions.NONE);
        if (completions.options().isEmpty() || getScene() == null) {
            hideList();
            return;
        }
        if (list == null) {
            list = new CompletionList(this, name -> replaceText(completions.start(), completions.end(), name));
        }
        list.show(completions.options());
    }

    private void hideList() {
        if (list != null) {
            list.hide();
        }
    }

    private void press(KeyEvent key) {
        if (key.getCode() == KeyCode.SPACE && key.isControlDown()) {
            offerNames(true);
            key.consume();
        } else if (list != null && list.isShowing()) {
            switch (key.getCode()) {
                case UP -> list.move(-1);
                case DOWN -> list.move(1);
                case ENTER, TAB -> list.takeChosen();
                case ESCAPE -> list.hide();
                case LEFT, RIGHT, HOME, END -> {
                    list.hide();
                    return;
                }
                default -> {
                    return;
                }
            }
            key.consume();
        }
    }
}
