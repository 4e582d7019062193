package org.tiltyard.ui.lab;

import java.util.Optional;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.ViewOptions;

/** Takes the window to where a click on a result leads. */
public record Destinations(
        ScenarioSelection scenarios,
        FightPlayer fightPlayer,
        ValueEditor valueEditor,
        Selection selection,
        ViewOptions options) {
    /** @throws BadInput when the pack no longer allows it */
    void follow(Pick pick) {
        if (pick instanceof Pick.OneFight fight) {
            fightPlayer
                    .comparing()
                    .set(fight.besideA() || fightPlayer.comparing().get());
            fightPlayer.playSeed(fight.seed());
            showTheFight();
        } else if (pick instanceof Pick.Values values) {
            valueEditor.edit(values.values());
            values.values().changes().keySet().stream().findFirst().ifPresent(this::open);
        } else if (pick instanceof Pick.Duel duel) {
            scenarios.stage(duel.scenario());
            showTheFight();
        } else if (pick instanceof Pick.StagedFight staged) {
            scenarios.stage(staged.rows());
            fightPlayer.playSeed(staged.seed());
            showTheFight();
        } else if (pick instanceof Pick.VariantFight fight) {
            scenarios.pick(scenarios.picks().withVariantB(fight.variant()));
            follow(new Pick.OneFight(fight.seed(), true));
        } else if (pick instanceof Pick.NewRow added) {
            Table<?> table = Tables.named(added.path().table());
            follow(new Pick.Values(added.row()
                    .at(table.path(RowEdits.freeId(
                            valueEditor.edited(), table, added.path().id())))));
        } else if (pick instanceof Pick.OneRow row) {
            open(row.path());
        }
    }

    private void open(ValuePath path) {
        selection.row().set(Optional.of(path.row()));
    }

    private void showTheFight() {
        options.showTheArena();
        fightPlayer.playing().set(true);
    }
}
