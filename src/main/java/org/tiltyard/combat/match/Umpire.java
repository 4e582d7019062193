package org.tiltyard.combat.match;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.setup.Waves;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;

/** Says when a match is over, and who won. */
final class Umpire {
    private final World world;
    private final Setup.Terms terms;
    private final Waves waves;
    private final Arrivals arrivals;

    /** A side with lives and nobody who can be hurt stands by its lives alone. */
    private final boolean onlyLivesDefend;

    private int livesLeft;
    private long endsAt;
    private boolean blueBeaten;
    private boolean redBeaten;
    private boolean calledOff;

    Umpire(World world, Setup setup, Arrivals arrivals) {
        this.world = world;
        this.arrivals = arrivals;
        terms = setup.terms();
        waves = setup.waves();
        livesLeft = waves.lives();
        onlyLivesDefend = waves.hasLives() && noneStands(waves.attacker().other());
        noteProgress();
    }

    int livesLeft() {
        return livesLeft;
    }

    void takeLives(int cost) {
        livesLeft = Math.max(0, livesLeft - cost);
    }

    /** A unit has entered, fallen or leaked, so a match that is called off when nothing happens gets more time. */
    void noteProgress() {
        endsAt = Math.min(terms.timeLimit(), world.now() + waves.quietLimit());
    }

    /** Ends a match whose rules have run away. Nobody wins it by surviving. */
    void callOff() {
        calledOff = true;
    }

    boolean isCalledOff() {
        return calledOff;
    }

    boolean isTimeUp() {
        return calledOff || world.now() >= endsAt;
    }

    /** Looks again at who stands. */
    void count() {
        blueBeaten = isBeaten(Team.BLUE);
        redBeaten = isBeaten(Team.RED);
    }

    boolean isASideBeaten() {
        return blueBeaten || redBeaten;
    }

    /** Null while the match goes on. */
    @Nullable
    Winner winner() {
        boolean timeIsUp = isTimeUp();
        world.declareDecided(isASideBeaten() || timeIsUp);
        if (isASideBeaten()) {
            return timeIsUp || !somethingIsInFlight() ? survivor() : null;
        }
        if (!timeIsUp) {
            return null;
        }
        return terms.victory() == Victory.SURVIVE && !calledOff ? winnerOf(terms.survivor()) : Winner.DRAW;
    }

    private Winner survivor() {
        if (waves.hasLives() && livesLeft == 0) {
            // The leak that takes the last life wins, even if it is that of the last unit.
            return winnerOf(waves.attacker());
        }
        if (blueBeaten && redBeaten) {
            return Winner.DRAW;
        }
        return redBeaten ? Winner.BLUE : Winner.RED;
    }

    private static Winner winnerOf(Team team) {
        return team == Team.BLUE ? Winner.BLUE : Winner.RED;
    }

    private boolean somethingIsInFlight() {
        for (Mechanism mechanism : world.mechanisms()) {
            if (mechanism.holdsTheEnd()) {
                return true;
            }
        }
        return false;
    }

    private boolean isBeaten(Team team) {
        return switch (terms.victory()) {
            case NEVER -> false;
            case MARKED -> lostMarkedUnit(team) || isSpent(team);
            case LAST_STANDING, SURVIVE -> isSpent(team);
        };
    }

    private boolean lostMarkedUnit(Team team) {
        return arrivals.marked().stream()
                .anyMatch(unit -> unit.team() == team && !unit.isStanding() && !unit.hasLeaked());
    }

    private boolean isSpent(Team team) {
        if (waves.hasLives() && team != waves.attacker()) {
            return livesLeft == 0 || (!onlyLivesDefend && noneStands(team));
        }
        return noneStands(team);
    }

    private boolean noneStands(Team team) {
        if (arrivals.hasMoreToCome(team)) {
            return false;
        }
        for (Unit unit : world.crowd().standing(team)) {
            if (unit.canBeHurt()) {
                return false;
            }
        }
        return true;
    }
}
