package org.tiltyard.lab.studies;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.pages.BatchPage;
import org.tiltyard.lab.report.pages.ComparePage;
import org.tiltyard.lab.report.pages.SensitivityPage;
import org.tiltyard.lab.report.pages.SweepPage;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.lab.search.Tuning;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;

/** The cases in which a study could claim more than its matches show. */
final class FindingsTest {
    private static StudySettings settings(int matches) {
        return new StudySettings(1, matches, RunOptions.on(2));
    }

    private static Comparison compare(Matchup a, Matchup b, StudySettings settings) {
        return Comparison.run(settings.series(a), settings.series(b), settings.matches(), settings.runOptions());
    }

    private static Sensitivity sensitivity(
            Matchup matchup, Measure measure, String path, boolean bansOnly, int matches) {
        return Sensitivity.run(
                matchup,
                new Sensitivity.Scope(measure, 0.1, List.of(ValuePath.parse(path)), bansOnly),
                settings(matches));
    }

    @Test
    void theSameShotsInLongerTurnsAreNotTheSameFight() {
        Matchup noon = Packs.matchup("high-noon");
        Comparison doubled = compare(noon, noon.with(Packs.changes("gunfight-rules.standard.turn=20")), settings(30));
        double length = doubled.a().seconds().value();

        assertThat(doubled.identical()).isFalse();
        assertThat(doubled.seconds().value()).isCloseTo(length, within(1e-9));
        assertThat(sensitivity(noon, Measure.SECONDS, "gunfight-rules.standard.turn", false, 30)
                        .nudges())
                .singleElement()
                .satisfies(nudge -> assertThat(nudge.size()).isCloseTo(length / 10, within(1e-9)));
    }

    @Test
    void twoMatchesThatAreAlikeByChanceAreNotDeterministic() {
        // One turn, with no jitter: both miss, or one of a few wounds is dealt.
        Matchup turn = Packs.matchup("high-noon", "gunfight-rules.standard.mostTurns=1");
        long seed = LongStream.range(1, 200)
                .filter(each -> checksumOf(turn, each, 0) == checksumOf(turn, each, 1))
                .findFirst()
                .orElseThrow();
        StudySettings two = new StudySettings(seed, 2, RunOptions.on(2));

        assertThat(two.batch(turn))
                .extracting(Batch::matches, Batch::deterministic)
                .containsExactly(2, false);
        assertThat(compare(turn, turn, two).isDeterministic()).isFalse();
    }

    @Test
    void aRareRollIsNotTakenForDeterminism() {
        // Five blows fell the post, so about one match in a hundred has a critical hit.
        Matchup rare = Matchup.of(
                Pack.of(
                        "",
                        Packs.changes(
                                        "damage-rules.default={'steps': {'damage': 'base * if(chance(0.002), 2, 1)'}}",
                                        "troops.a={'damage': 10}",
                                        "troops.post={'health': 50}",
                                        "scenarios.s={'jitter': 0, 'blue': [{'unit': 'troops.a', 'x': 5, 'y': 5}],"
                                                + " 'red': [{'unit': 'troops.post', 'x': 6, 'y': 5}]}")
                                .changes()),
                "s",
                Variant.NONE);

        assertThat(LongStream.range(0, 24)
                        .map(index -> checksumOf(rare, 1, (int) index))
                        .distinct())
                .hasSize(1);
        assertThat(settings(24).batch(rare).deterministic()).isFalse();
    }

    private static long checksumOf(Matchup matchup, long seed, int index) {
        return new Match(matchup.setup(), Seeds.ofMatch(seed, index))
                .playToEnd()
                .checksum();
    }

    @Test
    void oneMatchDecidesNothing() {
        Check check = check(Packs.changes("targets.boss-is-brief.high=10.001"), 1);
        assertThat(check.findings())
                .filteredOn(finding -> finding.target().measure() == Measure.SECONDS)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.status()).isEqualTo(Judgement.Status.UNDECIDED);
                    assertThat(ResultText.seconds(finding.judgement().batch().seconds()))
                            .endsWith(" ± ? s");
                });
        assertThat(sensitivity(Packs.matchup("skirmish"), Measure.SECONDS, "moves.heavy", false, 1)
                        .nudges())
                .isNotEmpty()
                .noneMatch(Sensitivity.Nudge::isClear);
    }

    @Test
    void aBanThatStopsEverySurgeIsNotCalledHarmless() {
        // The heavy's 4 points fill the gauge, and nothing else is pressed.
        Matchup drill = scripted("[{'at': 0, 'press': 'heavy'}]", 7, "fighters.hero.limit.capacity=4");
        Sensitivity study = sensitivity(drill, Measure.FIRST_SURGE, "moves.heavy", true, 2);

        assertThat(SensitivityPage.of(study).grids().get(0).lines().get(0).cells())
                .containsExactly("blue: moves.heavy", "never happened", "stops it");
    }

    @Test
    void aNudgeThatThePackRefusesIsNotAnEffectOfZero() {
        // The three answers' chances already sum to 1, so none may rise.
        String answers = "brains.bandit.answers";
        Matchup skirmish = Packs.matchup("skirmish", answers + "={'sidestep': 0.5, 'guard': 0.5, 'leapBack': 0}");

        assertThat(sensitivity(skirmish, Measure.SECONDS, answers + ".guard", false, 24)
                        .nudges())
                .singleElement()
                .extracting(
                        nudge -> nudge.whenLowered().status(),
                        nudge -> nudge.whenRaised().status())
                .containsExactly(Sensitivity.Status.MEASURED, Sensitivity.Status.REFUSED);
    }

    /** The hero at x = 5 follows a script for 10 s, against a captain who stands there. */
    private static Matchup scripted(String script, double foeX, String... changes) {
        Pack pack = Packs.SHIPPED.edited(Packs.changes(
                "fighters.captain.body.rooted=true",
                "scenarios.drill={'timeLimit': 10, 'blue': [{'unit': 'fighters.hero', 'x': 5, 'y': 5, 'script': "
                        + script + "}]," + " 'red': [{'unit': 'fighters.captain', 'x': " + foeX
                        + ", 'y': 5, 'script': []}]}"));
        return Matchup.of(pack, "drill", Packs.changes(changes));
    }

    @Test
    void fairnessTurnsAScriptWithItsFighter() {
        // On open ground the hero walks up to the captain and fells him, from whichever end it starts.
        Matchup walk = scripted(
                "[{'at': 0, 'press': 'move', 'x': 1, 'hold': 4}, {'at': 5, 'press': 'heavy'}]",
                13,
                "fighters.captain.health=1");
        Comparison bothWays = Fairness.run(walk, settings(2)).comparison();

        assertThat(List.of(bothWays.a(), bothWays.b()))
                .extracting(Batch::blueWins)
                .containsExactly(2, 2);
    }

    @Test
    void aGunfightersActionsAreBannedInTurn() {
        // Red only stands there, and blue only fires, so nothing else that either could do is missed.
        Matchup street = Packs.matchup(
                "high-noon",
                "scenarios.high-noon.red.1.script=[]",
                "scenarios.high-noon.red.1.x=15",
                "scenarios.high-noon.blue.1.script=[{'at': 10, 'press': 'fire'}]",
                "scenarios.high-noon.timeLimit=10");
        Sensitivity study = sensitivity(street, Measure.RED_HEALTH_LEFT, "gunfighters", true, 40);

        assertThat(study.bans()).as("eight actions for each side").hasSize(16);
        assertThat(study.bans())
                .filteredOn(ban -> ban.effect().isClear())
                .extracting(ban -> ban.team() + " " + ban.banned().name())
                .containsExactly("BLUE actions.fire");
    }

    @Test
    void aValueThatChangesFewMatchesIsNotLeftOut() {
        // To jam on 99 as well as on 100 changes one shot in a hundred.
        Matchup street = Packs.matchup(
                "high-noon",
                "scenarios.high-noon.timeLimit=10",
                "weapons.double-action.jamsOn=100",
                "scenarios.high-noon.red.1.script=[]",
                "scenarios.high-noon.red.1.x=11",
                "gunfighters.marshal.accuracy=100",
                "scenarios.high-noon.blue.1.script=[{'at': 10, 'press': 'fire 1'}]");
        Sensitivity.Scope jams = new Sensitivity.Scope(
                Measure.RED_HEALTH_LEFT, 0.01, List.of(ValuePath.parse("weapons.double-action.jamsOn")), false);

        assertThat(Sensitivity.run(street, jams, settings(24)).idle()).isOne();
        assertThat(Sensitivity.run(street, jams, settings(1000)).idle()).isZero();
    }

    @Test
    void aTuningIsNotReachedOnAMeasureThatSeldomApplies() {
        // The hero surges only if its one heavy lands, and the captain is scattered mostly out of its reach.
        Matchup drill = scripted(
                "[{'at': 0, 'press': 'heavy'}]",
                11,
                "fighters.hero.limit.capacity=4",
                "scenarios.drill.jitter=5",
                "scenarios.drill.timeLimit=1");
        Tuning tuning = Tuning.run(
                drill,
                List.of(VariedValue.of(drill, "moves.heavy.damage", "80", "100")),
                List.of(Goal.parse("firstSurge=0:5")),
                settings(20));

        assertThat(tuning.confirmed().get(0).batch().appliedIn(Measure.FIRST_SURGE))
                .isBetween(1, 79);
        assertThat(tuning.reached()).isFalse();
    }

    @Test
    void aFlatSweepNamesNoBestPoint() {
        // No gunfighter makes this move.
        Matchup noon = Packs.matchup("high-noon");
        Sweep.Axis axis = Sweep.Axis.of(VariedValue.of(noon, "moves.heavy.damage", "10", "30"), "10");

        assertThat(SweepPage.of(Sweep.run(noon, List.of(axis), Measure.WIN_RATE, settings(10)))
                        .verdict())
                .startsWith("The same at every point: ");
    }

    @Test
    void aBatchListsItsFightsAsTheyWereAndCountsWhereAMeasureApplied() {
        BatchStudy study = BatchStudy.run(Packs.matchup("high-noon"), 1, MatchCount.of(40), RunOptions.on(2));
        Map<Measure, Spread> spreads = study.batch().spreads();

        assertThat(requireNonNull(spreads.get(Measure.SECONDS)).typical().value() % 10)
                .as("whole turns")
                .isZero();
        assertThat(requireNonNull(spreads.get(Measure.SUSTAINED_DPS)).matches()).isEqualTo(40);

        BatchStudy skirmish = BatchStudy.run(Packs.matchup("skirmish"), 1, MatchCount.of(40), RunOptions.on(2));
        assertThat(BatchPage.of(skirmish).json().at("/appliedIn/firstSurge").asInt())
                .isEqualTo(requireNonNull(skirmish.batch().spreads().get(Measure.FIRST_SURGE))
                        .matches())
                .isBetween(1, 39);
    }

    @Test
    void aTurnsDamageIsSpreadOverTheWholeTurn() {
        Batch batch = BatchStudy.run(Packs.matchup("high-noon"), 1, MatchCount.of(40), RunOptions.on(2))
                .batch();

        // The most that the outlaw can lose is all of its 14 strength, in one turn of 10 s.
        assertThat(requireNonNull(batch.spreads().get(Measure.BURST_DPS))
                        .highest()
                        .value())
                .isEqualTo(1.4);
    }

    @Test
    void aTargetForEveryMatchIsMissedByOneThatTheMeanHides() {
        Spread lengths = requireNonNull(
                Batch.run(MatchSeries.of(Packs.matchup("skirmish").setup(), 1), 40, RunOptions.on(2))
                        .spreads()
                        .get(Measure.SECONDS));
        double longest = lengths.highest().value();
        String row = "targets.%s={'scenario': 'skirmish', 'measure': 'seconds', 'high': %s, 'everyMatch': %s}";
        Variant targets = Packs.changes(Stream.concat(
                        Packs.SHIPPED.ids(Target.TABLE).stream().map(id -> "targets." + id + "=null"),
                        Stream.of(
                                row.formatted("mean", longest - 1, false),
                                row.formatted("tight", longest - 1, true),
                                row.formatted("loose", longest, true)))
                .toArray(String[]::new));
        Check check = check(targets, 40);

        assertThat(check.findings())
                .extracting(Check.Finding::status)
                .containsExactly(Judgement.Status.MET, Judgement.Status.MISSED, Judgement.Status.MET);
        assertThat(check.findings().get(1).judgement().worst()).contains(lengths.highest());
    }

    @Test
    void aComparisonShowsAMeasureThatOnlyAHas() {
        CompareStudy study = CompareStudy.run(
                Packs.matchup("boss"), Packs.matchup("high-noon"), 1, MatchCount.of(2), false, RunOptions.on(2));
        assertThat(ComparePage.of(study).grids().get(0).lines())
                .extracting(line -> line.cells().get(0))
                .contains(Measure.TIME_WINDED.title());
    }

    private static Check check(Variant changes, int matches) {
        return Check.run(
                Packs.SHIPPED.with(changes),
                id -> Matchup.of(Packs.SHIPPED, id, changes),
                new BestPlay(SearchLimits.BEST_PLAY, 1),
                Checkpoints.only(matches),
                RunOptions.on(2));
    }
}
