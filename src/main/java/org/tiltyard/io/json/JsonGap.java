package org.tiltyard.io.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text between two entries of an object or a list, parted by which of the two it belongs to.
 *
 * @param remark the comments that end the line of the earlier entry
 * @param lead the rest, which belongs to the later entry
 */
record JsonGap(String beforeComma, boolean hasComma, String remark, String lead) {
    static final JsonGap NONE = new JsonGap("", false, "", "");

    private static final Pattern COMMA = Pattern.compile("(?s)((?:\\s|//[^\\r\\n]*+|(?>/\\*.*?\\*/))*+),");
    private static final Pattern REMARK =
            Pattern.compile("(?s)(?:[ \\t]*+(?://[^\\r\\n]*+|(?>/\\*.*?\\*/)))++(?=[ \\t]*[\\r\\n])");
    private static final Pattern INLINE_COMMENTS = Pattern.compile("((?:[ \\t]*+(?>/\\*.*?\\*/))++)([ \\t]*)");
    private static final Pattern LINE_END = Pattern.compile("[ \\t]*[\\r\\n]");

    static JsonGap of(String text) {
        Matcher comma = COMMA.matcher(text);
        boolean hasComma = comma.lookingAt();
        String rest = hasComma ? text.substring(comma.end()) : text;
        Matcher remark = REMARK.matcher(rest);
        int split = remark.lookingAt() ? remark.end() : 0;
        return new JsonGap(hasComma ? comma.group(1) : "", hasComma, rest.substring(0, split), rest.substring(split));
    }

    /** Before a closing bracket there is no later entry, so a comment on the same line is the last entry's. */
    static JsonGap beforeABracket(String text) {
        Matcher inline = INLINE_COMMENTS.matcher(text);
        return inline.matches() ? new JsonGap(inline.group(1), false, "", inline.group(2)) : of(text);
    }

    /** What follows the earlier entry. */
    String endOfLine(boolean withComma) {
        return beforeComma + (withComma ? "," : "") + remark;
    }

    /** The text that is to come next, on a new line if a remark would otherwise swallow it. */
    String leadingTo(String next, String newLine) {
        return remark.isEmpty() || LINE_END.matcher(next).lookingAt() ? next : newLine + next.stripLeading();
    }
}
