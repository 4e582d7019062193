package org.tiltyard.ui.scenario;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.tiltyard.ui.arena.Arenas;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Panel;

public final class ScenarioPanel implements Panel {
    private final Label node = new Label();

    public ScenarioPanel(Session session, Arenas arenas) {}

    @Override
    public String title() {
        return "Scenario";
    }

    @Override
    public Node node() {
        return node;
    }
}
