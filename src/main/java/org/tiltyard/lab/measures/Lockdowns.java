package org.tiltyard.lab.measures;

import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;

/** Watches a side for the longest time that one of its units is unable to act. */
public final class Lockdowns {
    /**
     * @param unit its place in the roster
     * @param until the match time of its last tick
     */
    public record Spell(Team team, int unit, long ticks, long until) {}

    private final Match match;
    private final World world;
    private final Team team;

    /** For each unit of the scenario's own, how many ticks in a row it has been unable to act. */
    private final long[] lockedFor;

    private long longest;
    private long longestUntil;
    private int victim;

    public Lockdowns(Match match, Team team) {
        this.team = team;
        world = match.world();
        this.match = match;
        lockedFor = new long[match.setup().entrants().size()];
    }

    public void watchTick() {
        for (Unit unit : world.crowd().standing(team)) {
            int place = match.placeOf(unit);
            if (place >= 0) {
                lockedFor[place] = unit.status().mayAct() ? 0 : lockedFor[place] + 1;
                if (lockedFor[place] > longest) {
                    longest = lockedFor[place];
                    longestUntil = world.now();
                    victim = unit.index();
                }
            }
        }
    }

    /** It lasts 0 ticks when nobody has been locked down. */
    public Spell longest() {
        return new Spell(team, victim, longest, longestUntil);
    }
}
