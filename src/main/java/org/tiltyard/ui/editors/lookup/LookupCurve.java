package org.tiltyard.ui.editors.lookup;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.tiltyard.lab.report.charts.PointChart;
import org.tiltyard.lab.report.charts.Scale;
import org.tiltyard.lab.report.charts.Surface.Point;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.charts.ChartView;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.formula.LookupGrid;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** A lookup of numbers as a curve. A point can be dragged, and a double click adds one. */
public final class LookupCurve extends VBox {
    private static final double HEIGHT = 190;

    /** A drag that stays this near its start, in pixels, leaves the key or the value alone. */
    private static final double SLACK = 6;

    /** How near a point the mouse must be to take it, in pixels. */
    private static final double REACH = 8;

    private final ValueEditor valueEditor;
    private final ValuePath row;
    private final ChartView curve;
    private final Label refusal = Widgets.note("problem");
    private List<Point> points = List.of();
    private Optional<Drag> drag = Optional.empty();

    /**
     * The press makes each drag a gesture of its own, and so one step to undo.
     *
     * @param before the points at the press. Axes that followed a dragged point would move it away from the mouse.
     */
    private record Drag(int index, List<Point> before, MouseEvent press) {}

    public LookupCurve(ValueEditor valueEditor, ViewOptions options, ValuePath row) {
        this.valueEditor = valueEditor;
        this.row = row;
        curve = new ChartView("lookup-curve", options);
        curve.setPrefHeight(HEIGHT);
        curve.setOnMouseMoved(mouse -> curve.setCursor(pointUnder(mouse).isPresent() ? Cursor.MOVE : Cursor.DEFAULT));
        curve.setOnMousePressed(mouse -> drag = pointUnder(mouse).map(index -> new Drag(index, points, mouse)));
        curve.setOnMouseDragged(mouse -> drag.ifPresent(held -> move(held, mouse)));
        curve.setOnMouseReleased(mouse -> {
            drag = Optional.empty();
            refresh();
        });
        curve.setOnMouseClicked(mouse -> {
            if (mouse.getClickCount() == 2 && pointUnder(mouse).isEmpty()) {
                snapped(mouse).ifPresent(at -> attempt(grid().setPoint(Numbers.plain(at.x()), at.y()), mouse));
            }
        });
        getChildren().addAll(curve, Widgets.label("Drag a point, or double-click to add one.", "caption"), refusal);
    }

    public void refresh() {
        LookupGrid worked = new LookupGrid(valueEditor.edited().workedCursor(row, 1));
        setVisible(worked.isCurve());
        setManaged(isVisible());
        points = !isVisible()
                ? List.of()
                : worked.keys().stream()
                        .map(key -> new Point(
                                Double.parseDouble(key),
                                worked.cell(key).get().number().orElse(0)))
                        .toList();
        curve.show(new PointChart(
                "The value at each key",
                points,
                worked.isLinear(),
                OptionalDouble.empty(),
                drag.map(Drag::before).orElse(points)));
    }

    private Optional<Integer> pointUnder(MouseEvent mouse) {
        return curve.axes()
                .flatMap(axes -> IntStream.range(0, points.size())
                        .boxed()
                        .filter(index -> distance(axes, index, mouse) <= REACH)
                        .min(Comparator.comparingDouble(index -> distance(axes, index, mouse))));
    }

    private double distance(ChartView.Axes axes, int index, MouseEvent mouse) {
        Point point = points.get(index);
        return Math.hypot(
                axes.across().pixel(point.x()) - mouse.getX(), axes.up().pixel(point.y()) - mouse.getY());
    }

    private void move(Drag held, MouseEvent mouse) {
        Point from = held.before().get(held.index());
        boolean across = Math.abs(mouse.getSceneX() - held.press().getSceneX()) > SLACK;
        boolean upOrDown = Math.abs(mouse.getSceneY() - held.press().getSceneY()) > SLACK;
        snapped(mouse)
                .ifPresent(to -> attempt(
                        grid().movePoint(held.index(), (across ? to : from).x(), (upOrDown ? to : from).y()), held));
    }

    /** Keys that are all whole, as levels are, stay whole. */
    private Optional<Point> snapped(MouseEvent mouse) {
        boolean whole = points.size() > 1
                && points.stream().allMatch(point -> point.x() == Math.rint(point.x()))
                && points.get(points.size() - 1).x() - points.get(0).x() > 1;
        return curve.axes()
                .map(axes -> new Point(
                        snapped(axes.across(), mouse.getX(), whole), snapped(axes.up(), mouse.getY(), false)));
    }

    private static double snapped(Scale axis, double pixel, boolean whole) {
        return LookupGrid.snapped(axis.unboundedValue(pixel), axis.high() - axis.low(), whole);
    }

    private void attempt(Variant change, Object gesture) {
        try {
            valueEditor.edit(change, gesture);
            refusal.setText("");
        } catch (BadInput refused) {
            refusal.setText(refused.problems().get(0).toString());
        }
    }

    private LookupGrid grid() {
        return new LookupGrid(valueEditor.edited().cursor(row));
    }
}
