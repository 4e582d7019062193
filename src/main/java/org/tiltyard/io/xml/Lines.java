package org.tiltyard.io.xml;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text's lines, whichever way they end. Lines and columns count from 1. */
public final class Lines {
    private static final Pattern BREAK = Pattern.compile("\r\n?|\n");

    private final String text;
    private final int[] starts;

    public Lines(String text) {
        this.text = text;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character == '\n' || (character == '\r' && !text.startsWith("\n", at + 1))) {
                found.add(at + 1);
            }
        }
        starts = found.build().toArray();
    }

    /** The text with every line ended as given. */
    public static String endedWith(String ending, String text) {
        return BREAK.matcher(text).replaceAll(ending);
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int columnOf(int offset) {
        return offset - starts[lineOf(offset) - 1] + 1;
    }

    /** The nearest offset, for a place that the text does not have. */
    public int offsetOf(int line, int column) {
        int start = starts[Math.max(1, Math.min(line, starts.length)) - 1];
        return Math.min(text.length(), start + Math.max(1, column) - 1);
    }

    /** Where a line's text ends, in a text whose lines end in one character. */
    public int endOf(int line) {
        return line < starts.length ? starts[line] - 1 : text.length();
    }

    /** The line end that is in use round an offset. */
    public String endingAt(int offset) {
        if (starts.length == 1) {
            return "\n";
        }
        int next = starts[Math.min(lineOf(offset), starts.length - 1)];
        return text.startsWith("\r\n", next - 2) ? "\r\n" : text.substring(next - 1, next);
    }

    /** The indentation of whatever starts at an offset, if it is the first thing on its line. */
    Optional<String> indentAt(int offset) {
        return Optional.of(text.substring(starts[lineOf(offset) - 1], offset)).filter(String::isBlank);
    }
}
