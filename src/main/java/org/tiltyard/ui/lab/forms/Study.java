package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.run.RunOptions;

/** One study's form. */
public interface Study {
    String name();

    /** What it answers, shown until it has been run. */
    String purpose();

    List<Node> fields();

    /**
     * Reads the form, on the window's thread. What it gives is asked off that thread, and does the checks that take longer.
     *
     * @throws BadInput from either, when the form makes no sense
     */
    Supplier<Job> prepare();

    /** Fills in what the designer has not, from what they are looking at. */
    default void suggest() {}

    /** Drops what it keeps of its last result, when another pack is opened. */
    default void forget() {}

    /** Whether it is about the pack's own scenario even while a fight that a study made of that scenario is on show. */
    default boolean leavesStagedFights() {
        return false;
    }

    /**
     * @param total how many steps it will take, or 0 when that is not known
     * @param steps what they are
     * @param work runs off the window's thread
     */
    record Job(long total, String steps, Function<RunOptions, Done> work) {
        public Job(long matches, Function<RunOptions, Done> work) {
            this(matches, "matches", work);
        }
    }

    /**
     * @param then is run on the window's thread when the study has finished
     * @param edit what the study does to B, unless B has changed since it began
     */
    record Done(Page page, Runnable then, Optional<Runnable> edit) {
        public Done(Page page, Runnable then) {
            this(page, then, Optional.empty());
        }

        public static Done of(Page page) {
            return new Done(page, () -> {});
        }
    }
}
