package org.tiltyard.combat.damage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Blow;

/** The attacks that are judged together, from one state. It holds at most one swing, shot or pulse from each attacker on each victim. */
final class BlowWave {
    private static final class Victim {
        private final BitSet attackers = new BitSet();
        private @Nullable Blow last;
    }

    private final List<Blow> attacks = new ArrayList<>();
    private final List<Blow> firstBlows = new ArrayList<>();
    private final List<Victim> byUnitIndex = new ArrayList<>();

    /** Call this before the blows go back to their pool. */
    void clear() {
        for (int index = 0; index < firstBlows.size(); index++) {
            Victim victim = victimOf(firstBlows.get(index));
            victim.attackers.clear();
            victim.last = null;
        }
        attacks.clear();
        firstBlows.clear();
    }

    /** Returns false when the blow must wait for a later wave, because its attacker has one on its victim already. */
    boolean add(Blow blow) {
        Victim victim = victimOf(blow);
        if (blow.cause().landsInTurn()) {
            if (victim.attackers.get(blow.source().index())) {
                return false;
            }
            victim.attackers.set(blow.source().index());
        }
        if (victim.last == null) {
            firstBlows.add(blow);
        } else {
            victim.last.precede(blow);
        }
        victim.last = blow;
        attacks.add(blow);
        return true;
    }

    int size() {
        return attacks.size();
    }

    Blow get(int index) {
        return attacks.get(index);
    }

    int victims() {
        return firstBlows.size();
    }

    /** The first blow on one of the victims. {@link Blow#next()} leads to the others. */
    Blow firstOn(int victim) {
        return firstBlows.get(victim);
    }

    private Victim victimOf(Blow blow) {
        while (byUnitIndex.size() <= blow.victim().index()) {
            byUnitIndex.add(new Victim());
        }
        return byUnitIndex.get(blow.victim().index());
    }
}
