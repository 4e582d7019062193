package org.tiltyard.ui.sheets;

import javafx.scene.Node;
import org.tiltyard.ui.model.Session;

public final class ImportForm {
    private ImportForm() {}

    public static void show(Node owner, Session session) {}
}
