package org.tiltyard.combat.action;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.status.EffectSpec;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;

/** What a formula can read of a unit, as it was at one moment. It is filled again and again, and so allocates nothing. */
public final class UnitSnapshot {
    private final List<EffectSpec> effects = new ArrayList<>();
    private int[] stacks = new int[0];
    private double[] stats = new double[0];
    private double x;
    private double y;
    private double health;
    private double shield;

    /** @param defaults the stats of a unit whose row has none */
    public void take(Unit unit, Stats defaults) {
        x = unit.body().x();
        y = unit.body().y();
        health = unit.vitals().health();
        shield = unit.vitals().shield();
        if (stats.length != defaults.size()) {
            stats = new double[defaults.size()];
        }
        for (int slot = 0; slot < stats.length; slot++) {
            stats[slot] = unit.stat(slot, defaults);
        }
        if (stacks.length < unit.effects().count()) {
            stacks = new int[2 * unit.effects().count()];
        }
        effects.clear();
        for (int place = 0; place < unit.effects().count(); place++) {
            effects.add(unit.effects().get(place).effect());
            stacks[place] = unit.effects().get(place).stacks();
        }
    }

    double distanceTo(Body body) {
        return body.distanceTo(x, y);
    }

    double health() {
        return health;
    }

    double shield() {
        return shield;
    }

    double[] stats() {
        return stats;
    }

    boolean hasEffectTagged(Tag tag) {
        for (int place = 0; place < effects.size(); place++) {
            if (effects.get(place).hasTag(tag)) {
                return true;
            }
        }
        return false;
    }

    int stacks(String effect) {
        for (int place = 0; place < effects.size(); place++) {
            if (effects.get(place).id().equals(effect)) {
                return stacks[place];
            }
        }
        return 0;
    }
}
