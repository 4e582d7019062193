package org.tiltyard.ui.editors.grid;

import java.util.function.Consumer;
import javafx.scene.Node;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.widgets.forms.SlowJob;
import org.tiltyard.ui.widgets.forms.WaitingKeys;

/** Does work that grows with the number of cells: at once for a few, and in the background for many. */
final class GridWork {
    /** More than this would hold the window's thread for too long. */
    private static final int MOST_CELLS_AT_ONCE = 300;

    private final Node owner;

    GridWork(Node owner) {
        this.owner = owner;
    }

    void start(long cells, SlowJob job, Consumer<BadInput> refused) {
        if (cells > MOST_CELLS_AT_ONCE) {
            WaitingKeys.during(job, owner, refused);
        } else {
            job.outcome(refused).run();
        }
    }
}
