package org.tiltyard.styles.gunfight.fight;

import java.util.Arrays;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;

/** Fighters in order of a score, highest first. */
final class InitiativeOrder {
    private Gunfighter[] fighters = new Gunfighter[2];
    private long[] scores = new long[2];
    private int size;

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    Gunfighter fighter(int place) {
        return fighters[place];
    }

    long score(int place) {
        return scores[place];
    }

    /** Equal scores are ordered by the seed, so that no side and no place in the scenario is favoured. */
    void add(Gunfighter fighter, long score) {
        if (size == fighters.length) {
            fighters = Arrays.copyOf(fighters, 2 * size);
            scores = Arrays.copyOf(scores, 2 * size);
        }
        int place = size++;
        for (; place > 0 && goesBefore(fighter, score, place - 1); place--) {
            fighters[place] = fighters[place - 1];
            scores[place] = scores[place - 1];
        }
        fighters[place] = fighter;
        scores[place] = score;
    }

    private boolean goesBefore(Gunfighter fighter, long score, int place) {
        long turn = fighter.world().tick();
        return score == scores[place]
                ? Checksum.mix(fighter.luck(), turn) > Checksum.mix(fighters[place].luck(), turn)
                : score > scores[place];
    }
}
