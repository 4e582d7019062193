package org.tiltyard.lab.why;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.rosters.Bannable;
import org.tiltyard.lab.rosters.RowUsers;
import org.tiltyard.lab.run.Outcome;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.EndlessFights;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.space.Geometry;

/**
 * What separates the fights that blue won from those that it did not.
 *
 * @param lost the losses and the draws
 * @param findings the largest clear differences, at most one for each move. They show what goes with a loss, not what causes it
 */
public record Why(
        Matchup matchup, FightGroup all, FightGroup won, FightGroup lost, Endings endings, List<Finding> findings) {
    /** With fewer wins or losses than this, there is nothing to compare. */
    public static final int FEWEST_IN_A_GROUP = 10;

    private static final int MOST_FINDINGS = 5;

    /**
     * @param difference in lost fights less in won ones, with its interval widened for the number of figures looked at
     * @param size the difference in standard deviations
     * @param seed of the lost fight in which the figure went furthest that way
     */
    public record Finding(
            SideMove move, MoveTrait trait, double inWon, double inLost, Estimate difference, double size, long seed) {}

    private record Played(Outcome outcome, Map<SideMove, double[]> counts) {}

    /**
     * It plays the same matches as a batch with the same settings.
     *
     * @throws BadInput when the scenario is endless
     */
    public static Why run(Matchup matchup, StudySettings settings) {
        EndlessFights.refuse(matchup);
        FightGroup all = new FightGroup();
        FightGroup won = new FightGroup();
        FightGroup lost = new FightGroup();
        AtomicReference<Endings> endings = new AtomicReference<>(Endings.NONE);
        Workers.inOrder(
                settings.matches(),
                index -> play(matchup.setup(), Seeds.ofMatch(settings.seed(), index), settings.runOptions()),
                played -> {
                    endings.accumulateAndGet(Endings.of(played.outcome), Endings::plus);
                    Stream.of(all, played.outcome.winner() == Winner.BLUE ? won : lost)
                            .forEach(
                                    group -> group.add(played.counts, played.outcome.seconds(), played.outcome.seed()));
                    return true;
                },
                settings.runOptions());
        return new Why(matchup, all, won, lost, requireNonNull(endings.get()), findings(all.moves(), won, lost));
    }

    /** Blue's first, and each side's by the damage that they did. */
    public List<SideMove> moves() {
        return all.moves().stream()
                .sorted(Comparator.comparing(SideMove::team)
                        .thenComparingDouble(move -> -all.mean(move, MoveCount.DAMAGE))
                        .thenComparing(SideMove::move))
                .toList();
    }

    /** Empty unless a ban can take it from its side. */
    public Optional<ValuePath> bannableRowOf(SideMove move) {
        return rowOf(move).filter(RowUsers.withinBans(matchup, move.team())::contains);
    }

    /** For a move or an ability that has a row. */
    public Optional<ValuePath> rowOf(SideMove move) {
        return Bannable.in(matchup, row -> row.id().equals(move.move())).stream()
                .flatMap(ban -> ban.row().stream())
                .findFirst();
    }

    private static Played play(Setup setup, long seed, RunOptions runOptions) {
        Match match = new Match(setup, seed);
        MoveLog log = new MoveLog(match);
        return new Played(Outcome.playOut(match, log::watchTick, runOptions), log.counts());
    }

    private static List<Finding> findings(Set<SideMove> moves, FightGroup won, FightGroup lost) {
        int looks = moves.size() * MoveTrait.values().length;
        Comparator<Finding> bySize = Comparator.comparingDouble(finding -> Math.abs(finding.size));
        return moves.stream()
                .flatMap(move -> Stream.of(MoveTrait.values())
                        .flatMap(trait ->
                                difference(move, trait, won.sample(move, trait), lost.sample(move, trait), looks)
                                        .stream())
                        .max(bySize)
                        .stream())
                .sorted(bySize.reversed())
                .limit(MOST_FINDINGS)
                .toList();
    }

    private static Optional<Finding> difference(
            SideMove move, MoveTrait trait, FightGroup.Sample won, FightGroup.Sample lost, int looks) {
        if (Math.min(won.values.getN(), lost.values.getN()) < FEWEST_IN_A_GROUP
                || (!trait.isShare() && isCountFixed(won, lost))) {
            return Optional.empty();
        }
        Estimate difference =
                Estimate.ofDifferenceOfMeans(lost.values, won.values).oneOf(looks);
        double spread = Math.sqrt((won.values.getVariance() + lost.values.getVariance()) / 2);
        return difference.covers(0)
                ? Optional.empty()
                : Optional.of(new Finding(
                        move,
                        trait,
                        won.values.getMean(),
                        lost.values.getMean(),
                        difference,
                        difference.value() / Math.max(spread, Geometry.HAIR),
                        difference.value() > 0 ? lost.highestSeed : lost.lowestSeed));
    }

    /** What happens equally often in every fight, such as a boss's second phase, has a rate that only reflects the fight's length. */
    private static boolean isCountFixed(FightGroup.Sample won, FightGroup.Sample lost) {
        double least = Math.min(won.counts.getMin(), lost.counts.getMin());
        return Math.max(won.counts.getMax(), lost.counts.getMax()) - least <= Geometry.HAIR;
    }
}
