package org.tiltyard.ui.editors.link;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import org.tiltyard.io.packs.NewLink;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.ui.widgets.Widgets;

/** A line for each field that is linked, and for each main one that is not. */
final class MappingGrid extends ScrollPane {
    private static final double HEIGHT = 230;

    private final GridPane grid = new GridPane(8, 3);
    private final Label sampleHeading = Widgets.label("", Styles.TEXT_MUTED);
    private final Map<String, MappingLine> lines = new LinkedHashMap<>();
    private final Set<String> touched = new LinkedHashSet<>();
    private final Consumer<MappingLine> changed;
    private List<String> addresses = List.of();
    private List<String> order = List.of();

    MappingGrid(Consumer<MappingLine> changed) {
        this.changed = changed;
        setContent(grid);
        setPrefHeight(HEIGHT);
        setFitToWidth(true);
    }

    void clear() {
        touched.clear();
        lines.clear();
        order = List.of();
        grid.getChildren().clear();
    }

    /** @throws BadInput when a line holds something that is no scale or part */
    void check() {
        lines.values().forEach(MappingLine::mapping);
    }

    /**
     * Adds a line for a field that was not proposed, and puts the cursor there.
     *
     * @param from empty, for the designer to choose
     */
    void add(String field, String from) {
        touched.add(field);
        if (!lines.containsKey(field)) {
            layOut(Stream.concat(Stream.of(field), order.stream()).toList());
        }
        MappingLine line = requireNonNull(lines.get(field));
        line.show(Optional.of(Mapping.of(from)).filter(any -> !from.isEmpty()), addresses, "");
        if (!from.isEmpty()) {
            touch(line);
        }
        setVvalue(0);
        line.nodes().get(1).requestFocus();
    }

    void show(NewLink link) {
        Map<String, Mapping> proposed = link.proposal().source().fields();
        addresses = link.proposal().addresses();
        Set<String> fields = new LinkedHashSet<>(link.proposal().mainFields());
        fields.addAll(proposed.keySet());
        fields.addAll(touched);
        lines.keySet().retainAll(fields);
        lines.forEach((field, line) -> {
            if (!touched.contains(field) && !proposed.containsKey(field)) {
                line.show(Optional.of(Mapping.of("")), addresses, "");
            }
        });
        // The lines that stay keep their order, so that none moves from under the pointer.
        layOut(Stream.concat(order.stream().filter(fields::contains), fields.stream())
                .distinct()
                .toList());
        Map<String, String> outcomes = new HashMap<>();
        link.samples()
                .sampleRow()
                .ifPresent(row -> link.samples()
                        .samplesOf(row)
                        .forEach(sample -> outcomes.put(
                                sample.field(),
                                (sample.theirs().isEmpty() ? "empty" : sample.theirs()) + "  →  " + sample.ours())));
        sampleHeading.setText(
                link.samples().sampleRow().map(row -> "In " + row.id()).orElse(""));
        lines.forEach((field, line) -> line.show(
                Optional.ofNullable(proposed.get(field)).filter(any -> !touched.contains(field)),
                addresses,
                outcomes.getOrDefault(field, "")));
        proposed.forEach((field, mapping) -> requireNonNull(lines.get(field)).showWhole(mapping.whole()));
    }

    /** A line that stays is only moved, so that it keeps the keyboard's focus. */
    private void layOut(List<String> fields) {
        if (grid.getChildren().isEmpty()) {
            MappingLine.HEADINGS.forEach(heading -> grid.addRow(0, Widgets.label(heading, Styles.TEXT_MUTED)));
            grid.addRow(0, sampleHeading);
        }
        order = fields;
        Set<Node> kept = new HashSet<>();
        for (int row = 0; row < fields.size(); row++) {
            List<Node> nodes = lines.computeIfAbsent(fields.get(row), field -> new MappingLine(field, this::touch))
                    .nodes();
            for (Node node : nodes) {
                GridPane.setConstraints(node, nodes.indexOf(node), row + 1);
                if (node.getParent() == null) {
                    grid.getChildren().add(node);
                }
            }
            kept.addAll(nodes);
        }
        grid.getChildren().removeIf(node -> GridPane.getRowIndex(node) > 0 && !kept.contains(node));
    }

    private void touch(MappingLine line) {
        touched.add(line.field());
        changed.accept(line);
    }
}
