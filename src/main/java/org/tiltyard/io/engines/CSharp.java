package org.tiltyard.io.engines;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.tiltyard.schema.text.Names;

/** The spelling of C#'s names and comments. */
final class CSharp {
    private static final Set<String> KEYWORDS =
            Set.of(("abstract as base bool break byte case catch char checked class const continue decimal default"
                            + " delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int"
                            + " interface internal is lock long namespace new null object operator out override params private protected public"
                            + " readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof"
                            + " uint ulong unchecked unsafe ushort using virtual void volatile while __arglist __makeref __reftype __refvalue")
                    .split(" ", -1));

    /** C# takes no letter from beyond the first 65,536 characters. */
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("(?:[^\\p{L}\\p{Mn}\\p{Mc}\\p{Nd}_]|[^\\x00-\\uFFFF])+");

    private static final Pattern GOOD_START = Pattern.compile("[\\p{L}_]");
    private static final Pattern LINE_BREAKS = Pattern.compile("(?:\\R|\\p{Cntrl})+");

    private CSharp() {}

    /** {@code physical-defence} becomes {@code physicalDefence}, {@code base} {@code base_}, and {@code 2h} {@code _2h}. */
    static String fieldName(String name) {
        List<String> words = BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .toList();
        String camel = words.isEmpty()
                ? ""
                : words.get(0)
                        + words.stream().skip(1).map(StringUtils::capitalize).collect(joining());
        if (KEYWORDS.contains(camel)) {
            return camel + "_";
        }
        return GOOD_START.matcher(camel).lookingAt() ? camel : "_" + camel;
    }

    static String className(String name) {
        return fieldName(StringUtils.capitalize(name));
    }

    /** The name itself if that is free, or else with the first number that makes it so. */
    static String unique(String name, Predicate<String> isFree) {
        return Names.free(name, "_", isFree.negate());
    }

    /** A designer's text stays inside its one line of comment. */
    static String comment(String text) {
        return "/// <summary>"
                + StringEscapeUtils.escapeXml10(LINE_BREAKS.matcher(text).replaceAll(" "))
                        .replace("&apos;", "'") + "</summary>";
    }
}
