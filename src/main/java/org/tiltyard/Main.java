package org.tiltyard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.io.PrintWriter;
import org.tiltyard.cli.Cli;
import org.tiltyard.ui.Launcher;

/** Starts Tiltyard. It does not extend JavaFX's {@code Application}, which would refuse to run from the class path. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.execute(Launcher::show, writer(System.out), writer(System.err), arguments));
    }

    /** JSON is UTF-8 whatever the locale says. */
    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(stream, true, UTF_8);
    }
}
