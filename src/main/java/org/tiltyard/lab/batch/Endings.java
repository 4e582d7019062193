package org.tiltyard.lab.batch;

import java.util.Collection;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.lab.run.Outcome;
import org.tiltyard.schema.text.Numbers;

/**
 * How many matches ended without a winner, and why. Every study's verdict ends with {@link #note}, so anything else that a
 * reader must know about how its matches went belongs here.
 *
 * @param timeOuts the draws in which the time limit came first
 * @param stalls the matches in which nobody was getting hurt when it came
 * @param firstStall why, in the first of those
 * @param cutShort the matches in which a rule ran away, and had to be cut short
 * @param firstCutShort which row that was and why, in the first of those
 */
public record Endings(
        long matches, long draws, long timeOuts, long stalls, String firstStall, long cutShort, String firstCutShort) {
    public static final Endings NONE = new Endings(0, 0, 0, 0, "", 0, "");

    public static Endings of(Collection<Batch> batches) {
        return batches.stream().map(Batch::endings).reduce(NONE, Endings::plus);
    }

    public static Endings of(Outcome match) {
        return new Endings(
                1,
                match.winner() == Winner.DRAW ? 1 : 0,
                match.timedOut() ? 1 : 0,
                match.stall().isEmpty() ? 0 : 1,
                match.stall(),
                match.cutShort().isEmpty() ? 0 : 1,
                match.cutShort());
    }

    public Endings plus(Endings other) {
        return new Endings(
                matches + other.matches,
                draws + other.draws,
                timeOuts + other.timeOuts,
                stalls + other.stalls,
                stalls > 0 ? firstStall : other.firstStall,
                cutShort + other.cutShort,
                cutShort > 0 ? firstCutShort : other.firstCutShort);
    }

    /** A sentence to put after a verdict, with its leading space. It is empty when every match had a winner. */
    public String note() {
        return note("");
    }

    /** @param where says which matches are meant, such as " under B" */
    public String note(String where) {
        return drawNote(where) + faultNote(where);
    }

    /** The part of the {@link #note} that says why fights stalled or were cut short, or nothing. */
    public String faultNote(String where) {
        return countedNote(stalls, where + " stalled. " + firstStall)
                + countedNote(cutShort, where + " had a rule that ran away. " + firstCutShort);
    }

    private static String countedNote(long count, String rest) {
        return count == 0 ? "" : " " + Numbers.count(count) + (count == 1 ? " match" : " matches") + rest;
    }

    private String drawNote(String where) {
        if (draws == 0) {
            return "";
        }
        String share = " " + Numbers.count(draws) + " of " + Numbers.count(matches)
                + (matches == 1 ? " match" : " matches") + where;
        if (timeOuts == draws) {
            return share + " ran into the time limit, which counts as a draw.";
        }
        return share + " ended in a draw"
                + (timeOuts == 0 ? "." : ", " + Numbers.count(timeOuts) + " of them at the time limit.");
    }
}
