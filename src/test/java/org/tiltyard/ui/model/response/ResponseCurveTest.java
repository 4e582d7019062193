package org.tiltyard.ui.model.response;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.Sweep;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.lab.studies.response.Response;
import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.WindowThread;
import org.tiltyard.ui.shell.Models;

final class ResponseCurveTest {
    private static final int MATCHES = 4;
    private static final ValuePath DAMAGE = ValuePath.parse("moves.heavy.damage");

    private final WindowThread window = new WindowThread();
    private final Models models = Models.of(Packs.SHIPPED_FOLDER, MATCHES, window);
    private final ResponseCurve curve = models.response();

    @AfterEach
    void close() {
        models.close();
    }

    @Test
    void aMistypedNumberStretchesTheRangeOnlyUntilItIsTakenBackButADragNeverShrinksIt() {
        focus(DAMAGE);
        models.draft().edit(Packs.changes("moves.heavy.damage=7090"));
        ValueRange stretched = curve.range().orElseThrow();
        assertThat(stretched.high()).isGreaterThanOrEqualTo(7090);
        curve.beginDrag();
        curve.dragTo(200);
        assertThat(curve.range()).contains(stretched);

        models.draft().undo();
        models.draft().undo();
        assertThat(curve.range().orElseThrow().high()).isEqualTo(180);
    }

    @Test
    void aValueBetweenTwoPointsIsMeasuredAndNotReadOffTheLine() {
        focus(DAMAGE);
        settle();
        models.draft().edit(Packs.changes("moves.heavy.damage=83"));
        window.runUntil(() -> curve.response().points().containsKey(83.0));
        Matchup b = models.scenarios().sides().get().b();
        assertThat(curve.response().points().get(83.0).checksum())
                .isEqualTo(
                        new StudySettings(1, MATCHES, RunOptions.on(1)).batch(b).checksum());

        models.draft().edit(Packs.changes("fighters.hero.health=400", "moves.heavy.damage=90"));
        settle();
        assertThat(curve.response().points()).doesNotContainKey(83.0);
    }

    @Test
    void itComesCoarseAndSharpensToTheLabsSweep() {
        focus(DAMAGE);
        window.runUntil(() -> curve.response().matches() > 0);
        assertThat(curve.response().points().keySet())
                .hasSize(6)
                .startsWith(0.0, 40.0)
                .endsWith(180.0);
        settle();
        assertThat(curve.response().points()).hasSize(19);
        Matchup b = models.scenarios().sides().get().b();
        Sweep.Axis axis = Sweep.Axis.of(VariedValue.of(b, DAMAGE.toString(), "30", "150"), "120");
        Sweep fresh = Sweep.run(b, List.of(axis), Measure.BURST_DPS, new StudySettings(1, MATCHES, RunOptions.on(1)));
        assertThat(fresh.points())
                .extracting(Sweep.Point::batch)
                .containsExactly(
                        curve.response().points().get(30.0),
                        curve.response().points().get(150.0));
    }

    @Test
    void aTimeThatIsShownInFramesIsTypedAndDraggedInFrames() {
        models.valueEditor().timesAsFrames().set(true);
        focus(ValuePath.parse("moves.heavy.startup"));
        curve.setRange("12", "0.6 s");
        assertThat(curve.range().orElseThrow())
                .extracting(ValueRange::low, ValueRange::high)
                .containsExactly(0.2, 0.6);
        assertThat(curve.axis().written(0.6)).isEqualTo("36f");

        curve.dragTo(0.44);
        assertThat(curve.edited())
                .as("26.4 frames is nearest to 26, which is 0.4333 s")
                .hasValue(0.43333);

        focus(DAMAGE);
        assertThat(curve.axis().written(90)).isEqualTo("90");
    }

    @Test
    void theTilesTheCurveAndTheLabPlayNoMatchTwiceAndADragBackPlaysNone() {
        focus(DAMAGE);
        settle();
        assertThat(played()).as("the saved value is one of the 19 points").isEqualTo(19 * MATCHES);
        Response before = curve.response();

        curve.beginDrag();
        dragTo(60);
        assertThat(played()).isEqualTo(19 * MATCHES);
        dragTo(63.7);
        assertThat(curve.edited()).hasValue(64);
        assertThat(played()).isEqualTo(20 * MATCHES);
        dragTo(120);
        dragTo(64);
        Matchup b = models.scenarios().sides().get().b();
        Sweep.run(
                b,
                List.of(Sweep.Axis.of(VariedValue.of(b, DAMAGE.toString(), "40", "140"), "20")),
                Measure.WIN_RATE,
                new StudySettings(1, MATCHES, models.sharedMatches().onEveryCore(() -> false, () -> {})));
        assertThat(played()).isEqualTo(20 * MATCHES);
        assertThat(curve.response().points())
                .as("a drag only adds the value that it stopped at")
                .containsAllEntriesOf(before.points())
                .containsKey(64.0)
                .hasSize(20);

        models.draft().undo();
        assertThat(curve.edited()).hasValue(90);
        assertThat(models.draft().canUndo()).isFalse();
    }

    @Test
    void anEditOfAnotherNumberStartsItAgainAndATypedValueWidensIt() {
        focus(DAMAGE);
        curve.setRange("80", "100");
        window.runUntil(() -> curve.response().matches() > 0);
        models.draft().edit(Packs.changes("fighters.hero.health=400"));
        assertThat(curve.response()).isEqualTo(Response.NONE);
        models.draft().edit(Packs.changes("moves.heavy.damage=119"));
        assertThat(curve.range().orElseThrow())
                .extracting(ValueRange::low, ValueRange::high)
                .containsExactly(80.0, 120.0);
        assertThatThrownBy(() -> curve.setRange("9", "3")).isInstanceOf(BadInput.class);
    }

    @Test
    void aValueThatTheScenarioDoesNotUseSaysSoAtOnce() {
        focus(ValuePath.parse("troops.swordsman.health"));
        assertThat(curve.obstacle()).isEqualTo("Skirmish does not use this value.");
        assertThat(curve.range()).isEmpty();
    }

    @Test
    void aValueOfAUsedRowThatChangesNothingGivesAFlatCurve() {
        focus(ValuePath.parse("fighters.bandit.satchel.herbHeals"));
        window.runUntil(() -> curve.response().matches() > 0);
        assertThat(curve.response().isFlat()).isTrue();
        focus(DAMAGE);
        window.runUntil(() -> curve.response().matches() > 0);
        assertThat(curve.response().isFlat()).isFalse();
    }

    @Test
    void aDragOfAnOverriddenValueEditsTheOverrideAndKeepsTheCurve() {
        models.draft().edit(Packs.changes("scenarios.skirmish.set={'moves.heavy.damage': 50}"));
        focus(DAMAGE);
        settle();
        long before = played();
        curve.beginDrag();
        dragTo(70);
        assertThat(curve.edited()).hasValue(70);
        assertThat(models.draft().edited().cursor(DAMAGE).value().asDouble()).isEqualTo(90);
        assertThat(played()).isEqualTo(before);
    }

    @Test
    void onlyTargetsForThisScenarioBotAndMeasureAreShown() {
        models.draft()
                .edit(Packs.changes(
                        "targets.own={'scenario': 'skirmish', 'measure': 'seconds', 'low': 20, 'high': 30}",
                        "targets.other-bot={'scenario': 'skirmish', 'bot': 'expert', 'measure': 'seconds', 'low': 1}",
                        "targets.elsewhere={'scenario': 'boss', 'measure': 'seconds', 'low': 2}"));
        focus(DAMAGE);
        curve.choose(Measure.SECONDS);
        window.runUntil(() -> !curve.targets().isEmpty());
        assertThat(curve.targets()).extracting(Target::low).containsExactly(20.0);
    }

    @Test
    void rangesAreRoundAndStayWithinWhatAFieldTakes() {
        Shape.Numeric seconds = new Shape.Numeric(false, Quantity.SECONDS, 0, 100);
        assertThat(ValueRange.usual(seconds, 0.14).values())
                .startsWith(0.0, 0.02, 0.04, 0.06)
                .endsWith(0.28);
        assertThat(ValueRange.usual(seconds, 0).high()).isEqualTo(0.2);
        assertThat(ValueRange.usual(new Shape.Numeric(true, Quantity.NUMBER, 1, 99), 1)
                        .values())
                .containsExactly(1.0, 2.0, 3.0, 4.0, 5.0);
        assertThat(ValueRange.usual(new Shape.Numeric(true, Quantity.NUMBER, 1, 3), 2)
                        .values())
                .containsExactly(1.0, 2.0, 3.0);
        assertThat(ValueRange.usual(new Shape.Numeric(false, Quantity.SHARE, 0, 1), 0.1)
                        .high())
                .isEqualTo(1);
        assertThat(ValueRange.usual(new Shape.Numeric(false, Quantity.NUMBER, -99, 99), -5)
                        .values())
                .startsWith(-10.0)
                .endsWith(0.0);
    }

    private void focus(ValuePath number) {
        models.numberFocus().path().set(Optional.of(number));
    }

    private void dragTo(double value) {
        curve.dragTo(value);
        settle();
    }

    private void settle() {
        window.runUntil(() ->
                curve.response().finished() && models.forecast().latest().get().isPresent());
    }

    private long played() {
        return models.sharedMatches().played();
    }
}
