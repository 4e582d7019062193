package org.tiltyard.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.tiltyard.io.PackFolder;
import org.tiltyard.lab.results.ResultJson;
import org.tiltyard.pack.Difference;
import org.tiltyard.pack.Pack;
import org.tiltyard.schema.TypedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "set",
        description = "Change values and save the pack. Nothing else in its files changes.",
        footer = {
            "  tiltyard set moves.heavy.damage=80 moves.heavy.startup=0.45",
            "  tiltyard set moves.heavy.warns=null"
        })
final class SetCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH=VALUE",
            description = "A row or a list is given as JSON. null removes a row, or puts a field back to its default.")
    private List<String> assignments;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        PackFolder stored = pack.stored();
        Pack before = pack.edited();
        Pack edited = before.with(PackOptions.read(assignments, before));
        stored.save(stored.source().with(edited));
        List<Difference> changes = Difference.between(stored.pack(), edited);
        output.result(
                () -> ResultJson.changes(changes),
                () -> changes.isEmpty()
                        ? "Nothing changed."
                        : changes.stream()
                                .map(change -> change.path() + ": " + TypedText.show(change.before()) + " -> "
                                        + TypedText.show(change.after()))
                                .collect(joining("\n")));
    }
}
