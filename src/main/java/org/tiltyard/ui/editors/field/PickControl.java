package org.tiltyard.ui.editors.field;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.model.editing.ValueFormat;
import org.tiltyard.ui.widgets.Picker;

/** A choice or a reference. Its options are read each time that it opens, since rows come and go. */
final class PickControl implements ValueControl {
    private static final String NONE = "(none)";

    private static final String NEW = "(new…)";

    private final Picker box;
    private String shown = NONE;

    /** @param adder asks for a new row to name, where the options end with one */
    PickControl(Slot slot, Supplier<List<String>> options, Sink sink, Optional<Consumer<Node>> adder) {
        box = new Picker(
                slot.label(),
                () -> Stream.of(
                                slot.optional() ? Stream.of(NONE) : Stream.<String>empty(),
                                options.get().stream(),
                                adder.stream().map(any -> NEW))
                        .flatMap(Function.identity())
                        .toList(),
                Function.identity(),
                () -> shown,
                picked -> {
                    if (picked.equals(NEW)) {
                        adder.ifPresent(ask -> Platform.runLater(() -> ask.accept(node())));
                        return false;
                    }
                    return sink.offer(() -> picked.equals(NONE) ? Value.NOTHING : Value.of(picked), null);
                });
        box.setPrefWidth(0);
        box.setMaxWidth(Double.MAX_VALUE);
        box.follow();
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Value value, ValueFormat format) {
        shown = value.isNothing() ? NONE : value.text();
        box.follow();
    }
}
