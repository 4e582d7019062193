package org.tiltyard.combat.setup;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.sim.navigation.GraphCache;
import org.tiltyard.sim.space.Physics;
import org.tiltyard.sim.space.Terrain;
import org.tiltyard.sim.time.Clock;

/** Everything that decides a match but its seed and inputs. It is immutable, so a batch's threads share one. */
public record Setup(
        Rulebook rules, GraphCache graphs, Physics physics, Terms terms, List<Entrant> entrants, Waves waves) {
    /** The most units that one match may have, with the fallen and the summoned. */
    public static final int MOST_UNITS = 10_000;

    public Setup(Rulebook rules, Terrain terrain, Physics physics, Terms terms, List<Entrant> entrants) {
        this(rules, new GraphCache(terrain), physics, terms, entrants, Waves.NONE);
    }
    /** @param marked whether its side loses when it falls, under {@link Victory#MARKED} */
    public record Entrant(UnitSpec spec, Team team, double x, double y, boolean marked, Arrival arrival) {
        public Entrant(UnitSpec spec, Team team, double x, double y, boolean marked) {
            this(spec, team, x, y, marked, Arrival.AT_ONCE);
        }

        private Entrant onOtherSide() {
            return new Entrant(spec, team.other(), x, y, marked, arrival);
        }

        private boolean standsAs(Entrant other) {
            return spec.row().equals(other.spec.row())
                    && team == other.team
                    && x == other.x
                    && y == other.y
                    && marked == other.marked
                    && arrival.equals(other.arrival);
        }
    }

    /**
     * @param jitter how far the dice may move each unit from its place, in meters
     * @param survivor the side that wins at the time limit, under {@link Victory#SURVIVE}
     */
    public record Terms(Victory victory, long timeLimit, double jitter, boolean comebacks, Team survivor) {
        public Terms(Victory victory, long timeLimit, double jitter, boolean comebacks) {
            this(victory, timeLimit, jitter, comebacks, Team.BLUE);
        }

        private Terms forTheOtherSide() {
            return new Terms(victory, timeLimit, jitter, comebacks, survivor.other());
        }
    }

    public Clock clock() {
        return rules.clock();
    }

    public Terrain terrain() {
        return graphs.terrain();
    }

    /** The same fight in the other colours. Everybody keeps their place, their route and their lives. */
    public Setup withColoursSwapped() {
        return new Setup(
                rules,
                graphs,
                physics,
                terms.forTheOtherSide(),
                entrants.stream().map(Entrant::onOtherSide).toList(),
                new Waves(waves.starts(), waves.attacker().other(), waves.lives(), waves.quietLimit()));
    }

    /** For a fight whose rosters have changed sides, so that the same roster wins by surviving. */
    public Setup withSurvivorSwapped() {
        return new Setup(rules, graphs, physics, terms.forTheOtherSide(), entrants, waves);
    }

    /** The tick on which the time limit falls. */
    public long lastTick() {
        return clock().ticksTo(terms.timeLimit());
    }

    /** Whether a running match can take the other's numbers, or must start again. */
    public boolean hasStructureOf(Setup other) {
        return clock().equals(other.clock())
                && terms.equals(other.terms)
                && waves.equals(other.waves)
                && terrain().arena().equals(other.terrain().arena())
                && terrain().walls().equals(other.terrain().walls())
                // A swing, a shot or an effect that is under way holds its stats by slot.
                && rules.hasStatSlotsOf(other.rules)
                && entrants.size() == other.entrants.size()
                && IntStream.range(0, entrants.size())
                        .allMatch(index -> entrants.get(index).standsAs(other.entrants.get(index)));
    }
}
