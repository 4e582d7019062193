package org.tiltyard.ui.editor;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import org.tiltyard.schema.Slot;

/** A choice or a reference. Its options are read each time that it opens, since rows come and go. */
final class PickControl implements ValueControl {
    private static final String NONE = "(none)";

    private final ComboBox<String> box = new ComboBox<>();
    private String shown = NONE;
    private boolean updating;

    PickControl(Slot slot, Supplier<List<String>> options, Sink sink) {
        box.setAccessibleText(slot.label());
        box.setPrefWidth(0);
        box.setMaxWidth(Double.MAX_VALUE);
        Runnable fill = () -> quietly(() -> box.getItems()
                .setAll(Stream.concat(slot.optional() ? Stream.of(NONE) : Stream.empty(), options.get().stream())
                        .toList()));
        box.setOnShowing(event -> fill.run());
        fill.run();
        box.valueProperty().addListener((property, was, picked) -> {
            if (!updating
                    && picked != null
                    && !sink.offer(() -> picked.equals(NONE) ? NullNode.instance : TextNode.valueOf(picked), null)) {
                Platform.runLater(() -> quietly(() -> {}));
            }
        });
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(JsonNode value) {
        quietly(() -> shown = value.isNull() ? NONE : value.asText());
    }

    /** Makes a change that is not the person's, and shows the pack's value again. */
    private void quietly(Runnable change) {
        updating = true;
        change.run();
        box.setValue(shown);
        updating = false;
    }
}
