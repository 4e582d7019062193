package org.tiltyard.io.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.testing.Packs;

final class ReplayFileTest {
    private static final String BEASTS =
            "<monsters><monster id='1'><attributes hp='9' attack-min='10' hit='7' mutation='20'/><attack id='1' pre-delay='5' damage-factor='3' angle='9'/></monster></monsters>";

    @TempDir
    Path folder;

    private Recording readBack(Recording recording) throws IOException {
        return ReplayFile.read(Files.write(folder.resolve("fight.replay"), ReplayFile.bytesOf(recording)));
    }

    private static Recording played(Matchup matchup, int ticks) {
        Playback playback = new Playback(Replay.of(matchup, 1));
        playback.playTo(ticks);
        return Recording.of(playback);
    }

    static List<String> shippedScenarios() {
        return Packs.SHIPPED.ids(Scenario.TABLE);
    }

    @ParameterizedTest
    @MethodSource("shippedScenarios")
    void theRowsInAReplayAreEnoughToPlayIt(String scenario) throws IOException {
        Recording read = readBack(played(Packs.matchup(scenario), 60));
        assertThat(read.isReproducedBy(new Playback(read.replay()))).isTrue();
    }

    @Test
    void itHoldsOnlyTheRowsThatTheFightUses() throws IOException {
        Map<String, String> files = Map.of(
                "moves.json",
                        "// secret remark\n{'jab': {'damage': 5}, 'hook': {'damage': 6}, 'kick': {}, 'secret-move': {}}",
                "fighters.json", "{'boxer': {'moves': {'heavy': 'jab'}}, 'secret-boss': {}}",
                "variants/secret-plan.json", "{'moves.jab.damage': 1}",
                "scenarios/secret-level.json", "{}",
                "scenarios/gym.json",
                        "{'blue': [{'unit': 'fighters.boxer', 'x': 4, 'y': 4, 'banned': ['kick']}], 'red': [{'unit': 'fighters.boxer', 'x': 8, 'y': 4}]}");
        Map<String, byte[]> bytes = new HashMap<>();
        files.forEach((name, text) -> bytes.put(name, text.replace('\'', '"').getBytes(UTF_8)));
        Pack pack = PackSource.read(FileSet.of(bytes)).pack();
        Matchup first = Matchup.of(pack, "gym", Packs.changes("moves.secret-move.damage=9", "variants.secret-idea={}"));
        Playback playback = new Playback(Replay.of(first, 1));
        playback.playTo(5);
        playback.edit(first.with(Packs.changes("fighters.boxer.moves.heavy='hook'", "fighters.secret-boss.health=9")));
        playback.playTo(10);

        String text = new String(ReplayFile.bytesOf(Recording.of(playback)), UTF_8);
        assertThat(text).doesNotContain("secret", "base64");
        assertThat(JsonTrees.read(text).get("rows").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("scenarios.gym", "fighters.boxer", "moves.jab", "moves.hook", "moves.kick");
        Recording read = readBack(Recording.of(playback));
        assertThat(read.isReproducedBy(new Playback(read.replay()))).isTrue();
    }

    @Test
    void aFormatOneReplayOfAFileOpenedAloneStillOpens() throws IOException {
        Path file = Files.writeString(folder.resolve("old.replay"), """
        {"format": 1, "seed": "1", "tick": 0, "checksum": "0", "inputs": [], "alone": "beasts.txt",
         "rules": {"scenario": "duel", "saved": {"scenarios.duel": {"blue": [{"unit": "monsters.1", "x": 4, "y": 4}]}}},
         "files": [{"name": "beasts.txt", "base64": "%s"}]}""".formatted(
                        Base64.getEncoder().encodeToString(BEASTS.getBytes(UTF_8))));
        Pack pack = ReplayFile.read(file).replay().matchup().rules();
        assertThat(pack.cursor(ValuePath.parse("monsters.1.attributes.hp"))
                        .value()
                        .asInt())
                .isEqualTo(9);

        Files.writeString(file, Files.readString(file).replace("\"base64\": \"", "\"base64\": \"!"));
        assertThatThrownBy(() -> ReplayFile.read(file)).hasMessageContainingAll("beasts.txt", "garbled");
    }

    @Test
    void aPressThatHasLostItsTimeIsRefused() throws IOException {
        String whole = Files.readString(Path.of("src/test/resources/format-1/gym.replay"));
        Path file = Files.writeString(
                folder.resolve("cut.replay"), whole.replaceFirst("\"at\" ?: ?[0-9.]+", "\"at\": null"));
        assertThatThrownBy(() -> ReplayFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("inputs.1.at");
    }
}
