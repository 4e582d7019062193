package org.tiltyard.ui.editors.changes;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.notes.PatchNotes;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.draft.Variants;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.Unrolling;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Every unsaved change, the named variants, and what each side of A/B plays. */
public final class ChangesPanel implements Panel {
    private final Draft draft;
    private final ChangeTable table;
    private final Unrolling lines;
    private final VariantBar variants;
    private final SidePickers sides;
    private final Button notes = Widgets.button("Patch notes…", this::showNotes);
    private final VBox node = new VBox(4);
    private boolean stale = true;

    public ChangesPanel(Draft draft, ScenarioSelection scenarios, FightPlayer fightPlayer, Selection selection) {
        this.draft = draft;
        table = new ChangeTable(draft, selection);
        variants = new VariantBar(new Variants(draft));
        sides = new SidePickers(draft, scenarios, fightPlayer);
        notes.setId("patch-notes");
        HBox tools = Widgets.row(variants, Widgets.spacer(), notes);
        Stream.of(tools, sides).forEach(bar -> bar.setPadding(new Insets(0, 8, 0, 8)));
        lines = new Unrolling(table);
        VBox.setVgrow(lines, Priority.ALWAYS);
        node.setId("changes");
        node.setPadding(new Insets(4, 0, 4, 0));
        node.getChildren().addAll(tools, lines, sides);
        draft.onChange(() -> stale = true);
        scenarios.sides().addListener((property, was, is) -> stale = true);
    }

    @Override
    public String title() {
        return "Changes";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        if (stale) {
            stale = false;
            if (table.getItems().isEmpty() && !draft.changes().isEmpty()) {
                lines.startAgain();
            }
            table.showChanges();
            notes.setDisable(draft.changes().isEmpty());
            variants.refresh();
            sides.refresh();
        }
    }

    @Override
    public int count() {
        return draft.changes().size();
    }

    @Override
    public List<MenuAction> actions() {
        return Stream.concat(variants.actions().stream(), Stream.of(MenuAction.pressing("Patch notes…", notes)))
                .toList();
    }

    private void showNotes() {
        Pack saved = draft.saved();
        Pack edited = draft.edited();
        Dialogs.attemptSlowly(node, "There are no patch notes", () -> {
            String markdown = PatchNotes.markdown(saved, edited);
            return () -> PatchNotesForm.show(node, markdown, draft);
        });
    }
}
