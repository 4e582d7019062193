package org.tiltyard.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.problem.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "open", description = "Open the window on a pack or a replay.", footer = "  tiltyard open my-game")
final class OpenCommand implements Runnable {
    @ParentCommand
    private Cli cli;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A pack's folder, a file in one, a .replay file, or a game's file to link.")
    private @Nullable Path path;

    @Option(names = "--pack", paramLabel = "DIR", description = "The same as PATH.")
    private @Nullable Path pack;

    @Override
    public void run() {
        if (path != null && pack != null) {
            throw BadInput.of(
                    "--pack",
                    "PATH and --pack both say what to open, and a window opens one thing. Give only one of them.");
        }
        cli.window().show(path == null ? pack : path);
    }
}
