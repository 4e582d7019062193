package org.tiltyard.cli.studies;

import org.tiltyard.cli.options.PrecisionOptions;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.pages.BatchPage;
import org.tiltyard.lab.studies.BatchStudy;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "batch",
        description = "Play many matches, and report each measure with its 95%% interval.",
        footer = {"  tiltyard batch skirmish --matches 5000", "  tiltyard batch skirmish --precision 0.01"})
public final class BatchCommand extends ScenarioCommand {
    @Mixin
    private PrecisionOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        return BatchPage.of(playing.spend(
                matches -> matches,
                (extent, runOptions) -> BatchStudy.run(matchup, scenario.seed(), extent, runOptions)));
    }
}
