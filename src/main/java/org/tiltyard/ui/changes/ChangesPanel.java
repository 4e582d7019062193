package org.tiltyard.ui.changes;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Panel;

public final class ChangesPanel implements Panel {
    private final Label node = new Label();

    public ChangesPanel(Session session) {}

    @Override
    public String title() {
        return "Changes";
    }

    @Override
    public Node node() {
        return node;
    }
}
