package org.tiltyard.ui.widgets;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A column of parts that follows a changing list of plans. A part stays for as long as its plan does, with its focus and its
 * typing, and new parts are made by a {@link GradualFill}.
 */
public final class PartColumn implements Part {
    private final VBox node = new VBox();
    private final GradualFill fill;
    private final Supplier<List<Plan>> plans;
    private final Map<Object, Part> made = new HashMap<>();
    private final BooleanSupplier making = this::makeNext;
    private boolean disposed;

    public PartColumn(GradualFill fill, Supplier<List<Plan>> plans) {
        this.fill = fill;
        this.plans = plans;
    }

    /** For nodes that are made already, and that their owner keeps up to date. Only their styling is gradual. */
    public static PartColumn of(GradualFill fill, Node... nodes) {
        List<Plan> plans =
                Stream.of(nodes).map(each -> new Plan(each, () -> () -> each)).toList();
        return new PartColumn(fill, () -> plans);
    }

    @Override
    public VBox node() {
        return node;
    }

    @Override
    public void refresh() {
        List<Plan> wanted = plans.get();
        arrange(wanted);
        List.copyOf(made.values()).forEach(Part::refresh);
        if (made.size() < wanted.size()) {
            fill.startWith(making);
        }
    }

    @Override
    public void dispose() {
        disposed = true;
        made.values().forEach(Part::dispose);
    }

    /** The plans are read afresh, since an edit may have come between two steps. */
    private boolean makeNext() {
        if (disposed) {
            return false;
        }
        List<Plan> wanted = plans.get();
        arrange(wanted);
        wanted.stream()
                .filter(plan -> !made.containsKey(plan.key()))
                .findFirst()
                .ifPresent(plan -> {
                    Part part = plan.making().get();
                    made.put(plan.key(), part);
                    part.refresh();
                    arrange(wanted);
                    part.node().applyCss();
                    part.onShow();
                });
        return made.size() < wanted.size();
    }

    private void arrange(List<Plan> wanted) {
        List<Object> keys = wanted.stream().map(Plan::key).toList();
        for (Object key : List.copyOf(made.keySet())) {
            if (!keys.contains(key)) {
                requireNonNull(made.remove(key)).dispose();
            }
        }
        Widgets.arrange(
                node.getChildren(),
                keys.stream()
                        .map(made::get)
                        .filter(Objects::nonNull)
                        .map(Part::node)
                        .toList());
    }
}
