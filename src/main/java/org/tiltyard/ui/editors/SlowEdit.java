package org.tiltyard.ui.editors;

import java.util.function.Function;
import javafx.scene.Node;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SlowJob;

/**
 * An edit that may set many scenarios up, and so is worked out and checked in the background. A dialog says why it is refused.
 *
 * @param change is given the pack as the sheet shows it, on any thread
 * @param made runs once the edit is in
 */
public record SlowEdit(ValueEditor valueEditor, Node owner, Function<Pack, Variant> change, Runnable made) {
    public void start() {
        Pack pack = valueEditor.edited();
        SlowJob check = valueEditor.editLater(() -> change.apply(pack))::get;
        Dialogs.attemptSlowly(owner, ValueEditor.REFUSAL, check.finishedBy(edit -> finish(pack, edit)));
    }

    /** The second of two quick clicks begins before the first has changed the pack. */
    private void finish(Pack checked, Runnable edit) {
        if (!valueEditor.edited().equals(checked)) {
            start();
        } else {
            edit.run();
            made.run();
        }
    }
}
