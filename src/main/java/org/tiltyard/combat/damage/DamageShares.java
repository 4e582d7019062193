package org.tiltyard.combat.damage;

import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.combat.world.Blow;

/** Takes the damage of several blows from one victim, and tells each blow what it took. */
final class DamageShares {
    private DamageShares() {}

    /** A shield takes the largest blows until it breaks, and the whole of the one that breaks it. */
    static void takeShield(Vitals vitals, Blow first) {
        while (vitals.hasOwnShield()) {
            Blow largest = null;
            for (Blow blow = first; blow != null; blow = blow.next()) {
                if (isUnspent(blow) && (largest == null || isLarger(blow, largest))) {
                    largest = blow;
                }
            }
            if (largest == null) {
                return;
            }
            largest.took(0, vitals.absorb(largest.damage()));
        }
    }

    /** What the shield left goes to any barrier, and the rest to health. The blows share both, and any overkill, in proportion. */
    static void takeHealth(Vitals vitals, Blow first) {
        double total = 0;
        for (Blow blow = first; blow != null; blow = blow.next()) {
            total += isUnspent(blow) ? blow.damage() : 0;
        }
        double absorbed = total > 0 && vitals.barrier() > 0 ? vitals.absorb(total) : 0;
        double lost = total <= absorbed ? 0 : vitals.lose(total - absorbed);
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (isUnspent(blow)) {
                double share = blow.damage() / total;
                blow.took(lost == total ? blow.damage() : lost * share, absorbed * share);
            }
        }
    }

    private static boolean isUnspent(Blow blow) {
        return blow.landed() && blow.damage() > 0 && blow.absorbed() == 0;
    }

    private static boolean isLarger(Blow one, Blow other) {
        return one.damage() == other.damage()
                ? one.victim().prefers(one.source(), other.source())
                : one.damage() > other.damage();
    }
}
