package org.tiltyard.ui.shell;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Pits any two units against each other, with no scenario to write. */
final class DuelForm {
    private DuelForm() {}

    static void show(
            Node owner, Draft draft, ScenarioSelection scenarios, FightPlayer fightPlayer, Selection selection) {
        Pack pack = draft.edited();
        ComboBox<ValuePath> blue = picker(pack, "duel-blue");
        ComboBox<ValuePath> red = picker(pack, "duel-red");
        selection.row().get().filter(blue.getItems()::contains).ifPresent(blue::setValue);
        fightPlayer.b().match().units().stream()
                .map(unit -> unit.spec().row())
                .filter(row -> red.getItems().contains(row) && !row.equals(blue.getValue()))
                .reduce((earlier, later) -> later)
                .ifPresent(red::setValue);
        Dialogs.form(
                owner,
                "Pit two units",
                Widgets.row(new Label("Blue"), blue, new Label("against red"), red),
                "Fight",
                () -> scenarios.pit(List.of(blue.getValue()), List.of(red.getValue())));
    }

    private static ComboBox<ValuePath> picker(Pack pack, String id) {
        ComboBox<ValuePath> picker = new DropDown<>(pack.units());
        picker.setId(id);
        picker.setConverter(Widgets.shownAs(
                unit -> (pack.whyUnusable(unit).isPresent() ? "⚠ " : "") + pack.titleOf(unit) + " (" + unit + ")"));
        picker.getSelectionModel().selectFirst();
        return picker;
    }
}
