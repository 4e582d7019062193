package org.tiltyard.lab.audit;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.exploit.Exploit;
import org.tiltyard.lab.rosters.Bannable;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.rosters.RowUsers;
import org.tiltyard.lab.run.MatchStore;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.action.rows.StanceRow;

/** Finds the moves and abilities that no side which has them would miss. */
final class NeedlessMoves {
    /** A side does not need a move if it clearly loses less than this without it, in wins and in either side's health. */
    static final double LEAST_LOSS = 0.05;

    /** A move that is clearly needed shows that in this many times fewer matches. */
    private static final int FIRST_LOOK = 6;

    private final Matchup matchup;
    private final Map<Team, Set<ValuePath>> rowsBySide = new EnumMap<>(Team.class);

    NeedlessMoves(Matchup matchup) {
        this.matchup = matchup;
        Stream.of(Team.values()).forEach(team -> rowsBySide.put(team, RowUsers.withinBans(matchup, team)));
    }

    /** Those that have rows. A stance is left out, since a fighter cannot be without one. */
    List<Bannable> candidates() {
        return matchup.scenario().victory() == Victory.NEVER
                ? List.of()
                : Bannable.in(matchup, row -> !row.table().equals(StanceRow.TABLE.name())).stream()
                        .filter(ban -> ban.row().isPresent() && !sidesWith(ban).isEmpty())
                        .toList();
    }

    /** How many bans a look at every candidate may take. */
    int bans() {
        return candidates().stream().mapToInt(ban -> sidesWith(ban).size()).sum();
    }

    /** @param usedByFinds the ids of the moves that good found bots make, which somebody therefore needs */
    List<Fault> find(Set<String> usedByFinds, StudySettings settings) {
        return candidates().stream()
                .filter(ban -> !usedByFinds.contains(ban.id()))
                .flatMap(ban -> ifNeedless(ban, settings).stream())
                .toList();
    }

    private Optional<Fault> ifNeedless(Bannable ban, StudySettings settings) {
        Map<Team, Comparison> bans = new EnumMap<>(Team.class);
        for (Team team : sidesWith(ban)) {
            Matchup without = Rosters.withBan(matchup, team, ban);
            Comparison early = compare(without, settings.withMatches(settings.matches() / FIRST_LOOK));
            if (differences(early, team).anyMatch(loss -> loss.low() > LEAST_LOSS)) {
                return Optional.empty();
            }
            Comparison comparison = compare(without, settings);
            if (!comparison.identical() && differences(comparison, team).anyMatch(loss -> loss.high() >= LEAST_LOSS)) {
                return Optional.empty();
            }
            bans.put(team, comparison);
        }
        Team first = sidesWith(ban).get(0);
        Batch without = requireNonNull(bans.get(first)).b();
        return Optional.of(new Fault.UnneededMove(
                ban.row().orElseThrow(),
                bans,
                Rosters.withBan(matchup, first, ban),
                without,
                Exploit.seedOfAWin(without, first)));
    }

    private Comparison compare(Matchup without, StudySettings settings) {
        MatchStore store = settings.runOptions().store();
        return Comparison.run(
                store.series(matchup, settings.seed()),
                store.series(without, settings.seed()),
                settings.matches(),
                settings.runOptions());
    }

    /** A player gives up a move that it does better without. A foe's move that makes a fight easier is there on purpose. */
    private Stream<Estimate> differences(Comparison ban, Team team) {
        boolean isPlayers = team == Team.BLUE && Rosters.hasBots(matchup);
        return losses(ban, team).flatMap(loss -> isPlayers ? Stream.of(loss) : Stream.of(loss, negated(loss)));
    }

    private static Estimate negated(Estimate change) {
        return new Estimate(-change.value(), -change.high(), -change.low(), change.freedom());
    }

    /** What the ban costs the side: its wins, its own health and its lives, and the health that it leaves its foes. */
    private static Stream<Estimate> losses(Comparison ban, Team team) {
        Stream<Estimate> falls = Stream.of(
                        team == Team.BLUE ? ban.winRate() : ban.redWinRate(),
                        ban.differences().get(Measure.healthLeftOf(team)),
                        team == Team.BLUE ? ban.differences().get(Measure.LIVES_LEFT) : null)
                .filter(Objects::nonNull)
                .map(NeedlessMoves::negated);
        return Stream.concat(falls, Stream.ofNullable(ban.differences().get(Measure.healthLeftOf(team.other()))));
    }

    private List<Team> sidesWith(Bannable ban) {
        return Stream.of(Team.values())
                .filter(team ->
                        requireNonNull(rowsBySide.get(team)).contains(ban.row().orElseThrow()))
                .toList();
    }
}
