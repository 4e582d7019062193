package org.tiltyard.ui.editors.rows;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;

/** Offers and runs each {@link RowCommand}, for the menus, the tree and the grid alike. */
public final class RowCommands {
    /** What a command is about while nothing is selected, as in an empty pack. A troop can fight with no other row. */
    static final ValuePath FIRST_TABLE = ValuePath.of(TroopRow.TABLE.name());

    private static final Map<RowCommand, String> KEYS =
            Map.of(RowCommand.ADD, "Shortcut+Shift+N", RowCommand.DUPLICATE, "Shortcut+D");

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;

    public RowCommands(Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
    }

    /** Opens a command's form. */
    public void ask(RowCommand command, Node owner, ValuePath subject) {
        if (!command.appliesTo(draft.edited(), subject)) {
            return;
        }
        RowForms forms = new RowForms(draft, scenarios, selection, owner);
        switch (command) {
            case ADD -> forms.add(Tables.named(subject.table()));
            case DUPLICATE -> forms.duplicate(subject);
            case RENAME -> forms.rename(subject);
            case DELETE -> forms.delete(subject);
            case USES -> forms.uses(subject);
        }
    }

    /** A menu item that is greyed while the command does not apply to its subject. */
    MenuItem menuItem(RowCommand command, Node owner, ObservableValue<ValuePath> subject) {
        MenuItem item = new MenuItem(command.title());
        item.setId("row-" + Names.of(command));
        item.setOnAction(event -> ask(command, owner, subject.getValue()));
        item.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> !command.appliesTo(draft.edited(), subject.getValue()), subject, scenarios.sides()));
        return item;
    }

    /** Adds the Edit menu's commands for the selected row. */
    public void addCommands(Commands commands, Node owner) {
        Supplier<ValuePath> subject = () -> selection.row().get().orElse(FIRST_TABLE);
        commands.add(
                "Edit",
                Stream.of(RowCommand.values())
                        .map(command -> new MenuAction(
                                        command.title(),
                                        KEYS.getOrDefault(command, ""),
                                        () -> ask(command, owner, subject.get()))
                                .enabledWhen(() -> command.appliesTo(draft.edited(), subject.get())))
                        .toList());
        commands.add(
                "Edit/New row in",
                Tables.ALL.stream()
                        .map(table -> new MenuAction(
                                table.title() + "…", () -> ask(RowCommand.ADD, owner, ValuePath.of(table.name()))))
                        .toList());
    }
}
