package org.tiltyard.ui.gunfight;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;

public final class GunfightPanel implements Panel {
    private final Label node = new Label();

    public GunfightPanel(Session session, ViewOptions options) {}

    @Override
    public String title() {
        return "Gunfight";
    }

    @Override
    public Node node() {
        return node;
    }
}
