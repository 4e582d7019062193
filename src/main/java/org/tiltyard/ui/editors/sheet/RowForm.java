package org.tiltyard.ui.editors.sheet;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.field.FieldSheet;
import org.tiltyard.ui.editors.sheet.custom.CustomEditor;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.editors.sheet.parts.FoldTools;
import org.tiltyard.ui.editors.sheet.parts.OpenFolds;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.Summaries;
import org.tiltyard.ui.model.editing.Switches;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Widgets;

/** The folds and editors of one row, laid out as its record declares. It lasts for as long as the row keeps its fields. */
final class RowForm extends VBox {
    /** A row with no more single values than this would open on almost nothing, so its groups start open. */
    private static final int FEW_FIELDS = 3;

    private final ValueEditor valueEditor;
    private final SheetEditors editors;
    private final OpenFolds folds;
    private final FoldTools tools;
    private final List<CustomEditor> custom;
    private final GradualFill fill;
    private final Set<ValuePath> replaced = new HashSet<>();
    private final Map<ValuePath, Fold> headings = new HashMap<>();
    private final List<Consumer<Summaries>> descriptions = new ArrayList<>();

    /** @param gradually whether it may come into the window over a few frames */
    RowForm(ValueCursor row, SheetEditors editors, OpenFolds folds, FoldTools tools, boolean gradually) {
        this.editors = editors;
        this.folds = folds;
        this.tools = tools;
        valueEditor = editors.fields().valueEditor();
        custom = CustomEditor.of(row, valueEditor, editors);
        custom.forEach(editor -> replaced.addAll(editor.replaces()));
        VBox contents = SheetLayout.isFolded(row) ? contentsOf(row) : listed(List.of(row), field -> List.of());
        // They go under the title, which is in the first part.
        contents.getChildren()
                .addAll(
                        Math.min(1, contents.getChildren().size()),
                        custom.stream().map(CustomEditor::node).toList());
        fill = new GradualFill(contents, gradually ? 1 : Integer.MAX_VALUE);
        getChildren().add(contents);
    }

    GradualFill fill() {
        return fill;
    }

    void refresh() {
        Summaries summaries = new Summaries(valueEditor.edited(), valueEditor.format());
        editors.refresh();
        custom.forEach(CustomEditor::refresh);
        List.copyOf(descriptions).forEach(description -> description.accept(summaries));
    }

    Optional<Fold> foldOf(ValuePath path) {
        return Optional.ofNullable(headings.get(path));
    }

    /** See {@link CustomEditor#focus}. */
    boolean focusInCustomEditor(ValuePath value) {
        return custom.stream().anyMatch(editor -> editor.focus(value));
    }

    private VBox contentsOf(ValueCursor cursor) {
        if (cursor.shape().is(Shape.Series.class)) {
            return entriesOf(cursor);
        }
        if (cursor.shape().is(Shape.Entries.class)) {
            return listed(cursor.children(), tools::ofKeyed);
        }
        VBox contents = new VBox();
        for (SheetLayout.Part part : SheetLayout.partsOf(cursor)) {
            contents.getChildren().add(part.name().isEmpty() ? fieldsOf(part) : section(cursor.path(), part));
        }
        return contents;
    }

    private VBox fieldsOf(SheetLayout.Part part) {
        List<ValueCursor> fields = current(part).stream()
                .filter(field -> !replaced.contains(field.path()) && !hasNothingToEdit(field))
                .toList();
        return listed(fields, field -> List.of());
    }

    /** Such as a row's stats, in a pack that declares none. */
    private static boolean hasNothingToEdit(ValueCursor field) {
        return field.shape()
                .as(Shape.Group.class)
                .filter(group -> group.slots().isEmpty())
                .isPresent();
    }

    private VBox entriesOf(ValueCursor list) {
        List<ValueCursor> entries = list.children();
        int first = folds.firstShown(list.path(), entries.size());
        int end = folds.endOfShown(list.path(), entries.size());
        VBox contents = listed(
                entries.subList(first, end),
                entry ->
                        tools.ofEntry(list.path(), Integer.parseInt(entry.path().last()) - 1));
        contents.getStyleClass().add("entries");
        if (first > 0) {
            contents.getChildren()
                    .add(
                            0,
                            pageLink(
                                    "Show the entries before " + (first + 1),
                                    list.path().element(first - 1)));
        }
        if (end < entries.size()) {
            contents.getChildren()
                    .add(pageLink(
                            "Show entries from " + (end + 1) + " of " + entries.size(),
                            list.path().element(end)));
        }
        return contents;
    }

    private Node pageLink(String text, ValuePath entry) {
        Hyperlink link = new Hyperlink(text);
        link.getStyleClass().add("page");
        link.setOnAction(event -> editors.fields().selection().scrollTo(entry));
        return link;
    }

    /** The single values as one property sheet, and then a fold for each of the others. */
    private VBox listed(List<ValueCursor> fields, Function<ValueCursor, List<Node>> toolsOf) {
        VBox contents = new VBox();
        List<FieldEditor> single = fields.stream()
                .filter(field -> !SheetLayout.isFolded(field) && !holdsChanges(field))
                .map(field -> editors.add(field, toolsOf.apply(field)))
                .toList();
        if (!single.isEmpty()) {
            contents.getChildren()
                    .add(new FieldSheet(
                            editors.fields(),
                            single,
                            editor -> editor.cursor().slot().label()));
        }
        fields.stream()
                .filter(SheetLayout::isFolded)
                .forEach(field -> contents.getChildren().add(fold(field, toolsOf)));
        fields.stream()
                .filter(RowForm::holdsChanges)
                .forEach(field -> contents.getChildren().add(changesFold(field)));
        return contents;
    }

    private static boolean holdsChanges(ValueCursor field) {
        return field.shape().is(Shape.Changes.class);
    }

    private Fold changesFold(ValueCursor cursor) {
        ValuePath path = cursor.path();
        ChangesEditor editor = new ChangesEditor(valueEditor, path);
        Fold fold = new Fold(
                Fold.Kind.GROUP, path.isRow() ? "Changes" : cursor.slot().label(), List::of, () -> editor);
        fold.setId(Widgets.idOf(path));
        fold.heading().setOnMouseEntered(mouse -> editors.explain(cursor));
        headings.put(path, fold);
        descriptions.add(summaries -> valueEditor.edited().cursorIfAny(path).ifPresent(now -> {
            editor.refresh();
            describe(fold, Numbers.counted(now.get().changes().size(), "change"), List.of(now));
        }));
        follow(fold, folds.isOpen(path, true), open -> folds.set(path, open));
        return fold;
    }

    private Fold section(ValuePath group, SheetLayout.Part part) {
        Fold fold = new Fold(Fold.Kind.SECTION, part.name(), List::of, () -> fieldsOf(part));
        fold.setId("section-" + Names.kebab(part.name()));
        descriptions.add(summaries -> {
            List<ValueCursor> fields = current(part);
            describe(fold, StringUtils.capitalize(summaries.ofFields(fields)), fields);
        });
        follow(fold, folds.isOpen(group, part), open -> folds.set(group, part, open));
        return fold;
    }

    private Fold fold(ValueCursor cursor, Function<ValueCursor, List<Node>> toolsOf) {
        ValuePath path = cursor.path();

        Optional<ToggleSwitch> toggle =
                Optional.of(cursor).filter(Switches::hasSwitch).map(tools::switchOf);
        Supplier<List<Node>> buttons = () -> Stream.of(
                        tools.of(cursor),
                        toolsOf.apply(cursor),
                        toggle.<Node>map(Function.identity()).stream().toList())
                .flatMap(List::stream)
                .toList();
        boolean isEntry = valueEditor.edited().cursor(path.parent()).shape().is(Shape.Series.class);
        Fold.Kind kind = isEntry ? Fold.Kind.ENTRY : Fold.Kind.GROUP;
        Fold fold = new Fold(
                kind,
                cursor.slot().label(),
                buttons,
                () -> contentsOf(valueEditor.edited().cursor(path)));
        fold.setId(Widgets.idOf(path));
        fold.heading().setOnMouseEntered(mouse -> editors.explain(cursor));
        headings.put(path, fold);
        descriptions.add(summaries -> valueEditor.edited().cursorIfAny(path).ifPresent(now -> {
            boolean off = toggle.isPresent() && !Switches.isOn(now);
            toggle.ifPresent(shown -> shown.setSelected(!off));
            describe(fold, off ? "Off" : summaries.of(now), List.of(now));
        }));
        follow(fold, folds.isOpen(path, kind == Fold.Kind.GROUP && startsOpen(cursor)), open -> folds.set(path, open));
        return fold;
    }

    /** A list of sentences is worth reading as it stands. */
    private boolean startsOpen(ValueCursor cursor) {
        List<ValueCursor> children = cursor.children();
        if (children.isEmpty()) {
            return false;
        }
        boolean isSentences =
                cursor.shape().is(Shape.Series.class) && children.get(0).isGroup();
        ValueCursor holder = valueEditor.edited().cursor(cursor.path().parent());
        return isSentences
                || cursor.path().fields().get(0).equals(TableShape.STATS)
                || (holder.path().isRow()
                        && holder.children().stream()
                                        .filter(field -> !SheetLayout.isFolded(field))
                                        .count()
                                <= FEW_FIELDS);
    }

    private void follow(Fold fold, boolean open, Consumer<Boolean> remember) {
        fold.open().set(open);
        fold.open().addListener((property, was, is) -> {
            remember.accept(is);
            refresh();
        });
    }

    private void describe(Fold fold, String summary, List<ValueCursor> values) {
        fold.describe(
                summary,
                values.stream().anyMatch(value -> valueEditor.hasChangesIn(value.path())),
                values.stream()
                        .anyMatch(
                                value -> valueEditor.overrideNote(value.path()).isPresent()));
    }

    private List<ValueCursor> current(SheetLayout.Part part) {
        return part.fields().stream()
                .flatMap(field -> valueEditor.edited().cursorIfAny(field.path()).stream())
                .toList();
    }
}
