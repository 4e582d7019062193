package org.tiltyard.ui.editors.sheet;

import atlantafx.base.controls.ToggleSwitch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.editors.sheet.parts.FoldTools;
import org.tiltyard.ui.editors.sheet.parts.OpenFolds;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.Summaries;
import org.tiltyard.ui.model.editing.Switches;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.Part;
import org.tiltyard.ui.widgets.Part.Plan;
import org.tiltyard.ui.widgets.PartColumn;
import org.tiltyard.ui.widgets.Widgets;

/** Plans the folds and editors of a row's values, as its record declares them. */
final class FormParts {
    /** A row with no more single values than this would open on almost nothing, so its groups start open. */
    private static final int FEW_FIELDS = 3;

    private final ValueEditor valueEditor;
    private final SheetEditors editors;
    private final OpenFolds folds;
    private final FoldTools tools;
    private final GradualFill fill;
    private final Set<ValuePath> replaced;

    /** @param replaced the values that have editors of another kind */
    FormParts(SheetEditors editors, OpenFolds folds, FoldTools tools, GradualFill fill, Set<ValuePath> replaced) {
        this.editors = editors;
        this.folds = folds;
        this.tools = tools;
        this.fill = fill;
        this.replaced = replaced;
        valueEditor = editors.fields().valueEditor();
    }

    /** All that decides which editor a value has. */
    static String declarationOf(ValueCursor value) {
        return value.path() + " " + value.slot().label() + " " + value.shape().expected();
    }

    /** The plans for what a value holds, with a list for each of its sections and for each run of fields between them. */
    List<List<Plan>> runsIn(ValueCursor cursor) {
        if (!SheetLayout.isFolded(cursor)) {
            return List.of(listed(List.of(cursor), field -> List.of()));
        }
        if (cursor.shape().is(Shape.Series.class)) {
            return List.of(entriesOf(cursor));
        }
        if (cursor.shape().is(Shape.Entries.class)) {
            return List.of(listed(cursor.children(), tools::ofKeyed));
        }
        return SheetLayout.partsOf(cursor).stream()
                .map(part -> part.name().isEmpty()
                        ? fieldsOf(part.fields())
                        : List.of(new Plan(List.of(cursor.path(), part.name()), () -> section(cursor.path(), part))))
                .toList();
    }

    private List<Plan> fieldsOf(List<ValueCursor> fields) {
        return listed(
                fields.stream()
                        .filter(field -> !replaced.contains(field.path()) && !hasNothingToEdit(field))
                        .toList(),
                field -> List.of());
    }

    /** Such as a row's stats, in a pack that declares none. */
    private static boolean hasNothingToEdit(ValueCursor field) {
        return field.shape()
                .as(Shape.Group.class)
                .filter(group -> group.slots().isEmpty())
                .isPresent();
    }

    private List<Plan> entriesOf(ValueCursor list) {
        List<ValueCursor> entries = list.children();
        int first = folds.firstShown(list.path(), entries.size());
        int end = folds.endOfShown(list.path(), entries.size());
        List<Plan> plans = listed(
                entries.subList(first, end),
                entry ->
                        tools.ofEntry(list.path(), Integer.parseInt(entry.path().last()) - 1));
        if (first > 0) {
            plans.add(
                    0,
                    pageLink(
                            "Show the entries before " + (first + 1),
                            list.path().element(first - 1)));
        }
        if (end < entries.size()) {
            plans.add(pageLink(
                    "Show entries from " + (end + 1) + " of " + entries.size(),
                    list.path().element(end)));
        }
        return plans;
    }

    private Plan pageLink(String text, ValuePath entry) {
        return new Plan(text, () -> {
            Hyperlink link = new Hyperlink(text);
            link.getStyleClass().add("page");
            link.setOnAction(event -> editors.fields().selection().scrollTo(entry));
            return () -> link;
        });
    }

    /** The single values first, and then a fold for each of the others. */
    private List<Plan> listed(List<ValueCursor> fields, Function<ValueCursor, List<Node>> toolsOf) {
        List<Plan> plans = new ArrayList<>(FieldLines.plansFor(
                fields.stream()
                        .filter(field -> !SheetLayout.isFolded(field) && !holdsChanges(field))
                        .toList(),
                editors,
                toolsOf));
        fields.stream()
                .filter(SheetLayout::isFolded)
                .forEach(field -> plans.add(new Plan(
                        List.of(declarationOf(field), Switches.hasSwitch(field)), () -> fold(field, toolsOf))));
        fields.stream()
                .filter(FormParts::holdsChanges)
                .forEach(field -> plans.add(new Plan(declarationOf(field), () -> changesFold(field))));
        return plans;
    }

    private static boolean holdsChanges(ValueCursor field) {
        return field.shape().is(Shape.Changes.class);
    }

    private Part changesFold(ValueCursor cursor) {
        ValuePath path = cursor.path();
        ChangesEditor editor = new ChangesEditor(valueEditor, path);
        Fold fold = foldFor(
                cursor,
                Fold.Kind.GROUP,
                path.isRow() ? "Changes" : cursor.slot().label(),
                List::of,
                editor);
        return new FoldPart(
                fold,
                editor,
                new FoldPart.Memory(() -> folds.isOpen(path, true), open -> folds.set(path, open)),
                () -> current(path)
                        .ifPresent(now -> describe(
                                fold, Numbers.counted(now.get().changes().size(), "change"), List.of(now))),
                fill);
    }

    private Part section(ValuePath group, SheetLayout.Part section) {
        Supplier<List<ValueCursor>> fields = () -> current(group).stream()
                .flatMap(now -> SheetLayout.partsOf(now).stream())
                .filter(part -> part.name().equals(section.name()))
                .flatMap(part -> part.fields().stream())
                .toList();
        PartColumn contents = new PartColumn(fill, () -> fieldsOf(fields.get()));
        Fold fold = new Fold(Fold.Kind.SECTION, section.name(), List::of, contents.node());
        fold.setId("section-" + Names.kebab(section.name()));
        return new FoldPart(
                fold,
                contents,
                new FoldPart.Memory(() -> folds.isOpen(group, section), open -> folds.set(group, section, open)),
                () -> {
                    List<ValueCursor> now = fields.get();
                    describe(fold, StringUtils.capitalize(summaries().ofFields(now)), now);
                },
                fill);
    }

    private Part fold(ValueCursor cursor, Function<ValueCursor, List<Node>> toolsOf) {
        ValuePath path = cursor.path();
        Optional<ToggleSwitch> toggle =
                Optional.of(cursor).filter(Switches::hasSwitch).map(tools::switchOf);
        Supplier<List<Node>> buttons = () -> current(path).stream()
                .flatMap(now -> Stream.of(
                        tools.of(now),
                        toolsOf.apply(now),
                        toggle.<Node>map(Function.identity()).stream().toList()))
                .flatMap(List::stream)
                .toList();
        boolean isEntry = valueEditor.edited().cursor(path.parent()).shape().is(Shape.Series.class);
        PartColumn contents = contentsOf(cursor);
        Fold fold = foldFor(
                cursor,
                isEntry ? Fold.Kind.ENTRY : Fold.Kind.GROUP,
                cursor.slot().label(),
                buttons,
                contents);
        return new FoldPart(
                fold,
                contents,
                new FoldPart.Memory(
                        () -> folds.isOpen(
                                path,
                                !isEntry
                                        && current(path)
                                                .filter(this::startsOpen)
                                                .isPresent()),
                        open -> folds.set(path, open)),
                () -> current(path).ifPresent(now -> {
                    boolean off = toggle.isPresent() && !Switches.isOn(now);
                    toggle.ifPresent(shown -> shown.setSelected(!off));
                    fold.showToolsFor(tools.stateOf(now));
                    describe(fold, off ? "Off" : summaries().of(now), List.of(now));
                }),
                fill);
    }

    private PartColumn contentsOf(ValueCursor cursor) {
        PartColumn contents = new PartColumn(
                fill,
                () -> current(cursor.path()).stream()
                        .flatMap(now -> runsIn(now).stream())
                        .flatMap(List::stream)
                        .toList());
        if (cursor.shape().is(Shape.Series.class)) {
            contents.node().getStyleClass().add("entries");
        }
        return contents;
    }

    private Fold foldFor(ValueCursor cursor, Fold.Kind kind, String name, Supplier<List<Node>> buttons, Part contents) {
        Fold fold = new Fold(kind, name, buttons, contents.node());
        fold.setId(Widgets.idOf(cursor.path()));
        fold.setUserData(cursor.path());
        fold.heading().setOnMouseEntered(mouse -> editors.explain(cursor));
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

    private void describe(Fold fold, String summary, List<ValueCursor> values) {
        fold.describe(
                summary,
                values.stream().anyMatch(value -> valueEditor.hasChangesIn(value.path())),
                values.stream()
                        .anyMatch(
                                value -> valueEditor.overrideNote(value.path()).isPresent()));
    }

    private Summaries summaries() {
        return new Summaries(valueEditor.edited(), valueEditor.format());
    }

    private Optional<ValueCursor> current(ValuePath path) {
        return valueEditor.edited().cursorIfAny(path);
    }
}
