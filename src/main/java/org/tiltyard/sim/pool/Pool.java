package org.tiltyard.sim.pool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** A list of the objects that are in use, in the order that they were taken. It keeps those that leave it, to hand out again. */
public final class Pool<T> {
    private final List<T> items = new ArrayList<>();
    private int count;

    /** How many are in use. */
    public int count() {
        return count;
    }

    public T get(int index) {
        return items.get(index);
    }

    public List<T> copyOfThoseInUse() {
        return List.copyOf(items.subList(0, count));
    }

    /** Whether it must {@link #grow} before another can be taken. */
    public boolean isExhausted() {
        return count == items.size();
    }

    public void grow(T spare) {
        items.add(spare);
    }

    /** It still holds whatever its last use left in it. */
    public T take() {
        return items.get(count++);
    }

    /** The others keep their order. */
    public void releaseIf(Predicate<T> isSpent) {
        int kept = 0;
        for (int index = 0; index < count; index++) {
            if (!isSpent.test(items.get(index))) {
                if (kept < index) {
                    Collections.swap(items, index, kept);
                }
                kept++;
            }
        }
        count = kept;
    }

    public void releaseAll() {
        count = 0;
    }
}
