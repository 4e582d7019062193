package org.tiltyard.io.sheets.grid;

/** The letters that name a spreadsheet's columns. Indexes are counted from 0. */
public final class Columns {
    private static final int LETTERS = 26;
    private static final int LONGEST_NAME = 3;

    private Columns() {}

    public static String nameOf(int index) {
        return (index < LETTERS ? "" : nameOf(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
    }

    /** The column of an address such as {@code AB12} or {@code $AB$12}, or -1 where it names none. */
    public static int indexIn(String address) {
        int number = 0;
        int length = 0;
        for (int at = 0; at < address.length(); at++) {
            int letter = Character.toUpperCase(address.charAt(at)) - 'A';
            if (letter >= 0 && letter < LETTERS) {
                number = number * LETTERS + letter + 1;
                length++;
            }
        }
        return length > LONGEST_NAME ? -1 : number - 1;
    }
}
