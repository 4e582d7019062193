package org.tiltyard.ui.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.Test;
import org.tiltyard.lab.report.charts.TimeChart;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.testing.InTheWindow;

final class ChartsByHandTest extends InTheWindow {
    @Override
    protected int forecastMatches() {
        return 4;
    }

    @Test
    void aDragAlongTheCurveSetsTheNumberInOneStepAndTheLabTakesItOver() {
        clickOn("Heavy");
        clickOn(fieldOf("moves.heavy.damage"));
        await("the curve", () -> models.response().response().finished());
        moveTo(placeOf("#response-chart", 40));
        assertThat(textOf("#response-status")).startsWith("At 40: ");

        drag(placeOf("#response-chart", 120))
                .moveTo(placeOf("#response-chart", 30))
                .dropTo(placeOf("#response-chart", 60));
        assertThat(edited("moves.heavy.damage")).isEqualTo(60);
        assertThat(read(() -> lookup(fieldOf("moves.heavy.damage"))
                        .queryTextInputControl()
                        .getText()))
                .isEqualTo("60");
        assertThat(read(() -> ((Fighter) models.selection().unit().orElseThrow())
                        .moves()
                        .heavy()
                        .row()
                        .damage()))
                .isEqualTo(60);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(edited("moves.heavy.damage")).isEqualTo(90);
        assertThat(read(models.draft()::canUndo)).isFalse();

        interact(() -> models.numberFocus().tune(ValuePath.parse("fighters.hero.health")));
        await(
                "the tuning form",
                () -> lookup("#knob-1-path").queryTextInputControl().getText().equals("fighters.hero.health"));
    }

    @Test
    void theSecondClickOfADoubleClickOnANumberDoesNotReachTheCurveThatHasComeUnderIt() {
        clickOn("Heavy");
        clickOn(fieldOf("moves.heavy.damage"));
        await("the curve", () -> models.response().response().finished());
        Point2D at = placeOf("#response-chart", 40);

        interact(() -> {
            Node chart = lookup("#response-chart").query();
            Point2D inScene = chart.localToScene(chart.screenToLocal(at));
            for (EventType<MouseEvent> type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
                chart.fireEvent(new MouseEvent(
                        type,
                        inScene.getX(),
                        inScene.getY(),
                        at.getX(),
                        at.getY(),
                        MouseButton.PRIMARY,
                        2,
                        false,
                        false,
                        false,
                        false,
                        true,
                        false,
                        false,
                        false,
                        false,
                        true,
                        new PickResult(chart, inScene.getX(), inScene.getY())));
            }
        });

        assertThat(edited("moves.heavy.damage")).isEqualTo(90);
        write("75").type(KeyCode.ENTER);
        assertThat(edited("moves.heavy.damage")).isEqualTo(75);
    }

    @Test
    void oneCursorRunsThroughEveryChartAndAClickSeeksAndTheWheelZooms() {
        await("the whole fight", () -> !models.fightPlayer().preview().stale());
        moveTo(placeOf("#chart-1-plot", 10));
        assertThat(read(() -> chartOf("#chart-2-plot").cursor().orElseThrow())).isCloseTo(10, within(0.3));

        clickOn(placeOf("#chart-2-plot", 15));
        await("the seek", () -> !models.fightPlayer().isCatchingUp());
        assertThat(read(() -> models.fightPlayer().b().world().seconds())).isCloseTo(15, within(0.3));

        double length = read(() -> chartOf("#chart-1-plot").until());
        // The headless platform turns the wheel the other way round, so this zooms in.
        scroll(3, VerticalDirection.DOWN);
        TimeChart zoomed = read(() -> chartOf("#chart-1-plot"));
        assertThat(zoomed.from()).isStrictlyBetween(0.0, 15.0);
        assertThat(zoomed.until()).isStrictlyBetween(15.0, length);
        clickOn("#show-all");
        assertThat(read(() -> chartOf("#chart-1-plot").until())).isEqualTo(length);

        moveTo("#timeline");
        assertThat(read(() -> chartOf("#chart-1-plot").cursor().orElseThrow())).isCloseTo(length / 2, within(0.5));
        clickOn("#chart-1 .chooser").clickOn("Red's DPS by unit").clickOn("#chart-1 .chart-tool");
        assertThat(read(() -> chartOf("#chart-1-plot").stacked())).isTrue();
        await(
                "the enlarged chart",
                () -> lookup("#chart-1-plot").query().getLayoutBounds().getHeight() > 500);
    }

    private TimeChart chartOf(String id) {
        return (TimeChart) lookup(id).queryAs(ChartView.class).chart().orElseThrow();
    }

    /** Where on the screen a value lies on a chart. */
    private Point2D placeOf(String id, double value) {
        return read(() -> {
            ChartView view = lookup(id).query();
            return view.localToScreen(view.axes().orElseThrow().across().pixel(value), view.getHeight() / 2);
        });
    }
}
