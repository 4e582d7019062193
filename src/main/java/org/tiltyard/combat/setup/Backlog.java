package org.tiltyard.combat.setup;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Rows that are resolved after the one that names them. An effect may apply itself, and a unit may summon its own kind, so
 * resolving them on the spot would never end. All of a setup's levels share one backlog.
 */
final class Backlog {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private boolean working;

    /** The outermost call returns when all the work is done, and that which it led to. */
    synchronized void add(Runnable work) {
        waiting.add(work);
        if (working) {
            return;
        }
        working = true;
        try {
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
        } finally {
            working = false;
            waiting.clear();
        }
    }
}
