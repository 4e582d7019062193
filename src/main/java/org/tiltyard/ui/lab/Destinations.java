package org.tiltyard.ui.lab;

import java.util.Optional;
import org.tiltyard.lab.charts.Pick;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.model.Theatre;
import org.tiltyard.ui.widgets.ViewOptions;

/** Takes the window to where a click on a result leads. */
record Destinations(Session session, ViewOptions options) {
    /** @throws BadInput when the pack no longer allows it */
    void follow(Pick pick) {
        Theatre theatre = session.theatre();
        if (pick instanceof Pick.OneFight fight) {
            theatre.comparing().set(fight.besideA() || theatre.comparing().get());
            session.playSeed(fight.seed());
            showTheFight();
        } else if (pick instanceof Pick.Values values) {
            session.draft().edit(values.values());
            values.values().changes().keySet().stream().findFirst().ifPresent(this::open);
        } else if (pick instanceof Pick.Duel duel) {
            session.stage(duel.scenario());
            showTheFight();
        } else if (pick instanceof Pick.OneRow row) {
            open(row.path());
        }
    }

    private void open(ValuePath path) {
        session.selectedRow().set(Optional.of(path.row()));
    }

    private void showTheFight() {
        options.largeTabs().set(false);
        session.theatre().playing().set(true);
    }
}
