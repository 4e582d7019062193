package org.tiltyard.ui.model.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.playback.Input;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.shell.Models;

final class FightPlayerTest {
    private final Models models = Models.of(Packs.SHIPPED_FOLDER, 1, Runnable::run);
    private final FightPlayer fightPlayer = models.fightPlayer();

    @AfterEach
    void stopBackgroundWork() {
        models.close();
    }

    /** Returns B's checksum there. */
    private long goTo(double seconds) {
        fightPlayer.playing().set(false);
        fightPlayer.seek(Clock.moment(seconds));
        while (fightPlayer.fights().stream()
                .anyMatch(fight -> !fight.match().isOver() && fight.world().seconds() < seconds)) {
            fightPlayer.advance(0);
        }
        return fightPlayer.b().match().checksum();
    }

    private static long headless(double seconds, String... changes) {
        Match match = new Match(Packs.matchup("skirmish", changes).setup(), 1);
        while (!match.isOver() && match.world().seconds() < seconds) {
            match.step();
        }
        return match.checksum();
    }

    @Test
    void theFirstFightPlaysByItself() {
        // The first frame may be spent on the first tick.
        fightPlayer.advance(0);
        fightPlayer.advance(0.5);
        assertThat(fightPlayer.time()).isEqualTo(Clock.moment(0.5));
    }

    @Test
    void aWatchedFightIsTheHeadlessOneWhicheverWayItIsScrubbed() {
        assertThat(goTo(999)).isEqualTo(headless(999));
        assertThat(goTo(4)).isEqualTo(headless(4));
    }

    @Test
    void aLiveEditTakesEffectAtOnceAndScrubbingReplaysIt() {
        long before = goTo(7);
        models.draft().edit(Packs.changes("fighters.hero.might=3"));
        assertThat(fightPlayer.b().match().checksum()).isEqualTo(before);

        long after = goTo(15);
        assertThat(after).isNotIn(headless(15), headless(15, "fighters.hero.might=3"));
        assertThat(goTo(2)).isEqualTo(headless(2));
        assertThat(goTo(15)).isEqualTo(after);
    }

    @Test
    void anEditAfterScrubbingBackDropsTheLaterOnes() {
        goTo(6);
        models.draft().edit(Packs.changes("moves.heavy.damage=1"));
        goTo(1);
        models.draft().edit(Packs.changes("moves.heavy.damage=2"));
        assertThat(fightPlayer.replay().inputs()).extracting(Input::tick).containsExactly(61L);
    }

    @Test
    void besideAnEditedBIsPlayedAgainToTheSameMoment() {
        fightPlayer.comparing().set(true);
        goTo(9);
        models.draft().edit(Packs.changes("fighters.hero.might=0.5"));
        assertThat(goTo(9)).isEqualTo(headless(9, "fighters.hero.might=0.5"));
        assertThat(fightPlayer.a().orElseThrow().match().checksum()).isEqualTo(headless(9));
    }

    @Test
    void inAScenarioThatIsNotSavedYetAKeepsTheSavedNumbers() {
        models.draft()
                .edit(Packs.changes(
                        "scenarios.fresh={'blue': [{'unit': 'fighters.hero', 'x': 5, 'y': 5}], 'red': [{'unit': 'fighters.captain', 'x': 9, 'y': 5}]}",
                        "moves.heavy.damage=900"));
        models.scenarios().choose("fresh");

        ScenarioSelection.Sides sides = models.scenarios().sides().get();
        assertThat(Stream.of(sides.a(), sides.b())
                        .map(side -> side.rules().row(MoveRow.TABLE, "heavy").damage()))
                .containsExactly(90.0, 900.0);
        assertThat(models.scenarios().captionOfA()).isEqualTo("A: saved + B's new rows");
    }

    @Test
    void aChangeOfRosterRestartsTheMatch() {
        goTo(4);
        models.draft().edit(Packs.changes("scenarios.skirmish.red.2.count=1"));
        assertThat(fightPlayer.b().world().tick()).isZero();
        assertThat(fightPlayer.b().match().units()).hasSize(4);
    }

    @Test
    void theCurvesAverageDamageOverThreeSecondsAndTheMeterMeasuresAdvantage() {
        models.draft()
                .edit(Packs.changes(
                        "scenarios.skirmish={'blue': [{'unit': 'fighters.hero', 'x': 5, 'y': 5, 'script': [{'at': 0, 'press': 'heavy'}]}],"
                                + " 'red': [{'unit': 'fighters.captain', 'x': 7, 'y': 5, 'script': []}]}",
                        "fighters.hero.impact=null"));
        goTo(4);
        Curve dps = fightPlayer.b().curves().dps(Team.BLUE);
        assertThat(Stream.of(3, 4, 33, 34).map(dps::value)).containsExactly(0.0, 30.0, 30.0, 0.0);
        assertThat(fightPlayer.b().frames().advantages())
                .containsExactly(new FrameHistory.Advantage(66, 0, 1, "Heavy", -18, false));
        // 0.4 s, 0.14 s and 0.55 s, at 60 ticks a second and rounded up.
        assertThat(fightPlayer.b().frames().runs(0))
                .filteredOn(run -> run.move() != null)
                .extracting(FrameHistory.Run::phase, FrameHistory.Run::length)
                .containsExactly(tuple(Phase.STARTUP, 24), tuple(Phase.ACTIVE, 9), tuple(Phase.RECOVERY, 33));
    }

    @Test
    void aCurveThinsItselfAndKeepsItsSpan() {
        Curve curve = new Curve();
        IntStream.range(0, 100_000).forEach(time -> curve.add(time, time));
        assertThat(curve.size()).isBetween(Curve.MOST_POINTS / 2, Curve.MOST_POINTS);
        assertThat(curve.time(0)).isZero();
        assertThat(curve.time(curve.size() - 1)).isGreaterThan(99_000);
    }
}
