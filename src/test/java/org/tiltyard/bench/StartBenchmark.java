package org.tiltyard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.Stream;

/** Times the launcher from outside, as a person starts it. It needs a display. */
public final class StartBenchmark {
    private static final int ROUNDS = 7;
    /** JavaFX can be asked to log its frames, and by the third the fight is moving. */
    private static final String LOG_FRAMES = "-Djavafx.pulseLogger=true -Djavafx.pulseLogger.threshold=0";

    /** Or a later one, since a frame in which nothing was done is logged in another form. */
    private static final String THIRD_FRAME = "PULSE: ([3-9]|\\d\\d+) .*";

    private StartBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.out.println("To the answer of get: " + medianMillis("", "90", "get", "moves.heavy.damage") + " ms");
        // With no pack named, the window would stop at its start screen.
        System.out.println(
                "To a playing fight: " + medianMillis(LOG_FRAMES, THIRD_FRAME, "open", "balance-data") + " ms");
    }

    private static long medianMillis(String options, String awaited, String... command)
            throws IOException, InterruptedException {
        // The first start builds the jar and its archive of classes, so it is not a warm one.
        millis(options, awaited, command);
        long[] times = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            times[round] = millis(options, awaited, command);
        }
        Arrays.sort(times);
        return times[ROUNDS / 2];
    }

    private static long millis(String options, String awaited, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder launcher = new ProcessBuilder(
                Stream.concat(Stream.of("./tiltyard"), Stream.of(command)).toList());
        launcher.environment().put("JDK_JAVA_OPTIONS", options + " -Dtiltyard.state=target/benchmark-state");
        long start = System.nanoTime();
        Process process = launcher.redirectErrorStream(true).start();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            if (output.lines().noneMatch(line -> line.matches(awaited))) {
                throw new IOException("The launcher ended without printing " + awaited);
            }
            return (System.nanoTime() - start) / 1_000_000;
        } finally {
            process.destroy();
            process.waitFor();
        }
    }
}
