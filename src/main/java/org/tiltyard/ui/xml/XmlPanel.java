package org.tiltyard.ui.xml;

import javafx.scene.Node;
import javafx.scene.control.Label;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;

public final class XmlPanel implements Panel {
    private final Label node = new Label();

    public XmlPanel(Session session, ViewOptions options) {}

    @Override
    public String title() {
        return "XML";
    }

    @Override
    public Node node() {
        return node;
    }
}
