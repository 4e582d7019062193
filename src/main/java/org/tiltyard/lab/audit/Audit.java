package org.tiltyard.lab.audit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.Exploit;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.lab.race.ProgressShare;
import org.tiltyard.lab.race.Race;
import org.tiltyard.lab.rosters.BotSide;
import org.tiltyard.lab.run.Outcome;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.lab.studies.EndlessFights;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.lab.studies.Requirement;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;

/**
 * All that was found wrong with a scenario.
 *
 * @param targets every target that is about the scenario, met or not
 * @param exploit empty where no bot can play blue
 * @param movesTried how many moves and abilities were looked at
 * @param findings the gravest first
 */
public record Audit(
        Matchup matchup,
        Limits limits,
        Batch baseline,
        List<Check.Finding> targets,
        Optional<Exploit> exploit,
        int movesTried,
        List<Finding> findings) {
    public static final double USUAL_LOCKDOWN = 5;

    /** Only so many of the gravest findings get a search for a mend. */
    public static final int MOST_MENDS = 4;

    /** A target is judged after so many doublings of its first batch at most. */
    private static final int CHECKPOINTS = 4;

    /** @param tuned whether a mend was searched for */
    public record Finding(Fault fault, boolean tuned, Optional<Mend> mend) {}

    /**
     * @param search for exploits. The other parts take their numbers of matches in proportion to it
     * @param longestLockdown the seconds for which a unit may be unable to act
     */
    public record Limits(SearchLimits search, double longestLockdown) {
        int baseline() {
            return search.matches() / 16;
        }

        int forABan() {
            return Math.max(30, search.matches() / 50);
        }

        int forAMend() {
            return Math.max(30, search.matches() / 40);
        }

        SearchLimits forBestPlay() {
            long matches = (long) search.matches() * SearchLimits.USUAL_FOR_BEST_PLAY / SearchLimits.USUAL_MATCHES;
            return new SearchLimits(search.rules(), (int) Math.max(Race.FEWEST_MATCHES, matches));
        }
    }

    /** How many steps of progress {@link #run} reports. */
    public static long stepsIn(Matchup matchup, Limits limits) {
        return limits.baseline()
                + (BotSide.canBePlayed(matchup, Team.BLUE) ? limits.search().matches() : 0)
                + targetsOf(matchup).stream()
                        .mapToLong(id -> stepsOfTarget(matchup, id, limits))
                        .sum()
                + (long) new NeedlessMoves(matchup).bans() * limits.forABan()
                + (long) MOST_MENDS * MendSearch.STEPS_A_MATCH * limits.forAMend();
    }

    /** @throws BadInput when the scenario is endless */
    public static Audit run(Matchup matchup, Limits limits, long seed, RunOptions given) {
        EndlessFights.refuse(matchup);
        // The parts ask for many of the same matches.
        RunOptions runOptions = new RunOptions(
                given.threads(),
                given.cancelled(),
                given.progress(),
                given.store().orFresh());
        Batch baseline = Batch.run(runOptions.store().series(matchup, seed), limits.baseline(), runOptions);
        Optional<Exploit> exploit = BotSide.canBePlayed(matchup, Team.BLUE)
                ? Optional.of(Exploit.run(
                        matchup, new Exploit.Question(Team.BLUE, null, List.of(), limits.search()), seed, runOptions))
                : Optional.empty();
        List<Check.Finding> targets = targetsOf(matchup).stream()
                .map(id -> judge(matchup, id, limits, seed, runOptions))
                .toList();
        NeedlessMoves moves = new NeedlessMoves(matchup);
        List<Fault> faults = Stream.of(
                        unmet(targets, Judgement.Status.MISSED, seed),
                        exploit.stream().flatMap(Audit::tricks),
                        stunLocks(matchup, baseline, exploit, limits.longestLockdown()),
                        stalls(matchup, baseline, seed, runOptions).stream(),
                        unmet(targets, Judgement.Status.UNDECIDED, seed),
                        ProgressShare.spend(
                                (long) moves.bans() * limits.forABan(),
                                runOptions,
                                counted -> moves.find(
                                        usedByFinds(exploit), new StudySettings(seed, limits.forABan(), counted)))
                                .stream())
                .<Fault>flatMap(Function.identity())
                .toList();
        return new Audit(
                matchup,
                limits,
                baseline,
                targets,
                exploit,
                moves.candidates().size(),
                mended(matchup, faults, limits, seed, runOptions));
    }

    public static Spread.Sample longestLockdown(Batch batch, Team victim) {
        return requireNonNull(batch.spreads()
                        .get(victim == Team.BLUE ? Measure.LONGEST_LOCKDOWN : Measure.RED_LONGEST_LOCKDOWN))
                .highest();
    }

    private static List<String> targetsOf(Matchup matchup) {
        return matchup.rules().ids(Target.TABLE).stream()
                .filter(id -> matchup.rules().row(Target.TABLE, id).scenario().equals(matchup.scenarioId()))
                .toList();
    }

    private static long stepsOfTarget(Matchup matchup, String id, Limits limits) {
        return limits.baseline()
                + (matchup.rules().row(Target.TABLE, id).bestPlay()
                        ? limits.forBestPlay().matches()
                        : 0L);
    }

    static Check.Finding judge(Matchup matchup, String id, Limits limits, long seed, RunOptions runOptions) {
        return ProgressShare.spend(
                stepsOfTarget(matchup, id, limits),
                runOptions,
                counted -> Check.judge(
                        id,
                        matchup.rules().row(Target.TABLE, id),
                        matchup,
                        new BestPlay(limits.forBestPlay(), seed),
                        new Checkpoints(limits.baseline(), CHECKPOINTS),
                        counted));
    }

    /** The fight that shows it is the worst one where every match is held, and else a typical one. */
    private static Stream<Fault> unmet(List<Check.Finding> targets, Judgement.Status status, long seed) {
        return targets.stream().filter(finding -> finding.status() == status).map(finding -> {
            Judgement judgement = finding.judgement();
            Optional<Spread> spread = Optional.ofNullable(
                    judgement.batch().spreads().get(finding.target().measure()));
            return new Fault.UnmetTarget(
                    finding,
                    judgement
                            .seedWithout()
                            .or(() -> judgement
                                    .worst()
                                    .or(() -> spread.map(Spread::typical))
                                    .map(Spread.Sample::seed))
                            .orElseGet(() -> finding.target().measure() == Measure.WIN_RATE
                                    ? seedOfTheUsualResult(finding, seed)
                                    : seed));
        });
    }

    /** For a win rate that is too high a win, and for one that is too low a loss. */
    private static long seedOfTheUsualResult(Check.Finding finding, long seed) {
        Requirement band = finding.judgement().requirement();
        boolean tooHigh = finding.judgement().batch().winRate().high() > band.high();
        return firstSeed(
                        finding.matchup(),
                        seed,
                        finding.judgement().batch().matches(),
                        match -> (match.winner() == Winner.BLUE) == tooHigh,
                        RunOptions.on(1))
                .orElse(seed);
    }

    private static Stream<Fault> tricks(Exploit exploit) {
        return exploit.found().stream()
                .filter(exploit::beatsBaseline)
                .map(find -> new Fault.Trick(exploit, find, Exploit.seedOfAWin(find.confirmed(), Team.BLUE)));
    }

    /** For each side, its longest under the scenario's own players or, if that is short enough, under the first find that breaks the limit. */
    private static Stream<Fault> stunLocks(Matchup matchup, Batch baseline, Optional<Exploit> exploit, double limit) {
        return Stream.of(Team.values())
                .filter(victim -> matchup.scenario().victory() != Victory.NEVER || victim == Team.BLUE)
                .flatMap(victim -> Stream.concat(
                                Stream.of(stunLock(matchup, victim, Optional.empty(), baseline)),
                                exploit.stream()
                                        .flatMap(found -> found.found().stream())
                                        .filter(find -> victim == Team.RED)
                                        .map(find -> stunLock(
                                                find.bot().fight(), victim, Optional.of(find.bot()), find.confirmed())))
                        .filter(lock -> lock.seconds() > limit)
                        .limit(1));
    }

    private static Fault.StunLock stunLock(Matchup fight, Team victim, Optional<FoundBot> by, Batch batch) {
        Spread.Sample longest = longestLockdown(batch, victim);
        return new Fault.StunLock(fight, victim, by, batch, longest.value(), longest.seed());
    }

    private static Optional<Fault> stalls(Matchup matchup, Batch baseline, long seed, RunOptions runOptions) {
        return baseline.endings().stalls() == 0
                ? Optional.empty()
                : firstSeed(
                                matchup,
                                seed,
                                baseline.matches(),
                                match -> match.stall().isPresent(),
                                runOptions)
                        .map(stalled -> new Fault.Stalls(matchup, baseline, stalled));
    }

    /** A batch keeps no seeds by result, so its matches are played again up to the first that is wanted. */
    private static Optional<Long> firstSeed(
            Matchup fight, long seed, int matches, Predicate<Match> wanted, RunOptions runOptions) {
        List<Long> found = new ArrayList<>();
        Workers.inOrder(
                matches,
                index -> Optional.of(Seeds.ofMatch(seed, index))
                        .filter(each -> wanted.test(played(new Match(fight.setup(), each), runOptions))),
                match -> !found.addAll(match.stream().toList()),
                runOptions.unreported());
        return found.stream().findFirst();
    }

    private static Match played(Match match, RunOptions runOptions) {
        Outcome.playOut(match, () -> {}, runOptions);
        return match;
    }

    private static Set<String> usedByFinds(Optional<Exploit> exploit) {
        return exploit.stream()
                .flatMap(found -> found.found().stream()
                        .filter(find -> find.confirmed().blueWins() > 0
                                && find.confirmed().winRate().high()
                                        >= found.baseline().winRate().value()))
                .flatMap(find -> Stream.concat(
                        find.needs().stream(),
                        find.bot().moves().stream()
                                .filter(move -> find.confirmed().damageByMove().containsKey("blue: " + move))))
                .collect(Collectors.toSet());
    }

    private static List<Finding> mended(
            Matchup matchup, List<Fault> faults, Limits limits, long seed, RunOptions runOptions) {
        List<Fault> tuned =
                faults.stream().filter(Mending::canTry).limit(MOST_MENDS).toList();
        Mending mending = new Mending(matchup, limits);
        long steps = (long) MendSearch.STEPS_A_MATCH * limits.forAMend();
        return ProgressShare.spend(
                MOST_MENDS * steps,
                runOptions,
                counted -> faults.stream()
                        .map(fault -> tuned.contains(fault)
                                ? new Finding(
                                        fault,
                                        true,
                                        ProgressShare.spend(
                                                steps,
                                                counted,
                                                own -> mending.of(
                                                        fault, new StudySettings(seed, limits.forAMend(), own))))
                                : new Finding(fault, false, Optional.empty()))
                        .toList());
    }
}
