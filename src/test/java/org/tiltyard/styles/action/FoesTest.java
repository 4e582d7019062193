package org.tiltyard.styles.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.tiltyard.styles.action.Sparring.BANDIT;
import static org.tiltyard.styles.action.Sparring.BLUE;
import static org.tiltyard.styles.action.Sparring.CAPTAIN;
import static org.tiltyard.styles.action.Sparring.DUMMY;
import static org.tiltyard.styles.action.Sparring.EXACTLY;
import static org.tiltyard.styles.action.Sparring.HERO;
import static org.tiltyard.styles.action.Sparring.RED;
import static org.tiltyard.styles.action.Sparring.STILL;
import static org.tiltyard.styles.action.Sparring.bout;
import static org.tiltyard.styles.action.Sparring.fighter;
import static org.tiltyard.styles.action.Sparring.heroAgainst;
import static org.tiltyard.styles.action.Sparring.movesOf;
import static org.tiltyard.styles.action.Sparring.script;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.action.brain.Brain;
import org.tiltyard.styles.action.brain.Brain.State;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;

final class FoesTest {
    private static final String WOLF = "fighters.wolf";
    private static final String THROWER = "fighters.thrower";

    private static State state(Bout bout) {
        return ((Brain) fighter(bout, RED).driver()).state();
    }

    private static double apart(Bout bout) {
        return bout.unit(BLUE).body().distanceTo(bout.unit(RED).body());
    }

    private static double enters(Bout bout, State state) {
        return bout.until(() -> state(bout) == state).seconds();
    }

    /** A foe that attacks a dummy for a long time. */
    private static Bout drill(String foe) {
        return new Bout()
                .with("'timeLimit': 4000, 'tickRate': 20")
                .blue(DUMMY, 50, 50)
                .red(foe, 55, 50);
    }

    @ParameterizedTest
    @CsvSource({"bandit, 13.9, ALERTED", "bandit, 14.1, POSTED", "wolf, 17.9, ALERTED", "wolf, 18.1, POSTED"})
    void aFoeNoticesWithinItsSight(String foe, double distance, State state) {
        assertThat(state(bout().blue(HERO, 50, 50, STILL)
                        .red("fighters." + foe, 50 + distance, 50)
                        .until(0.5)))
                .isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"bandit, 4.5, 3.6, 1.9", "wolf, 7, 4.5, 3.2"})
    void aFoeGoesThroughItsStates(String foe, double run, double circleAt, double attackAt) {
        Bout bout = bout().blue(DUMMY, 50, 50).red("fighters." + foe, 63.9, 50);
        assertThat(enters(bout, State.CLOSING)).isEqualTo(0.7);
        assertThat(fighter(bout.until(1.5), RED).speedAlong(-1, 0)).isCloseTo(run, EXACTLY);

        double closed = enters(bout, State.CIRCLING);
        assertThat(apart(bout)).isCloseTo(circleAt, within(0.01));
        assertThat(enters(bout, State.ATTACKING) - closed).isBetween(0.8, 2.01);

        bout.until(() -> !movesOf(bout, RED).isEmpty());
        assertThat(apart(bout)).isLessThanOrEqualTo(attackAt).isGreaterThan(attackAt - 0.2);

        double retreated = enters(bout, State.RETREATING);
        assertThat(fighter(bout.until(retreated + 0.5), RED)
                        .speedAlong(
                                -bout.unit(RED).body().facingX(),
                                -bout.unit(RED).body().facingY()))
                .isCloseTo(0.7 * 1.4, within(0.01));
        assertThat(enters(bout, State.CIRCLING) - retreated).isCloseTo(0.8, EXACTLY);
        assertThat(enters(bout, State.ATTACKING) - retreated - 0.8).isBetween(1.0, 2.51);
    }

    @Test
    void aFoeWalksWithinSixMetersAndCirclesAtHalfAWalk() {
        Bout bout = bout().blue(DUMMY, 50, 50)
                .red(BANDIT, 55.9, 50)
                .set("brains.bandit.circleTurns=0")
                .until(1.2);
        assertThat(fighter(bout, RED).speedAlong(-1, 0)).isCloseTo(1.4, EXACTLY);
        Fighter bandit = fighter(bout.until(enters(bout, State.CIRCLING) + 0.5), RED);
        assertThat(Math.hypot(bandit.speedAlong(1, 0), bandit.speedAlong(0, 1))).isCloseTo(0.7, within(0.02));
    }

    @Test
    void aCirclingFoeTurnsAboutThreeTimesInTenSeconds() {
        Bout bout = drill(BANDIT).set("brains.bandit.plans=[]").until(10);
        Fighter bandit = fighter(bout, RED);
        int turns = 0;
        boolean clockwise = false;
        while (!bout.match().isOver()) {
            bout.match().step();
            boolean now =
                    bandit.speedAlong(bandit.body().facingY(), -bandit.body().facingX()) > 0;
            turns += now == clockwise ? 0 : 1;
            clockwise = now;
        }
        assertThat(turns / 3990.0).isCloseTo(0.3, within(0.03));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.35, 0.25, 0.20, 0.10, 0.10", "1, 0, 0.20, 0.40, 0.20, 0.20"})
    void theDicePickPlansByTheirWeights(
            int raging, double twoLights, double threeLights, double heavy, double lightAndHeavy, double pierce) {
        Bout bout = drill(CAPTAIN).set("fighters.captain.rage.below=" + raging);
        bout.unit(RED).vitals().lose(1);
        String moves = String.join(" ", movesOf(bout.toTheEnd(), RED));
        Map<String, Long> plans = Pattern.compile(
                        "light-one light-two light-three|light-one light-two|light-one heavy|heavy|pierce")
                .matcher(moves)
                .results()
                .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting()));
        double all = plans.values().stream().mapToLong(Long::longValue).sum();

        Map.of(
                        "light-one light-two",
                        twoLights,
                        "light-one light-two light-three",
                        threeLights,
                        "heavy",
                        heavy,
                        "light-one heavy",
                        lightAndHeavy,
                        "pierce",
                        pierce)
                .forEach((plan, share) -> assertThat(plans.getOrDefault(plan, 0L) / all)
                        .as(plan)
                        .isCloseTo(share, within(3 * Math.sqrt(share * (1 - share) / all))));
    }

    @ParameterizedTest
    @CsvSource({"325, 0.4", "326, 0.32"})
    void theCaptainRagesBelowHalfItsHealthAndAttacksSooner(double lost, double startup) {
        Bout bout = bout().blue(DUMMY, 50, 50).red(CAPTAIN, 51.5, 50, script("0 heavy"));
        bout.unit(RED).vitals().lose(lost);
        assertThat(bout.until(1).hitTimesOf(RED)).containsExactly(startup);
        assertThat(bout.damageBy(RED)).containsExactly(72.0);
    }

    @Test
    void banditsAndWolvesShareOneTokenThatRestsBetweenTurns() {
        Bout bout = drill(BANDIT).red(WOLF, 45, 50).red(BANDIT, 50, 55).red(WOLF, 50, 45);
        Set<Unit> attackers = new HashSet<>();
        double lastAttack = -1;
        Unit holder = null;
        while (bout.seconds() < 120) {
            bout.match().step();
            List<Unit> attacking = Stream.of(bout.match().world().crowd().standing(Team.RED))
                    .filter(unit -> ((Brain) ((Fighter) unit).driver()).state() == State.ATTACKING)
                    .toList();
            assertThat(attacking.size()).isLessThan(2);
            if (!attacking.isEmpty()) {
                assertThat(attacking.get(0).equals(holder) || bout.seconds() - lastAttack >= 0.6)
                        .isTrue();
                holder = attacking.get(0);
                attackers.add(holder);
                lastAttack = bout.seconds();
            }
        }
        assertThat(attackers).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"bandit, 0.14, 0.21", "wolf, 0.35, 0"})
    void aWaitingFoeAnswersAboutOneAttackInThree(String foe, double dodges, double guards) {
        int trials = 1500;
        Setup setup = new Bout()
                .blue(HERO, 50, 50, script("0.9 light"))
                .red("fighters." + foe, 53.4, 50)
                .set("brains.wolf.circleSlack=2")
                .setup();
        List<Fighter> foes = IntStream.range(0, trials)
                .mapToObj(seed -> new Match(setup, seed))
                .map(match -> {
                    IntStream.range(0, 58).forEach(tick -> match.step());
                    return (Fighter) match.units().get(1);
                })
                .toList();

        assertThat(foes.stream().filter(fighter -> fighter.swing().isUnderWay()).count() / (double) trials)
                .isCloseTo(dodges, within(0.03));
        assertThat(foes.stream().filter(Fighter::isGuarding).count() / (double) trials)
                .isCloseTo(guards, within(0.03));
    }

    @Test
    void aGuardLastsNineTenthsAndThenTheFoeWaitsSixTenths() {
        Bout bout = bout().blue(HERO, 50, 50, script("0.9 light"))
                .red(BANDIT, 53.4, 50)
                .set("brains.bandit.answers={'guard': 1}");
        double raised = enters(bout, State.GUARDING);
        assertThat(enters(bout, State.CIRCLING) - raised).isCloseTo(0.9, EXACTLY);
        assertThat(enters(bout, State.ATTACKING) - raised).isCloseTo(1.5, within(0.002));
    }

    @Test
    void aBlowBreaksOffAPlan() {
        Bout bout = bout().blue(HERO, 50, 50, STILL)
                .red(BANDIT, 51.8, 50)
                .set("brains.bandit.plans=[{'moves': ['heavy', 'heavy']}]", "brains.bandit.circleSlack=3");
        bout.until(() -> !movesOf(bout, RED).isEmpty());
        bout.unit(BLUE).press(Press.of(Press.TAKE_CONTROL));
        bout.unit(BLUE).press(Press.of("light"));
        double pressed = bout.seconds();

        assertThat(enters(bout, State.RETREATING) - pressed)
                .as("a tick to take the press, its start-up, and a tick to feel the blow")
                .isCloseTo(0.142, EXACTLY);
        assertThat(movesOf(bout.until(pressed + 1.5), RED)).containsExactly("heavy");
    }

    @Test
    void aFoeLedPastItsLeashWalksBackToItsPost() {
        Bout bout = new Bout().blue(HERO, 60, 50, script("0 run -1 0 12")).red(BANDIT, 70, 50);
        enters(bout, State.RETURNING);
        assertThat(bout.unit(RED).body().x()).isCloseTo(70 - 28, within(0.2));
        enters(bout, State.POSTED);
        assertThat(bout.unit(RED).body().x()).isCloseTo(70, within(0.3));
    }

    @Test
    void theFallenComeBackAndAFoeGoesHomeMeanwhile() {
        Bout heroFalls = new Bout()
                .with("'comebacks': true, 'victory': 'never'")
                .blue(HERO, 50, 50, STILL)
                .red(BANDIT, 60, 50)
                .set("fighters.hero.health=1");
        double fell = enters(heroFalls, State.RETURNING);
        assertThat(heroFalls.until(() -> heroFalls.unit(BLUE).isStanding()).seconds() - fell)
                .isCloseTo(4, within(0.15));
        assertThat(heroFalls.unit(BLUE).body().x()).isEqualTo(50);

        Bout foeFalls = new Bout()
                .with("'comebacks': true, 'victory': 'never'")
                .blue(HERO, 50, 50, script("0 heavy"))
                .red(WOLF, 52, 50)
                .set("moves.heavy.damage=999")
                .until(61);
        assertThat(foeFalls.timesOf(EventType.COMEBACK)).containsExactly(60.4);
        assertThat(foeFalls.unit(RED).vitals().health()).isEqualTo(160);
    }

    @Test
    void aWolfBitesForTwentyFour() {
        assertThat(drill(WOLF).until(10).damageBy(RED)).first().isEqualTo(24.0);
    }

    @Test
    void theThrowerKeepsItsDistanceAndThrowsToItsOwnRhythm() {
        Bout bout = drill(THROWER)
                .with("'tickRate': 100")
                .set("fighters.dummy.stamina=100000")
                .red(BANDIT, 45, 50)
                .until(300);
        List<Double> starts = bout.events(ActionEvents.MOVE).stream()
                .filter(event -> event.detail().equals("throw"))
                .map(Event::time)
                .toList();
        double[] gaps = IntStream.range(1, starts.size())
                .mapToDouble(index -> starts.get(index) - starts.get(index - 1))
                .toArray();

        assertThat(DoubleStream.of(gaps).min().orElseThrow()).isBetween(2.79, 2.9);
        assertThat(DoubleStream.of(gaps).max().orElseThrow()).isBetween(4.1, 4.21);
        assertThat(apart(bout)).isBetween(7.0, 8.1);
        assertThat(bout.damageBy(RED)).containsOnly(22.0);
    }

    @ParameterizedTest
    @CsvSource({"9 guard, hit", "0 guard 5, block", "0.8 guard 5, parry", "0.8 dodge, perfect-dodge"})
    void aKnifeIsMetAsACutIs(String press, String outcome) {
        Bout bout = bout().blue(HERO, 50, 50, script(press))
                .red(THROWER, 58, 50, script("0 heavy"))
                .set("moves.dodge.evasion.distance=0", "fighters.thrower.aim.range=10")
                .until(2);
        assertThat(Stream.of(EventType.HIT, ActionEvents.BLOCK, ActionEvents.PARRY, ActionEvents.PERFECT_DODGE)
                        .flatMap(type -> bout.events(type).stream()))
                .extracting(event -> event.type().name(), Event::time)
                .containsExactly(tuple(outcome, 0.867));
    }

    @Test
    void aMadeUpMoveAndEnemyWorkFromDataAlone() {
        Bout bout = bout().blue(HERO, 50, 50, script("0 guard 99"))
                .red("fighters.toad", 56, 50)
                .set(
                        "projectiles.glob={'speed': 10, 'effects': [{'effect': 'slow', 'duration': 5}]}",
                        "moves.spit={'startup': 0.3, 'active': 0.2, 'hits': 2, 'damage': 7, 'projectile': 'glob', 'aimed': true, 'unblockable': true}",
                        "brains.toad={'circleAt': 6, 'attackAt': 9, 'plans': [{'moves': ['spit']}]}",
                        "fighters.toad={'might': 2, 'brain': 'toad'}");
        bout.until(() -> bout.hitsBy(RED).size() == 2);
        assertThat(bout.damageBy(RED)).containsExactly(14.0, 14.0);
        assertThat(bout.unit(BLUE).effects().speed(1)).isEqualTo(0.7);
    }

    @Test
    void aSlowLengthensAttacksAndAStunEndsTheMove() {
        Bout slowed = heroAgainst(DUMMY, script("0.1 heavy"), STILL).until(0);
        slowed.afflict(BLUE, "slow", 1);
        assertThat(slowed.until(2).hitTimesOf(BLUE)).containsExactly(0.672);

        Bout stunned = heroAgainst(DUMMY, script("0 heavy", "0.5 light", "0.8 light"), STILL)
                .until(0.2);
        stunned.afflict(BLUE, "stun", 0.5);
        assertThat(stunned.until(2).hitTimesOf(BLUE)).containsExactly(0.94);
    }

    @Test
    void theTokenRestsSixTenths() {
        Bout bout = bout().blue(DUMMY, 50, 50)
                .red(BANDIT, 53, 50)
                .set("brains.bandit.retreatTime=0", "brains.bandit.waitAfterRetreat={'from': 0, 'to': 0}");
        double letGo = enters(bout, State.RETREATING);

        assertThat(enters(bout, State.ATTACKING) - letGo)
                .as("and a tick to take it up")
                .isCloseTo(0.601, EXACTLY);
    }

    @Test
    void aFoesWaitsFillTheirSpans() {
        Bout once = drill(BANDIT).with("'tickRate': 100");
        DoubleSummaryStatistics afterClosing = new DoubleSummaryStatistics();
        DoubleSummaryStatistics afterRetreat = new DoubleSummaryStatistics();
        Setup setup = once.setup();
        for (int seed = 0; seed < 300; seed++) {
            Match match = new Match(setup, seed);
            afterClosing.accept(nextWait(match));
            afterRetreat.accept(nextWait(match));
        }

        assertThat(afterClosing.getMin()).isBetween(0.8, 0.85);
        assertThat(afterClosing.getMax()).isBetween(1.95, 2.03);
        assertThat(afterRetreat.getMin()).isBetween(1.0, 1.05);
        assertThat(afterRetreat.getMax()).isBetween(2.45, 2.53);
    }

    /** How long the one foe's next spell of circling lasts. */
    private static double nextWait(Match match) {
        Brain brain = (Brain) ((Fighter) match.units().get(1)).driver();
        while (brain.state() != State.CIRCLING) {
            match.step();
        }
        double from = match.world().seconds();
        while (brain.state() == State.CIRCLING) {
            match.step();
        }
        return match.world().seconds() - from;
    }

    @ParameterizedTest
    @CsvSource({"3.49, GUARDING", "3.51, CIRCLING"})
    void aFoeAnswersOnlyWithinThreeAndAHalfMeters(double distance, State state) {
        Bout bout = bout().blue(HERO, 50, 50, script("0.9 light"))
                .red(BANDIT, 50 + distance, 50)
                .set("brains.bandit.answers.sidestep=0", "brains.bandit.answers.guard=1", "brains.bandit.circlePace=0")
                .until(0.91);

        assertThat(state(bout)).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"sidestep, 0, 3.2", "leapBack, 3.2, 0"})
    void aSidestepGoesAcrossAndALeapGoesBack(String answer, double back, double across) {
        Bout bout = bout().blue(HERO, 50, 50, script("0.9 light"))
                .red("fighters.wolf", 53.4, 50)
                .set(
                        "brains.wolf.answers={'" + answer + "': 1}",
                        "brains.wolf.circlePace=0",
                        "brains.wolf.circleSlack=2")
                .until(1.3);

        assertThat(bout.unit(RED).body().x()).isCloseTo(53.4 + back, EXACTLY);
        assertThat(Math.abs(bout.unit(RED).body().y() - 50)).isCloseTo(across, EXACTLY);
    }

    @ParameterizedTest
    @CsvSource({"6.1, 4.5", "5.9, 1.4"})
    void aFoeRunsOnlyBeyondSixMeters(double distance, double speed) {
        Bout bout = bout().blue(DUMMY, 50, 50)
                .red(BANDIT, 50 + distance, 50)
                .set("fighters.bandit.body.acceleration=10000")
                .until(0.71);

        assertThat(fighter(bout, RED).speedAlong(-1, 0)).isCloseTo(speed, EXACTLY);
    }

    @Test
    void aRageIsAnnouncedOnceAndABanditHasNone() {
        Bout bout = bout().blue(HERO, 50, 50, STILL)
                .red(CAPTAIN, 60, 50, STILL)
                .red(BANDIT, 60, 55, STILL)
                .until(1);
        bout.unit(RED).vitals().lose(326);
        bout.unit("red-2").vitals().lose(299);

        assertThat(bout.until(3).events(ActionEvents.RAGE))
                .extracting(event -> event.source().name())
                .containsExactly(RED);
    }

    @Test
    void theThrowerNeverWaitsForTheToken() {
        Bout bout = bout().blue(DUMMY, 50, 50)
                .red(THROWER, 58, 50)
                .red(BANDIT, 48.5, 50)
                .set(
                        "brains.bandit.waitAfterClosing={'from': 0, 'to': 0}",
                        "brains.bandit.plans=[{'moves': ['heavy']}]",
                        "moves.heavy.recovery=20")
                .until(3.5);

        assertThat(fighter(bout, "red-2").driver().thought()).isEqualTo("attacking");
        assertThat(movesOf(bout, RED)).containsExactly("throw");
    }
}
