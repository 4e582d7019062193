package org.tiltyard.ui.editors.sheet.parts;

import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Names;
import org.tiltyard.ui.widgets.Widgets;

/** A heading that unfolds. What is under it comes into the window when it is first opened. */
public final class Fold extends VBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");

    private static final double ENTRY_TOOLS_WIDTH = 62;

    public enum Kind {
        SECTION,
        GROUP,
        /** An entry of a list, whose summary is a whole sentence that stays on show. */
        ENTRY
    }

    private final Label summary = Widgets.label("", "summary");
    private final HBox heading;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final Node contents;
    private final Kind kind;
    private final Supplier<List<Node>> tools;
    private String toolsState = "";
    private @Nullable Node toolbox;

    public Fold(Kind kind, String name, Supplier<List<Node>> tools, Node contents) {
        this.kind = kind;
        this.tools = tools;
        this.contents = contents;
        Region arrow = new Region();
        arrow.getStyleClass().add("arrow");
        Region mark = new Region();
        mark.getStyleClass().add("mark");
        summary.setWrapText(kind == Kind.ENTRY);
        summary.setMinHeight(USE_PREF_SIZE);
        summary.setPrefWidth(0);
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        heading = Widgets.row(arrow, Widgets.label(name, "name"), summary, mark);
        heading.hoverProperty().addListener((property, was, is) -> addTools());
        heading.focusedProperty().addListener((property, was, is) -> addTools());
        heading.getStyleClass().add("fold-heading");
        heading.setFocusTraversable(true);
        heading.setAccessibleRole(AccessibleRole.BUTTON);
        heading.accessibleTextProperty().bind(summary.textProperty().map(text -> name + ": " + text));
        heading.setOnMouseClicked(mouse -> {
            if (mouse.getButton() == MouseButton.PRIMARY) {
                open.set(!open.get());
            }
        });
        heading.setOnKeyPressed(this::press);

        getStyleClass().addAll("fold", Names.of(kind));
        getChildren().add(heading);
        open.addListener((property, was, is) -> follow());
    }

    public BooleanProperty open() {
        return open;
    }

    public Node heading() {
        return heading;
    }

    public void describe(String text, boolean changed, boolean overridden) {
        summary.setText(text);
        heading.pseudoClassStateChanged(CHANGED, changed);
        heading.pseudoClassStateChanged(OVERRIDDEN, overridden);
    }

    /** Makes the tools anew whenever the state that decides them is another. */
    public void showToolsFor(String state) {
        if (!state.equals(toolsState)) {
            toolsState = state;
            heading.getChildren().remove(toolbox);
            toolbox = null;
            addTools();
        }
    }

    /** An entry's tools are made when the mouse or the keyboard first comes to it, which keeps a long list quick to open. */
    private void addTools() {
        if (toolbox == null && (kind != Kind.ENTRY || heading.isHover() || heading.isFocused())) {
            List<Node> made = tools.get();
            if (!made.isEmpty()) {
                toolbox = toolbox(kind, made);
                heading.getChildren().add(toolbox);
            }
        }
    }

    /** An entry's tools lie over the end of its sentence while the mouse is on it, so that the sentence has the whole width. */
    private static Node toolbox(Kind kind, List<Node> tools) {
        HBox box = Widgets.row(tools.toArray(Node[]::new));
        box.getStyleClass().add("tools");
        box.setMinWidth(USE_PREF_SIZE);
        box.setMaxHeight(USE_PREF_SIZE);
        box.addEventHandler(MouseEvent.MOUSE_CLICKED, MouseEvent::consume);
        if (kind == Kind.ENTRY) {
            box.setPrefWidth(ENTRY_TOOLS_WIDTH);
            HBox.setMargin(box, new Insets(0, 0, 0, -ENTRY_TOOLS_WIDTH));
        }
        return box;
    }

    private void follow() {
        heading.pseudoClassStateChanged(OPEN, open.get());
        if (contents.getParent() == null) {
            contents.getStyleClass().add("contents");
            Widgets.showWhile(contents, open);
            getChildren().add(contents);
        }
    }

    private void press(KeyEvent key) {
        if (!heading.isFocused()) {
            return;
        }
        switch (key.getCode()) {
            case ENTER, SPACE -> open.set(!open.get());
            case RIGHT -> open.set(true);
            case LEFT -> open.set(false);
            default -> {
                return;
            }
        }
        key.consume();
    }
}
