package org.tiltyard.ui.editors.grid;

import java.util.function.Supplier;
import javafx.scene.control.Label;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.TypeAhead;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Takes a change from the grid. A refusal, of the change or of the text that it is read from, is shown under the grid. */
final class Offer {
    /** Checking more than this would hold the window's thread for too long. */
    private static final int MOST_CELLS_AT_ONCE = 300;

    private final ValueEditor valueEditor;
    private final Label refusal;
    private final Runnable afterAChange;
    private final TypeAhead typeAhead = new TypeAhead();

    Offer(ValueEditor valueEditor, Label refusal, Runnable afterAChange) {
        this.valueEditor = valueEditor;
        this.refusal = refusal;
        this.afterAChange = afterAChange;
    }

    /** Returns whether the change was made. */
    boolean make(Supplier<Variant> change) {
        return attempt(() -> valueEditor.edit(change.get()));
    }

    /**
     * A large change is checked in the background. Keys wait for it, so that a save or an undo still comes after it.
     *
     * @param change may be asked for on any thread
     */
    void makeFor(long cells, Supplier<Variant> change) {
        if (cells <= MOST_CELLS_AT_ONCE) {
            make(change);
            return;
        }
        Supplier<Runnable> check = valueEditor.editLater(change);
        SlowJob job = () -> {
            Runnable edit = check.get();
            return () -> attempt(edit);
        };
        typeAhead.hold(refusal.getScene());
        job.start(() -> SlowWork.inAStep(typeAhead::release), this::explain);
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
