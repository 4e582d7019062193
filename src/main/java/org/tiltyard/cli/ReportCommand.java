package org.tiltyard.cli;

import java.nio.file.Path;
import org.tiltyard.io.Disk;
import org.tiltyard.lab.results.ComparePage;
import org.tiltyard.lab.results.Page;
import org.tiltyard.lab.results.Report;
import org.tiltyard.lab.studies.CompareStudy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Write a comparison of A and B as one HTML file.",
        footer = "  tiltyard report skirmish --set moves.heavy.damage=80 --out nerf.html")
final class ReportCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private SidesOptions sides;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
    private Path file;

    @Mixin
    private Output output;

    @Override
    public void run() {
        CompareStudy study = sides.compare();
        Disk.write(
                file,
                Report.html(study, command.root().commandLine().getParseResult().originalArgs()));
        Page page = ComparePage.of(study);
        output.result(() -> page.json().put("file", file.toString()), () -> page.verdict() + "\n" + file);
    }
}
