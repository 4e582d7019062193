package org.tiltyard.cli.pack;

import java.nio.file.Path;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.packs.Template;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Start a pack, as a copy of the shipped one or from a template.",
        footer = "  tiltyard new my-game --template duel")
public final class NewCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder;

    @Option(
            names = "--template",
            paramLabel = "NAME",
            description =
                    "The game to start from: duel, army, boss, tower-defence or empty. The default is samples, the shipped pack.")
    private String template = Template.SAMPLES;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Template.named(template).createIn(folder);
        output.result(() -> Output.object().put("pack", folder.toString()), () -> "Started a pack in " + folder + ".");
    }
}
