package org.tiltyard.cli;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * On Windows, Java 17 receives its arguments in the system's code page. Any other letter becomes a question mark or a similar
 * letter, and leaves no mark. So the arguments are read again from Windows itself.
 */
public final class WindowsArguments {
    private WindowsArguments() {}

    public static String[] restored(String[] received) {
        Charset codePage = Charset.forName(System.getProperty("native.encoding"));
        if (received.length == 0 || codePage.equals(StandardCharsets.UTF_8)) {
            return received;
        }
        boolean isImage = System.getProperty("jpackage.app-path") != null;
        return restored(List.of(received), commandLine(), isImage, codePage).toArray(String[]::new);
    }

    /**
     * Arguments that lost nothing stay as they were received, since Java has expanded their wildcards.
     *
     * @param commandLine starts with the program, and then has Java's own options unless it is the program image
     */
    static List<String> restored(List<String> received, List<String> commandLine, boolean isImage, Charset codePage) {
        int jarOption = commandLine.indexOf("-jar");
        if (!isImage && jarOption < 0) {
            return received;
        }
        List<String> typed = commandLine.subList(isImage ? 1 : jarOption + 2, commandLine.size());
        return typed.stream().allMatch(codePage.newEncoder()::canEncode) ? received : typed;
    }

    private static List<String> commandLine() {
        Pointer line = Function.getFunction("kernel32", "GetCommandLineW").invokePointer(new Object[0]);
        IntByReference count = new IntByReference();
        Pointer words = Function.getFunction("shell32", "CommandLineToArgvW").invokePointer(new Object[] {line, count});
        return List.of(words.getWideStringArray(0, count.getValue()));
    }
}
