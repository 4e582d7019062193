package org.tiltyard.ui.editors.grid;

import java.util.function.Consumer;
import javafx.scene.Node;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.TypeAhead;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Does work that grows with the number of cells: at once for a few, and in the background for many. */
final class GridWork {
    /** More than this would hold the window's thread for too long. */
    private static final int MOST_CELLS_AT_ONCE = 300;

    private final Node owner;
    private final TypeAhead typeAhead = new TypeAhead();
    private int underWay;

    GridWork(Node owner) {
        this.owner = owner;
    }

    /** Keys wait for work in the background, so that a paste, a save or an undo still comes after it. */
    void start(long cells, SlowJob job, Consumer<BadInput> refused) {
        if (cells > MOST_CELLS_AT_ONCE) {
            underWay++;
            typeAhead.hold(owner.getScene());
            job.start(() -> SlowWork.inAStep(this::noteEnded), refused);
        } else {
            job.outcome(refused).run();
        }
    }

    private void noteEnded() {
        if (--underWay == 0) {
            typeAhead.release();
        }
    }
}
