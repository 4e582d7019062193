package org.tiltyard.ui.model.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.replay.ReplayFile;
import org.tiltyard.io.state.KeptFight;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;
import org.tiltyard.ui.shell.Models;

final class ReplaysTest {
    @TempDir
    private Path scratch;

    private final List<Models> windows = new ArrayList<>();

    @BeforeEach
    void copyThePack() {
        Packs.copyOfShipped(scratch.resolve("pack"));
    }

    @AfterEach
    void closeWindows() {
        windows.forEach(Models::close);
    }

    private Models start() {
        Models models = Models.of(PackFolder.open(scratch.resolve("pack")), 2, report -> {});
        windows.add(models);
        return models;
    }

    private Models afterAimingTwice() {
        Models models = start();
        models.draft().edit(Packs.changes("gunfighters.outlaw.weapons=[]", "temperaments.hothead.advances=false"));
        models.scenarios().choose("high-noon");
        models.fightPlayer().press(0, Press.of(Press.TAKE_CONTROL));
        models.fightPlayer().order(0, Press.of("aim"));
        models.fightPlayer().order(0, Press.of("aim"));
        return models;
    }

    private static FightRecovery fightRecovery(Models models, Path state) {
        return new FightRecovery(models.draft(), models.fightPlayer(), models.replays(), state);
    }

    private static long settledChecksum(Models models) {
        while (models.fightPlayer().isCatchingUp()) {
            models.fightPlayer().advance(0);
        }
        return models.fightPlayer().b().playback().checksum();
    }

    private Path saved(Models models) {
        try {
            return Files.write(
                    scratch.resolve("fight.replay"),
                    ReplayFile.bytesOf(models.replays().record()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Test
    void aRealTimeFightWithPressesEditsAndASaveComesBackTheSame() throws IOException {
        Models first = start();
        first.scenarios().pit(List.of(ValuePath.parse("fighters.hero")), List.of(ValuePath.parse("fighters.bandit")));
        first.fightPlayer().playSeed(Long.MAX_VALUE);
        first.fightPlayer().seek(Clock.moment(1));
        settledChecksum(first);
        first.fightPlayer().press(0, Press.of(Press.TAKE_CONTROL));
        first.fightPlayer().press(0, new Press(0, "move", 1, Math.sqrt(0.5), -Math.sqrt(0.5)));
        first.draft().edit(Packs.changes("fighters.hero.health=777"));
        first.draft().saver().save();
        first.fightPlayer().seek(Clock.moment(3));
        long checksum = settledChecksum(first);
        first.draft().edit(Packs.changes("fighters.hero.health=555"));
        Path file = saved(first);
        Models second = start();
        assertThat(second.replays().show(ReplayFile.read(file))).doesNotContain(Recording.DIFFERS);
        assertThat(settledChecksum(second)).isEqualTo(checksum);
        assertThat(second.fightPlayer().seed().get()).isEqualTo(Long.MAX_VALUE);
        assertThat(Terminal.json("run", file).path("reproduced").asBoolean()).isTrue();
    }

    @Test
    void openingAReplayLeavesThePackAndItsEditsAlone() {
        Path file = saved(afterAimingTwice());
        Models other = start();
        other.draft().edit(Packs.changes("weapons.bow.speed=3"));
        assertThat(other.replays().show(ReplayFile.read(file)))
                .singleElement()
                .asString()
                .contains("differ from your pack's");
        assertThat(other.scenarios().scenarioId()).isEqualTo("high-noon");
        assertThat(other.draft().changes().changes()).containsOnlyKeys(ValuePath.parse("weapons.bow.speed"));
        assertThat(other.draft().stored().folder()).isEqualTo(scratch.resolve("pack"));
    }

    @Test
    void theCommandLineStopsWhereAnOrderIsAwaitedAndSaysWhenTheChecksumDiffers() throws IOException {
        Path file = saved(afterAimingTwice());
        assertThat(Terminal.run("run", file).out()).contains("Waiting for an order after 20 s");
        assertThat(Terminal.run("run", file, "--seed", 2).status()).isEqualTo(2);
        Files.writeString(file, Files.readString(file).replaceFirst("\"aim\"", "\"wait\""));
        Terminal edited = Terminal.run("run", file);
        assertThat(edited.status()).isZero();
        assertThat(edited.err()).contains(Recording.DIFFERS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"format\" : 2|\"format\" : 3|newer Tiltyard",
                "\"seed\" : \"1\"|\"seed\" : \"x\"|whole number",
                "\"gunfighters.outlaw\"|\"gunfighters.outlow\"|no such row",
                "\"tick\" : 2|\"tock\" : 2|no such field",
                "high-noon|low-noon|no such row"
            })
    void aDamagedReplayIsRefusedWithItsPlace(String sound, String damaged, String reason) throws IOException {
        Path file = saved(afterAimingTwice());
        Files.writeString(file, Files.readString(file).replaceFirst(Pattern.quote(sound), damaged));
        assertThatThrownBy(() -> ReplayFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(file.toString(), reason);
    }

    @Test
    void steppingBackAndOnReplaysTheRecordedOrders() {
        Models models = afterAimingTwice();
        long checksum = settledChecksum(models);
        models.fightPlayer().seek(0);
        models.fightPlayer().playing().set(true);
        IntStream.range(0, 20).forEach(second -> models.fightPlayer().advance(1));
        assertThat(models.fightPlayer().b().playback().awaitsPress()).isTrue();
        assertThat(settledChecksum(models)).isEqualTo(checksum);
    }

    @Test
    void aStaysLevelWithBWhenItCannotFollowAnOrder() {
        Models models = start();
        models.scenarios().choose("high-noon");
        models.draft().edit(Packs.changes("gunfighters.marshal.weapons.1.loaded=0", "gunfighters.outlaw.weapons=[]"));
        models.fightPlayer().comparing().set(true);
        models.fightPlayer().press(0, Press.of(Press.TAKE_CONTROL));
        models.fightPlayer().order(0, Press.of("reload"));
        models.fightPlayer().step(5);
        settledChecksum(models);
        assertThat(models.fightPlayer().fights())
                .extracting(fight -> fight.world().tick())
                .containsExactly(1L, 1L);
    }

    @Test
    void onlyAnUnfinishedFightPlayedByHandIsKept() {
        Path state = scratch.resolve("state");
        fightRecovery(start(), state).keep();
        assertThat(state).doesNotExist();
        Models models = afterAimingTwice();
        FightRecovery fightRecovery = fightRecovery(models, state);
        fightRecovery.keep();
        fightRecovery.release();
        Models next = start();
        FightRecovery resumed = fightRecovery(next, state);
        assertThat(resumed.resume()).isPresent();
        next.fightPlayer().restart();
        resumed.keep();
        assertThat(state).isDirectoryNotContaining(Files::isRegularFile);
        assertThat(fightRecovery(start(), state).resume()).isEmpty();
    }

    @Test
    void aFightSavedJustAfterTakingControlComesBackWaitingForAnOrder() {
        Models first = start();
        first.scenarios().choose("high-noon");
        first.fightPlayer().press(0, Press.of(Press.TAKE_CONTROL));
        Models second = start();
        second.replays().show(ReplayFile.read(saved(first)));
        assertThat(second.fightPlayer().b().playback().awaitsPress()).isTrue();
    }

    @Test
    void lookingAtAReplayKeepsNothing() {
        Models models = start();
        models.replays().show(ReplayFile.read(saved(afterAimingTwice())));
        settledChecksum(models);
        fightRecovery(models, scratch.resolve("state")).keep();
        assertThat(scratch.resolve("state")).doesNotExist();
    }

    @Test
    void aDamagedKeptFightIsNeverOverwritten() throws IOException {
        Models models = afterAimingTwice();
        Path state = Files.createDirectory(scratch.resolve("state"));
        Path file = Files.writeString(
                state.resolve(KeptFight.of(state, models.draft().stored()).stem() + ".replay"), "{ torn");
        FightRecovery fightRecovery = fightRecovery(models, state);
        assertThatThrownBy(fightRecovery::resume).isInstanceOf(BadInput.class);

        fightRecovery.keep();
        assertThat(file.resolveSibling("damaged-1-" + file.getFileName())).hasContent("{ torn");
        assertThat(ReplayFile.read(KeptFight.of(state, models.draft().stored())
                                .files()
                                .get(0))
                        .tick())
                .isEqualTo(2);
    }

    @Test
    void twoWindowsEachKeepTheirOwnFight() {
        Path state = scratch.resolve("state");
        FightRecovery first = fightRecovery(afterAimingTwice(), state);
        first.keep();
        Models other = afterAimingTwice();
        FightRecovery second = fightRecovery(other, state);
        assertThat(second.resume()).isEmpty();
        second.keep();
        other.fightPlayer().restart();
        second.keep();
        first.release();
        assertThat(fightRecovery(start(), state).resume()).isPresent();
    }
}
