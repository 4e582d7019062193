package org.tiltyard.ui.charts;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tiltyard.lab.breakpoints.ValueBreakpoints;
import org.tiltyard.lab.report.ResponsePicture;
import org.tiltyard.lab.report.charts.ResponseChart;
import org.tiltyard.lab.report.play.CurveRemarks;
import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.model.response.ResponseCurve;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** The response curve of the number in focus. It takes no room while there is none. */
public final class ResponseCurveView extends VBox {
    private static final double LOWEST_CHART = 132;
    private static final double TALLEST_CHART = 200;
    private static final double HEIGHT_BY_WIDTH = 0.45;

    /** Three lines. They come while the curve sharpens, and would push the next field from under the pointer. */
    private static final double ROOM_FOR_REMARKS = 51;

    private final ResponseCurve curve;
    private final ChartView chart;
    private final Chooser<Measure> measure;
    private final TextField low = end("response-from", "The low end of the curve");
    private final TextField high = end("response-to", "The high end of the curve");
    private final Label status = Widgets.note("detail", Styles.TEXT_MUTED);
    private final Label breakpoint = Widgets.note("detail", Styles.WARNING);
    private final Label notes = Widgets.note("detail", Styles.TEXT_MUTED);
    private final BooleanProperty hasCurve = new SimpleBooleanProperty();
    private List<String> shownEnds = List.of();
    private String remark = "";

    public ResponseCurveView(ResponseCurve curve, ViewOptions options) {
        this.curve = curve;
        setId("response-curve");
        getStylesheets().add(ChartStyles.SHEET);
        status.setId("response-status");
        breakpoint.setId("response-breakpoint");
        notes.setId("response-notes");
        measure = new Chooser<>(
                "What the curve measures", curve::measures, Measure::title, curve::measure, curve::choose);
        measure.setId("response-measure");
        measure.setFocusTraversable(false);
        chart = new ChartView("response-chart", options);
        chart.setPrefWidth(0);
        chart.prefHeightProperty()
                .bind(widthProperty()
                        .map(width -> Math.rint(
                                Geometry.clamp(width.doubleValue() * HEIGHT_BY_WIDTH, LOWEST_CHART, TALLEST_CHART))));
        chart.setCursor(Cursor.H_RESIZE);
        chart.onPointedAt(this::remark);
        // A busy window may not be told of the last movement before the release.
        chart.setOnMouseReleased(this::drag);
        chart.setOnMousePressed(mouse -> {
            curve.beginDrag();
            drag(mouse);
        });
        chart.setOnMouseDragged(this::drag);
        HBox heading =
                Widgets.row(measure, Widgets.spacer(), low, Widgets.label("to", "detail", Styles.TEXT_MUTED), high);
        Widgets.showWhile(heading, hasCurve);
        Widgets.showWhile(chart, hasCurve);
        Widgets.showWhile(this, status.visibleProperty());
        VBox remarks = new VBox(breakpoint, notes);
        remarks.setMinHeight(USE_PREF_SIZE);
        Region room = new Region();
        room.setMinHeight(ROOM_FOR_REMARKS);
        StackPane foot = new StackPane(room, remarks);
        Widgets.showWhile(foot, hasCurve);
        getChildren().addAll(heading, chart, status, foot);
        // One edit or one round of matches changes the curve several times, and it is drawn once for them all.
        curve.onChange(SlowWork.whenAsked(this::show));
        show();
    }

    private void show() {
        Optional<ValueRange> range = curve.range();
        hasCurve.set(range.isPresent());
        range.ifPresentOrElse(this::showEnds, () -> shownEnds = List.of());
        range.ifPresent(shown -> {
            Measure measured = curve.measure();
            measure.setText(measured.title());
            chart.show(
                    ResponsePicture.chart(curve.response(), shown, curve.axis(), measured, curve.targets(), marks()));
        });
        showStatus();
        breakpoint.setText(nextBreakpoint());
        notes.setText(hasCurve.get() ? notes() : "");
    }

    /** In the gold of its tick on the chart. */
    private String nextBreakpoint() {
        return curve.breakpoints().stream()
                .findFirst()
                .map(point -> "At " + curve.axis().written(point.value()) + ", "
                        + point.crossing().inWords() + ".")
                .orElse("");
    }

    private String notes() {
        return CurveRemarks.of(curve.findings(), curve.axis());
    }

    /** Ends that have not changed are left alone, since new ones may be half typed. */
    private void showEnds(ValueRange range) {
        List<String> ends =
                List.of(curve.axis().written(range.low()), curve.axis().written(range.high()));
        if (!ends.equals(shownEnds)) {
            shownEnds = ends;
            remark = "";
            low.setText(ends.get(0));
            high.setText(ends.get(1));
        }
    }

    private void showStatus() {
        if (!hasCurve.get()) {
            status.setText(curve.obstacle());
        } else {
            status.setText(remark.isEmpty() ? progress() : remark);
        }
    }

    private String progress() {
        return "Blue: " + curve.bluePlayer() + ".\n" + ResponsePicture.progress(curve.response(), curve.measure());
    }

    private List<ResponseChart.Mark> marks() {
        List<ResponseChart.Mark> marks = new ArrayList<>();
        curve.edited()
                .ifPresent(value -> marks.add(
                        new ResponseChart.Mark(value, curve.axis().written(value), ResponseChart.Mark.Kind.EDITED)));
        if (!curve.saved().equals(curve.edited())) {
            curve.saved()
                    .ifPresent(value -> marks.add(new ResponseChart.Mark(
                            value, "saved " + curve.axis().written(value), ResponseChart.Mark.Kind.SAVED)));
        }
        curve.findings()
                .candidates()
                .forEach(candidate -> marks.add(new ResponseChart.Mark(
                        candidate.value(), candidate.variant(), ResponseChart.Mark.Kind.VARIANT)));
        // Only the one that the sentence under the chart explains has a name. The others may be of other attacks.
        List<ValueBreakpoints.Next> breakpoints = curve.breakpoints();
        for (ValueBreakpoints.Next point : breakpoints) {
            String name = point.equals(breakpoints.get(0)) ? point.crossing().shortly() : "";
            marks.add(new ResponseChart.Mark(point.value(), name, ResponseChart.Mark.Kind.NOTE));
        }
        return marks;
    }

    private void drag(MouseEvent mouse) {
        if (mouse.getButton() == MouseButton.PRIMARY) {
            chart.valueAt(mouse.getX())
                    .map(curve.axis()::stored)
                    .ifPresent(value -> attempt(() -> curve.dragTo(value)));
        }
        // The sheet's scroll pane would take the focus from the number's field.
        mouse.consume();
    }

    private void takeRange() {
        if (hasCurve.get() && !shownEnds.equals(List.of(low.getText(), high.getText()))) {
            attempt(() -> curve.setRange(low.getText(), high.getText()));
        }
    }

    private void attempt(Runnable deed) {
        try {
            deed.run();
            remark("");
        } catch (BadInput refusal) {
            remark(refusal.problems().get(0).message());
        }
    }

    private void remark(String words) {
        remark = words;
        showStatus();
    }

    /** Tab goes from one number of the sheet to the next, and not through these. */
    private TextField end(String id, String name) {
        TextField field = Widgets.named(new TextField(), name);
        field.setId(id);
        field.getStyleClass().add("range-end");
        field.setFocusTraversable(false);
        Widgets.commitOnEnterOrLeave(field, this::takeRange);
        return field;
    }
}
