package org.tiltyard.ui.editors.grid;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.editing.Origin;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.ValueFormat;

/**
 * A table of a pack as cells. Each is looked up when asked for, so that a grid pays only for what is in view.
 *
 * @param level what formulas are worked out for
 */
record Cells(
        Pack saved,
        Pack edited,
        Table<?> table,
        Function<ValuePath, Optional<String>> overrideNotes,
        ValueFormat format,
        int level) {
    private static final Comparator<Value> NUMBERS_THEN_TEXT = Comparator.comparing(Value::isNothing)
            .thenComparing(value -> value.number().isEmpty())
            .thenComparingDouble(value -> value.number().orElse(0))
            .thenComparing(Value::text, String.CASE_INSENSITIVE_ORDER);
    private static final Pattern COMPARISON = Pattern.compile("([\\w.]+)([<>=])(.+)");

    /** Those of an exported sheet, in its order, and then the base if any row has one. */
    List<String> columns() {
        boolean hasBases = edited.rowsOf(table.name()).values().stream().anyMatch(WrittenRow::isBased);
        return Stream.concat(
                        Sheet.columnsOf(edited, table).stream(),
                        Stream.of(Inheritance.BASED_ON).filter(base -> hasBases))
                .distinct()
                .toList();
    }

    ValuePath pathOf(String id, String column) {
        return table.shape().is(Shape.Changes.class) ? table.path(id) : ValuePath.parse(table.path(id) + "." + column);
    }

    /** Nothing for the id, and for a field that the row's type lacks. */
    Optional<ValueCursor> cursor(String id, String column) {
        return column.equals(Sheet.ID) ? Optional.empty() : edited.cursorIfAny(pathOf(id, column));
    }

    Value value(String id, String column) {
        return valueIn(edited, id, column);
    }

    /** The value, with a formula worked out. */
    Value worked(String id, String column) {
        Value value = value(id, column);
        return value.number().isEmpty() && isFormula(id, column)
                ? edited.workedCursor(pathOf(id, column), level).get()
                : value;
    }

    /** Whether any value of the table might differ from level to level. */
    boolean hasFormulas() {
        return !edited.rowsOf(table.name()).values().stream().allMatch(WrittenRow::isPlain);
    }

    boolean isFormula(String id, String column) {
        return cursor(id, column).filter(ValueCursor::isFormula).isPresent();
    }

    boolean isInherited(String id, String column) {
        return !column.equals(Sheet.ID) && Origin.of(edited, pathOf(id, column)) == Origin.INHERITED;
    }

    String text(String id, String column) {
        return textOf(value(id, column), id, column);
    }

    /** Whether it holds a list of groups, which no one line can show. */
    private boolean holdsEntries(String id, String column) {
        return !value(id, column).elements().isEmpty()
                && cursor(id, column)
                        .filter(list -> list.children().get(0).isGroup())
                        .isPresent();
    }

    /** Whether it holds a time that is shown in frames. */
    boolean countsFrames(String id, String column) {
        return cursor(id, column)
                .filter(cursor -> format.countsFrames(cursor.shape()))
                .isPresent();
    }

    /** The saved value, where it differs. Every cell of a new row that holds something has changed from nothing. */
    Optional<Value> changedFrom(String id, String column) {
        return Optional.of(valueIn(saved, id, column)).filter(old -> !old.equals(value(id, column)));
    }

    /** What to say of a cell whose value the scenario overrides. */
    Optional<String> overrideNote(String id, String column) {
        return overrideNotes.apply(pathOf(id, column));
    }

    /** The rows that pass every term: a word of the id or title, or a comparison such as {@code damage>50}. */
    List<String> filtered(String filter) {
        List<Predicate<String>> terms = Stream.of(
                        filter.strip().replaceAll("\\s*([<>=])\\s*", "$1").split("\\s+", -1))
                .map(this::term)
                .toList();
        return edited.ids(table).stream()
                .filter(id -> terms.stream().allMatch(term -> term.test(id)))
                .toList();
    }

    List<String> sorted(List<String> ids, String column, boolean ascending) {
        Map<String, Value> keys = new HashMap<>();
        ids.forEach(id -> keys.put(id, sortKey(id, column)));
        return ids.stream()
                .sorted(Comparator.comparing(keys::get, ascending ? NUMBERS_THEN_TEXT : NUMBERS_THEN_TEXT.reversed()))
                .toList();
    }

    /** A value as a cell would show it. */
    String textOf(Value value, String id, String column) {
        Shape shape = cursor(id, column).map(ValueCursor::shape).orElseGet(Shape.Text::new);
        boolean isWords = shape.as(Shape.Series.class)
                .filter(list -> value.elements().isEmpty()
                        || TypedText.isWords(list)
                        || list.element().is(Shape.Text.class))
                .isPresent();
        return isWords
                ? value.elements().stream().map(Value::text).collect(joining(", "))
                : format.markedText(value, shape);
    }

    /** As {@link #textOf}, for reading only. What takes more than one field to edit is summed up in words. */
    String shownText(Value value, String id, String column) {
        Optional<ValueCursor> cursor = cursor(id, column).filter(found -> !value.isNothing());
        if (cursor.filter(found -> found.shape().is(Shape.Changes.class)).isPresent()) {
            return value.changes().isEmpty()
                    ? ""
                    : Numbers.counted(value.changes().size(), "change");
        }
        if (holdsEntries(id, column)) {
            return "list of " + value.elements().size();
        }
        boolean isSummed = cursor.filter(SheetLayout::isFolded).isPresent();
        return isSummed ? value.inWords().replaceFirst("^none$", "") : textOf(value, id, column);
    }

    /** What typed text means in a cell. Nothing at all is the default, or an empty text. */
    Value read(ValueCursor cursor, String typed) {
        if (typed.isBlank()
                && !cursor.shape().is(Shape.Text.class)
                && !cursor.path().isRow()) {
            return Value.NOTHING;
        }
        try {
            Value value = format.parse(typed, cursor.shape());
            boolean whole = cursor.shape()
                    .as(Shape.Numeric.class)
                    .filter(Shape.Numeric::whole)
                    .isPresent();
            return whole && value.number().isPresent()
                    ? Block.rounded(value.number().getAsDouble(), Block.DECIMALS)
                    : value;
        } catch (BadInput refusal) {
            throw refusal.about(cursor.path().toString());
        }
    }

    private Value sortKey(String id, String column) {
        Value value = worked(id, column);
        if (column.equals(Sheet.ID) && id.matches("\\d{1,9}")) {
            return Value.of(Integer.parseInt(id));
        }
        boolean isList = !value.isNothing()
                && cursor(id, column)
                        .filter(cursor -> cursor.shape().is(Shape.Series.class))
                        .isPresent();
        return isList ? Value.of(value.elements().size()) : value;
    }

    private Predicate<String> term(String term) {
        Matcher comparison = COMPARISON.matcher(term);
        if (!comparison.matches()) {
            String word = term.toLowerCase(Locale.ROOT);
            return id -> word.isEmpty()
                    || (id + " " + edited.titleOf(table.path(id)))
                            .toLowerCase(Locale.ROOT)
                            .contains(word);
        }
        String column = columns().stream()
                .filter(comparison.group(1)::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> BadInput.of("There is no column \"" + comparison.group(1) + "\". "
                        + Names.hint(comparison.group(1), columns())));
        String wanted = comparison.group(3);
        int sign = "<=>".indexOf(comparison.group(2)) - 1;
        return id -> cursor(id, column)
                .map(ValueCursor::shape)
                .filter(shape -> shape.is(Shape.Numeric.class))
                .map(shape -> compares(worked(id, column), sign, format.parse(wanted, shape)))
                .orElseGet(() -> sign == 0 && text(id, column).equalsIgnoreCase(wanted));
    }

    private static boolean compares(Value value, int sign, Value wanted) {
        return value.number().isPresent()
                && wanted.number().isPresent()
                && Math.signum(value.number().getAsDouble() - wanted.number().getAsDouble()) == sign;
    }

    /** The fields of an optional group that is absent are empty, and not at their defaults. */
    private Value valueIn(Pack pack, String id, String column) {
        if (column.equals(Sheet.ID)) {
            return pack.has(table.path(id)) ? Value.of(id) : Value.NOTHING;
        }
        Optional<ValueCursor> cursor = pack.cursorIfAny(table.path(id));
        for (String step : pathOf(id, column).fields()) {
            cursor = cursor.filter(group ->
                            !group.get().isNothing() && group.slotNamed(step).isPresent())
                    .map(group -> group.child(step));
        }
        return cursor.map(ValueCursor::get).orElse(Value.NOTHING);
    }
}
