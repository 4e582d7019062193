package org.tiltyard.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.testing.Bout;

/** Fights in which the rules of two styles or mechanisms meet. */
final class OddMeetingsTest {
    private static final String STILL = "'health': 5000, 'speed': 0, 'deployTime': 0";
    private static final String RIVER = "'walls': [{'x': 9, 'y': 0, 'width': 2, 'height': 18, 'kind': 'water'}]";
    private static final String HEAVY_AT = "'script': [{'at': %s, 'press': 'heavy'}]";

    private static Bout bout(String... rows) {
        return Bout.of("troops.post={" + STILL + "}", "effects.stun={'disables': true}")
                .set(rows);
    }

    private static Bout withMage(String... rows) {
        return bout(
                        "abilities.bolt={'type': 'cast', 'castTime': 2, 'cooldown': 500, 'range': 10, 'do': [{'type': 'damage', 'amount': 100}]}",
                        "troops.mage={" + STILL + ", 'abilities': ['bolt']}")
                .set(rows)
                .blue("troops.mage", 5, 6);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aUnitStartsFacingAnEnemyThatIsHidden(int side) {
        Bout bout = bout("abilities.veil={'type': 'stealth'}", "troops.sneak={" + STILL + ", 'abilities': ['veil']}")
                .blue("troops.post", 10, 6)
                .red("troops.sneak", 10 + 3 * side, 6);
        assertThat(bout.unit("red-1").canBeTargeted()).isFalse();
        assertThat(bout.unit("blue-1").body().facingX()).isEqualTo(side);
    }

    @ParameterizedTest
    @ValueSource(ints = {28, 29, 30, 31, 32})
    void aSwingAtATroopThatAppearsFaresAlikeInEitherColour(int tick) {
        String[] rows = {
            "moves.jab={'damage': 10, 'reach': 2, 'arc': 60, 'startup': 0, 'active': 0.01}",
            "fighters.jabber={'stamina': 10000, 'hurt': {'reel': 0}, 'moves': {'heavy': 'jab'}}",
            "abilities.veil={'type': 'stealth', 'attackGracePeriod': 0.5}",
            "troops.fader={" + STILL + ", 'damage': 1, 'attackCooldown': 0.1, 'abilities': ['veil']}"
        };
        // It faces the post, so only its aim can bring the troop into the arc.
        String script = HEAVY_AT.formatted(tick / 60.0);
        Bout asBlue = bout(rows)
                .blue("fighters.jabber", 10, 6, script)
                .red("troops.fader", 11, 7.2)
                .red("troops.post", 23, 6);
        Bout asRed = bout(rows)
                .red("fighters.jabber", 10, 6, script)
                .blue("troops.fader", 11, 7.2)
                .blue("troops.post", 23, 6);
        assertThat(asRed.until(1).damageBy("red-1")).isEqualTo(asBlue.until(1).damageBy("blue-1"));
    }

    @Test
    void aBrainThatCannotGetToItsFoeLeavesTheTurnToAttackToOthers() {
        Bout bout = bout(
                        "moves.cut={'damage': 5, 'reach': 1}",
                        "projectiles.knife={'speed': 18}",
                        "moves.throw={'damage': 10, 'projectile': 'knife'}",
                        "brains.close={'circleAt': 3.6, 'attackAt': 1.5, 'plans': [{'moves': ['cut']}]}",
                        "brains.far={'circleAt': 8, 'attackAt': 12, 'plans': [{'moves': ['throw']}]}",
                        "fighters.bandit={'brain': 'close'}",
                        "fighters.slinger={'brain': 'far'}")
                .with(RIVER)
                .blue("troops.post", 8.4, 6)
                .red("fighters.bandit", 13, 6)
                .red("fighters.slinger", 16, 8);
        assertThat(bout.toTheEnd().hitTimesOf("red-2")).anyMatch(time -> time > 50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-40", "'=0 - target.maxHealth / 10'"})
    void aDrainGoesToTheFoeWhetherItIsANumberOrAFormula(String amount) {
        Bout bout = bout(
                        "moves.sap={'do': [{'type': 'gauge', 'gauge': 'stamina', 'amount': " + amount + "}]}",
                        "fighters.sapper={'stamina': 100, 'moves': {'heavy': 'sap'}}",
                        "fighters.victim={'health': 400, 'stamina': 100, 'staminaRegen': 0}")
                .blue("fighters.sapper", 8, 6, HEAVY_AT.formatted(0.1))
                .red("fighters.victim", 10, 6, "'script': []")
                .until(1);
        assertThat(((Fighter) bout.unit("red-1")).stamina().level()).isEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'if': 'target.maxHealth == 400', 'amount': '=0 - target.maxHealth / 10'",
                "'amount': '=if(target.maxHealth == 400, -40, 0)'"
            })
    void aDrainsFormulasReadTheFoeAsTheTarget(String fields) {
        Bout bout = bout(
                        "moves.sap={'do': [{'type': 'gauge', 'gauge': 'stamina', " + fields + "}]}",
                        "fighters.sapper={'health': 100, 'stamina': 100, 'moves': {'heavy': 'sap'}}",
                        "fighters.victim={'health': 400, 'stamina': 100, 'staminaRegen': 0}")
                .blue("fighters.sapper", 8, 6, HEAVY_AT.formatted(0.1))
                .red("fighters.victim", 10, 6, "'script': []")
                .until(1);
        assertThat(((Fighter) bout.unit("red-1")).stamina().level()).isEqualTo(60);
    }

    @Test
    void aMorphGivesNoUsesBack() {
        Bout bout = bout(
                        "abilities.nick={'type': 'trigger', 'when': 'start', 'uses': 1, 'do': [{'type': 'damage', 'amount': 7, 'on': 'enemies', 'radius': 50}]}",
                        "troops.born={'abilities': ['nick'], 'damage': 0}",
                        "abilities.dig={'type': 'tunnel', 'morph': 'born'}",
                        "troops.egg={'abilities': ['dig', 'nick'], 'damage': 0}")
                .blue("troops.egg", 5, 6)
                .red("troops.post", 18, 6);
        Vitals post = bout.until(10).unit("red-1").vitals();
        assertThat(post.maxHealth() - post.health()).isEqualTo(7);
    }

    @Test
    void aStunnedCompanionHealsNobody() {
        Bout bout = bout(
                        "brains.aide={'escort': {'healBelow': 0.9, 'heals': 0.1}}",
                        "fighters.medic={'brain': 'aide'}",
                        "troops.friend={'deployTime': 0, 'health': 100}")
                .blue("troops.friend", 5, 6)
                .blue("fighters.medic", 5, 8)
                .red("troops.post", 23, 17)
                .until(0.1);
        bout.afflict("blue-2", "stun", 2);
        bout.unit("blue-1").vitals().setHealth(50);
        assertThat(bout.until(2).healthOf("blue-1")).isEqualTo(50);
        assertThat(bout.until(2.5).healthOf("blue-1")).isEqualTo(60);
    }

    @Test
    void aCastReachesNobodyUnderTheGroundOrBehindAWall() {
        Bout hidden = withMage(
                        "abilities.sink={'type': 'hiding', 'hideTime': 0.5, 'upTime': 0.5}",
                        "troops.hider={" + STILL + ", 'sightRange': 1, 'abilities': ['sink']}")
                .red("troops.hider", 12, 6);
        Bout walled = withMage()
                .with("'walls': [{'x': 9, 'y': 0, 'width': 1, 'height': 18}]")
                .red("troops.post", 12, 6);
        assertThat(hidden.until(4).hitsBy("blue-1")).isEmpty();
        assertThat(walled.until(4).hitsBy("blue-1")).isEmpty();
        assertThat(withMage().with(RIVER).red("troops.post", 12, 6).until(4).damageBy("blue-1"))
                .containsExactly(100.0);
    }

    @Test
    void aStallDoesNotSayThatACasterHasNoAttack() {
        assertThat(withMage()
                        .with("'timeLimit': 90")
                        .red("troops.post", 12, 6)
                        .toTheEnd()
                        .match()
                        .stall()
                        .orElseThrow()
                        .inWords())
                .contains("could cast at red-1")
                .doesNotContain("Blue could hurt nobody");
    }

    @Test
    void aFinisherGoesThroughAShield() {
        Bout bout = bout(
                        "moves.break={'damage': 80, 'staminaDamage': 200, 'reach': 2, 'startup': 0.1}",
                        "moves.end={'damage': 10, 'reach': 2, 'finishes': true, 'startup': 0.1}",
                        "abilities.ward={'type': 'trigger', 'when': 'hurt', 'uses': 1, 'do': [{'type': 'shield', 'amount': 5, 'on': 'self'}]}",
                        "fighters.headsman={'moves': {'heavy': 'end', 'lights': ['break']}}",
                        "fighters.victim={'abilities': ['ward']}")
                .blue(
                        "fighters.headsman",
                        9,
                        6,
                        "'script': [{'at': 0.1, 'press': 'light'}, {'at': 0.8, 'press': 'heavy'}]")
                .red("fighters.victim", 10, 6, "'script': []");
        assertThat(bout.until(2).unit("red-1").isStanding()).isFalse();
    }

    @Test
    void aMorphRunsTheStartTriggersOfItsNewForm() {
        Bout bout = bout(
                        "abilities.ward={'type': 'trigger', 'when': 'start', 'do': [{'type': 'shield', 'amount': 50, 'on': 'self'}]}",
                        "troops.born={'abilities': ['ward']}",
                        "abilities.dig={'type': 'tunnel', 'morph': 'born'}",
                        "troops.egg={'abilities': ['dig']}")
                .blue("troops.egg", 5, 6)
                .red("troops.post", 18, 6);
        assertThat(bout.until(10).unit("blue-1").vitals().shield()).isEqualTo(50);
    }

    @Test
    void aUnitInTheVeryMiddleOfARiverComesOutOnEitherBank() {
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> bout().with(RIVER)
                                        .seed(seed)
                                        .blue("troops.post", 10, 6)
                                        .red("troops.post", 20, 6)
                                        .unit("blue-1")
                                        .body()
                                        .x()
                                < 10)
                        .distinct())
                .hasSize(2);
    }

    @Test
    void aGunfighterRefusesASkill() {
        assertThatThrownBy(() -> new Bout()
                        .blue("gunfighters.marshal", 3, 6, "'skill': 'expert'")
                        .red("gunfighters.outlaw", 15, 6)
                        .setup())
                .hasMessageContaining("takes no skill");
    }
}
