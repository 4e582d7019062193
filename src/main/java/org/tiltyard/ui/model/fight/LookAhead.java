package org.tiltyard.ui.model.fight;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.model.BackgroundTask;

/** Plays the fights on show ahead of time in the background, for the timeline, the charts and where A and B part. */
final class LookAhead {
    private static final long HORIZON = Clock.moment(300);

    private final BackgroundTask task;
    private Preview preview = Preview.NONE;
    private String partingWords = "";
    private boolean stale = true;

    LookAhead(Executor window) {
        task = new BackgroundTask(window);
    }

    Preview preview() {
        return preview;
    }

    String partingWords() {
        return preview.parting().isPresent() ? partingWords : "";
    }

    /** The fights have changed. The old preview stays on show until the new one is ready. */
    void outdate() {
        stale = true;
    }

    /** Nothing of the old preview holds any more. */
    void discard() {
        task.cancel();
        preview = Preview.NONE;
        stale = true;
    }

    boolean isDue(long timeOnShow) {
        return stale || (!preview.complete() && timeOnShow > preview.end());
    }

    /** @param a null unless A and B are compared */
    void start(@Nullable Replay a, Replay b, long timeOnShow, long tickLength, double dpsSeconds) {
        stale = false;
        preview = preview.whileStale();
        long horizon = 2 * timeOnShow + HORIZON * Math.max(1, tickLength / Clock.SECOND);
        task.start((cancelled, window) -> {
            try {
                Preview found = Preview.of(a, b, horizon, dpsSeconds, new RunOptions(1, cancelled, () -> {}));
                String words = a == null || found.parting().isEmpty()
                        ? ""
                        : Parting.describe(a, b, found.parting().getAsLong(), cancelled);
                window.execute(() -> {
                    preview = found;
                    partingWords = words;
                });
            } catch (BadInput fault) {
                // The fight on show meets the same fault when it gets there, and says so.
                window.execute(() -> preview = Preview.NONE);
            }
        });
    }

    void close() {
        task.cancel();
    }
}
