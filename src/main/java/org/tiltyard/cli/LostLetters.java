package org.tiltyard.cli;

import org.tiltyard.schema.problem.BadInput;

/** Java decodes a command's arguments before we see them, and may lose letters. What is left of them must never be saved. */
final class LostLetters {
    private static final char UNDECODED = '\uFFFD';

    static final String ADVICE = "Run Tiltyard in a UTF-8 locale, as with LC_ALL=C.UTF-8, and give it UTF-8 text.";

    private LostLetters() {}

    static boolean areMarkedIn(String text) {
        return text.indexOf(UNDECODED) >= 0;
    }

    static void refuse(String[] arguments) {
        for (String argument : arguments) {
            if (areMarkedIn(argument)) {
                throw BadInput.of(argument, "Some of its letters were lost on the way in. " + ADVICE);
            }
        }
    }
}
