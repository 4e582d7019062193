package org.tiltyard.combat.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import org.tiltyard.schema.text.Numbers;

/** One attack worked out with no fight: its first blow, and what it takes to fell the target. */
public record Explanation(Encounter encounter, BlowOdds blow, HitCount count) {
    /** @throws BadInput when a formula gives no number, for any way that the dice can fall */
    public static Explanation of(Encounter encounter, Effort effort) {
        return new Explanation(encounter, BlowOdds.of(encounter, effort), HitCount.toFell(encounter, effort));
    }

    public boolean isExact() {
        return blow.method().isExact() && count.method().isExact();
    }

    /** The chance that it takes just so many attacks, misses included. */
    public NavigableMap<Integer, Double> attackChances() {
        return count.byAttacks(encounter.attack().blowsPerAttack());
    }

    /** Nothing where the target may outlast the count. */
    public OptionalDouble meanAttacks() {
        return count.meanAttacks(encounter.attack().blowsPerAttack());
    }

    /** Such as "5 attacks, in 5 s". */
    public String countInWords() {
        if (count.isEndless()) {
            return (count.ends().isEmpty() ? "not within " : "not always within ") + Numbers.count(count.mostBlows())
                    + " blows";
        }
        String attacks = attackChances().size() == 1
                ? Numbers.counted(attackChances().firstKey(), "attack")
                : Numbers.rounded(meanAttacks().orElseThrow(), isExact() ? 4 : 2) + " attacks on average";
        return attacks + ", in " + Numbers.rounded(count.meanSeconds().orElseThrow(), 2) + " s";
    }

    /** What the figures leave out, and whether they were sampled, as sentences. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>(encounter.omissions());
        int blows = encounter.attack().blowsPerAttack();
        if (blows > 1) {
            caveats.add("An attack makes " + blows
                    + " blows, which all go to the target. The damage is that of the first.");
        }
        if (!blow.method().isExact()) {
            caveats.add("The figures are sampled, since not every way that the dice can fall could be gone through.");
        } else if (!count.method().isExact()) {
            caveats.add(
                    "The damage is exact. The attacks are sampled, since they can go too many ways, or one blow changes the next.");
        }
        return caveats;
    }
}
