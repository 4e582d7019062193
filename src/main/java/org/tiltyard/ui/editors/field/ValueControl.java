package org.tiltyard.ui.editors.field;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.edit.NewValues;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.editing.ValueFormat;

/** The control for one kind of value. It shows a value, and offers a new one to a {@link Sink}. */
interface ValueControl {
    Node node();

    void show(Value value, ValueFormat format);

    /** The field in which a number or its formula is typed. Other kinds of value have none. */
    default Optional<TextControl> numberField() {
        return Optional.empty();
    }

    /** Takes what a person has entered. */
    interface Sink {
        /**
         * Returns whether the value was taken.
         *
         * @param value may throw {@link BadInput}, when what was typed is no value
         * @param gesture values offered in a row with the same one are one step to undo
         */
        boolean offer(Supplier<Value> value, @Nullable Object gesture);
    }

    /** Picks the control for a field. A new kind of value gets its control here. */
    static ValueControl of(ValueCursor field, ValueEditor valueEditor, Sink sink) {
        Slot slot = field.slot();
        return slot.shape().accept(new Shape.Cases<ValueControl>() {
            @Override
            public ValueControl numeric(Shape.Numeric shape) {
                return new NumberControl(slot, shape, valueEditor.format(), sink);
            }

            @Override
            public ValueControl flag(Shape.Flag shape) {
                return new FlagControl(slot, sink);
            }

            @Override
            public ValueControl choice(Shape.Choice shape) {
                return new PickControl(slot, () -> List.copyOf(shape.options().keySet()), sink, Optional.empty());
            }

            @Override
            public ValueControl reference(Shape.Reference shape) {
                Optional<Consumer<Node>> adder = Optional.of(shape)
                        .filter(NewValues::canAddTo)
                        .map(reference -> new NamedRowForm(Tables.named(reference.table()), valueEditor, sink)::show);
                return new PickControl(slot, () -> valueEditor.idsFor(field.path(), shape), sink, adder);
            }

            @Override
            public ValueControl otherwise(Shape shape) {
                return new TextControl(slot, valueEditor.format(), sink);
            }
        });
    }
}
