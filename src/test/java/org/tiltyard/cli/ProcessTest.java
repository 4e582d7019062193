package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.Main;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.testing.JavaProcess;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

/** What depends on the process: its locale, its working directory, its standard output and its memory. */
final class ProcessTest {
    @TempDir
    Path scratch;

    /** The class path may have relative entries, which another working directory would break. */
    private static List<String> tiltyard(Object... arguments) {
        List<String> command = JavaProcess.command(Main.class, arguments);
        int classPath = command.indexOf("-cp") + 1;
        command.set(
                classPath,
                Stream.of(command.get(classPath).split(File.pathSeparator, -1))
                        .map(entry -> Path.of(entry).toAbsolutePath().toString())
                        .collect(joining(File.pathSeparator)));
        return command;
    }

    /** A script keeps its accents whatever locale the tests run in. */
    private int inTheCLocale(String script) throws IOException {
        Path file = Files.writeString(scratch.resolve("steps.sh"), script);
        ProcessBuilder shell = new ProcessBuilder("bash", "-e", file.toString()).directory(scratch.toFile());
        shell.environment().put("LC_ALL", "C");
        shell.environment().put("JAVA_HOME", scratch.toString());
        return JavaProcess.statusOf(shell);
    }

    private static String quoted(List<String> command) {
        return command.stream().map(word -> "'" + word + "'").collect(joining(" "));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theLauncherKeepsAccentsInTheCLocale() throws IOException {
        Packs.copyOfShipped(scratch.resolve("p"));
        Files.copy(Path.of("tiltyard"), scratch.resolve("tiltyard"));
        // The jar is not built yet when tests run, so this java starts the compiled classes in its place.
        Files.writeString(
                Files.createDirectory(scratch.resolve("bin")).resolve("java"),
                "#!/bin/sh\nuntil [ \"$1\" = -jar ]; do shift; done\nshift 2\nexec " + quoted(tiltyard())
                        + " \"$@\"\n");
        assertThat(inTheCLocale("""
                        chmod +x bin/java
                        mkdir -p target src/main balance-data
                        touch pom.xml target/tiltyard.jar
                        touch -d tomorrow target/commands.jsa
                        mv p pé
                        trap 'mv pé p' EXIT
                        bash tiltyard set --pack pé moves.heavy.title=Épée
                        """)).isZero();
        assertThat(scratch.resolve("p/moves.json")).content(UTF_8).contains("\"Épée\"");
    }

    @Test
    void lettersThatJavaCouldNotDecodeAreNeverSaved() {
        Packs.copyOfShipped(scratch);
        Terminal refused = Terminal.run("set", "--pack", scratch, "moves.heavy.title=\uFFFD\uFFFDp\uFFFD\uFFFDe");
        assertThat(refused.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(refused.err()).contains("UTF-8 locale");
        assertThat(scratch.resolve("moves.json")).hasSameBinaryContentAs(Path.of("balance-data/moves.json"));
    }

    @Test
    void aCommandUsesThePackThatItStandsIn() {
        Packs.copyOfShipped(scratch);
        ProcessBuilder set = new ProcessBuilder(tiltyard("set", "moves.heavy.damage=77"))
                .directory(scratch.resolve("scenarios").toFile());
        assertThat(JavaProcess.statusOf(set)).isZero();
        assertThat(scratch.resolve("moves.json")).content().contains("\"damage\": 77");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aResultThatCannotBeWrittenIsAFailure() {
        Path err = scratch.resolve("err");
        ProcessBuilder get = new ProcessBuilder(tiltyard("get", "moves.heavy.damage"))
                .redirectOutput(new File("/dev/full"))
                .redirectError(err.toFile());
        assertThat(JavaProcess.statusOf(get)).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(err).content().contains("could not be written");
    }

    @Test
    void runningOutOfMemoryIsNotAMissedTarget() {
        StringWriter err = new StringWriter();
        Cli.Window exhausted = path -> {
            throw new OutOfMemoryError();
        };
        assertThat(Cli.execute(exhausted, new PrintWriter(new StringWriter()), new PrintWriter(err), "open"))
                .isEqualTo(70);
        assertThat(err.toString()).contains("ran out of memory");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--seed=1"})
    void aLongEventLogIsPrintedWholeInASmallHeap(String form) throws IOException {
        Path log = scratch.resolve("log");
        String anHour = "scenarios.village.timeLimit=3600";
        String fewTicks = "scenarios.village.tickRate=15";
        List<String> command = tiltyard("run", "village", "--events", form, "--set", anHour, "--set", fewTicks);
        command.add(1, "-Xmx16m");
        assertThat(JavaProcess.statusOf(new ProcessBuilder(command).redirectOutput(log.toFile())))
                .isZero();
        Playback playback = new Playback(Replay.of(Packs.matchup("village", anHour, fewTicks), 1));
        AtomicLong events = new AtomicLong();
        playback.match().world().events().onEvent(event -> events.incrementAndGet());
        playback.playTo(Long.MAX_VALUE);
        long printed = form.equals("--json")
                ? JsonTrees.read(Files.readAllBytes(log)).get("events").size()
                : Files.readString(log)
                                .lines()
                                .takeWhile(line -> !line.isEmpty())
                                .count()
                        - 1;
        assertThat(printed).isEqualTo(events.get()).isGreaterThan(10_000);
    }
}
