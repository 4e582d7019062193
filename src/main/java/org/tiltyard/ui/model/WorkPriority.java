package org.tiltyard.ui.model;

/**
 * How far some work stands behind the window. With few cores, work at the window's own priority takes half of its time. On Linux,
 * {@code packaging/linux-window.options} says what each priority is worth.
 */
public enum WorkPriority {
    /** A person is watching for its answer. */
    AWAITED(Thread.NORM_PRIORITY - 1),
    UNHURRIED(Thread.MIN_PRIORITY);

    private final int threadPriority;

    WorkPriority(int threadPriority) {
        this.threadPriority = threadPriority;
    }

    /** Holds from here on for the calling thread, and for the threads that it starts. Linux allows no way back up. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the window's smoothness rests on it.
    public void adopt() {
        Thread.currentThread().setPriority(threadPriority);
    }

    /** Makes a thread at this priority, which has yet to be started. */
    public Thread thread(String name, Runnable work) {
        return new Thread(
                () -> {
                    adopt();
                    work.run();
                },
                name);
    }

    /** The same, for work that may be dropped when the program ends. */
    public Thread daemon(String name, Runnable work) {
        Thread thread = thread(name, work);
        thread.setDaemon(true);
        return thread;
    }
}
