package org.tiltyard.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.OptionalInt;
import org.tiltyard.schema.problem.BadInput;

/** Java decodes a command's arguments before we see them, and may lose letters. What is left of them must never be saved. */
final class LostLetters {
    /** Set by {@code tiltyard.cmd} to the arguments as they were typed. */
    private static final String TYPED = "TILTYARD_TYPED";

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
        refuseMissing(requireNonNullElse(System.getenv(TYPED), ""), arguments);
    }

    /** On Windows a letter outside the system's code page becomes a question mark or a similar letter, and leaves no mark. */
    static void refuseMissing(String typed, String[] arguments) {
        String received = String.join("", arguments);
        OptionalInt lost = typed.codePoints()
                .filter(letter -> letter > Byte.MAX_VALUE && received.indexOf(letter) < 0)
                .findFirst();
        if (lost.isPresent()) {
            throw BadInput.of(
                    "Windows cannot pass \"" + Character.toString(lost.getAsInt())
                            + "\" to Java in this system's code page. Use the window, or turn on UTF-8 in Windows' region settings.");
        }
    }
}
