package org.tiltyard.bench;

import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.PlainRows;

/** Eight swordsmen a side start 60 m apart, with 100 scattered walls of 1 by 2 m between them, and fight to the end. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class CrossingBenchmark {
    private static final int WALLS = 100;
    private static final String COLUMN = "'count': 8, 'formation': 'column', 'gap': 2";

    private Setup setup;
    private long seed;

    @org.openjdk.jmh.annotations.Setup(Level.Trial)
    public void buildArena() {
        Random scatter = new Random(1);
        String[] walls = Stream.generate(() -> (10 + scatter.nextInt(50)) + ", " + scatter.nextInt(39) + ", 1, 2")
                .limit(WALLS)
                .toArray(String[]::new);
        setup = new Bout()
                .blue("troops.swordsman", 5, 20, COLUMN)
                .red("troops.swordsman", 65, 20, COLUMN)
                .with("'arena': {'width': 70, 'height': 40}, 'timeLimit': 120, 'jitter': 0.1, "
                        + PlainRows.walls(walls))
                .setup();
    }

    @Benchmark
    public Winner match(TickBenchmark.Counted counted) {
        return counted.play(new Match(setup, seed++));
    }
}
