package org.tiltyard.ui.model.response;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.breakpoints.ValueBreakpoints;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.statistics.RoundNumbers;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.response.NumberFindings;
import org.tiltyard.lab.studies.response.Response;
import org.tiltyard.lab.studies.response.ResponseSweep;
import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.WorkPriority;
import org.tiltyard.ui.model.fight.SharedMatches;

/** Plays a response curve's sweep and its smaller studies in the background, and holds what they have found so far. */
final class CurveStudies {
    /** The other studies wait until the curve has so many matches a point, and then play so many of their own. */
    private static final int MATCHES_BEFORE_FINDINGS = 120;

    private static final int MATCHES_FOR_FINDINGS = 400;

    private final SharedMatches shared;
    private final int matches;
    private final BackgroundTask task;
    private final Runnable onProgress;
    private Response response = Response.NONE;
    private List<Target> targets = List.of();
    private ValueBreakpoints breakpoints = ValueBreakpoints.NONE;
    private NumberFindings findings = NumberFindings.NONE;

    /** @param matches those of a point once the curve is sharp */
    CurveStudies(SharedMatches shared, int matches, Executor window, Runnable onProgress) {
        this.shared = shared;
        this.matches = matches;
        this.onProgress = onProgress;
        task = new BackgroundTask(window);
    }

    Response response() {
        return response;
    }

    List<Target> targets() {
        return targets;
    }

    ValueBreakpoints breakpoints() {
        return breakpoints;
    }

    NumberFindings findings() {
        return findings;
    }

    void start(CurveBasis basis) {
        clear();
        task.startUrgently((cancelled, window) -> play(
                basis,
                cancelled,
                noting -> window.execute(() -> {
                    noting.run();
                    onProgress.run();
                })));
    }

    /** Stops, and forgets what was found. */
    void clear() {
        task.cancel();
        response = Response.NONE;
        targets = List.of();
        breakpoints = ValueBreakpoints.NONE;
        findings = NumberFindings.NONE;
    }

    /** The most wanted comes first. */
    private void play(CurveBasis basis, BooleanSupplier cancelled, Executor report) {
        ResponseSweep sweep = new ResponseSweep(
                basis.matchup(), basis.path(), basis.range().values(), soFar -> report.execute(() -> response = soFar));
        shared.first(() -> sweep.playCoarse(
                new StudySettings(SharedMatches.SEED, matches, shared.onEveryCore(cancelled, () -> {}))));
        List<Target> found = targetsOf(basis.matchup());
        report.execute(() -> targets = found);
        WorkPriority.UNHURRIED.adopt();
        ValueBreakpoints crossed = breakpointsOf(basis, shared.inBackground(cancelled));
        report.execute(() -> breakpoints = crossed);
        StudySettings unhurried = new StudySettings(SharedMatches.SEED, matches, shared.inBackground(cancelled));
        sweep.playUpTo(unhurried.withMatches(Math.min(matches, MATCHES_BEFORE_FINDINGS)));
        NumberFindings said = NumberFindings.of(
                basis.matchup(), basis.path(), unhurried.withMatches(Math.min(matches, MATCHES_FOR_FINDINGS)));
        report.execute(() -> findings = said);
        sweep.sharpen(unhurried);
    }

    /** They are found among the values that a drag stops at, and the present one. */
    private static ValueBreakpoints breakpointsOf(CurveBasis basis, RunOptions runOptions) {
        ValueRange range = basis.range();
        Stream<Double> present = basis.matchup().workedCursor(basis.path()).get().number().stream()
                .filter(value -> value > range.low() && value < range.high())
                .boxed();
        List<Double> stops = Stream.concat(
                        RoundNumbers.multiples(range.dragStep(), range.low(), range.high()).stream()
                                .map(range::snapped),
                        present)
                .sorted()
                .distinct()
                .toList();
        return stops.size() < 2
                ? ValueBreakpoints.NONE
                : ValueBreakpoints.along(basis.matchup(), basis.path(), stops, runOptions);
    }

    /** A target for another bot or for best play, or for every single match, says nothing about this curve. */
    private static List<Target> targetsOf(Matchup matchup) {
        return matchup.rules().ids(Target.TABLE).stream()
                .map(id -> matchup.rules().row(Target.TABLE, id))
                .filter(target ->
                        target.scenario().equals(matchup.scenarioId()) && !target.everyMatch() && !target.bestPlay())
                .filter(target -> isPlayedBy(matchup, target.player()))
                .toList();
    }

    private static boolean isPlayedBy(Matchup matchup, @Nullable String bot) {
        try {
            return Rosters.withBot(matchup, bot).playsAs(matchup);
        } catch (BadInput noBotToReplace) {
            return false;
        }
    }
}
