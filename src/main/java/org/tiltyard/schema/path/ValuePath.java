package org.tiltyard.schema.path;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The address of a value: a table, a row's id, then fields and places in lists, as in {@code moves.heavy.damage}. */
public record ValuePath(List<String> steps) {
    private static final int STEPS_TO_A_ROW = 2;

    public ValuePath {
        steps = List.copyOf(steps);
    }

    public static ValuePath parse(String text) {
        return new ValuePath(List.of(text.strip().split("\\.", -1)));
    }

    public static ValuePath of(String... steps) {
        return new ValuePath(List.of(steps));
    }

    public String table() {
        return steps.get(0);
    }

    public boolean isTable() {
        return steps.size() < STEPS_TO_A_ROW;
    }

    public boolean isRow() {
        return steps.size() == STEPS_TO_A_ROW;
    }

    public String id() {
        return steps.get(1);
    }

    public ValuePath row() {
        return new ValuePath(List.of(table(), id()));
    }

    /** The steps inside the row. */
    public List<String> fields() {
        return steps.subList(STEPS_TO_A_ROW, steps.size());
    }

    public String last() {
        return steps.get(steps.size() - 1);
    }

    public ValuePath parent() {
        return new ValuePath(steps.subList(0, steps.size() - 1));
    }

    /** The same field of another row of the table. */
    public ValuePath inRow(String id) {
        List<String> other = new ArrayList<>(steps);
        other.set(1, id);
        return new ValuePath(other);
    }

    /** Whether it names a field of every row, as {@code troops.*.health} does, or of every row with a tag. */
    public boolean isOfManyRows() {
        return steps.size() > STEPS_TO_A_ROW && (id().equals("*") || id().startsWith("@"));
    }

    public ValuePath child(String step) {
        String[] longer = steps.toArray(new String[steps.size() + 1]);
        longer[steps.size()] = step;
        return of(longer);
    }

    /** The path of a list's element. Designers count from 1. */
    public ValuePath element(int index) {
        return child(Integer.toString(index + 1));
    }

    /** Whether the other path is this one or lies inside it. */
    public boolean covers(ValuePath other) {
        if (other.steps.size() < steps.size()) {
            return false;
        }
        for (int place = 0; place < steps.size(); place++) {
            if (!steps.get(place).equals(other.steps.get(place))) {
                return false;
            }
        }
        return true;
    }

    /** Written out, since paths are the keys of large maps, and a record's own comparison is slow until it is optimised. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValuePath path && path.steps.size() == steps.size() && covers(path);
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int place = 0; place < steps.size(); place++) {
            hash = 31 * hash + steps.get(place).hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return String.join(".", steps);
    }
}
