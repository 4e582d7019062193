package org.tiltyard.ui.editors.xml;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.ViewOptions;

/** The tab for a pack's XML. Its editor is slow to make, so it is made when the tab is first shown. */
public final class XmlPanel implements Panel {
    private final Draft draft;
    private final Supplier<XmlEditor> making;
    private final StackPane node = new StackPane();
    private @Nullable XmlEditor editor;

    public XmlPanel(
            Draft draft,
            ScenarioSelection scenarios,
            FightPlayer fightPlayer,
            Selection selection,
            ViewOptions options) {
        this.draft = draft;
        making = () -> new XmlEditor(draft, scenarios, fightPlayer, selection, options);
    }

    @Override
    public String title() {
        return "XML";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public boolean isUsed() {
        return !draft.text().xml().documents().isEmpty();
    }

    /** A game's own folder is opened for its XML. */
    @Override
    public boolean isCalledFor() {
        return draft.saved().ids(Scenario.TABLE).isEmpty() && isUsed();
    }

    @Override
    public void refresh() {
        if (editor == null) {
            editor = making.get();
            node.getChildren().add(editor.node());
            // The text is slow to lay out too, so it waits for the next refresh.
        } else {
            editor.refresh();
        }
    }

    @Override
    public void close() {
        if (editor != null) {
            editor.close();
        }
    }
}
