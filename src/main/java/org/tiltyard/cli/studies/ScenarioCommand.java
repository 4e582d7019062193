package org.tiltyard.cli.studies;

import org.tiltyard.cli.options.ScenarioOptions;
import org.tiltyard.cli.output.PageOutput;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.report.Page;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Mixin;

/** A command that studies one scenario and prints the result. */
public abstract class ScenarioCommand implements Runnable {
    @Mixin
    protected ScenarioOptions scenario;

    @Mixin
    private PageOutput output;

    protected abstract Page study(Matchup matchup);

    @Override
    public final void run() {
        PackFolder folder = scenario.pack().stored();
        output.check(folder);
        output.show(study(scenario.matchup()).withWarningsFrom(folder.source()));
    }
}
