package org.tiltyard.ui.widgets.forms;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.TypeAhead;

/** Keeps a window's keys back while jobs run, so that a paste, a save or an undo still comes after the work that was asked for first. */
public final class WaitingKeys {
    private final TypeAhead typeAhead = new TypeAhead();
    private int underWay;

    private WaitingKeys() {}

    /** Starts a job in the background, for a node of the window. */
    public static void during(SlowJob job, Node owner, Consumer<BadInput> refused) {
        Scene scene = owner.getScene();
        WaitingKeys keys = scene == null
                ? new WaitingKeys()
                : (WaitingKeys) scene.getProperties().computeIfAbsent(WaitingKeys.class, first -> new WaitingKeys());
        keys.underWay++;
        keys.typeAhead.hold(scene);
        job.start(() -> SlowWork.inAStep(keys::noteEnded), refused);
    }

    private void noteEnded() {
        if (--underWay == 0) {
            typeAhead.release();
        }
    }
}
