package org.tiltyard.ui.editors.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.edit.Preset;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.field.Presets;
import org.tiltyard.ui.editors.sheet.custom.RowsSideBySide;
import org.tiltyard.ui.editors.sheet.parts.CurvePlace;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.editors.sheet.parts.FoldTools;
import org.tiltyard.ui.editors.sheet.parts.OpenFolds;
import org.tiltyard.ui.editors.sheet.parts.Scrolling;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.editing.Origin;
import org.tiltyard.ui.model.editing.Pins;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.TypeAhead;
import org.tiltyard.ui.widgets.Widgets;

/** The selected row's values, with the pinned numbers and a line of help beneath. */
public final class RowSheet extends VBox {
    private static final int MOST_WARNINGS = 2;

    /** The most of the sheet's height that the pins may take. */
    private static final double SHARE_FOR_PINS = 0.45;

    private final ValueEditor valueEditor;
    private final Selection selection;
    private final ObservableValue<List<Problem>> problems;
    private final CurvePlace curve;
    private final SheetEditors editors;
    private final OpenFolds folds = new OpenFolds();
    private final FoldTools tools;
    private final Label title = Widgets.label("", "title");
    private final Label path = Widgets.label("", Styles.TEXT_MUTED, "detail");
    private final Label warnings = Widgets.note(Styles.WARNING, "detail");
    private final HelpLine help;
    private final Presets presets;
    private final HBox presetPlace = new HBox();
    private final ScrollPane scroll = new ScrollPane();
    private final TypeAhead typeAhead = new TypeAhead();
    private Optional<RowForm> form = Optional.empty();
    /** The row of the form, and those that it shows beside it. */
    private List<ValuePath> shownRows = List.of();

    /** The value to show once the form is there. */
    private Optional<Selection.Request> awaited = Optional.empty();

    private List<Preset> shownPresets = List.of();
    private boolean awaitsStep;

    public RowSheet(FieldEditors fields, ObservableValue<List<Problem>> problems, Pins pins, CurvePlace curve) {
        this.problems = problems;
        this.curve = curve;
        valueEditor = fields.valueEditor();
        selection = fields.selection();
        help = new HelpLine(valueEditor);
        editors = new SheetEditors(fields, curve, help::explain);
        presets = new Presets(valueEditor, selection);
        presetPlace.setMinWidth(USE_PREF_SIZE);
        tools = new FoldTools(valueEditor, selection, folds);
        PinsPanel pinned = new PinsPanel(
                pins,
                new SheetEditors(fields, curve, help::explain),
                heightProperty().multiply(SHARE_FOR_PINS));
        setId("row-sheet");
        getStylesheets()
                .addAll(
                        FieldEditors.styleSheet(),
                        requireNonNull(RowSheet.class.getResource("sheet.css")).toExternalForm());
        scroll.setFitToWidth(true);
        scroll.setPrefHeight(0);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox heading = new VBox(Widgets.row(title, Widgets.spacer(), presetPlace), path, warnings);
        heading.getStyleClass().add("heading");

        getChildren().addAll(heading, scroll, pinned, help);
        valueEditor.onEdit(folds::follow);
        // A drag or a command has enough to do in checking the pack and starting the fight again.
        valueEditor.onChange(SlowWork.deferredWhile(() -> valueEditor.isInAGesture() || !isFocusWithin(), () -> {
            pinned.refresh();
            refresh();
            keepAChoiceInView();
        }));
        pins.onChange(() -> {
            pinned.refresh();
            curve.dropIfGone();
        });
        problems.addListener((property, was, is) -> showWarnings());
        selection.onRequest(this::reveal);
        selection.row().addListener((property, was, is) -> {
            scroll.setVvalue(0);
            refreshSoon();
        });
        refresh();
    }

    /** Unfolds whatever a value lies in, and scrolls to it. */
    private void reveal(Selection.Request request) {
        ValuePath value = request.value();
        if (value.isRow()) {
            return;
        }
        valueEditor.edited().cursorIfAny(value.row()).ifPresent(row -> folds.openDownTo(row, value));
        awaited = Optional.of(request);
        if (shownRows.indexOf(value.row()) == 0 && !awaitsStep) {
            form.ifPresent(RowForm::followFolds);
            showAwaited();
        } else if (selection.row().get().equals(Optional.of(value.row()))) {
            refresh();
        }
    }

    /** A value with no editor or heading of its own is shown by those of what it lies in. */
    private void show(ValuePath value, boolean focus) {
        if (focus && form.filter(shown -> shown.focusInCustomEditor(value)).isPresent()) {
            Scrolling.showWhole(getScene().getFocusOwner());
            return;
        }
        Optional<FieldEditor> editor = editors.find(value);
        Optional<Fold> fold = form.flatMap(shown -> shown.foldOf(value));
        if (editor.isPresent()) {
            Scrolling.showWhole(editor.get().box());
            editor.filter(found -> focus).ifPresent(FieldEditor::takeTheKeyboard);
        } else if (fold.isPresent()) {
            Scrolling.showWhole(fold.get());
            fold.filter(found -> focus).ifPresent(found -> found.heading().requestFocus());
        } else if (!value.isRow()) {
            show(value.parent(), focus);
        }
    }

    /** Another row often comes with another fight, which is work enough for one frame. A value that was asked for does not wait. */
    private void refreshSoon() {
        awaitsStep = true;
        SlowWork.inAStep(() -> {
            if (awaitsStep) {
                awaitsStep = false;
                refresh();
            }
        });
        refresh();
    }

    private void refresh() {
        if (awaitsStep && awaited.isEmpty()) {
            return;
        }
        awaitsStep = false;
        Pack pack = valueEditor.edited();
        Optional<ValueCursor> row = selection.row().get().flatMap(pack::cursorIfAny);
        title.setText(row.map(cursor -> pack.titleOf(cursor.path())).orElse("No row is selected"));
        path.setText(row.map(cursor -> detailOf(cursor.path())).orElse("Pick one in the tree, or click a unit."));
        showWarnings();
        List<ValuePath> rows = row.stream()
                .flatMap(cursor ->
                        Stream.concat(Stream.of(cursor.path()), RowsSideBySide.rowsBeside(pack, cursor).stream()))
                .toList();
        showPresets(row.map(ValueCursor::path), !rows.equals(shownRows));
        if (rows.equals(shownRows)) {
            form.ifPresent(RowForm::refresh);
        } else {
            shownRows = rows;
            replaceForm(row);
        }
        form.ifPresentOrElse(shown -> shown.fill().whenDone(curve::dropIfGone), curve::dropIfGone);
        showAwaited();
    }

    private void showPresets(Optional<ValuePath> row, boolean isAnother) {
        List<Preset> fitting = row.map(presets::fitting).orElse(List.of());
        if (isAnother || !fitting.equals(shownPresets)) {
            shownPresets = fitting;
            presetPlace
                    .getChildren()
                    .setAll(row.flatMap(presets::menuFor).stream().toList());
        }
    }

    private void replaceForm(Optional<ValueCursor> row) {
        form.ifPresent(old -> old.fill().cancel());
        typeAhead.drop();
        scroll.setContent(null);
        editors.clear();
        form = row.map(cursor -> new RowForm(cursor, editors, folds, tools));
        form.map(RowForm::node).ifPresent(scroll::setContent);
        help.clear();
    }

    private void showAwaited() {
        Optional<Selection.Request> request = awaited;
        awaited = Optional.empty();
        request.ifPresent(asked -> form.ifPresent(shown -> showWhenFilled(asked, shown)));
    }

    private void showWhenFilled(Selection.Request request, RowForm shown) {
        // Scrolling lays the whole sheet out, and the focus brings a curve, so each has a step.
        shown.fill().whenDone(() -> show(request.value(), false));
        if (request.focus()) {
            typeAhead.hold(getScene());
            shown.fill().whenDone(() -> {
                show(request.value(), true);
                typeAhead.release();
            });
        }
    }

    /** A choice may add a sentence above its list, and so push the list out of view. */
    private void keepAChoiceInView() {
        if (scroll.isFocusWithin() && getScene().getFocusOwner() instanceof ComboBox<?> choice) {
            Scrolling.showWhole(choice);
        }
    }

    private String detailOf(ValuePath row) {
        return row
                + valueEditor.gameFileOf(row).map(file -> "  ·  from " + file).orElse("")
                + Origin.baseOf(valueEditor.edited(), row)
                        .map(base -> "  ·  grey values come from " + base)
                        .orElse("");
    }

    private void showWarnings() {
        warnings.setText(selection.row().get().map(this::warningsOf).orElse(""));
    }

    private String warningsOf(ValuePath row) {
        return problems.getValue().stream()
                .filter(problem -> !problem.path().isEmpty() && row.covers(ValuePath.parse(problem.path())))
                .limit(MOST_WARNINGS)
                .map(problem -> "⚠ " + problem.message())
                .collect(joining("\n"));
    }
}
