package org.tiltyard.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.pack.Matchup;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Replay;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.testing.Packs;

final class ReplayFileTest {
    private static final String BEASTS =
            "<monsters><monster id='1'><attributes hp='9' attack-min='10' hit='7' mutation='20'/><attack id='1' pre-delay='5' damage-factor='3' angle='9'/></monster></monsters>";

    @TempDir
    Path folder;

    private static JsonNode attackOf(PackSource source) {
        return source.pack().spot(ValuePath.parse("monsters.1.attack.1")).value();
    }

    private Path replayOf(PackSource source) {
        Pack pack = source.pack()
                .edited(
                        Packs.changes(
                                "scenarios.duel={'blue':[{'unit':'monsters.1','x':4,'y':4}],'red':[{'unit':'monsters.1','x':8,'y':4}]}"));
        Path file = folder.resolve("duel.replay");
        ReplayFile.write(file, new Recording(source, Replay.of(Matchup.of(pack, "duel", Packs.changes()), 1), 0, "0"));
        return file;
    }

    @Test
    void aReplayThatCouldBeWrittenCanBeRead() {
        byte[] large = (BEASTS + " ".repeat(Disk.MOST_BYTES / 2)).getBytes(UTF_8);
        PackSource source = PackSource.read(FileSet.of(Map.of("monsters.xml", large)));
        assertThat(attackOf(ReplayFile.read(replayOf(source)).source())).isEqualTo(attackOf(source));
    }

    @ParameterizedTest
    @CsvSource({"beasts.txt,monsters", "beasts.xml,game", "beasts.xml,monsters"})
    void aReplayKeepsTheRowsOfAFileOpenedAlone(String name, String root) {
        PackSource source = PackSource.readAlone(
                FileSet.of(Map.of(name, BEASTS.replace("monsters", root).getBytes(UTF_8))), name);
        assertThat(attackOf(ReplayFile.read(replayOf(source)).source())).isEqualTo(attackOf(source));
    }
}
