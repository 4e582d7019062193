package org.tiltyard.ui.model.editing;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** Says in a line what a folded group, list or entry holds. */
public record Summaries(Pack pack, ValueFormat format) implements Wording {
    private static final String NONE = "None";
    private static final int MOST_LISTED = 12;

    /** An entry's own sentence, a list's members or their number, or the fields of a group that are not at their defaults. */
    public String of(ValueCursor cursor) {
        if (cursor.get().isNothing()) {
            return NONE;
        }
        return StringUtils.capitalize(
                cursor.isGroup() ? sentenceOf(cursor).orElseGet(() -> ofGroup(cursor.children())) : ofList(cursor));
    }

    /** Those of the fields that are not at their defaults, with their values. */
    public String ofFields(List<ValueCursor> fields) {
        return fields.stream()
                .filter(field -> !field.get().equals(field.fallback()))
                .map(this::wordsOf)
                .collect(joining(", "));
    }

    @Override
    public String title(String table, String id) {
        ValuePath row = ValuePath.of(table, id);
        return pack.has(row) ? pack.titleOf(row) : id;
    }

    @Override
    public String amount(double value, Quantity unit) {
        return format.amount(value, unit);
    }

    /** A group that is all defaults still has numbers worth seeing. */
    private String ofGroup(List<ValueCursor> fields) {
        String changed = ofFields(fields);
        return changed.isEmpty()
                ? fields.stream()
                        .filter(field -> field.get().number().isPresent())
                        .map(this::wordsOf)
                        .collect(joining(", "))
                : changed;
    }

    private String wordsOf(ValueCursor field) {
        String name = StringUtils.uncapitalize(field.slot().label());
        if (SheetLayout.isFolded(field) || field.shape().is(Shape.Changes.class)) {
            return Switches.hasSwitch(field) && !Switches.isOn(field) ? name + " off" : name;
        }
        if (field.shape().is(Shape.Flag.class)) {
            return field.get().isTrue() ? name : name + " off";
        }
        return name + " " + valueOf(field);
    }

    private String ofList(ValueCursor list) {
        List<ValueCursor> entries = list.children();
        if (entries.isEmpty()) {
            return NONE;
        }
        if (!SheetLayout.isFolded(entries.get(0))) {
            return entries.stream().limit(MOST_LISTED).map(this::valueOf).collect(joining(", "))
                    + (entries.size() > MOST_LISTED ? ", …" : "");
        }
        return entries.size() == 1 ? of(entries.get(0)) : Numbers.count(entries.size()) + " entries";
    }

    private String valueOf(ValueCursor field) {
        Value value = field.get();
        return field.shape().accept(new Shape.Cases<String>() {
            @Override
            public String numeric(Shape.Numeric shape) {
                return value.number().isPresent() ? amount(value.number().getAsDouble(), shape.unit()) : value.text();
            }

            @Override
            public String reference(Shape.Reference shape) {
                return shape.toUnit() ? value.text() : title(shape.table(), value.text());
            }

            @Override
            public String choice(Shape.Choice shape) {
                return value.text().replace('-', ' ');
            }

            @Override
            public String otherwise(Shape shape) {
                return format.text(value, shape);
            }
        });
    }

    /** A row of a game's own file may be unusable, and then it has no record to ask. */
    private Optional<String> sentenceOf(ValueCursor entry) {
        ValuePath path = entry.path();
        if (pack.whyUnusable(path.row()).isPresent()) {
            return Optional.empty();
        }
        Optional<Object> part = Optional.of(pack.row(Tables.named(path.table()), path.id()));
        for (String step : path.fields()) {
            part = part.flatMap(holder -> partOf(holder, step));
        }
        return part.filter(Sentence.class::isInstance).map(found -> ((Sentence) found).sentence(this));
    }

    private static Optional<Object> partOf(Object holder, String step) {
        if (holder instanceof List<?> list) {
            return Optional.of(list.get(Integer.parseInt(step) - 1));
        }
        return Stream.ofNullable(holder.getClass().getRecordComponents())
                .flatMap(Stream::of)
                .filter(component -> step.equals(nameOf(component)))
                .findFirst()
                .map(component -> read(holder, component));
    }

    private static String nameOf(RecordComponent component) {
        Field field = component.getAnnotation(Field.class);
        return field == null || field.name().isEmpty() ? component.getName() : field.name();
    }

    private static @Nullable Object read(Object holder, RecordComponent component) {
        try {
            return component.getAccessor().invoke(holder);
        } catch (ReflectiveOperationException notPublic) {
            throw new LinkageError("A row's records must be public: " + component, notPublic);
        }
    }
}
