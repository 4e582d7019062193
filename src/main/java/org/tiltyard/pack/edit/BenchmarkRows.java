package org.tiltyard.pack.edit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;

/** Finds the rows that are in a pack only to time the program, and so are of no use to a designer. */
public final class BenchmarkRows {
    private BenchmarkRows() {}

    /** The scenarios that are marked as benchmarks, and the rows that nothing else leads to. */
    public static Set<ValuePath> of(Pack pack) {
        List<ValuePath> benchmarks = pack.ids(Scenario.TABLE).stream()
                .filter(id -> isBenchmark(pack, id))
                .map(Scenario.TABLE::path)
                .toList();
        if (benchmarks.isEmpty()) {
            return Set.of();
        }
        Map<ValuePath, List<ValuePath>> uses =
                pack.links().collect(groupingBy(link -> link.from().row(), mapping(Binding.Link::target, toList())));
        Set<ValuePath> timed = reachedFrom(benchmarks, uses);
        List<ValuePath> others =
                uses.keySet().stream().filter(row -> !timed.contains(row)).toList();
        timed.removeAll(reachedFrom(others, uses));
        return timed;
    }

    private static boolean isBenchmark(Pack pack, String scenarioId) {
        return pack.whyUnusable(Scenario.TABLE.path(scenarioId)).isEmpty()
                && pack.row(Scenario.TABLE, scenarioId).benchmark();
    }

    private static Set<ValuePath> reachedFrom(Collection<ValuePath> start, Map<ValuePath, List<ValuePath>> uses) {
        Set<ValuePath> reached = new HashSet<>(start);
        Deque<ValuePath> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            uses.getOrDefault(waiting.pop(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(waiting::push);
        }
        return reached;
    }
}
