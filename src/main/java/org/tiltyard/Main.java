package org.tiltyard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.tiltyard.cli.Cli;
import org.tiltyard.cli.WindowsArguments;
import org.tiltyard.ui.shell.Launcher;

/** Starts Tiltyard. It does not extend JavaFX's {@code Application}, which would refuse to run from the class path. */
public final class Main {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private Main() {}

    public static void main(String[] arguments) {
        Charset charset = outputCharset();
        // System.out would hide a failed write.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, charset);
        PrintWriter err = new PrintWriter(System.err, true, charset);
        System.exit(
                Cli.execute(Launcher::show, out, err, IS_WINDOWS ? WindowsArguments.restored(arguments) : arguments));
    }

    /** Output is UTF-8 whatever the locale says, except on a Windows console, which can show only its own code page. */
    private static Charset outputCharset() {
        Console console = IS_WINDOWS ? System.console() : null;
        return console == null ? UTF_8 : console.charset();
    }
}
