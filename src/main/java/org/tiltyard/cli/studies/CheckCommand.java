package org.tiltyard.cli.studies;

import java.util.concurrent.Callable;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.options.SearchOptions;
import org.tiltyard.cli.options.SeedOption;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.cli.output.PageOutput;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.report.pages.CheckPage;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.pack.model.Pack;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description =
                "Check the pack against its targets. Exits with 0 only when every one is met. Without --matches, it plays until each is decided, up to 128,000 matches.",
        footer = "  tiltyard check --pack my-game")
public final class CheckCommand implements Callable<Integer> {
    @Mixin
    private PackOptions pack;

    @Mixin
    private SeedOption seed;

    @Mixin
    private MatchOptions playing;

    @Mixin
    private SearchOptions search;

    @Mixin
    private PageOutput output;

    @Override
    public Integer call() {
        PackFolder folder = pack.stored();
        output.check(folder);
        Pack edited = pack.withEditedTargets();
        Checkpoints checkpoints = playing.checkpoints();
        BestPlay best = new BestPlay(search.forBestPlay(), seed.value());
        Check check = playing.spend(
                checkpoints.count() > 1
                        ? MatchOptions.UNKNOWN
                        : Check.stepsIn(edited, checkpoints.most(), best.limits()),
                runOptions -> Check.run(edited, pack::matchupOf, best, checkpoints, runOptions));
        output.show(CheckPage.of(check).withWarningsFrom(folder.source()));
        return check.allAreMet() ? ExitStatus.DONE : ExitStatus.MISSED;
    }
}
