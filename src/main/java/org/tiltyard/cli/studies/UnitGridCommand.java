package org.tiltyard.cli.studies;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.PageOutput;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.report.Page;
import org.tiltyard.pack.model.Pack;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that sets each of some units against each of some others, and prints the result. */
public abstract class UnitGridCommand implements Runnable {
    @Option(
            names = "--against",
            paramLabel = "UNIT",
            arity = "1..*",
            description = "The opponents. Default: the units themselves.")
    private @Nullable List<String> opponents;

    @Mixin
    private PackOptions pack;

    @Mixin
    private PageOutput output;

    /** @param edited the pack with {@code --set} applied */
    protected abstract Page study(Pack edited);

    protected final List<String> opponentsOf(List<String> units) {
        return requireNonNullElse(opponents, units);
    }

    @Override
    public final void run() {
        PackFolder folder = pack.stored();
        output.check(folder);
        output.show(study(pack.edited()).withWarningsFrom(folder.source()));
    }
}
