package org.tiltyard.ui.tables;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Panel;

public final class TablePanel implements Panel {
    private final Label node = new Label();

    public TablePanel(Session session) {}

    @Override
    public String title() {
        return "Table";
    }

    @Override
    public Node node() {
        return node;
    }
}
