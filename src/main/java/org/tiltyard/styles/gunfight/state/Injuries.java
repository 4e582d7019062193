package org.tiltyard.styles.gunfight.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.tables.Wound;
import org.tiltyard.styles.gunfight.terms.BodyPart;
import org.tiltyard.styles.gunfight.terms.Severity;

/** The record of all the harm that a fighter has taken. */
public final class Injuries {
    public record Taken(Wound wound, int cost, long turn) {}

    private static final int USUAL_WOUNDS = 8;

    private final List<Wound> wounds = new ArrayList<>();
    private int[] costs = new int[USUAL_WOUNDS];
    private long[] turns = new long[USUAL_WOUNDS];
    private int bruises;
    private boolean mortal;

    public List<Taken> wounds() {
        return IntStream.range(0, wounds.size())
                .mapToObj(place -> new Taken(wounds.get(place), costs[place], turns[place]))
                .toList();
    }

    /** The strength lost to fists and holds. */
    public int bruises() {
        return bruises;
    }

    public boolean areMortal() {
        return mortal;
    }

    public int lost() {
        int lost = bruises;
        for (int place = 0; place < wounds.size(); place++) {
            lost += costs[place];
        }
        return lost;
    }

    /** Null for a part that is whole. */
    public @Nullable Severity worstIn(BodyPart part) {
        Severity worst = null;
        for (int place = 0; place < wounds.size(); place++) {
            Wound wound = wounds.get(place);
            if (wound.part() == part && (worst == null || wound.severity().compareTo(worst) > 0)) {
                worst = wound.severity();
            }
        }
        return worst;
    }

    public boolean hasLegWound(Severity severity) {
        return worstIn(BodyPart.LEFT_LEG) == severity || worstIn(BodyPart.RIGHT_LEG) == severity;
    }

    public void add(Wound wound, int cost, long turn) {
        int place = wounds.size();
        if (place == costs.length) {
            costs = Arrays.copyOf(costs, 2 * place);
            turns = Arrays.copyOf(turns, 2 * place);
        }
        wounds.add(wound);
        mortal |= wound.severity() == Severity.MORTAL;
        costs[place] = wound.severity() == Severity.MORTAL ? 0 : cost;
        turns[place] = turn;
    }

    public void bruise(int damage) {
        bruises += damage;
    }
}
