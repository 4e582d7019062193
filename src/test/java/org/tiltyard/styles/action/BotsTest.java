package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.styles.action.Sparring.BLUE;
import static org.tiltyard.styles.action.Sparring.CAPTAIN;
import static org.tiltyard.styles.action.Sparring.HERO;
import static org.tiltyard.styles.action.Sparring.RED;
import static org.tiltyard.styles.action.Sparring.STILL;
import static org.tiltyard.styles.action.Sparring.bout;
import static org.tiltyard.styles.action.Sparring.movesOf;
import static org.tiltyard.styles.action.Sparring.script;

import java.util.HashSet;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

final class BotsTest {
    private static Bout against(String bot, String foeScript) {
        return bout().blue(HERO, 50, 50, "'bot': 'own'")
                .red(CAPTAIN, 52, 50, foeScript)
                .set("bots.own=" + bot);
    }

    private static double winRate(Bout bout, int matches) {
        return Batch.run(MatchSeries.of(bout.setup(), 1), matches, RunOptions.on(2))
                .winRate()
                .value();
    }

    @Test
    void aBotSeesAWindUpOneReactionLate() {
        Bout bout = against(
                        "{'reaction': 0.25, 'rules': [{'action': 'dodge', 'when': [{'type': 'is', 'cue': 'target-winding-up'}]}]}",
                        script("1 heavy"))
                .with("'tickRate': 100")
                .until(1.5);
        // The wind-up is there to be seen on the tick after it starts.
        assertThat(bout.timesOf(ActionEvents.MOVE)).containsExactly(1.0, 1.26);
    }

    @Test
    void aBotCannotAnswerABlowThatIsFasterThanItsReaction() {
        String parrier =
                "{'reaction': 0.2, 'timingError': 0, 'rules': [{'action': 'guard', 'when': [{'type': 'below', 'sense': 'threat-in', 'value': 0.1}]}]}";
        assertThat(against(parrier, script("1 light")).until(2).hitsBy(RED)).hasSize(1);
        assertThat(against(parrier, script("1 heavy")).until(2).events(ActionEvents.PARRY))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"63", "64", "130"})
    void theFirstRuleThatHoldsFiresHoweverManyStandBeforeIt(int rulesBefore) {
        String never = "{'action': 'heavy', 'when': [{'type': 'above', 'sense': 'distance', 'value': 50}]},";
        Bout bout = against(
                        "{'reaction': 0, 'rules': [" + never.repeat(rulesBefore)
                                + "{'action': 'dodge'}, {'action': 'light'}]}",
                        STILL)
                .until(0.1);
        assertThat(movesOf(bout, BLUE)).containsExactly("dodge");
    }

    @Test
    void aBotMistimesByItsDice() {
        String bot =
                "{'reaction': 0.1, 'timingError': 0.05, 'rules': [{'action': 'dodge', 'when': [{'type': 'below', 'sense': 'threat-in', 'value': 0.15}]}]}";
        double[] errors = IntStream.range(0, 200)
                .mapToDouble(seed -> against(bot, script("0 heavy"))
                                .with("'tickRate': 200")
                                .seed(seed)
                                .until(0.41)
                                .timesOf(ActionEvents.MOVE)
                                .get(1)
                        - 0.25)
                .toArray();
        assertThat(DoubleStream.of(errors).average().orElseThrow()).isCloseTo(0, within(0.012));
        assertThat(Math.sqrt(DoubleStream.of(errors)
                        .map(error -> error * error)
                        .average()
                        .orElseThrow()))
                .isCloseTo(0.05, within(0.008));
    }

    @Test
    void theInspectorSaysWhichRuleFiredAndWhyAnotherNeverDoes() {
        Bout bout = against("""
            {'reaction': 0, 'rules': [
              {'action': 'heavy', 'when': [{'type': 'above', 'sense': 'distance', 'value': 50}]},
              {'action': 'heal'},
              {'action': 'jump', 'chance': 0},
              {'action': 'wait'},
              {'action': 'light'}]}""", STILL).until(1);

        assertThat(bout.unit(BLUE).facts())
                .contains(
                        new Fact("Last rule", "4. Wait"),
                        Fact.ofRule("1. Heavy", "never: “distance > 50” was never true"),
                        Fact.ofRule("2. Heal", "never: it was busy, or lacked the means"),
                        Fact.ofRule("3. Jump", "never: its chance has not come up"),
                        Fact.ofRule("▶ 4. Wait", "1 time"),
                        Fact.ofRule("5. Light", "never: an earlier rule always fired first"));
    }

    /** Captains give it its finishers and pierce breaks, and throwers the time to parry. */
    private static Set<String> everythingDoneBy(String... fields) {
        Set<String> done = new HashSet<>();
        for (int seed = 0; seed < 40; seed++) {
            Bout bout = new Bout()
                    .seed(seed)
                    .blue(HERO, 45, 50, fields)
                    .red(seed < 30 ? CAPTAIN : "fighters.thrower", 55, 50, "'count': 4")
                    .toTheEnd();
            done.addAll(movesOf(bout, BLUE));
            bout.events(ActionEvents.STANCE).forEach(event -> done.add(event.detail()));
            Stream.of(
                            ActionEvents.PARRY,
                            ActionEvents.PERFECT_DODGE,
                            ActionEvents.STAMINA_RECOVERY,
                            ActionEvents.FINISHER,
                            ActionEvents.PIERCE_BREAK)
                    .filter(type -> !bout.events(type).isEmpty())
                    .forEach(type -> done.add(type.name()));
        }
        return done;
    }

    @Test
    void theHerosBotUsesEveryMoveThatItIsNotForbidden() {
        assertThat(everythingDoneBy())
                .contains(
                        "light-one",
                        "light-two",
                        "light-three",
                        "heavy",
                        "plunge",
                        "dodge",
                        "rising-edge",
                        "whirlwind",
                        "ground-wave",
                        "ultimate",
                        "high",
                        "middle",
                        "low",
                        "parry",
                        "perfect-dodge",
                        "stamina-recovery",
                        "finisher",
                        "pierce-break");
        assertThat(everythingDoneBy("'banned': ['heavy', 'light-two', 'whirlwind', 'low']"))
                .contains("light-three")
                .doesNotContain("heavy", "light-two", "whirlwind", "low");
    }

    /** Each fight is made about even for the novice by the foes' might. */
    @ParameterizedTest
    @CsvSource({"bandit, 3, 1.6", "captain, 1, 2.8", "thrower, 3, 0.35", "wolf, 4, 3", "hero, 1, 0.4"})
    void skillPaysAgainstEveryKindOfFoe(String foe, int count, double might) {
        ToDoubleFunction<String> rateOf = bot -> winRate(
                new Bout()
                        .with("'jitter': 1")
                        .blue(HERO, 45, 50, "'bot': '" + bot + "'")
                        .red("fighters.foe", 55, 50, "'count': " + count)
                        .set(
                                "fighters.foe="
                                        + Packs.SPECIFIED
                                                .cursor(ValuePath.of("fighters", foe))
                                                .value()
                                                .toString()
                                                .replace('"', '\''),
                                "fighters.foe.might=" + might),
                150);
        double novice = rateOf.applyAsDouble("novice");
        double average = rateOf.applyAsDouble("average");
        double expert = rateOf.applyAsDouble("expert");

        assertThat(novice).isBetween(0.25, 0.75);
        assertThat(average).isGreaterThan(novice);
        assertThat(expert).isGreaterThan(novice + 0.2).isGreaterThanOrEqualTo(average);
    }

    @Test
    void theSkirmishIsAnOpenFight() {
        assertThat(Batch.run(MatchSeries.of(Packs.matchup("skirmish").setup(), 1), 400, RunOptions.on(2))
                        .winRate())
                .satisfies(rate -> {
                    assertThat(rate.low()).isGreaterThan(0.25);
                    assertThat(rate.high()).isLessThan(0.75);
                });
    }

    /** The captain's heavy attack reaches 0.8 + 2.5 + 0.3 = 3.6 m, and the bot stands 0.2 m further. */
    @ParameterizedTest
    @CsvSource({"0.21, 1", "0.19, 0"})
    void aBotHeedsASwingThatFallsShortByLessThanItsCaution(double caution, int dodges) {
        Bout bout = bout().blue(HERO, 50, 50, "'bot': 'own'")
                .red(CAPTAIN, 53.8, 50, script("1 heavy"))
                .set(
                        "bots.own={'reaction': 0, 'timingError': 0, 'caution': " + caution
                                + ", 'rules': [{'action': 'dodge', 'when': [{'type': 'below', 'sense': 'threat-in', 'value': 0.1}]}]}")
                .until(1.5);

        assertThat(movesOf(bout, BLUE)).hasSize(dodges);
    }
}
