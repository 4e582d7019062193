package org.tiltyard.lab.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;

/** One attack of one side's unit, against a kind of unit of the other side. */
public record Pairing(Team team, ValuePath unit, String attack, ValuePath against) {
    private static final int MOST = 600;

    /** Those of a scenario. Styles with arithmetic of their own have none. */
    static List<Pairing> in(Matchup matchup) {
        return Stream.of(Team.values())
                .flatMap(team -> Rosters.kindsOf(matchup, team).stream()
                        .flatMap(unit -> matchup.setup().rules().attacksOf(unit).stream())
                        .flatMap(attack -> Rosters.kindsOf(matchup, team.other()).stream()
                                .map(foe -> new Pairing(team, attack.attacker().row(), attack.name(), foe.row()))))
                .limit(MOST)
                .toList();
    }

    /** The usual number of hits, unless the fight lacks the attack or the target, or its rule gives no number. */
    Optional<Integer> hitsIn(Matchup matchup) {
        try {
            return attackIn(matchup)
                    .flatMap(made -> unitIn(matchup, team.other(), against)
                            .map(target -> HitsToFell.of(
                                            made, target, matchup.setup().clock(), Effort.QUICK)
                                    .usual()));
        } catch (BadInput faulty) {
            return Optional.empty();
        }
    }

    Optional<RepeatedAttack> attackIn(Matchup matchup) {
        return unitIn(matchup, team, unit).stream()
                .flatMap(attacker -> matchup.setup().rules().attacksOf(attacker).stream())
                .filter(made -> made.name().equals(attack))
                .findFirst();
    }

    private static Optional<UnitSpec> unitIn(Matchup matchup, Team team, ValuePath row) {
        return Rosters.kindsOf(matchup, team).stream()
                .filter(unit -> unit.row().equals(row))
                .findFirst();
    }
}
