package org.tiltyard.ui.model.fight;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.tiltyard.combat.status.ActiveEffect;
import org.tiltyard.combat.world.Unit;

/** The stacks of each effect that one side's units carry, over match time. */
public final class EffectCurves {
    /** It holds the times alone, for an effect that first comes late. */
    private final Curve times = new Curve();

    private final Map<String, Curve> byTitle = new TreeMap<>();

    /** By the effects' titles, in alphabetical order. */
    public Map<String, Curve> byTitle() {
        return Collections.unmodifiableMap(byTitle);
    }

    void sample(double seconds, Unit[] units) {
        Map<String, Integer> stacks = new HashMap<>();
        for (Unit unit : units) {
            for (int place = 0; place < unit.effects().count(); place++) {
                ActiveEffect active = unit.effects().get(place);
                stacks.merge(active.effect().title(), active.stacks(), Integer::sum);
            }
        }
        stacks.keySet().forEach(title -> byTitle.computeIfAbsent(title, first -> times.withZeros()));
        byTitle.forEach((title, curve) -> curve.add(seconds, stacks.getOrDefault(title, 0)));
        times.add(seconds, 0);
    }
}
