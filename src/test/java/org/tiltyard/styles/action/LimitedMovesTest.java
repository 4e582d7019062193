package org.tiltyard.styles.action;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tiltyard.testing.Encounters.BLUE;
import static org.tiltyard.testing.Encounters.POST;
import static org.tiltyard.testing.Encounters.RED;
import static org.tiltyard.testing.Encounters.STRIKER;
import static org.tiltyard.testing.Encounters.quoted;
import static org.tiltyard.testing.Encounters.rows;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

/** Moves' cooldowns, uses, conditions, actions and charges, and fighters' poise. */
final class LimitedMovesTest {
    /** It hits for 10 after 0.2 s, and takes 0.5 s in all. */
    static final String CUT = "moves.cut={'damage': 10, 'startup': 0.2, 'recovery': 0.2, 'reach': 2}";

    static final String FLASK = "moves.flask={'uses': 3, 'startup': 0.5, 'do': [{'type': 'heal', 'amount': 20}]}";
    static final String KNIGHT =
            "fighters.knight={'combo': {'lasts': 0}, 'moves': {'lights': ['cut'], 'specials': ['flask']}}";

    /** Each press is "time word", or "time word hold". */
    private static Bout knight(String presses, String... more) {
        String script = Stream.of(presses.split(", "))
                .map(press -> (press + " 0").split(" "))
                .map(parts -> "{'at': %s, 'press': '%s', 'hold': %s}".formatted(parts[0], parts[1], parts[2]))
                .collect(joining(", "));
        return rows(CUT, FLASK, KNIGHT).set(quoted(more)).blue("fighters.knight", 10, 9, "'script': [" + script + "]");
    }

    private static Bout againstPoise(String presses, String... more) {
        return knight(
                        presses,
                        "fighters.ogre={'health': 1000, 'stamina': 10, 'hurt': {'stagger': 2}, 'poise': {'capacity': 80, 'regen': 20, 'regenDelay': 3}}",
                        "moves.cut.poiseDamage=30",
                        "moves.cut.staminaDamage=50")
                .set(more)
                .red("fighters.ogre", 11.5, 9);
    }

    private static double poiseOf(Bout bout) {
        return Numbers.round(((Fighter) bout.unit(RED)).poise().level(), 6);
    }

    @Test
    void aCooldownCountsFromTheStart() {
        assertThat(knight("0 light, 1.9 light, 2 light", "moves.cut.cooldown=2")
                        .red(POST, 11.5, 9)
                        .until(5)
                        .hitTimesOf(BLUE))
                .containsExactly(0.2, 2.2);
    }

    @Test
    void aMoveStartsOnlyWhileItsIfHolds() {
        assertThat(knight("0 light, 1 light, 2 light", "moves.cut.if='target.health > 985'")
                        .red(POST, 11.5, 9)
                        .until(5)
                        .hitTimesOf(BLUE))
                .containsExactly(0.2, 1.2);
    }

    @Test
    void aFlaskHealsItsUserThreeTimesAndStrikesNobody() {
        Bout bout =
                knight("0 flask, 1 flask, 2 flask, 3 flask").red(POST, 10.8, 9).until(0);
        bout.unit(BLUE).vitals().setHealth(10);
        assertThat(bout.until(5).timesOf(EventType.HEAL)).containsExactly(0.5, 1.5, 2.5);
        assertThat(bout.healthOf(BLUE)).isEqualTo(70);
        assertThat(bout.hitsBy(BLUE)).isEmpty();
    }

    @Test
    void aBlowInItsStartUpSpillsTheFlask() {
        Bout bout = knight("0.7 flask").red(STRIKER, 11.5, 9).until(1.9);
        assertThat(bout.events(EventType.HEAL)).isEmpty();
        assertThat(bout.unit(BLUE).facts()).contains(new Fact("Flask", "ready, 2 uses left"));
    }

    @Test
    void theHarmfulActionsOfAMoveThatStrikesNobodyGoToItsFoe() {
        Bout bout = knight(
                        "0 flask", "moves.flask.do=[{'type': 'damage', 'amount': 9}, {'type': 'shield', 'amount': 4}]")
                .red(POST, 20, 9)
                .until(1);
        assertThat(List.of(bout.healthOf(RED), bout.unit(BLUE).vitals().shield()))
                .containsExactly(991.0, 4.0);
    }

    @Test
    void anAttacksActionsAreDoneToEachVictimAndNotOnAMiss() {
        String bleeds = "moves.cut.do=[{'type': 'damage', 'amount': '=dealt / 2'}]";
        Bout bout = knight("0 light", bleeds)
                .red(POST, 11.5, 8.4)
                .red(POST, 11.5, 9.6)
                .until(1);
        assertThat(List.of(bout.healthOf(RED), bout.healthOf("red-2"))).containsOnly(985.0);
        assertThat(knight("0 light", bleeds).red(POST, 20, 9).until(1).hitsBy(BLUE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.2, 10", "0.5, 0.7, 15", "2, 2.2, 30", "9, 2.2, 30"})
    void aChargeGrowsEvenlyUntilItsTimeIsUp(double held, double time, double damage) {
        Bout bout = knight("0 light " + held, "moves.cut.hold={'time': 2, 'damage': 3}")
                .red(POST, 11.5, 9)
                .until(5);
        assertThat(bout.hitTimesOf(BLUE)).containsExactly(time);
        assertThat(bout.damageBy(BLUE)).containsExactly(damage);
    }

    @Test
    void lettingGoEndsACharge() {
        Bout bout = knight("0 light 60, 1 release-charge", "moves.cut.hold={'time': 2, 'damage': 3}")
                .red(POST, 11.5, 9)
                .until(5);
        assertThat(bout.hitsBy(BLUE)).extracting(Event::time, Event::damage).containsExactly(tuple(1.2, 20.0));
    }

    @Test
    void poiseAndNotStaminaStaggersAndIsFullAfterward() {
        Bout bout = againstPoise("0 light, 1 light, 2 light, 3 light");
        assertThat(poiseOf(bout.until(1.5))).isEqualTo(20);
        assertThat(poiseOf(bout.until(4.1))).isZero();
        assertThat(poiseOf(bout.until(4.2))).isEqualTo(80);
        assertThat(bout.timesOf(ActionEvents.STAGGER)).containsExactly(2.2);
    }

    @Test
    void poiseComesBackAfterItsDelay() {
        Bout bout = againstPoise("0 light");
        assertThat(poiseOf(bout.until(3.2))).isEqualTo(50);
        assertThat(poiseOf(bout.until(4.2))).isEqualTo(70);
        assertThat(poiseOf(bout.until(9))).isEqualTo(80);
    }

    @Test
    void withPoiseSpendingTheLastStaminaIsNoStagger() {
        Bout bout = knight("0 light, 2 light", "moves.cut.staminaCost=100", "fighters.knight.poise.capacity=10")
                .red(POST, 11.5, 9)
                .until(3);
        assertThat(bout.hitsBy(BLUE)).hasSize(2);
        assertThat(bout.events(ActionEvents.STAGGER)).isEmpty();
    }

    @Test
    void theHintsSayWhatBreaksPoiseAndWhenNothingDoes() {
        Bout bout = Bout.of(
                        "moves.cut={'damage': 1, 'reach': 2}",
                        "fighters.knight={'moves': {'lights': ['cut']}}",
                        "fighters.ogre={'poise': {'capacity': 50}}")
                .blue("fighters.knight", 5, 5)
                .red("fighters.ogre", 9, 5);
        assertThat(hintsOf(bout, "fighters.ogre")).singleElement().asString().contains("no hit staggers it");

        bout.set("moves.cut.poiseDamage=20");
        assertThat(hintsOf(bout, "fighters.ogre")).isEmpty();
        assertThat(hintsOf(bout, "moves.cut")).contains("3 hits to stagger Ogre");
    }

    private static Stream<String> hintsOf(Bout bout, String row) {
        return new ActionStyle()
                        .hints(
                                ValuePath.parse(row),
                                new Hint.Viewpoint(
                                        bout.setup().rules(), bout.match().units()))
                        .stream()
                        .map(Hint::text);
    }
}
