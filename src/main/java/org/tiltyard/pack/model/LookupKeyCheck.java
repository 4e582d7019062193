package org.tiltyard.pack.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;

/** Warns of a mistyped key in a lookup that goes by a stat's choices, where the default would stand in for it unnoticed. */
final class LookupKeyCheck {
    private LookupKeyCheck() {}

    static List<Problem> of(Pack pack) {
        List<Problem> problems = new ArrayList<>();
        List<String> choices = choicesIn(pack);
        for (String id : pack.ids(LookupRow.TABLE)) {
            ValuePath row = LookupRow.TABLE.path(id);
            if (pack.bindingOf(row).value() instanceof LookupRow lookup) {
                Stream.of(lookup.values().keySet().stream(), secondKeysOf(lookup))
                        .flatMap(keys -> slips(keys.distinct().toList(), choices))
                        .forEach(message ->
                                problems.add(Problem.warning(row.child("values").toString(), message)));
            }
        }
        return problems;
    }

    /** A key that is no choice, and is a slip of the keys for one that has no key. */
    private static Stream<String> slips(List<String> keys, List<String> choices) {
        List<String> lacking =
                choices.stream().filter(choice -> !keys.contains(choice)).toList();
        return keys.stream()
                .filter(key -> !choices.contains(key))
                .flatMap(key -> Names.misspelt(key, lacking).stream()
                        .map(meant -> "No stat has the choice \"" + key + "\". Did you mean \"" + meant + "\"?"));
    }

    private static Stream<String> secondKeysOf(LookupRow lookup) {
        return lookup.values().values().stream()
                .flatMap(cells -> cells instanceof Map<?, ?> keyed
                        ? keyed.keySet().stream().map(Object::toString)
                        : Stream.empty());
    }

    private static List<String> choicesIn(Pack pack) {
        return pack.ids(StatRow.TABLE).stream()
                .flatMap(id -> pack.bindingOf(StatRow.TABLE.path(id)).value() instanceof StatRow stat
                        ? stat.choices().stream()
                        : Stream.empty())
                .toList();
    }
}
