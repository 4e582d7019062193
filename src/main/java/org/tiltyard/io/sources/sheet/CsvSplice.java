package org.tiltyard.io.sources.sheet;

import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.sources.data.TextEdits;

/** Finds cells again in a text that the CSV parser has accepted, since the parser gives no place for them. */
final class CsvSplice {
    private final String text;
    private final char separator;
    private int at;

    CsvSplice(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** @param cells the new texts by row, counted from 1, and by column, counted from 0 */
    void write(NavigableMap<Integer, NavigableMap<Integer, String>> cells, TextEdits edits) {
        for (int row = 1; !cells.isEmpty() && row <= cells.lastKey(); row++) {
            writeRow(cells.getOrDefault(row, Collections.emptyNavigableMap()), edits);
            at += text.startsWith("\r\n", at) ? 2 : 1;
        }
    }

    private void writeRow(NavigableMap<Integer, String> cells, TextEdits edits) {
        int column = 0;
        passCell(cells.get(column), edits);
        while (at < text.length() && text.charAt(at) == separator) {
            at++;
            passCell(cells.get(++column), edits);
        }
        // A line may stop before its last cells, when those are empty.
        StringBuilder added = new StringBuilder();
        for (Map.Entry<Integer, String> cell : cells.tailMap(column, false).entrySet()) {
            added.append(String.valueOf(separator).repeat(cell.getKey() - column))
                    .append(spelled(cell.getValue(), false));
            column = cell.getKey();
        }
        if (!added.isEmpty()) {
            edits.replace(at, at, added.toString());
        }
    }

    /** Moves to the end of a cell. A new text takes the place of what stands between the spaces round it. */
    private void passCell(@Nullable String replacement, TextEdits edits) {
        while (!endsCell() && text.charAt(at) <= ' ') {
            at++;
        }
        int start = at;
        boolean quoted = text.startsWith("\"", at);
        if (quoted) {
            do {
                at = text.indexOf('"', at + 1) + 1;
            } while (text.startsWith("\"", at));
        }
        while (!endsCell()) {
            at++;
        }
        if (replacement != null) {
            String old = text.substring(start, at).stripTrailing();
            edits.replace(start, start + old.length(), spelled(replacement, quoted));
        }
    }

    private boolean endsCell() {
        return at >= text.length()
                || text.charAt(at) == separator
                || text.charAt(at) == '\n'
                || text.charAt(at) == '\r';
    }

    private String spelled(String value, boolean quoted) {
        boolean needsQuotes = value.startsWith("\"") || StringUtils.containsAny(value, separator, '\n', '\r');
        return quoted || needsQuotes ? '"' + value.replace("\"", "\"\"") + '"' : value;
    }
}
