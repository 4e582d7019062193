package org.tiltyard.ui.editors.rows;

import java.util.List;
import javafx.scene.Node;
import org.tiltyard.combat.stats.KnobRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.response.NumberFocus;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;

/** The Edit menu's commands for stats, knobs, lookups and tags, and for changing many rows. */
public record ScalingCommands(Draft draft, FieldEditors fields, RowCommands rowCommands, NumberFocus focus) {
    public void addCommands(Commands commands, Node owner) {
        commands.add(
                "Edit",
                List.of(
                        adding("New stat…", StatRow.TABLE, owner),
                        adding("New knob…", KnobRow.TABLE, owner),
                        adding("New lookup…", LookupRow.TABLE, owner),
                        new MenuAction("Rename a tag or a choice…", () -> WordForm.rename(owner, draft)),
                        new MenuAction("Remove a tag…", () -> WordForm.removeTag(owner, draft)),
                        new MenuAction(
                                "Change many rows…",
                                "Shortcut+M",
                                () -> ManyRowsForm.open(owner, draft, fields.valueEditor(), inHand()))));
    }

    private MenuAction adding(String text, Table<?> table, Node owner) {
        return new MenuAction(text, () -> rowCommands.ask(RowCommand.ADD, owner, ValuePath.of(table.name())));
    }

    /** The number in focus, or else the selected row. */
    private ValuePath inHand() {
        return focus.path()
                .get()
                .or(fields.selection().row()::get)
                .orElse(ValuePath.of(Tables.ALL.get(0).name()));
    }
}
