package org.tiltyard.cli;

import java.util.concurrent.Callable;
import org.tiltyard.lab.results.CheckPage;
import org.tiltyard.lab.studies.Bench;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Target;
import org.tiltyard.schema.Variant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = "Hold the pack to its targets. Exits with 1 when one is missed.",
        footer = "  tiltyard check --pack my-game")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    private PackOptions pack;

    @Mixin
    private SeedOption seed;

    @Mixin
    private EffortOptions effort;

    @Mixin
    private PageOutput output;

    @Override
    public Integer call() {
        Pack stored = pack.stored().pack();
        Variant changes = pack.changesTo(stored);
        Check check = effort.spend(
                (long) stored.with(changes).ids(Target.TABLE).size() * effort.matches(),
                how -> Check.run(stored, changes, new Bench(seed.value(), effort.matches(), how)));
        output.show(CheckPage.of(check));
        return check.count(Check.Status.MISSED) > 0 ? Cli.MISSED : Cli.DONE;
    }
}
