package org.tiltyard.ui.editors.field;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.report.charts.PointChart;
import org.tiltyard.lab.report.charts.Surface.Point;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.charts.ChartView;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.formula.WorkedFormula;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** What stands under a number: the result of what is being typed, or a formula's worked value and its curve by level. */
final class FormulaNotes extends VBox {
    private final ValueEditor valueEditor;
    private final ViewOptions options;
    private final ValueCursor declared;
    private final TextControl text;
    private final Label result = Widgets.note("worked");
    private final Label mistake = Widgets.note("problem");
    private Optional<WorkedFormula> worked = Optional.empty();
    private @Nullable ChartView curve;

    FormulaNotes(ValueEditor valueEditor, ViewOptions options, ValueCursor declared, TextControl text) {
        this.valueEditor = valueEditor;
        this.options = options;
        this.declared = declared;
        this.text = text;
        getChildren().addAll(mistake, result);
        text.node().takeFormulasIn(() -> valueEditor.scopeAt(declared.path()));
    }

    boolean isEmpty() {
        return result.getText().isEmpty() && mistake.getText().isEmpty();
    }

    String mistake() {
        return mistake.getText();
    }

    /** Works the committed formula out again, since anything that it names may have changed. */
    void refresh() {
        Pack pack = valueEditor.edited();
        ValuePath path = declared.path();
        worked = pack.cursorIfAny(path)
                .filter(ValueCursor::isFormula)
                .map(formula -> WorkedFormula.at(pack, path, valueEditor.levelOf(path.row())));
        text.node().recheck();
        showCurve();
        followText();
    }

    void followText() {
        boolean typing = text.isBeingTyped();
        mistake.setText(typing ? text.node().check().get().mistake() : "");
        result.setText(
                typing
                        ? typedResult()
                        : worked.map(formula -> formula.inWords(declared.shape()))
                                .orElse(""));
    }

    private String typedResult() {
        OptionalDouble value = text.node().check().get().worked();
        return (value.isPresent() ? value : arithmetic(text.node().getText()))
                .stream()
                        .mapToObj(number -> WorkedFormula.inWords(number, declared.shape()))
                        .findFirst()
                        .orElse("");
    }

    private OptionalDouble arithmetic(String typed) {
        try {
            return TypedText.isArithmetic(typed)
                    ? valueEditor.format().parse(typed, declared.shape()).number()
                    : OptionalDouble.empty();
        } catch (BadInput unfinished) {
            return OptionalDouble.empty();
        }
    }

    private void showCurve() {
        Optional<WorkedFormula> varying = worked.filter(WorkedFormula::variesWithLevel);
        if (varying.isEmpty()) {
            getChildren().remove(curve);
            curve = null;
            return;
        }
        if (curve == null) {
            curve = new ChartView("formula-curve", options);
            getChildren().add(curve);
        }
        List<Point> points = varying.get().byLevel().entrySet().stream()
                .map(point -> new Point(point.getKey(), point.getValue()))
                .toList();
        curve.show(new PointChart(
                declared.slot().label() + " at each level",
                points,
                true,
                OptionalDouble.of(varying.get().level()),
                points));
    }
}
