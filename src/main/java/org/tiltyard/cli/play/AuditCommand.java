package org.tiltyard.cli.play;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.Ranges;
import org.tiltyard.cli.options.ScenarioOptions;
import org.tiltyard.cli.options.SearchOptions;
import org.tiltyard.cli.options.ThreadOption;
import org.tiltyard.cli.output.PageOutput;
import org.tiltyard.cli.output.SharedCommand;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.audit.Audit;
import org.tiltyard.lab.report.play.AuditPage;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.shape.Quantity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "audit",
        description =
                "List a scenario's unmet targets, exploits, stun-locks, stalls and unneeded moves, with a mend where tuning finds one.",
        footer = {"  tiltyard audit skirmish", "  tiltyard audit skirmish --out audit.html"})
public final class AuditCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Mixin
    private ScenarioOptions scenario;

    @Option(names = "--out", paramLabel = "FILE", description = "Also write it as an HTML report.")
    private @Nullable Path file;

    @Option(
            names = "--lockdown",
            paramLabel = "SECONDS",
            defaultValue = "" + Audit.USUAL_LOCKDOWN,
            description = "A unit that cannot act for longer than this is stun-locked. Default: ${DEFAULT-VALUE}.")
    private String lockdown;

    @Mixin
    private SearchOptions search;

    @Mixin
    private ThreadOption threads;

    @Mixin
    private PageOutput output;

    @Override
    public void run() {
        PackFolder folder = scenario.pack().stored();
        output.check(folder);
        Optional<Path> report = Optional.ofNullable(file);
        report.ifPresent(output.outputs()::check);
        Matchup matchup = scenario.matchup();
        Audit.Limits limits = new Audit.Limits(
                search.forExploits(), Ranges.number("--lockdown", lockdown, 0, Quantity.SECONDS.ceiling()));
        Audit audit = threads.spend(
                Audit.stepsIn(matchup, limits), "matches", how -> Audit.run(matchup, limits, scenario.seed(), how));
        output.show(AuditPage.of(audit).withWarningsFrom(folder.source()));
        report.ifPresent(path ->
                output.outputs().write(path, AuditPage.html(audit, folder, SharedCommand.argumentsOf(command))));
    }
}
