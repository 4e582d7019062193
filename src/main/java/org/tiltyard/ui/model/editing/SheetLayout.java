package org.tiltyard.ui.model.editing;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/** Reads a record's {@link Section}s and other marks, to say where the sheet puts each of its fields. */
public final class SheetLayout {
    /** @param name empty for fields that stand under no heading */
    public record Part(String name, boolean open, List<ValueCursor> fields) {}

    private SheetLayout() {}

    /** Single values that no section names come first, then the sections, and then the other groups and lists. */
    public static List<Part> partsOf(ValueCursor group) {
        Map<String, ValueCursor> left = new LinkedHashMap<>();
        group.children().forEach(field -> left.put(field.slot().name(), field));
        List<Part> parts = new ArrayList<>();
        for (Section section : sectionsOf(group)) {
            List<ValueCursor> fields = Stream.of(section.fields())
                    .map(left::remove)
                    .filter(Objects::nonNull)
                    .toList();
            parts.add(new Part(section.name(), section.open(), fields));
        }
        parts.add(
                0,
                new Part(
                        "",
                        true,
                        left.values().stream().filter(field -> !isFolded(field)).toList()));
        parts.add(new Part(
                "", true, left.values().stream().filter(SheetLayout::isFolded).toList()));
        return parts.stream().filter(part -> !part.fields().isEmpty()).toList();
    }

    public static List<Section> sectionsOf(ValueCursor group) {
        return recordOf(group)
                .map(type -> List.of(type.getAnnotationsByType(Section.class)))
                .orElse(List.of());
    }

    /** An annotation of the record that stands at a place. */
    public static <A extends Annotation> Optional<A> markOn(ValueCursor group, Class<A> mark) {
        return recordOf(group).map(type -> type.getAnnotation(mark));
    }

    /** Whether it holds other values, and so folds out in place of having an editor of its own. */
    public static boolean isFolded(ValueCursor cursor) {
        return cursor.isGroup()
                || (cursor.shape().is(Shape.Series.class) && !isWords(cursor.shape()))
                || cursor.shape().is(Shape.Entries.class);
    }

    /** Whether it is a list of the designer's own words, such as tags, which is typed on one line with commas. */
    public static boolean isWords(Shape shape) {
        return shape.equals(new Shape.Series(new Shape.Text(Shape.Text.Kind.WORD)));
    }

    private static Optional<Class<?>> recordOf(ValueCursor cursor) {
        return cursor.shape()
                .as(Shape.Group.class)
                .or(() -> cursor.shape()
                        .as(Shape.OneOf.class)
                        .map(oneOf -> oneOf.types()
                                .get(Names.kebab(
                                        cursor.child(Shape.OneOf.TYPE).get().text()))))
                .map(Shape.Group::type);
    }
}
