package org.tiltyard.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.ui.editor.RowCommand;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.MenuAction;

/** The Edit menu's commands for the selected row. */
public final class RowActions {
    private static final Map<RowCommand, String> KEYS =
            Map.of(RowCommand.ADD, "Shortcut+Shift+N", RowCommand.DUPLICATE, "Shortcut+D");

    private RowActions() {}

    public static List<MenuItem> menuItems(Session session, Node owner) {
        ObservableValue<ValuePath> subject = session.selectedRow()
                .map(row -> row.orElse(ValuePath.of(Tables.ALL.get(0).name())));
        List<MenuItem> items = new ArrayList<>();
        for (RowCommand command : RowCommand.values()) {
            MenuItem item = command.menuItem(session, owner, subject);
            Optional.ofNullable(KEYS.get(command)).map(KeyCombination::valueOf).ifPresent(item::setAccelerator);
            items.add(item);
        }
        items.add(new MenuAction(
                        "Find a value",
                        "Shortcut+F",
                        () -> owner.getScene().lookup("#search").requestFocus())
                .menuItem());
        return items;
    }
}
