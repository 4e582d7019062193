package org.tiltyard.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.shell.Models;

/** How long a designer waits: for a batch, and for a seek. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class WaitBenchmark {
    private static final int MATCHES = 1000;

    private final MatchSeries skirmish =
            MatchSeries.of(Packs.matchup("skirmish").setup(), 1);

    @State(Scope.Thread)
    public static class LongFight {
        private final Models models = Models.of(Packs.SHIPPED_FOLDER, 1, Runnable::run);

        /** Eight units, none of which falls in five minutes. */
        public LongFight() {
            models.draft()
                    .edit(Packs.changes(
                            "scenarios.skirmish.red.2.count=5",
                            "scenarios.skirmish.timeLimit=300",
                            "fighters.hero.health=1e6",
                            "fighters.bandit.health=1e6",
                            "fighters.captain.health=1e6",
                            "fighters.thrower.health=1e6"));
            models.fightPlayer().playing().set(false);
        }
    }

    @Benchmark
    public Batch batchOnOneThread() {
        return Batch.run(skirmish, MATCHES, RunOptions.on(1));
    }

    /** With every measure, as the window's store records them. */
    @Benchmark
    public Batch batchInDetail() {
        return Batch.run(MatchSeries.inDetail(Packs.matchup("skirmish").setup(), 1), MATCHES, RunOptions.on(1));
    }

    @Benchmark
    public Batch batchOnTwoThreads() {
        return Batch.run(skirmish, MATCHES, RunOptions.on(2));
    }

    /** The longest seek there is: from the start to the end, with the charts' and the log's history kept. */
    @Benchmark
    public long seek(LongFight fight) {
        FightPlayer fightPlayer = fight.models.fightPlayer();
        fightPlayer.seek(0);
        fightPlayer.seek(Clock.moment(300));
        while (!fightPlayer.isOver()) {
            fightPlayer.advance(0);
        }
        return fightPlayer.b().world().tick();
    }
}
