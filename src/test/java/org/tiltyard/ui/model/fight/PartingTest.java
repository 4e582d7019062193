package org.tiltyard.ui.model.fight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.testing.Packs;

final class PartingTest {
    /** A swordsman that does 90 a blow, against one with 90 health that does no harm. */
    private static final List<String> DUEL = List.of(
            "troops.swordsman.damage=90",
            "troops.swarmer.health=90",
            "troops.swarmer.damage=0",
            "scenarios.skirmish={'blue': [{'unit': 'troops.swordsman', 'x': 5, 'y': 5}], 'red': [{'unit': 'troops.swarmer', 'x': 9, 'y': 5}]}");

    @Test
    void aWeakerBlowIsNamedWithWhatCameOfIt() {
        assertThat(wordsFor("troops.swordsman.damage=60"))
                .isEqualTo("Swordsman's attack did 60, not 90, so Swarmer stood");
    }

    @Test
    void aGaugeThatDiffersFromTheStartIsNamed() {
        assertThat(wordsFor("troops.swarmer.health=90.25"))
                .startsWith("Swarmer's health was 90.")
                .endsWith(", not 90");
    }

    @Test
    void aFasterWalkShowsAsAPlace() {
        assertThat(wordsFor("troops.swordsman.speed=2"))
                .startsWith("Swordsman stood ")
                .contains(" m from its place in A, at “");
    }

    @Test
    void anotherRosterIsNamed() {
        assertThat(
                        wordsFor(
                                "scenarios.skirmish={'blue': [{'unit': 'troops.archer', 'x': 5, 'y': 5}], 'red': [{'unit': 'troops.swarmer', 'x': 9, 'y': 5}]}"))
                .isEqualTo("Archer fights in place of Swordsman");
    }

    @Test
    void nothingIsSaidOfFightsThatAreAlike() {
        assertThat(wordsFor("troops.archer.damage=1")).isEmpty();
    }

    @Test
    void aGunfighterWhoArrivesInBothIsToldApartByWhatDiffers() {
        assertThat(inTheSaloon("gunfighters.blacksmith.strength=10")).isEqualTo("Blacksmith's health was 10, not 18");
        assertThat(inTheSaloon("gunfighters.cowhand.accuracy=5"))
                .isEqualTo("Cowhand's arrival was “accuracy 5”, not “accuracy 0”");
    }

    private static String inTheSaloon(String change) {
        return Parting.describe(
                Replay.of(Packs.matchup("saloon-brawl"), 1),
                Replay.of(Packs.matchup("saloon-brawl", change), 1),
                0,
                () -> false);
    }

    private static String wordsFor(String change) {
        return Parting.describe(replay(Stream.empty()), replay(Stream.of(change)), 0, () -> false);
    }

    private static Replay replay(Stream<String> changes) {
        return Replay.of(
                Packs.matchup("skirmish", Stream.concat(DUEL.stream(), changes).toArray(String[]::new)), 1);
    }
}
