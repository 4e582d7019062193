package org.tiltyard.lab.race;

import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.setup.Waves;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.sim.time.Clock;

/**
 * How well a side did in one match. A win counts for more than anything else can. Health gives a search a slope to follow
 * where every candidate loses, and picks the safest where they all win.
 */
record Score(boolean won, double points) {
    /** Harm done counts for more than health kept, or a candidate that only ran away would lead those that lose narrowly. */
    private static final double HARM_DONE = 0.4;

    private static final double HEALTH_KEPT = 0.1;
    private static final double SPEED = 0.1;

    /** A win that takes this many seconds gets half of the points for speed. */
    private static final double SLOW_WIN = 60;

    /** A match is a stalemate when the side has brought its foes no lower for this long. */
    private static final long PATIENCE = 25 * Clock.SECOND;

    private static final int TICKS_BETWEEN_LOOKS = 64;

    /** Cuts a stalemate short, unless outlasting the clock is how the side wins. */
    static Score play(Setup setup, long seed, Team side, RunOptions runOptions) {
        Match match = new Match(setup, seed);
        boolean outlasts = setup.terms().victory() == Victory.SURVIVE && side == Team.BLUE;
        boolean mayStall = !outlasts
                && !setup.waves().hasLives()
                && !setup.rules().actsInTurns(setup.entrants().get(0).spec());
        double mostHarm = 0;
        long gainedAt = 0;
        while (!match.isOver() && !(mayStall && match.world().now() - gainedAt > PATIENCE)) {
            match.step();
            if (match.world().tick() % TICKS_BETWEEN_LOOKS == 0) {
                runOptions.stopIfCancelled();
                double harm = harmTo(side.other(), match);
                if (harm > mostHarm || isAwaitingUnits(match, side.other())) {
                    mostHarm = Math.max(harm, mostHarm);
                    gainedAt = match.world().now();
                }
            }
        }
        return of(match, side, outlasts);
    }

    private static Score of(Match match, Team side, boolean outlasts) {
        boolean won = match.winner() == (side == Team.BLUE ? Winner.BLUE : Winner.RED);
        double lasted = (double) match.world().now() / match.setup().terms().timeLimit();
        double progress = won ? 1 : outlasts ? lasted : harmTo(side.other(), match);
        double speed = won ? SLOW_WIN / (SLOW_WIN + match.world().seconds()) : 0;
        return new Score(
                won, (won ? 1 : 0) + HARM_DONE * progress + HEALTH_KEPT * (1 - harmTo(side, match)) + SPEED * speed);
    }

    /** From 0 to 1. Units that have yet to enter count as unhurt, and a side with lives goes by those. */
    private static double harmTo(Team team, Match match) {
        Waves waves = match.setup().waves();
        if (waves.hasLives() && team != waves.attacker()) {
            return 1 - (double) match.livesLeft() / waves.lives();
        }
        return (1 - MatchMeasures.healthShare(match, team)) * shareEntered(match, team);
    }

    private static boolean isAwaitingUnits(Match match, Team team) {
        return match.world().crowd().standing(team).length == 0 && shareEntered(match, team) < 1;
    }

    private static double shareEntered(Match match, Team team) {
        long entered =
                match.units().stream().filter(unit -> unit.team() == team).count();
        long all = match.setup().entrants().stream()
                .filter(entrant -> entrant.team() == team)
                .count();
        return entered >= all ? 1 : (double) entered / all;
    }
}
