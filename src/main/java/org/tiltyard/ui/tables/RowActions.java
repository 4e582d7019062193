package org.tiltyard.ui.tables;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import org.tiltyard.ui.model.Session;

public final class RowActions {
    private RowActions() {}

    public static List<MenuItem> menuItems(Session session, Node owner) {
        return List.of();
    }
}
