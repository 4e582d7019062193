package org.tiltyard.ui.editors.rows;

import java.util.function.Function;
import javafx.scene.Node;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** The edits that forms make to rows at large. Each may have the whole pack checked again, so that is done in the background. */
record FormEdits(Draft draft, Node owner) {
    /** @param reading is given the edited pack, on any thread, and returns what shows a form that lists something of every row */
    void afterReading(Function<Pack, Runnable> reading) {
        Pack pack = draft.edited();
        Dialogs.attemptSlowly(owner, "The pack could not be read", () -> reading.apply(pack));
    }

    /** @param change is given the edited pack, on any thread */
    SlowJob of(Function<Pack, Variant> change) {
        return of(change, () -> {});
    }

    /** @param then runs once the edit is in */
    SlowJob of(Function<Pack, Variant> change, Runnable then) {
        Pack pack = draft.edited();
        SlowJob check = draft.editLater(() -> change.apply(pack))::get;
        return check.finishedBy(edit -> {
            if (Dialogs.attempt(owner, ValueEditor.REFUSAL, edit)) {
                then.run();
            }
        });
    }
}
