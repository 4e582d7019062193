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
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.field.Presets;
import org.tiltyard.ui.editors.sheet.custom.LookupEditor;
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
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.TypeAhead;
import org.tiltyard.ui.widgets.Widgets;

/** The selected row's values, with the pinned numbers and a line of help beneath. */
public final class RowSheet extends VBox {
    private static final int MOST_WARNINGS = 2;

    /** The most of the sheet's height that the pins may take. */
    private static final double SHARE_FOR_PINS = 0.45;

    /** Another row is shown in steps: first its editors, and then their values and hints. */
    private enum Progress {
        AWAITS_EDITORS,
        AWAITS_HINTS,
        READY
    }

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
    private final Label help = Widgets.label("", "help");
    private final Presets presets;
    private final HBox presetPlace = new HBox();
    private final ScrollPane scroll = new ScrollPane();
    private final TypeAhead typeAhead = new TypeAhead();
    private Optional<RowForm> form = Optional.empty();
    private Optional<ValuePath> shownRow = Optional.empty();

    /** The value to show once the form has been made anew. */
    private Optional<Selection.Request> awaited = Optional.empty();

    private List<String> layout = List.of();
    private Progress progress = Progress.READY;

    public RowSheet(FieldEditors fields, ObservableValue<List<Problem>> problems, Pins pins, CurvePlace curve) {
        this.problems = problems;
        this.curve = curve;
        valueEditor = fields.valueEditor();
        selection = fields.selection();
        editors = new SheetEditors(fields, curve, this::explain);
        presets = new Presets(valueEditor, selection);
        presetPlace.setMinWidth(USE_PREF_SIZE);
        tools = new FoldTools(valueEditor, selection, folds);
        PinsPanel pinned = new PinsPanel(
                pins,
                new SheetEditors(fields, curve, this::explain),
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
        help.setWrapText(true);
        help.setMaxWidth(Double.MAX_VALUE);
        getChildren().addAll(heading, scroll, pinned, help);
        valueEditor.onEdit(edit -> {
            if (folds.follow(edit)) {
                layout = List.of();
            }
        });
        // A drag has enough to do in checking the pack and starting the fight again.
        valueEditor.onChange(SlowWork.deferredWhile(valueEditor::isInAGesture, () -> {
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
        layout = List.of();
        awaited = Optional.of(request);
        if (selection.row().get().equals(Optional.of(value.row()))) {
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
        awaitStep(Progress.AWAITS_EDITORS, this::refresh);
        refresh();
    }

    private void awaitStep(Progress waiting, Runnable step) {
        progress = waiting;
        SlowWork.inSteps(() -> {
            if (progress == waiting) {
                progress = Progress.READY;
                step.run();
            }
            return false;
        });
    }

    /** Editors are kept for as long as the row keeps its fields, so that one being typed in or dragged stays alive. */
    private void refresh() {
        if (progress == Progress.AWAITS_EDITORS) {
            if (awaited.isEmpty()) {
                return;
            }
            progress = Progress.READY;
        }
        Pack pack = valueEditor.edited();
        Optional<ValueCursor> row = selection.row().get().flatMap(pack::cursorIfAny);
        title.setText(row.map(cursor -> pack.titleOf(cursor.path())).orElse("No row is selected"));
        path.setText(row.map(cursor -> detailOf(cursor.path())).orElse("Pick one in the tree, or click a unit."));
        showWarnings();
        List<String> newLayout = row.map(this::layoutOf).orElse(List.of(""));
        if (newLayout.equals(layout)) {
            form.filter(shown -> progress == Progress.READY).ifPresent(RowForm::refresh);
        } else {
            layout = newLayout;
            rebuild(row);
        }
    }

    private void rebuild(Optional<ValueCursor> row) {
        // A row that is already on show is made anew all at once, so that it keeps its place in the scrolling.
        boolean gradually = !shownRow.equals(row.map(ValueCursor::path))
                || form.filter(shown -> !shown.fill().isDone()).isPresent();
        shownRow = row.map(ValueCursor::path);
        if (gradually) {
            // Its hints take as long as its editors, so they get a step of their own, ahead of the form's.
            awaitStep(Progress.AWAITS_HINTS, () -> form.ifPresent(RowForm::refresh));
        }
        presetPlace
                .getChildren()
                .setAll(shownRow.flatMap(presets::menuFor).stream().toList());
        scroll.setContent(null);
        editors.clear();
        form = row.map(cursor -> new RowForm(cursor, editors, folds, tools, gradually));
        form.ifPresent(scroll::setContent);
        form.filter(shown -> !gradually || shown.fill().isDone()).ifPresent(RowForm::refresh);
        form.ifPresentOrElse(shown -> shown.fill().whenDone(curve::dropIfGone), curve::dropIfGone);
        help.setText("Point at a value to see what it means. Right-click a number to sweep, tune or pin it.");
        Optional<Selection.Request> request = awaited;
        awaited = Optional.empty();
        if (request.isPresent() && form.isPresent()) {
            showWhenFilled(request.get(), form.get());
        } else {
            typeAhead.drop();
        }
    }

    private void showWhenFilled(Selection.Request request, RowForm shown) {
        if (request.focus()) {
            typeAhead.hold(getScene());
        }
        shown.fill().whenDone(() -> {
            show(request.value(), request.focus());
            typeAhead.release();
        });
    }

    /** A choice may add a sentence above its list, and so push the list out of view. */
    private void keepAChoiceInView() {
        if (scroll.isFocusWithin() && getScene().getFocusOwner() instanceof ComboBox<?> choice) {
            Scrolling.showWhole(choice);
        }
    }

    /** All that decides which editors there are. */
    private List<String> layoutOf(ValueCursor row) {
        Stream<String> fields = placesIn(row);
        Stream<String> neighbours =
                RowsSideBySide.rowsBeside(valueEditor.edited(), row).stream().map(ValuePath::toString);
        return Stream.concat(fields, neighbours).toList();
    }

    /** A fold's tools depend on whether it holds anything, and on whether it can go back to its base's. */
    private Stream<String> placesIn(ValueCursor cursor) {
        if (!SheetLayout.isFolded(cursor) || LookupEditor.edits(cursor.path())) {
            return Stream.of(cursor.path() + " " + cursor.slot().label() + " "
                    + cursor.shape().expected());
        }
        boolean isAbsent = cursor.get().isNothing();
        String origin = cursor.isGroup() && !isAbsent
                ? ""
                : Origin.of(valueEditor.edited(), cursor.path()).name();
        return Stream.concat(
                Stream.of(cursor.path() + " " + origin + (isAbsent ? " absent" : "")),
                cursor.children().stream().flatMap(this::placesIn));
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

    private void explain(ValueCursor cursor) {
        help.setText(cursor.path()
                + valueEditor
                        .gameFileOf(cursor.path())
                        .map(file -> "  ·  saved in " + file)
                        .orElse("") + "\n" + cursor.slot().help());
    }
}
