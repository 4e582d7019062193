package org.tiltyard.io.json;

import java.util.regex.MatchResult;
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
    private static final Pattern STANDING_END = Pattern.compile(
            "\\n[ \\t]*+(?=\\r?\\n)|//[ \\t]*+\"[^\"\\r\\n]*+\"[ \\t]*+:[^\\r\\n]*+(?:\\s*+//[^\\r\\n]*+)*+");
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

    boolean startsALine() {
        return lead.contains("\n");
    }

    boolean hasComments() {
        return !(beforeComma + remark + lead).isBlank();
    }

    /** The comments above the later entry that are not about it: a heading over an empty line, or an entry that is put aside. */
    String standingComments() {
        int end = STANDING_END
                .matcher(lead)
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        // A block comment is never cut in two.
        boolean inABlock = lead.lastIndexOf("/*", end) > lead.lastIndexOf("*/", end);
        String kept = inABlock ? lead.stripTrailing() : lead.substring(0, end);
        return kept.isBlank() ? "" : kept;
    }

    /** The same gap, with some comments on the lines above its later entry. */
    JsonGap under(String comments, String newLine) {
        String below = LINE_END.matcher(lead).lookingAt() ? lead : newLine + lead.stripLeading();
        return comments.isEmpty() ? this : new JsonGap(beforeComma, hasComma, remark, comments + below);
    }

    JsonGap withRemarkOf(JsonGap later) {
        return new JsonGap(beforeComma, hasComma, later.remark, lead);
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
