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
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Effort;
import org.tiltyard.lab.Trials;
import org.tiltyard.sim.Clock;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.model.Theatre;

/** How long a designer waits: for a batch, and for a seek. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class WaitBenchmark {
    private static final int MATCHES = 1000;

    private final Trials skirmish = Trials.of(Packs.matchup("skirmish").setup(), 1);

    @State(Scope.Thread)
    public static class LongFight {
        private final Session session = new Session(Packs.SHIPPED_FOLDER, 1, Runnable::run);

        /** Eight units, none of which falls in five minutes. */
        public LongFight() {
            session.draft()
                    .edit(Packs.changes(
                            "scenarios.skirmish.red.2.count=5",
                            "scenarios.skirmish.timeLimit=300",
                            "fighters.hero.health=1e6",
                            "fighters.bandit.health=1e6",
                            "fighters.captain.health=1e6",
                            "fighters.thrower.health=1e6"));
            session.theatre().playing().set(false);
        }
    }

    @Benchmark
    public Batch batchOnOneThread() {
        return Batch.run(skirmish, MATCHES, Effort.on(1));
    }

    @Benchmark
    public Batch batchOnTwoThreads() {
        return Batch.run(skirmish, MATCHES, Effort.on(2));
    }

    /** The longest seek there is: from the start to the end, with the charts' and the log's history kept. */
    @Benchmark
    public long seek(LongFight fight) {
        Theatre theatre = fight.session.theatre();
        theatre.seek(0);
        theatre.seek(Clock.moment(300));
        while (!theatre.isOver()) {
            theatre.advance(0);
        }
        return theatre.b().world().tick();
    }
}
