package org.tiltyard.io.sheets.grid;

/** Finds the sums and averages at the foot of a table. A row of that name higher up is a row like the others. */
public final class Totals {
    private int lastOfTheRows = Integer.MAX_VALUE;

    /** Is shown every line under the header first, in order. */
    public void learnFrom(Grid.Line line) {
        if (!line.isSummary()) {
            lastOfTheRows = line.number();
        }
    }

    public boolean include(Grid.Line line) {
        return line.number() > lastOfTheRows;
    }
}
