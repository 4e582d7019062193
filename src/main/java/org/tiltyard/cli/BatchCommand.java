package org.tiltyard.cli;

import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Trials;
import org.tiltyard.lab.Wording;
import org.tiltyard.pack.Matchup;
import org.tiltyard.schema.Numbers;
import org.tiltyard.sim.Checksum;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "batch",
        description = "Play many matches, and report the win rate with its 95%% interval.",
        footer = "  tiltyard batch skirmish --matches 5000")
final class BatchCommand implements Runnable {
    @Mixin
    private ScenarioOptions scenario;

    @Mixin
    private EffortOptions effort;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Matchup matchup = scenario.matchup();
        Trials trials = Trials.of(matchup.setup(), scenario.seed());
        Batch batch = effort.spend(effort.matches(), how -> Batch.run(trials, effort.matches(), how));
        output.result(
                () -> Results.of(batch),
                () -> matchup.title() + ", " + Numbers.count(batch.matches()) + " matches\n\n" + table(batch)
                        + (batch.deterministic() ? "\n\n" + Wording.DETERMINISTIC : ""));
    }

    private static TextTable table(Batch batch) {
        return new TextTable()
                .row("Blue's win rate", Wording.winRate(batch) + " (" + Wording.winRateBounds(batch) + ")")
                .row("Blue / red / draw", Wording.wins(batch))
                .row("Length", Wording.seconds(batch.seconds()))
                .row("Checksum", Checksum.text(batch.checksum()));
    }
}
