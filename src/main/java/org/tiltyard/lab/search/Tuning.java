package org.tiltyard.lab.search;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.Batch;
import org.tiltyard.lab.run.Checkpoints;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.lab.studies.Requirement;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.sim.dice.Checksum;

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
     * @param search finds the bots to tune against, if the goals are about best play
     * @throws BadInput when nothing may move, or a goal's bot has nobody to play
     */
    public static Tuning run(
            Matchup matchup,
            List<VariedValue> variedValues,
            List<Goal> goals,
            Optional<BestPlay> search,
            StudySettings settings) {
        if (variedValues.isEmpty() || variedValues.size() > MOST_VALUES || goals.isEmpty()) {
            throw BadInput.of(
                    "Tuning needs from 1 to " + MOST_VALUES + " values that may move, and at least one target.");
        }
        VariedValue.requireDistinct(variedValues);
        goals.forEach(goal -> Rosters.withBot(matchup, goal.bot()));
        StudySettings fresh = new StudySettings(
                        Checksum.mix(settings.seed(), "confirm".hashCode()), settings.matches(), settings.runOptions())
                .withMatches((long) Search.BATCH_FACTOR * settings.matches());
        BluePlayers players = new BluePlayers(search);
        players.searchUnder(matchup, goals, settings.runOptions());
        Variant values;
        int round = 0;
        do {
            SearchSpace space = new SearchSpace(matchup, variedValues, goals, players, fresh.matches());
            values = space.valuesAt(new Search(space, settings).run());
        } while (players.searchUnder(matchup.with(values), goals, settings.runOptions()) && ++round < MOST_ROUNDS);
        List<FoundBot> bestPlay = goals.stream()
                .flatMap(goal -> players.latest(goal.bot()).stream())
                .toList();
        return new Tuning(
                matchup,
                variedValues,
                goals,
                values,
                bestPlay,
                confirm(fights(matchup.with(values), goals, bestPlay), goals, fresh));
    }

    /** For each goal, the fight that confirmed it. */
    public List<Matchup> fights() {
        return fights(matchup.with(values), goals, bestPlay);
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

    private static List<Matchup> fights(Matchup tuned, List<Goal> goals, List<FoundBot> bestPlay) {
        return bestPlay.isEmpty()
                ? goals.stream().map(goal -> Rosters.withBot(tuned, goal.bot())).toList()
                : bestPlay.stream().map(FoundBot::fight).toList();
    }

    /** Goals with the same bot share a batch. */
    private static List<Judgement> confirm(List<Matchup> fights, List<Goal> goals, StudySettings fresh) {
        Map<Optional<String>, Batch> byBot = new HashMap<>();
        return IntStream.range(0, goals.size())
                .mapToObj(place -> new Judgement(
                        goals.get(place).requirement(),
                        byBot.computeIfAbsent(
                                Optional.ofNullable(goals.get(place).bot()),
                                bot -> playFor(goals.get(place), fights.get(place), goals, fresh))))
                .toList();
    }

    private static Batch playFor(Goal goal, Matchup fight, List<Goal> goals, StudySettings fresh) {
        List<Requirement> sameBot = goals.stream()
                .filter(other -> Objects.equals(other.bot(), goal.bot()))
                .map(Goal::requirement)
                .toList();
        return Judgement.play(
                fight, sameBot, fresh.seed(), new Checkpoints(fresh.matches(), CHECKPOINTS), fresh.runOptions());
    }
}
