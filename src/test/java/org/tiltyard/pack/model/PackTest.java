package org.tiltyard.pack.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Packs;

final class PackTest {
    private static JsonNode valueIn(Pack pack, String path) {
        return pack.cursor(ValuePath.parse(path)).value();
    }

    @Test
    void theShippedPackHasNoProblems() {
        assertThat(Packs.SHIPPED.problems()).isEmpty();
    }

    @Test
    void anOmittedFieldTakesItsDefaultAndNullPutsItBack() {
        assertThat(valueIn(Packs.SHIPPED, "fighters.bandit.body.walk").asDouble())
                .isEqualTo(1.4);
        assertThat(valueIn(Packs.SHIPPED.edited(Packs.changes("fighters.wolf.body.run=null")), "fighters.wolf.body.run")
                        .asDouble())
                .isEqualTo(4.5);
    }

    @Test
    void aVariantAddsAndRemovesRowsAndElements() {
        Pack pack = Packs.SHIPPED.edited(Packs.changes(
                "stances.wild={'damage': 2}",
                "fighters.hero.stances.4='wild'",
                "fighters.hero.moves.lights.2=null",
                "scenarios.village=null"));
        assertThat(valueIn(pack, "fighters.hero.stances")).isEqualTo(Packs.json("['high', 'middle', 'low', 'wild']"));
        assertThat(valueIn(pack, "fighters.hero.moves.lights")).isEqualTo(Packs.json("['light-one', 'light-three']"));
        assertThat(pack.ids(Scenario.TABLE)).doesNotContain("village");
        assertThat(valueIn(Packs.SHIPPED, "fighters.hero.stances"))
                .as("the pack that it was made from")
                .hasSize(3);
    }

    @Test
    void theDifferenceOfTwoPacksTurnsOneIntoTheOther() {
        Pack edited = Packs.SHIPPED.edited(Packs.changes(
                "moves.heavy.damage=80",
                "moves.bite.damage=40.0",
                "fighters.bandit.body.walk=2",
                "stances.wild={}",
                "scenarios.village=null",
                "bots.novice.rules.1=null",
                "bots.expert.rules.1.when.1.type='is'",
                "moves.light-one.evasion={}"));
        Variant changes = Difference.variant(Packs.SHIPPED, edited);

        assertThat(changes.changes().keySet())
                .extracting(ValuePath::toString)
                .containsExactlyInAnyOrder(
                        "moves.heavy.damage",
                        "fighters.bandit.body.walk",
                        "stances.wild",
                        "scenarios.village",
                        "bots.novice.rules",
                        "bots.expert.rules.1.when.1",
                        "moves.light-one.evasion");
        assertThat(Difference.between(Packs.SHIPPED.with(changes), edited)).isEmpty();
    }

    @Test
    void laterLayersWin() {
        Pack pack = Packs.SHIPPED.edited(Packs.changes(
                "scenarios.skirmish.set={'moves.heavy.damage': 1, 'moves.heavy.push': 2, 'stances.low': {'time': 3}}"));
        Pack rules = Matchup.of(pack, "skirmish", Packs.changes("moves.heavy.push=7", "stances.low.damage=8"))
                .rules();
        assertThat(Stream.of(
                                "moves.heavy.reach",
                                "moves.heavy.damage",
                                "moves.heavy.push",
                                "stances.low.time",
                                "stances.low.damage")
                        .map(path -> valueIn(rules, path).asDouble()))
                .containsExactly(2.5, 1.0, 7.0, 3.0, 8.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        move.heavy.damage=1                       | move: There is no such table. Did you mean "moves"?
        moves.hevy.damage=1                       | moves.hevy: There is no such row. Did you mean "heavy"?
        moves.heavy.Damage=1                      | moves.heavy.Damage: There is no such field. Did you mean "damage"?
        moves.heavy.damage.x=1                    | moves.heavy.damage is a single value
        moves.heavy.startup=-1                    | Expected a number from 0 to 60 s, but found -1.
        moves.heavy.startup=NaN                   | but found NaN.
        moves.heavy.hits=1.5                      | Expected a whole number from 1 to 100
        moves.heavy.armor='nome'                  | Did you mean "none"?
        fighters.hero.stances.9='low'             | The list has 3, counted from 1.
        moves.heavy=null                          | fighters.hero.moves.heavy: There is no "heavy" in moves.
        scenarios.skirmish.blue.1.unit='hero'     | Did you mean "fighters.hero"?
        scenarios.skirmish.blue.1.x=21            | which is 20 m wide
        scenarios.skirmish.red.2.count=10000      | It has 10,003 units. The limit is 10,000.
        scenarios.skirmish.timeLimit=86401        | from 0 to 86400 s
        scenarios.skirmish.blue.1.banned=['hevy'] | blue.1.banned.1: There is no move, stance or ability "hevy". Did you mean "heavy"?
        scenarios.skirmish.blue.1.script=[{'press': 'lihgt'}] | script.1.press: This fighter has no "lihgt". Did you mean "light"?
        scenarios.skirmish.set={'moves.heavy.arc': 400} | scenarios.skirmish.set.moves.heavy.arc: Expected a number from 0 to 360
        moves.Big Swing={}                        | such as "big-swing"
        """)
    void aBadChangeIsRefusedWithItsPathAndReason(String change, String message) {
        assertThatThrownBy(() -> Packs.SHIPPED.edited(Packs.changes(change)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void formationsAreCentredOnTheirPlace() {
        Function<String, List<Placement.Point>> points = fields -> Binder.record(
                        Packs.json("{'unit': 'u', 'x': 10, 'y': 10, 'gap': 2, " + fields + "}"),
                        Placement.class,
                        ValuePath.of())
                .points();
        assertThat(points.apply("'count': 4"))
                .extracting(Placement.Point::x, Placement.Point::y)
                .containsExactly(tuple(9.0, 9.0), tuple(11.0, 9.0), tuple(9.0, 11.0), tuple(11.0, 11.0));
        assertThat(points.apply("'count': 3, 'formation': 'column'"))
                .extracting(Placement.Point::y)
                .containsExactly(8.0, 10.0, 12.0);
        assertThat(points.apply("'count': 6, 'formation': 'ring'"))
                .allSatisfy(point ->
                        assertThat(Math.hypot(point.x() - 10, point.y() - 10)).isCloseTo(2, within(1e-9)));
    }

    @Test
    void aScenarioThatEarlierEditsLeftAloneIsStillCheckedByOneThatTouchesIt() {
        Pack pack = Packs.SHIPPED
                .edited(Packs.changes("troops.archer.health=50"))
                .edited(Packs.changes("troops.archer.health=60"));
        String gunfighter =
                "gunfighters." + pack.ids(Tables.named("gunfighters")).get(0);

        assertThatThrownBy(() -> pack.edited(Packs.changes("scenarios.skirmish.red.1.unit='" + gunfighter + "'")))
                .hasMessageContaining("cannot share a clock");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            moves.heavy.damage=80                      | true
            moves.heavy.damage=-1                      | false
            moves.heavy.damge=80                       | false
            fighters.hero.bot='nobody'                 | false
            fighters.hero.abilities=['lance-charge']   | false
            scenarios.high-noon.red.1.unit='troops.swordsman' | false
            """)
    void itAcceptsWhatItWouldTakeAsAnEdit(String change, boolean accepted) {
        Variant edit = Packs.changes(change);
        assertThat(Packs.SHIPPED.accepts(edit)).isEqualTo(accepted);
        assertThat(catchThrowable(() -> Packs.SHIPPED.edited(edit)) == null).isEqualTo(accepted);
    }

    @Test
    void aChangeThatIsMadeAgainFollowsTheBaseThatItsRowHasThen() {
        Pack based = Packs.SHIPPED.with(Packs.changes("fighters.twin={'basedOn': 'hero'}"));
        Variant change = Packs.changes("fighters.twin.stances.1='low'");
        based.with(change);

        Pack again = based.with(Packs.changes("fighters.hero.stances=['high', 'middle']"))
                .with(change);

        assertThat(valueIn(again, "fighters.twin.stances")).isEqualTo(Packs.json("['low', 'middle']"));
    }

    @Test
    void aRowIsComparedWithEachFormerRowAfresh() {
        Pack eighty = Packs.SHIPPED.with(Packs.changes("moves.heavy.damage=80"));
        Pack seventy = Packs.SHIPPED.with(Packs.changes("moves.heavy.damage=70"));

        assertThat(Stream.of(Packs.SHIPPED, eighty, Packs.SHIPPED)
                        .flatMap(before -> Difference.between(before, seventy).stream())
                        .map(difference -> difference.before().asInt()))
                .containsExactly(90, 80, 90);
    }
}
