package org.tiltyard.sim;

import java.util.List;

/** An effect and its duration, ready for a match. */
public record Affliction(String id, EffectRow effect, long duration) {
    public static List<Affliction> of(List<EffectUse> uses, Rulebook rules) {
        return uses.stream()
                .map(use -> new Affliction(
                        use.effect(),
                        rules.row(EffectRow.TABLE, use.effect()),
                        rules.clock().duration(use.duration())))
                .toList();
    }
}
