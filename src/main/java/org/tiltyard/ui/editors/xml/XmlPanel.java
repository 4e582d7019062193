package org.tiltyard.ui.editors.xml;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.WarmUp;

/** The tab for a pack's XML. Its editor is slow to make, so it is made when the tab is first shown. */
public final class XmlPanel implements Panel {
    public static final WarmUp WARM_UP = new WarmUp()
            .inBackground(() -> source(1))
            .showing(List.of(() -> new CodeArea("<a/>"), () -> source(1), () -> source(3)));

    private final Draft draft;
    private final Supplier<XmlEditor> making;
    private final StackPane node = new StackPane();
    private @Nullable XmlEditor editor;
    private boolean asked;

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
        if (editor != null) {
            editor.refresh();
        } else if (!asked) {
            asked = true;
            WARM_UP.finishThen(() -> {
                XmlEditor made = making.get();
                // Making it and styling it are each work enough for one step.
                SlowWork.inAStep(() -> {
                    editor = made;
                    node.getChildren().add(made.node());
                    node.applyCss();
                });
            });
        }
    }

    @Override
    public void close() {
        if (editor != null) {
            editor.close();
        }
    }

    private static Node source(int lines) {
        CodeArea area = new CodeArea();
        area.setStyle("-fx-font-family: monospace");
        for (int line = 0; line < lines; line++) {
            area.append("<monster ", "tag");
            area.append("id=", "attribute");
            area.append("'1'/>\n", "value");
        }
        return area;
    }
}
