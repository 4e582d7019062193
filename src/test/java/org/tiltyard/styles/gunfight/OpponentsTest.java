package org.tiltyard.styles.gunfight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fight.LogEntry;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

final class OpponentsTest {
    private static List<Occasion> deedsOfBlue(Bout bout, double seconds) {
        Gunfighter blue = (Gunfighter) bout.until(seconds).unit("blue-1");
        return Gunfight.joinedIn(blue.world()).log().stream()
                .filter(entry -> entry.turn() > 0 && entry.fighter().equals(blue))
                .map(LogEntry::occasion)
                .toList();
    }

    private static Bout facingAPost(String blue, double meters) {
        return new Bout()
                .blue("gunfighters." + blue, 5, 50)
                .red("gunfighters.blacksmith", 5 + meters, 50, "'script': []");
    }

    @Test
    void itDrawsItsOtherWeaponWhenADesignerSpoilsTheFirst() {
        assertThat(deedsOfBlue(facingAPost("deputy", 9), 10))
                .contains(Occasion.FIRE)
                .doesNotContain(Occasion.DRAW);
        assertThat(deedsOfBlue(facingAPost("deputy", 9).set("weapons.double-shotgun.accuracy=-100"), 10))
                .contains(Occasion.DRAW);
    }

    @Test
    void itClosesInOnlyWhenItsWeaponCannotReach() {
        assertThat(deedsOfBlue(facingAPost("marshal", 85), 10)).contains(Occasion.MOVE);
        assertThat(deedsOfBlue(
                        facingAPost("marshal", 85)
                                .set(
                                        "weapons.double-action.range={'short': 60, 'medium': 70, 'long': 80, 'extreme': 90}"),
                        10))
                .contains(Occasion.FIRE)
                .doesNotContain(Occasion.MOVE);
    }

    @Test
    void itAimsWhenAimingPaysAndItsTemperamentAllows() {
        String[] slowAndSure = {
            "temperaments.rooted.aims=true", "gunfighters.textbook-first.accuracy=-45", Street.RULES + "hit.aim=30"
        };
        assertThat(deedsOfBlue(facingAPost("textbook-first", 18).set(slowAndSure), 10))
                .containsExactly(Occasion.AIM);
        assertThat(deedsOfBlue(
                        facingAPost("textbook-first", 18).set(slowAndSure).set("temperaments.rooted.aims=false"), 10))
                .contains(Occasion.FIRE);
    }

    @Test
    void itClearsAJamAndReloadsAnEmptyGun() {
        assertThat(deedsOfBlue(
                        facingAPost("textbook-first", 18)
                                .set("gunfighters.textbook-first.weapons=[{'weapon': 'long-barrel', 'loaded': 0}]"),
                        10))
                .containsExactly(Occasion.RELOAD);
        Street jammed = Street.between("textbook-first", "blacksmith", 10)
                .set("weapons.long-barrel.jamsOn=1")
                .play("fire")
                .set("weapons.long-barrel.jamsOn=100");
        jammed.blue().press(Press.of(Press.RELEASE_CONTROL));
        assertThat(deedsOfBlue(jammed.bout(), 20)).containsExactly(Occasion.FIRE, Occasion.JAM, Occasion.CLEAR);
    }

    @Test
    void itWalksRoundAWallToGetAShot() {
        assertThat(facingAPost("marshal", 20)
                        .with("'walls': [{'x': 14, 'y': 44, 'width': 2, 'height': 12}]")
                        .toTheEnd()
                        .match()
                        .winner())
                .isEqualTo(Winner.BLUE);
    }

    @Test
    void aMirroredFightIsEven() {
        Bout mirror = new Bout()
                .blue("gunfighters.rustler", 35, 50, "'count': 2", "'formation': 'column'")
                .red("gunfighters.rustler", 65, 50, "'count': 2", "'formation': 'column'");
        Batch batch = Batch.run(MatchSeries.of(mirror.setup(), 1), 2000, RunOptions.on(1));
        assertThat((double) batch.blueWins() - batch.redWins()).isCloseTo(0, within(3 * Math.sqrt(2000)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"high-noon", "saloon-brawl", "corral"})
    void keepingALogChangesNoFight(String scenario) {
        Setup setup = Packs.matchup(scenario).setup();
        for (int seed = 0; seed < 30; seed++) {
            Match logged = new Match(setup, seed);
            logged.world().events().onEvent(event -> {});
            assertThat(logged.playToEnd().checksum())
                    .isEqualTo(new Match(setup, seed).playToEnd().checksum());
        }
    }

    @Test
    void aStandOffIsADrawAfterAHundredTurns() {
        Bout bout = new Bout()
                .with("'timeLimit': 5000")
                .blue("gunfighters.marshal", 5, 5, "'script': []")
                .red("gunfighters.outlaw", 50, 5, "'script': []")
                .toTheEnd();
        assertThat(bout.seconds()).isEqualTo(1000);
        assertThat(bout.match().winner()).isEqualTo(Winner.DRAW);
    }
}
