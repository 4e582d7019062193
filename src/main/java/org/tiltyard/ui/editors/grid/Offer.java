package org.tiltyard.ui.editors.grid;

import java.util.function.Supplier;
import javafx.scene.control.Label;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Takes a change from the grid. A refusal, of the change or of the text that it is read from, is shown under the grid. */
final class Offer {
    private final ValueEditor valueEditor;
    private final Label refusal;
    private final Runnable afterAChange;
    private final GridWork work;

    Offer(ValueEditor valueEditor, GridWork work, Label refusal, Runnable afterAChange) {
        this.valueEditor = valueEditor;
        this.work = work;
        this.refusal = refusal;
        this.afterAChange = afterAChange;
    }

    /** Returns whether the change was made. */
    boolean make(Supplier<Variant> change) {
        return attempt(() -> valueEditor.edit(change.get()));
    }

    /** @param change of so many cells. It may be asked for on any thread */
    void makeFor(long cells, Supplier<Variant> change) {
        SlowJob check = valueEditor.editLater(change)::get;
        work.start(cells, check.finishedBy(this::attempt), this::explain);
    }

    private boolean attempt(Runnable edit) {
        try {
            edit.run();
            afterAChange.run();
            return true;
        } catch (BadInput refused) {
            explain(refused);
            return false;
        }
    }

    void explain(BadInput refused) {
        int more = refused.problems().size() - 1;
        Problem first = refused.problems().get(0);
        refusal.setText(first.withItsPath() + (more > 0 ? " And " + Numbers.count(more) + " more." : "")
                + " Nothing was changed.");
    }
}
