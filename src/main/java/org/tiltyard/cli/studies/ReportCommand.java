package org.tiltyard.cli.studies;

import java.nio.file.Path;
import org.tiltyard.cli.options.OverwriteOption;
import org.tiltyard.cli.options.SidesOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.cli.output.SharedCommand;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.pages.ComparePage;
import org.tiltyard.lab.report.pages.Report;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.schema.problem.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Write a comparison of A and B as one HTML file.",
        footer = "  tiltyard report skirmish --set moves.heavy.damage=80 --out nerf.html")
public final class ReportCommand implements Runnable {

    @Spec
    private CommandSpec command;

    @Mixin
    private SidesOptions sides;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
    private Path file;

    @Mixin
    private OverwriteOption overwrite;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Outputs outputs = overwrite.outputsOf(sides.pack().stored());
        outputs.check(file);
        CompareStudy study = sides.compare();
        PackSource source = sides.pack().stored().source();

        Page page = ComparePage.of(study).withWarningsFrom(source);
        page.warnings().forEach(output::note);
        try {
            outputs.write(file, Report.html(study, source, SharedCommand.argumentsOf(command)));
        } catch (BadInput unwritten) {
            // The matches may have taken a long time, so their result is still given.
            output.result(page::json, page::verdict);
            throw unwritten;
        }
        output.result(() -> page.json().put("file", file.toString()), () -> page.verdict() + "\n" + file);
    }
}
