package org.tiltyard.lab.audit;

import java.util.Map;
import java.util.Optional;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.exploit.Exploit;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;

/** Something that an audit found wrong. The kinds are listed from the gravest to the least grave. */
public sealed interface Fault {
    /** The scenario as it must be played to show it. */
    Matchup fight();

    /** The seed of a match of that fight which shows it. */
    long seed();

    /** The matches of that fight that it was seen in. */
    Batch batch();

    /** A target that is missed, or still undecided. */
    record UnmetTarget(Check.Finding finding, long seed) implements Fault {
        @Override
        public Matchup fight() {
            return finding.matchup();
        }

        @Override
        public Batch batch() {
            return finding.judgement().batch();
        }
    }

    record Trick(Exploit exploit, Exploit.Find find, long seed) implements Fault {
        @Override
        public Matchup fight() {
            return find.bot().fight();
        }

        @Override
        public Batch batch() {
            return find.confirmed();
        }
    }

    /**
     * @param victim the side of the unit that could not act
     * @param by the found bot that brings it about, if the scenario's own players do not
     */
    record StunLock(Matchup fight, Team victim, Optional<FoundBot> by, Batch batch, double seconds, long seed)
            implements Fault {}

    record Stalls(Matchup fight, Batch batch, long seed) implements Fault {}

    /**
     * @param fight with the move banned for the first side that has it
     * @param bans for each side that has it, the matches with it and without it
     */
    record UnneededMove(ValuePath row, Map<Team, Comparison> bans, Matchup fight, Batch batch, long seed)
            implements Fault {}
}
