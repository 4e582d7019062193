package org.tiltyard.cli.pack;

import java.nio.file.Path;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.notes.PatchNotes;
import org.tiltyard.schema.problem.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = "Write patch notes in Markdown, from the pack to OTHER_PACK. --set applies to OTHER_PACK.",
        footer = {"  tiltyard diff my-game --pack last-release > patch-notes.md", "  tiltyard diff my-game --json"})
public final class DiffCommand implements Runnable {
    @Parameters(
            paramLabel = "OTHER_PACK",
            description = "The pack with the new values: a folder, or an attack XML file.")
    private Path other;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Pack before = pack.stored().pack();
        Pack stored = otherPack();
        Pack after = stored.with(pack.changesTo(stored));
        output.result(
                () -> ResultJson.changes(Difference.between(before, after)),
                () -> PatchNotes.markdown(before, after).stripTrailing());
    }

    /** Both packs have files of the same names, so a problem must say whose it is. */
    private Pack otherPack() {
        try {
            return PackFolder.open(other).pack();
        } catch (BadInput refusal) {
            throw refusal.map(problem -> problem.place().startsWith(other.toString())
                    ? problem
                    : problem.at(other + ", in its " + problem.place()));
        }
    }
}
