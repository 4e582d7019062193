package org.tiltyard.lab.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/**
 * The smallest change of some values that meets some goals, or else the nearest that was found.
 *
 * @param bestPlay for each goal, the best short bot that was found under the answer, if the goals are about best play
 * @param confirmed a judgement of each goal, on seeds that the search never saw
 */
public record Tuning(
        Matchup matchup,
        List<VariedValue> variedValues,
        List<Goal> goals,
        Variant values,
        List<FoundBot> bestPlay,
        List<Judgement> confirmed) {
    public static final int MOST_VALUES = 12;

    /** With the usual number of matches, the last checkpoint is the same as a check's. */
    private static final int CHECKPOINTS = 5;

    /** Closing one trick may leave another, so values are tuned against best play up to this many times. */
    private static final int MOST_ROUNDS = 3;

    public static Tuning run(
            Matchup matchup, List<VariedValue> variedValues, List<Goal> goals, StudySettings settings) {
        return run(matchup, variedValues, goals, Optional.empty(), settings);
    }

    /**
     * @param asked with none, it goes by the pack's targets for the scenario
     * @param search finds the bots to tune against, if the goals are about best play
     * @throws BadInput when nothing may move, or a goal's bot has nobody to play
     */
    public static Tuning run(
            Matchup matchup,
            List<VariedValue> variedValues,
            List<Goal> asked,
            Optional<BestPlay> search,
            StudySettings settings) {
        List<Goal> goals = asked.isEmpty() ? Goal.fromTargetsOf(matchup) : asked;
        if (variedValues.isEmpty() || variedValues.size() > MOST_VALUES || goals.isEmpty()) {
            throw BadInput.of(
                    "Tuning needs from 1 to " + MOST_VALUES + " values that may move, and at least one target.");
        }
        VariedValue.requireDistinct(variedValues);
        goals.forEach(goal -> Rosters.withBot(matchup, goal.bot()));
        StudySettings fresh = confirming(settings.seed(), settings);
        BluePlayers players = new BluePlayers(search);
        players.searchUnder(matchup, goals, settings.runOptions());
        SearchSpace space;
        double[] point;
        int round = 0;
        do {
            space = new SearchSpace(matchup, variedValues, goals, players, fresh.matches());
            point = new Search(space, settings).run();
        } while (players.searchUnder(matchup.with(space.valuesAt(point)), goals, settings.runOptions())
                && ++round < MOST_ROUNDS);
        List<FoundBot> bestPlay = goals.stream()
                .flatMap(goal -> players.latest(goal.bot()).stream())
                .toList();
        // Best play was found for these very values, so they stay as they are.
        boolean mayMove = search.isEmpty();
        Tuning answer = new Tuning(matchup, variedValues, goals, space.valuesAt(point), bestPlay, List.of())
                .confirmedOn(fresh, mayMove);
        if (!mayMove || !answer.isOnAnEdge(fresh.matches())) {
            return answer;
        }
        Variant corrected = space.valuesAt(new Search(space, settings).correctedOn(fresh, point));
        return new Tuning(matchup, variedValues, goals, corrected, bestPlay, List.of())
                .confirmedOn(confirming(fresh.seed(), settings), false);
    }

    /** For each goal, the fight that confirmed it. */
    public List<Matchup> fights() {
        return bestPlay.isEmpty()
                ? goals.stream()
                        .map(goal -> Rosters.withBot(matchup.with(values), goal.bot()))
                        .toList()
                : bestPlay.stream().map(FoundBot::fight).toList();
    }

    public boolean reached() {
        return confirmed.stream().allMatch(judgement -> judgement.status() == Judgement.Status.MET);
    }

    /** The path under which a tuned value must be saved for the scenario to use it. */
    public ValuePath pathToSave(ValuePath tuned) {
        return Overrides.pathIn(matchup.rules(), matchup.scenarioId(), tuned);
    }

    public Variant valuesToSave() {
        return Overrides.redirect(matchup.pack().with(matchup.variant()), matchup.scenarioId(), values);
    }

    private static StudySettings confirming(long after, StudySettings settings) {
        return new StudySettings(Seeds.apartFrom(after, "confirm"), settings.matches(), settings.runOptions())
                .withMatches((long) Search.BATCH_FACTOR * settings.matches());
    }

    /**
     * Goals with the same bot share a batch.
     *
     * @param stopsOnAnEdge whether to leave a goal undecided once it looks so near its band's edge that moving the answer is quicker
     */
    private Tuning confirmedOn(StudySettings fresh, boolean stopsOnAnEdge) {
        List<Matchup> fights = fights();
        Map<Optional<String>, Batch> byBot = new HashMap<>();
        List<Judgement> judgements = IntStream.range(0, goals.size())
                .mapToObj(place -> new Judgement(
                        goals.get(place).requirement(),
                        byBot.computeIfAbsent(
                                Optional.ofNullable(goals.get(place).bot()),
                                bot -> playFor(goals.get(place), fights.get(place), fresh, stopsOnAnEdge))))
                .toList();
        return new Tuning(matchup, variedValues, goals, values, bestPlay, judgements);
    }

    private Batch playFor(Goal goal, Matchup fight, StudySettings fresh, boolean stopsOnAnEdge) {
        List<Goal> sameBot = goals.stream()
                .filter(other -> Objects.equals(other.bot(), goal.bot()))
                .toList();
        return Judgement.play(
                fight,
                sameBot.stream().map(Goal::requirement).toList(),
                fresh.seed(),
                new Checkpoints(fresh.matches(), CHECKPOINTS),
                batch -> stopsOnAnEdge && sameBot.stream().anyMatch(each -> each.isOnAnEdgeIn(batch, fresh.matches())),
                fresh.runOptions());
    }

    private boolean isOnAnEdge(int matches) {
        return IntStream.range(0, goals.size())
                .anyMatch(place ->
                        goals.get(place).isOnAnEdgeIn(confirmed.get(place).batch(), matches));
    }
}
