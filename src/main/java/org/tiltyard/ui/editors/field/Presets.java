package org.tiltyard.ui.editors.field;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.pack.edit.Preset;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** The commands that add a {@link Preset} to a row, for the Edit menu and for the row's sheet. */
public record Presets(ValueEditor valueEditor, Selection selection) {
    /** They act on the selected row. */
    public void addCommands(Commands commands, Node owner) {
        commands.add(
                "Edit/Preset",
                Stream.of(Preset.values())
                        .map(preset -> new MenuAction(
                                        "Add " + preset.title().toLowerCase(Locale.ROOT),
                                        () -> selection.row().get().ifPresent(row -> add(preset, row, owner)))
                                .enabledWhen(() -> selection
                                        .row()
                                        .get()
                                        .filter(row -> preset.fits(valueEditor.edited(), row))
                                        .isPresent()))
                        .toList());
    }

    public List<Preset> fitting(ValuePath row) {
        return Stream.of(Preset.values())
                .filter(preset -> preset.fits(valueEditor.edited(), row))
                .toList();
    }

    /** A menu of those that fit a row. There is none where none does. */
    public Optional<MenuButton> menuFor(ValuePath row) {
        List<Preset> fitting = fitting(row);
        if (fitting.isEmpty()) {
            return Optional.empty();
        }
        MenuButton menu = new MenuButton("Add a preset");
        menu.setId("presets");
        fitting.forEach(preset ->
                menu.getItems().add(new MenuAction(preset.title(), () -> add(preset, row, menu)).menuItem()));
        if (Preset.takesAbilities(row)) {
            menu.getItems().add(new SeparatorMenuItem());
            Stream.of("trigger", "cast")
                    .forEach(type -> menu.getItems()
                            .add(new MenuAction("A " + type + " of your own", () -> addBlank(type, row, menu))
                                    .menuItem()));
        }
        return Optional.of(menu);
    }

    private void addBlank(String type, ValuePath row, Node owner) {
        Pack pack = valueEditor.edited();
        ValuePath ability = AbilityRow.TABLE.path(RowEdits.freeId(pack, AbilityRow.TABLE, row.id() + "-" + type));
        if (Dialogs.attempt(
                owner, ValueEditor.REFUSAL, () -> valueEditor.edit(Preset.addingBlank(pack, row, ability, type)))) {
            selection.reveal(ability.child("title"));
        }
    }

    private void add(Preset preset, ValuePath row, Node owner) {
        Dialogs.attempt(owner, preset.title() + " cannot be added", () -> {
            Variant change = preset.addTo(valueEditor.edited(), row);
            if (change.isEmpty()) {
                throw BadInput.of(valueEditor.edited().titleOf(row) + " has it already.");
            }
            valueEditor.edit(change);
        });
    }
}
