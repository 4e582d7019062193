package org.tiltyard.io.sheets.grid;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a workbook spells the characters that XML cannot hold, as in {@code _x000D_}. */
public final class XlsxText {
    /** A text that looks like an escape must be escaped too. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x{FFFE}\\x{FFFF}\\p{Cs}]|_(?=x\\p{XDigit}{4})");

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private XlsxText() {}

    public static String escaped(String text) {
        return NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(found -> String.format(
                        Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
    }

    static String unescaped(String stored) {
        return ESCAPE.matcher(stored)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
