package org.tiltyard.io.sheets;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.io.Sheet;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Shape;
import org.tiltyard.schema.Slot;
import org.tiltyard.schema.Table;

/**
 * The field that a heading names.
 *
 * @param index its place in the sheet, from 0
 * @param steps the way to the field from its row
 */
record Column(int index, List<String> steps, Shape shape) {
    /** A type decides which fields there are, and a list grows one place at a time, so those are filled in first. */
    static final Comparator<Column> FILLING_ORDER = Comparator.comparing(
            column -> column.steps().stream().map(Column::rank).toArray(Integer[]::new), Arrays::compare);

    private static final Pattern NOT_SPELLING = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern PLACE = Pattern.compile("[1-9]\\d{0,5}");
    private static final Pattern WITH_UNIT = Pattern.compile("(.{1,200})[(\\[](.{1,20})[)\\]]");

    /** What is left of a name without its case, spaces and punctuation. Going through capitals undoes a Turkish i. */
    static String key(String name) {
        return NOT_SPELLING
                .matcher(name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT))
                .replaceAll("");
    }

    /** @throws BadInput when the heading names no field, or more than one */
    static Column named(String heading, int index, Table<?> table) {
        List<Column> found = new Column(index, List.of(), table.shape()).matching(heading);
        List<String> names = found.stream().map(Column::name).distinct().toList();
        if (names.size() == 1) {
            return found.get(0);
        }
        if (names.isEmpty()) {
            throw BadInput.of("\"" + heading + "\" is not a column of " + table.name() + ". "
                    + Names.hint(heading, Sheet.columnsOf(table)));
        }
        return found.stream()
                .filter(column -> Names.kebab(column.name()).equals(Names.kebab(heading)))
                .findFirst()
                .orElseThrow(() -> BadInput.of("\"" + heading + "\" could mean " + String.join(" or ", names)
                        + ". Write it as one of those."));
    }

    String name() {
        return steps.isEmpty() ? Sheet.WHOLE_ROW : String.join(".", steps);
    }

    private List<Column> matching(String heading) {
        if (shape instanceof Shape.Changes) {
            return key(heading).equals(Sheet.WHOLE_ROW) ? List.of(this) : List.of();
        }
        Matcher withUnit = WITH_UNIT.matcher(heading);
        List<Column> measured = withUnit.matches()
                ? inside(key(withUnit.group(1)))
                        .filter(column -> column.isIn(withUnit.group(2).strip()))
                        .toList()
                : List.of();
        // A sign such as % would drop out of the key, and change the meaning of the numbers below it unseen.
        boolean foreignUnit = withUnit.matches() && key(withUnit.group(2)).isEmpty();
        return !measured.isEmpty() || foreignUnit || key(heading).isEmpty()
                ? measured
                : inside(key(heading)).toList();
    }

    private boolean isIn(String unit) {
        return shape instanceof Shape.Numeric numeric && numeric.unit().symbol().equalsIgnoreCase(unit);
    }

    /** The fields in this one that the rest of a heading could lead to, by their names or their labels. */
    private Stream<Column> inside(String rest) {
        if (rest.isEmpty()) {
            return Stream.of(this);
        }
        if (shape instanceof Shape.Series series) {
            Matcher place = PLACE.matcher(rest);
            return place.lookingAt()
                    ? child(place.group(), series.element()).inside(rest.substring(place.end()))
                    : Stream.empty();
        }
        return slots().flatMap(slot -> Stream.of(key(slot.name()), key(slot.label()))
                .distinct()
                .filter(rest::startsWith)
                .flatMap(start -> child(slot.name(), slot.shape()).inside(rest.substring(start.length()))));
    }

    private Stream<Slot> slots() {
        if (shape instanceof Shape.OneOf oneOf) {
            return Stream.concat(
                    Stream.of(oneOf.typeSlot()),
                    oneOf.types().values().stream().flatMap(type -> type.slots().stream()));
        }
        return shape instanceof Shape.Group group ? group.slots().stream() : Stream.empty();
    }

    private Column child(String step, Shape inner) {
        return new Column(index, Stream.concat(steps.stream(), Stream.of(step)).toList(), inner);
    }

    private static int rank(String step) {
        if (step.equals(Shape.OneOf.TYPE)) {
            return -1;
        }
        return PLACE.matcher(step).matches() ? Integer.parseInt(step) : 0;
    }
}
