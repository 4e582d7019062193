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
        for (String id : pack.ids(LookupRow.TABLE)) {
            ValuePath row = LookupRow.TABLE.path(id);
            if (pack.bindingOf(row).value() instanceof LookupRow lookup) {
                Stream.of(lookup.values().keySet().stream(), secondKeysOf(lookup))
                        .flatMap(keys -> strays(keys.distinct().toList(), choicesIn(pack)))
                        .forEach(message ->
                                problems.add(Problem.warning(row.child("values").toString(), message)));
            }
        }
        return problems;
    }

    /** Keys go by a stat when at least half of them are its choices. A stray one counts only while a choice has no key. */
    private static Stream<String> strays(List<String> keys, List<List<String>> stats) {
        List<String> lacking = stats.stream()
                .filter(choices -> 2 * keys.stream().filter(choices::contains).count() >= keys.size())
                .flatMap(List::stream)
                .filter(choice -> !keys.contains(choice))
                .distinct()
                .toList();
        return keys.stream()
                .filter(key -> !lacking.isEmpty() && stats.stream().noneMatch(choices -> choices.contains(key)))
                .map(key -> "No stat has the choice \"" + key + "\", so no unit reads this key. "
                        + Names.hint(key, lacking));
    }

    private static Stream<String> secondKeysOf(LookupRow lookup) {
        return lookup.values().values().stream()
                .flatMap(cells -> cells instanceof Map<?, ?> keyed
                        ? keyed.keySet().stream().map(Object::toString)
                        : Stream.empty());
    }

    private static List<List<String>> choicesIn(Pack pack) {
        return pack.ids(StatRow.TABLE).stream()
                .map(id -> pack.bindingOf(StatRow.TABLE.path(id)).value() instanceof StatRow stat
                        ? stat.choices()
                        : List.<String>of())
                .toList();
    }
}
