package org.tiltyard.ui.lab;

import java.util.Optional;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** Remembers the scenario that a study's own fight was made from, for as long as that fight is on show. */
final class StagedOrigin {
    private final ScenarioSelection scenarios;
    private Optional<String> origin = Optional.empty();

    StagedOrigin(ScenarioSelection scenarios) {
        this.scenarios = scenarios;
        scenarios.onNewFight(sides -> origin = Optional.empty());
    }

    /** To be called once a study's fight has been put on. */
    void remember(String scenarioId) {
        origin = Optional.of(scenarioId).filter(id -> !id.equals(Duels.ID));
    }

    /** Puts that scenario on again, if there is one. */
    void restore() {
        origin.ifPresent(scenarios::choose);
    }
}
