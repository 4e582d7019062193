package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltyard.styles.action.LimitedMovesTest.CUT;
import static org.tiltyard.styles.action.LimitedMovesTest.FLASK;
import static org.tiltyard.styles.action.LimitedMovesTest.KNIGHT;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.damageOf;
import static org.tiltyard.testing.Encounters.quoted;
import static org.tiltyard.testing.Encounters.rows;
import static org.tiltyard.testing.Encounters.timesOf;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.combat.world.Event;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

/** How bots and brains use charges, formulas, flasks and zones. */
final class EncounterMindsTest {
    private static final String CHARGES = "moves.cut.hold={'time': 1, 'damage': 3}";

    private static Bout knight(String... more) {
        return rows(CUT, FLASK, KNIGHT).set(quoted(more));
    }

    private static Bout bot(String rule, String... more) {
        return knight("bots.b={'reaction': 0.5, 'rules': [" + rule + "]}")
                .set(more)
                .blue("fighters.knight", 10, 9, "'bot': 'b'");
    }

    private static Bout brain(String plans, String... more) {
        return knight(
                        "moves.slam={'basedOn': 'cut', 'reach': 12}",
                        "fighters.knight.brain='b'",
                        "brains.b={'alertTime': 0, 'plans': [" + plans + "]}")
                .set(quoted(more))
                .blue("fighters.knight", 4, 9);
    }

    private static List<String> movesMade(Bout bout) {
        return bout.events(ActionEvents.MOVE).stream().map(Event::detail).toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"'' | 30", ", 'hold': 0.25 | 15", ", 'hold': 0 | 10"})
    void aRuleChargesFullyUnlessItSaysOtherwise(String hold, double damage) {
        assertThat(bot("{'action': 'light'" + hold + "}", CHARGES)
                        .red(POST, 11.5, 9)
                        .until(5)
                        .damageBy(BLUE))
                .containsOnly(damage);
    }

    @Test
    void aRulesIfSeesTheFoeLateAndItselfAtOnce() {
        for (String who : List.of("target", "self")) {
            Bout bout = bot("{'action': 'light', 'if': 'stacks(" + who + ", `mark`) > 0'}", "effects.mark={}")
                    .red(POST, 11.5, 9)
                    .until(2);
            bout.afflict(who.equals("self") ? BLUE : RED, "mark", 9);
            assertThat(bout.until(4).timesOf(ActionEvents.MOVE).get(0)).isEqualTo(who.equals("self") ? 2.017 : 2.517);
        }
    }

    @Test
    void aPlanWaitsForItsIfSoATaggedEffectMakesASecondPhase() {
        Bout bout = brain(
                        "{'moves': ['cut'], 'if': 'not tagged(self, `angry`)'}, {'moves': ['slam'], 'if': 'tagged(self, `angry`)'}",
                        "effects.rage={'tags': ['angry']}")
                .red(POST, 6, 9)
                .toTheEnd();
        assertThat(movesMade(bout)).containsOnly("cut");
        Bout angry = brain(
                        "{'moves': ['cut'], 'if': 'not tagged(self, `angry`)'}, {'moves': ['slam'], 'if': 'tagged(self, `angry`)'}",
                        "effects.rage={'tags': ['angry']}")
                .red(POST, 6, 9)
                .until(0);
        angry.afflict(BLUE, "rage", 99);
        assertThat(movesMade(angry.toTheEnd())).containsOnly("slam");
    }

    @Test
    void aPlanWithARangeStartsAsSoonAsTheEnemyIsWithinIt() {
        Bout bout = brain("{'moves': ['slam'], 'minimumRange': 6, 'range': 8}").red(POST, 16, 9);
        bout.until(() -> !movesMade(bout).isEmpty());
        assertThat(bout.unit(BLUE).body().distanceTo(bout.unit(RED).body())).isBetween(7.7, 8.0);
        assertThat(movesMade(brain("{'moves': ['slam'], 'minimumRange': 6}")
                        .red(POST, 7, 9)
                        .until(20)))
                .isEmpty();
    }

    @Test
    void aPlanWaitsForItsFirstMovesCooldownAndABrainChargesFully() {
        Bout bout = brain("{'moves': ['cut']}", CHARGES, "moves.cut.cooldown=15")
                .red(POST, 6, 9)
                .until(29);
        assertThat(bout.damageBy(BLUE)).containsExactly(30.0, 30.0);
    }

    @ParameterizedTest
    @EnumSource(Skill.class)
    void aGeneralBotChargesDrinksBuffsAndCasts(Skill skill) {
        Bout bout = knight(
                        CHARGES,
                        "troops.post.health=100000",
                        "effects.might={}",
                        "moves.cry={'do': [{'type': 'apply', 'effect': 'might', 'duration': 40}]}",
                        "fighters.knight.moves.specials=['flask', 'cry']",
                        "abilities.zap={'type': 'cast', 'castTime': 0.5, 'cooldown': 20, 'do': [{'type': 'damage', 'amount': 1}]}",
                        "fighters.knight.abilities=['zap']")
                .blue("fighters.knight", 10, 9, "'skill': '" + Names.of(skill) + "'")
                .red(POST, 14, 9)
                .until(5);
        assertThat(movesMade(bout)).doesNotContain("flask");
        bout.unit(BLUE).vitals().setHealth(20);
        assertThat(movesMade(bout.toTheEnd()))
                .contains("flask")
                .filteredOn("cry"::equals)
                .hasSize(2);
        assertThat(damageOf(bout, "cut")).contains(10.0, 30.0);
        assertThat(timesOf(bout, "zap")).hasSize(3);
    }

    @Test
    void aGeneralBotLeavesAHarmfulZoneAndStaysOut() {
        Bout bout = knight(
                        "zones.fire={'perSecond': 4, 'radius': 2, 'duration': 10}",
                        "abilities.ignite={'type': 'cast', 'at': 'self', 'uses': 1, 'do': [{'type': 'zone', 'zone': 'fire'}]}",
                        "troops.post.abilities=['ignite']")
                .blue("fighters.knight", 11, 9)
                .red(POST, 12, 9)
                .until(10);
        assertThat(timesOf(bout, "fire")).isNotEmpty().hasSizeLessThan(8);
    }

    @Test
    void aGeneralBotWithNoReachClosesTheLastGapBeforeItSwings() {
        Bout bout = Bout.of(
                        "moves.jab={'damage': 30}",
                        "fighters.boxer={'moves': {'lights': ['jab']}, 'body': {'radius': 0.5}}")
                .blue("fighters.boxer", 10, 9)
                .red("fighters.boxer", 11.03, 9, "'script': []");

        assertThat(bout.until(3).hitsBy(BLUE)).isNotEmpty();
    }

    @Test
    void anExpertGeneralBotDoesNotRunIntoASwingThatWouldFallShort() {
        Bout bout = knight(
                        "moves.roll={'active': 0.35, 'evasion': {}}",
                        "moves.club={'damage': 30, 'startup': 1.5, 'recovery': 2, 'reach': 2}",
                        "fighters.knight.moves.dodge='roll'",
                        "fighters.knight.skill='expert'",
                        "fighters.ogre={'health': 1000, 'moves': {'heavy': 'club'}}")
                .blue("fighters.knight", 10, 9)
                .red("fighters.ogre", 14, 9, "'script': [{'at': 0, 'press': 'heavy'}]");

        // It sees nothing for its first 0.18 s, and then a wind-up that lasts until 1.5 s.
        assertThat(bout.until(1.5).unit(BLUE).body().x()).isLessThan(10.1);
        assertThat(bout.until(3).hitsBy(BLUE)).isNotEmpty();
        assertThat(bout.hitsBy(RED)).isEmpty();
    }

    @Test
    void aBetterGeneralBotWinsMoreOften() {
        Bout bout = knight(
                        "moves.roll={'active': 0.35, 'staminaCost': 15, 'evasion': {}}",
                        "moves.club={'damage': 30, 'startup': 0.7, 'recovery': 0.6, 'reach': 2.4, 'armor': 'through-active'}",
                        "fighters.knight.moves.dodge='roll'",
                        "fighters.ogre={'health': 420, 'brain': 'b', 'poise': {'capacity': 50}, 'hurt': {'reel': 0}}",
                        "brains.b={'attackEvery': {'from': 1.5, 'to': 2.5}, 'retreatTime': 0, 'plans': [{'moves': ['club']}]}")
                .with("'tickRate': 30, 'timeLimit': 120")
                .blue("fighters.knight", 10, 9)
                .red("fighters.ogre", 14, 9);
        List<Long> wins = Stream.of(Skill.values())
                .map(skill -> bout.set("fighters.knight.skill='" + Names.of(skill) + "'")
                        .setup())
                .map(setup -> LongStream.range(0, 30)
                        .filter(seed -> new Match(setup, seed).playToEnd().winner() == Winner.BLUE)
                        .count())
                .toList();
        assertThat(wins).isSorted().doesNotHaveDuplicates();
    }
}
