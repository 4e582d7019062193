package org.tiltyard.ui.editors.formula;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tiltyard.lab.report.charts.PointChart;
import org.tiltyard.lab.report.charts.Surface.Point;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.charts.ChartView;

final class FormulaByHandTest extends InTheWindow {
    @Test
    void aFormulaIsCompletedCheckedAndWorkedOutAsItIsTyped() {
        ValuePath damage = ValuePath.parse("moves.heavy.damage");
        interact(() -> models.selection().reveal(damage));

        typeInto(fieldOf("moves.heavy.damage"), "=30 * lev");
        assertThat(textOf("#moves_heavy_damage .problem")).contains("\"lev\"");
        type(KeyCode.TAB).write(" + 1");
        assertThat(textOf("#moves_heavy_damage .worked")).isEqualTo("= 31");
        type(KeyCode.ENTER);

        assertThat(read(() -> models.valueEditor().valueAt(damage).text())).isEqualTo("=30 * level + 1");
        assertThat(chartAt("#moves_heavy_damage #formula-curve").points())
                .hasSize(10)
                .startsWith(new Point(1, 31))
                .endsWith(new Point(10, 301));
    }

    @Test
    void aLookupsPointIsDraggedPastTheAxisInOneStepAndADoubleClickAddsAnother() {
        interact(() -> {
            models.draft()
                    .edit(Packs.changes(
                            "lookups.growth={'between': 'linear', 'values': {'1': 10, '5': 20, '10': 50}}"));
            models.selection().reveal(ValuePath.parse("lookups.growth"));
        });
        await(
                "the curve",
                () -> lookup("#lookup-curve").queryAs(ChartView.class).axes().isPresent());

        // The axis ends at 60. A pixel is less than half of one, and values snap to whole ones.
        drag(placeOf(5, 20)).moveTo(placeOf(5, 40)).dropTo(placeOf(5, 66));
        assertThat(chartAt("#lookup-curve").points())
                .containsExactly(new Point(1, 10), new Point(5, 66), new Point(10, 50));

        interact(models.draft()::undo);
        doubleClickOn(placeOf(8, 30));
        assertThat(chartAt("#lookup-curve").points())
                .containsExactly(new Point(1, 10), new Point(5, 20), new Point(8, 30), new Point(10, 50));
    }

    private PointChart chartAt(String query) {
        return read(() ->
                (PointChart) lookup(query).queryAs(ChartView.class).chart().orElseThrow());
    }

    private Point2D placeOf(double key, double value) {
        return read(() -> {
            ChartView view = lookup("#lookup-curve").queryAs(ChartView.class);
            ChartView.Axes axes = view.axes().orElseThrow();
            Point2D exact =
                    view.localToScreen(axes.across().pixel(key), axes.up().pixel(value));
            return new Point2D(Math.rint(exact.getX()), Math.rint(exact.getY()));
        });
    }
}
