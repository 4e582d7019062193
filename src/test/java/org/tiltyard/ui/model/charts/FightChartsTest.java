package org.tiltyard.ui.model.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.lab.report.charts.Samples;
import org.tiltyard.lab.report.charts.TimeChart;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.WindowThread;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.FrameHistory;
import org.tiltyard.ui.shell.Models;

final class FightChartsTest {
    /** A hero who swings once at once and once more after 20 s, at a captain who does nothing. */
    private static final String TWO_SWINGS =
            "scenarios.skirmish={'timeLimit': 30, 'blue': [{'unit': 'fighters.hero', 'x': 5, 'y': 5,"
                    + " 'script': [{'at': 0, 'press': 'heavy'}, {'at': 20, 'press': 'heavy'}]}],"
                    + " 'red': [{'unit': 'fighters.captain', 'x': 7, 'y': 5, 'script': []}]}";

    private final WindowThread window = new WindowThread();
    private final Models models = Models.of(Packs.SHIPPED_FOLDER, 4, window);
    private final FightPlayer player = models.fightPlayer();
    private final TimeCursor cursor = models.timeCursor();
    private final FightCharts charts = new FightCharts(player, models.selection(), cursor);

    @AfterEach
    void close() {
        models.close();
    }

    @Test
    void theChartsSpanTheWholeFightBeforeItIsPlayedAndReadBothSides() {
        models.draft().edit(Packs.changes("moves.heavy.damage=60"));
        player.comparing().set(true);
        goTo(0);
        TimeChart health = charts.chart(ChartSubject.HEALTH);
        assertThat(health.until())
                .isEqualTo(Clock.seconds(player.preview().end()))
                .isGreaterThan(10);
        assertThat(health.readings(0)).startsWith("blue  500 → 500");
        assertThat(charts.update())
                .as("nothing has changed, so nothing is drawn again")
                .isFalse();
    }

    @Test
    void aPoisonShowsAsStacksAndAsASourceOfDamage() {
        models.draft()
                .edit(
                        Packs.changes(
                                TWO_SWINGS,
                                "effects.venom={'period': 1, 'do': [{'type': 'damage', 'amount': 3}], 'maxStacks': 2}",
                                "moves.heavy.do=[{'type': 'apply', 'effect': 'venom', 'duration': 5}, {'type': 'apply', 'effect': 'venom', 'duration': 5}]"));
        goTo(0);

        TimeChart effects = charts.chart(ChartSubject.EFFECTS);
        assertThat(effects.readings(3)).containsExactly("Venom on red  2");
        assertThat(effects.readings(8)).containsExactly("Venom on red  0");
        assertThat(charts.chart(ChartSubject.BLUE_BY_MOVE).series())
                .extracting(TimeChart.Series::name)
                .contains("Venom");
    }

    @Test
    void aTurnsDamageIsDrawnOverThatTurnAndTheChartEndsWithTheFight() {
        models.scenarios().choose("high-noon");
        goTo(0);
        Match match = new Match(player.b().match().setup(), player.seed().get());
        List<Double> dealt = new ArrayList<>();
        while (!match.isOver()) {
            match.step();
            dealt.add(match.units().get(1).damageDealt());
        }
        double end = match.world().seconds();
        double inTheLastTurn = dealt.get(dealt.size() - 1) - dealt.get(dealt.size() - 2);

        TimeChart chart = charts.chart(ChartSubject.DPS);

        assertThat(inTheLastTurn).isPositive();
        assertThat(chart.until()).isEqualTo(end);
        assertThat(chart.readings(end - 5)).contains("red  " + Numbers.plain(inTheLastTurn));
        TimeChart stack = charts.chart(ChartSubject.RED_BY_UNIT);
        assertThat(stack.title()).isEqualTo("Red's damage a turn, by unit");
        assertThat(stack.readings(end - 5)).singleElement().asString().endsWith("  " + Numbers.plain(inTheLastTurn));
    }

    @Test
    void everyStackAddsUpToItsSidesDps() {
        goTo(0);
        Samples blue = charts.chart(ChartSubject.DPS).series().get(0).b().orElseThrow();
        for (ChartSubject subject : List.of(ChartSubject.BLUE_BY_MOVE, ChartSubject.BLUE_BY_UNIT)) {
            List<Samples> layers = charts.chart(subject).series().stream()
                    .map(series -> series.b().orElseThrow())
                    .toList();
            IntStream.range(0, blue.size())
                    .forEach(point -> assertThat(layers.stream()
                                    .mapToDouble(layer -> layer.value(point))
                                    .sum())
                            .isCloseTo(blue.value(point), within(1e-6)));
        }
        assertThat(charts.chart(ChartSubject.RED_BY_UNIT).series())
                .extracting(TimeChart.Series::name)
                .contains("Bandit", "Captain");
    }

    @Test
    void aZoomKeepsThePointedTimeInPlaceAndStaysWithinTheFight() {
        models.draft().edit(Packs.changes(TWO_SWINGS));
        goTo(0);
        // One notch leaves four fifths of the 30 s, and 10 s stays a third of the way along.
        cursor.zoom(Clock.moment(10), 40);
        assertThat(Clock.seconds(cursor.from())).isCloseTo(2, within(1e-6));
        assertThat(Clock.seconds(cursor.until())).isCloseTo(26, within(1e-6));
        cursor.pan(5);
        assertThat(cursor.until()).isEqualTo(Clock.moment(30));
        cursor.zoom(0, -400);
        assertThat(cursor.isZoomed()).isFalse();
    }

    @Test
    void theClockRunsOnAfterBHasEnded() {
        models.draft().edit(Packs.changes("fighters.hero.health=1"));
        player.comparing().set(true);
        goTo(20);
        assertThat(player.b().world().seconds()).isLessThan(19);
        assertThat(cursor.now()).isEqualTo(Clock.moment(20));
    }

    @Test
    void theFrameMeterHoldsAnExchangeUntilTheNextBegins() {
        models.draft().edit(Packs.changes(TWO_SWINGS, "fighters.hero.impact=null"));
        goTo(19);
        FrameHistory frames = player.b().frames();
        assertThat(frames.lastTick())
                .as("the move's 66 ticks, and the one that ends the exchange")
                .isBetween(66L, 67L);
        assertThat(frames.runs(0))
                .extracting(FrameHistory.Run::phase)
                .contains(Phase.STARTUP, Phase.ACTIVE, Phase.RECOVERY);
        assertThat(frames.lastExchangeOf(0).orElseThrow().ticks()).isEqualTo(-18);
        goTo(20.1);
        assertThat(frames.lastTick()).isEqualTo(1206);
        assertThat(frames.runs(0)).extracting(FrameHistory.Run::phase).containsExactly(Phase.FREE, Phase.STARTUP);
    }

    @Test
    void herbsAreCountedThoughNoneAreCollected() {
        models.draft().edit(Packs.changes("fighters.hero.satchel.collects=false", "fighters.hero.satchel.herbs=3"));
        player.restart();
        assertThat(models.selection().unit().orElseThrow().facts()).contains(new Fact("Satchel", "3 herbs"));
    }

    @Test
    void tilesSuitTheScenarioAndKeepTheDesignersPicks() {
        TileFigures tiles = models.tileFigures();
        window.runUntil(() -> !tiles.isStale());
        assertThat(tiles.measures()).startsWith(Measure.WIN_RATE, Measure.SECONDS);
        assertThat(tiles.headline(Measure.SECONDS).orElseThrow().figure()).doesNotContain("→");
        tiles.pick(0, Measure.SECONDS);
        assertThat(tiles.measures()).startsWith(Measure.SECONDS).doesNotHaveDuplicates();

        models.scenarios().pit(List.of(ValuePath.parse("fighters.hero")), List.of(ValuePath.parse("fighters.dummy")));
        window.runUntil(() -> !tiles.isStale());
        assertThat(tiles.measures())
                .startsWith(Measure.SUSTAINED_DPS, Measure.BURST_DPS)
                .doesNotContain(Measure.WIN_RATE);
        models.scenarios().choose("skirmish");
        assertThat(tiles.measures()).startsWith(Measure.SECONDS);
    }

    @Test
    void aSideThatLandsNoBlowStillHasAWinRate() {
        models.draft().edit(Packs.changes("troops.swordsman.speed=0", "troops.archer.damage=10000"));
        models.scenarios().pit(List.of(ValuePath.parse("troops.swordsman")), List.of(ValuePath.parse("troops.archer")));
        window.runUntil(() -> !models.tileFigures().isStale());
        assertThat(models.forecast()
                        .latest()
                        .get()
                        .orElseThrow()
                        .b()
                        .estimate(Measure.BURST_DPS)
                        .orElseThrow()
                        .value())
                .isZero();
        assertThat(models.tileFigures().measures()).startsWith(Measure.WIN_RATE);
    }

    @Test
    void theTimelineKnowsFromWhichTickALiveEditCounts() {
        goTo(1);
        assertThat(player.preview().edits()).isEmpty();
        models.draft().edit(Packs.changes("moves.heavy.damage=2"));
        goTo(2);
        assertThat(player.preview().edits()).containsExactly(61 * Clock.SECOND / 60);
    }

    @Test
    void tilesSayWhyFightsStalled() {
        models.draft()
                .edit(Packs.changes(
                        "troops.swordsman.speed=0",
                        "scenarios.skirmish={'timeLimit': 5, 'blue': [{'unit': 'troops.swordsman', 'x': 2, 'y': 5}],"
                                + " 'red': [{'unit': 'troops.swordsman', 'x': 15, 'y': 5}]}"));
        window.runUntil(() -> !models.tileFigures().isStale());
        assertThat(models.tileFigures().footnote()).endsWith("4 time-outs");
        assertThat(models.tileFigures().warning())
                .startsWith("4 matches under B stalled.")
                .contains("cannot move");
    }

    private void goTo(double seconds) {
        player.playing().set(false);
        player.seek(Clock.moment(seconds));
        player.finishSeek();
        player.advance(0);
        window.runUntil(() -> !player.preview().stale());
        charts.update();
    }
}
