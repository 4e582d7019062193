package org.tiltyard.cli.output;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** A command as a report quotes it. */
public final class SharedCommand {
    private static final List<String> FILE_LABELS = List.of("DIR", "FILE", "SCENARIO", "VARIANT");

    private SharedCommand() {}

    /** The arguments as they were typed, with each file named without its folders, which would tell of the author's machine. */
    public static List<String> argumentsOf(CommandSpec command) {
        List<String> paths = command.args().stream()
                .filter(argument -> FILE_LABELS.contains(argument.paramLabel()))
                .flatMap(argument -> argument.originalStringValues().stream())
                .toList();
        return command.root().commandLine().getParseResult().originalArgs().stream()
                .map(typed -> {
                    String option = typed.startsWith("--") ? typed.substring(0, typed.indexOf('=') + 1) : "";
                    String value = typed.substring(option.length());
                    return option + (paths.contains(value) ? withoutFolders(Path.of(value)) : value);
                })
                .toList();
    }

    private static String withoutFolders(Path path) {
        Path name = path.getParent() == null
                ? path.getFileName()
                : path.toAbsolutePath().normalize().getFileName();
        return name == null ? "." : name.toString();
    }
}
