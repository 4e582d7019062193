package org.tiltyard.lab.run;

import java.util.List;
import java.util.function.BiFunction;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;

/** The numbered matches of one setup under one batch seed. A {@link MatchStore} gives series whose outcomes are kept. */
public final class MatchSeries {
    private final Setup setup;
    private final long seed;
    private final Players players;
    private final BiFunction<Integer, RunOptions, Outcome> player;

    /** @param player gives the outcome of the match with an index */
    MatchSeries(Setup setup, long seed, BiFunction<Integer, RunOptions, Outcome> player) {
        this(setup, seed, Players.of(List.of(setup)), player);
    }

    private MatchSeries(Setup setup, long seed, Players players, BiFunction<Integer, RunOptions, Outcome> player) {
        this.players = players;
        this.setup = setup;
        this.seed = seed;
        this.player = player;
    }

    /** Records only the winner and the length of each match. */
    public static MatchSeries of(Setup setup, long seed) {
        return watching(setup, seed, false);
    }

    /** Records every measure. */
    public static MatchSeries inDetail(Setup setup, long seed) {
        return watching(setup, seed, true);
    }

    /** Counts red's wins as blue's, and blue's as red's. */
    public MatchSeries fromRedsSide() {
        return new MatchSeries(setup, seed, players.fromRedsSide(), player.andThen(Outcome::fromRedsSide));
    }

    public Players players() {
        return players;
    }

    public Match start(int index) {
        return new Match(setup, Seeds.ofMatch(seed, index));
    }

    public Outcome play(int index, RunOptions runOptions) {
        return player.apply(index, runOptions);
    }

    private static MatchSeries watching(Setup setup, long seed, boolean inDetail) {
        return new MatchSeries(
                setup,
                seed,
                (index, runOptions) -> Outcome.play(setup, Seeds.ofMatch(seed, index), inDetail, runOptions));
    }
}
