package org.tiltyard.io.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.schema.problem.BadInput;

/** The lines that Git and its like leave in a file where two changes to it conflict. */
public final class ConflictMarkers {
    private static final Pattern MARKER = Pattern.compile("(?m)^(?:<{7}|>{7})(?= |$)");

    private ConflictMarkers() {}

    /** @throws BadInput with the line of the first marker, if the text has one */
    public static void refuse(String file, String text) {
        Matcher marker = MARKER.matcher(text);
        // Looking for the characters first is many times quicker than trying the pattern at every place.
        if ((text.contains("<<<<<<<") || text.contains(">>>>>>>")) && marker.find()) {
            long line = text.substring(0, marker.end()).lines().count();
            throw BadInput.of("This file has an unresolved merge conflict. Keep one side of it, and delete the lines"
                            + " that start with <<<<<<<, ======= and >>>>>>>.")
                    .at(file + ":" + line);
        }
    }
}
