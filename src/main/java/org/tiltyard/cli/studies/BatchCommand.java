package org.tiltyard.cli.studies;

import org.tiltyard.cli.options.PrecisionOptions;
import org.tiltyard.cli.options.ScenarioOptions;
import org.tiltyard.cli.output.PageOutput;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.report.pages.BatchPage;
import org.tiltyard.lab.studies.BatchStudy;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "batch",
        description = "Play many matches, and report each measure with its 95%% interval.",
        footer = {"  tiltyard batch skirmish --matches 5000", "  tiltyard batch skirmish --precision 0.01"})
public final class BatchCommand implements Runnable {
    @Mixin
    private ScenarioOptions scenario;

    @Mixin
    private PrecisionOptions runOptions;

    @Mixin
    private PageOutput output;

    @Override
    public void run() {
        PackFolder folder = scenario.pack().stored();
        output.check(folder);
        Matchup matchup = scenario.matchup();
        output.show(BatchPage.of(runOptions.spend(
                        matches -> matches, (extent, how) -> BatchStudy.run(matchup, scenario.seed(), extent, how)))
                .withWarningsFrom(folder.source()));
    }
}
