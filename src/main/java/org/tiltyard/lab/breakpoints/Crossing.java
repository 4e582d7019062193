package org.tiltyard.lab.breakpoints;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.text.Numbers;

/**
 * A breakpoint that a change crosses: an attack needs another number of hits to fell somebody.
 *
 * @param attacker such as "Hero's Heavy", or "Archer" for a troop's one attack
 * @param before the usual number of hits, or {@link HitsToFell#NEVER}
 */
public record Crossing(Pairing pairing, String attacker, String target, int before, int after) {

    public static List<Crossing> between(Matchup a, Matchup b, RunOptions runOptions) {
        return a.playsAs(b) ? List.of() : between(a, b, Pairing.in(a), runOptions);
    }

    static List<Crossing> between(Matchup a, Matchup b, List<Pairing> pairings, RunOptions runOptions) {
        List<Crossing> crossings = new ArrayList<>();
        for (Pairing pairing : pairings) {
            runOptions.stopIfCancelled();
            Optional<Integer> before = pairing.hitsIn(a);
            Optional<Integer> after = pairing.hitsIn(b);
            if (before.isPresent() && after.isPresent() && !before.equals(after)) {
                RepeatedAttack attack = pairing.attackIn(b).orElseThrow();
                String unit = attack.attacker().title();
                crossings.add(new Crossing(
                        pairing,
                        attack.name().equals(attack.attacker().row().id()) ? unit : unit + "'s " + attack.title(),
                        b.rules().titleOf(pairing.against()),
                        before.get(),
                        after.get()));
            }
        }
        // One hit more matters most where there were few.
        crossings.sort(Comparator.comparingInt(crossing -> Math.min(crossing.before, crossing.after)));
        return crossings;
    }

    public Crossing reversed() {
        return new Crossing(pairing, attacker, target, after, before);
    }

    /** Such as "Hero's Heavy fells Bandit in 3 hits, not 2". */
    public String inWords() {
        if (after == HitsToFell.NEVER) {
            return attacker + " no longer fells " + target;
        }
        return attacker + " fells " + target + " in " + Numbers.counted(after, "hit")
                + (before == HitsToFell.NEVER ? "" : ", not " + Numbers.count(before));
    }

    /** For a mark on a chart, such as "Bandit: 3 hits". */
    public String shortly() {
        return target + ": " + (after == HitsToFell.NEVER ? "never falls" : Numbers.counted(after, "hit"));
    }

    public static String count(int hits) {
        return hits == HitsToFell.NEVER ? "never" : Numbers.count(hits);
    }
}
