package org.tiltyard.combat.trigger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;

/** Who has hit whom in the current tick, and for how much, so that a death can be credited to all of them. */
final class TickHits {
    private final List<Unit> sources = new ArrayList<>();
    private double[] dealt = new double[16];

    /** For each hit, the one before it on the same victim, or -1. */
    private int[] earlier = new int[16];

    private final List<Unit> victims = new ArrayList<>();

    /** By unit index: one more than the place of the latest hit on it, or 0 for none. */
    private int[] latest = new int[0];

    /** By unit index, for {@link #hittersOf}. */
    private double[] totals = new double[0];

    private final BitSet listed = new BitSet();
    private final List<Unit> hitters = new ArrayList<>();

    void add(Blow blow) {
        int place = sources.size();
        if (place == dealt.length) {
            dealt = Arrays.copyOf(dealt, 2 * place);
            earlier = Arrays.copyOf(earlier, 2 * place);
        }
        int highest = Math.max(blow.victim().index(), blow.source().index());
        if (highest >= latest.length) {
            latest = Arrays.copyOf(latest, 2 * highest + 2);
            totals = new double[latest.length];
        }
        sources.add(blow.source());
        victims.add(blow.victim());
        dealt[place] = blow.dealt();
        earlier[place] = latest[blow.victim().index()] - 1;
        latest[blow.victim().index()] = place + 1;
    }

    /** Each other unit that has hit a victim, once. The list is shared, and holds until the next call. */
    List<Unit> hittersOf(Unit victim) {
        hitters.clear();
        listed.clear();
        for (int place = victim.index() < latest.length ? latest[victim.index()] - 1 : -1;
                place >= 0;
                place = earlier[place]) {
            Unit source = sources.get(place);
            if (!listed.get(source.index()) && !source.equals(victim)) {
                listed.set(source.index());
                hitters.add(source);
                totals[source.index()] = 0;
            }
            totals[source.index()] += dealt[place];
        }
        return hitters;
    }

    /** What one of the hitters that were last listed took from that victim. */
    double dealtBy(Unit hitter) {
        return totals[hitter.index()];
    }

    void clear() {
        for (int place = 0; place < victims.size(); place++) {
            latest[victims.get(place).index()] = 0;
        }
        victims.clear();
        sources.clear();
    }
}
