package org.tiltyard.io.packs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.replay.ReplayFile;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class TemplateTest {
    @TempDir
    private Path scratch;

    @Test
    void everyTemplateMakesAPackWithNoWarnings() {
        assertThat(Template.all()).extracting(Template::name).startsWith("duel").endsWith(Template.SAMPLES);
        for (Template template : Template.all()) {
            Path folder = scratch.resolve(template.name());
            template.createIn(folder);
            assertThat(PackFolder.open(folder).source().warnings()).isEmpty();
            assertThat(folder.resolve("about.txt")).doesNotExist();
        }
    }

    /** A few matches cannot show that a rate is met, but they show a mean that has drifted out of its band. */
    @ParameterizedTest
    @CsvSource({"duel, 30", "boss, 12", "army, 6"})
    void aStarterMissesNoneOfItsTargets(String name, int matches) {
        Template.named(name).createIn(scratch.resolve(name));

        JsonNode check =
                Packs.json(Terminal.run("check", "--pack", scratch.resolve(name), "--matches", matches, "--json")
                        .out());

        assertThat(check.get("missed").asInt()).isZero();
        assertThat(check.get("met").asInt()).isPositive();
    }

    @Test
    void theTowerDefenceIsCloseAndItsBatchHasADifficultyCurve() {
        Path folder = scratch.resolve("towers");
        Template.named("tower-defence").createIn(folder);
        JsonNode batch = Packs.json(Terminal.run("batch", "defence", "--pack", folder, "--matches", "6", "--json")
                .out());

        assertThat(batch.at("/waveReached/value").asDouble()).isEqualTo(10);
        assertThat(batch.at("/livesLeft/value").asDouble()).isBetween(2.0, 8.0);
        assertThat(batch.get("waves")).hasSize(10);
        assertThat(batch.at("/waves/0"))
                .isEqualTo(Packs.json("{'wave': 1, 'reached': 1, 'leaks': 0, 'damageTaken': 0}"));
    }

    @Test
    void aReplayOfTheTowerDefenceWithALiveEditPlaysAlike() throws IOException {
        Matchup defence = Matchup.of(Template.named("tower-defence").source().pack(), "defence", Variant.NONE);
        Playback playback = new Playback(Replay.of(defence, 3));
        playback.playTo(100);
        playback.edit(defence.with(Packs.changes("knobs.growth.value=1.5")));
        playback.playTo(900);
        Path file = Files.write(scratch.resolve("defence.replay"), ReplayFile.bytesOf(Recording.of(playback)));
        Recording read = ReplayFile.read(file);

        assertThat(playback.match().wave()).isGreaterThan(1);
        assertThat(read.isReproducedBy(new Playback(read.replay()))).isTrue();
    }

    @Test
    void theCommandMakesTheNamedTemplateAndRefusesAnUnknownOne() {
        assertThat(Terminal.run("new", scratch.resolve("small"), "--template", "duel")
                        .status())
                .isZero();
        assertThat(PackFolder.open(scratch.resolve("small")).pack().ids(Scenario.TABLE))
                .containsExactly("duel");

        assertThat(Terminal.run("new", scratch.resolve("typo"), "--template", "deul")
                        .err())
                .contains("no template", "duel");
        assertThat(scratch.resolve("typo")).doesNotExist();
    }
}
