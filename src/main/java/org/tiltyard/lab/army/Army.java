package org.tiltyard.lab.army;

import java.util.Comparator;
import java.util.List;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.race.Evolution;
import org.tiltyard.lab.race.ProgressShare;
import org.tiltyard.lab.race.Race;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Dice;

/**
 * The best rosters that were found within a budget, beside the side as it is written.
 *
 * @param kinds the units that could be bought, in the order of each roster's counts
 * @param found best first, and never empty
 */
public record Army(
        Matchup matchup,
        Question question,
        List<UnitSpec> kinds,
        double costAsWritten,
        Batch baseline,
        List<Find> found) {
    public static final int USUAL_SEARCH_MATCHES = 3000;

    /** The matches that confirm each find, unless another number is given. */
    public static final int USUAL_MATCHES = 400;

    private static final int MOST_FINDS = 5;
    private static final int MOST_KINDS = 40;

    /** The shares of the search's matches that go to its starting rosters, and to putting its leaders in order. */
    private static final double STARTERS = 0.4;

    private static final double FINAL = 0.15;

    public record Question(Team side, List<ValuePath> units, double budget, int searchMatches) {
        /** @throws BadInput when there are no units or too many, or the number of matches is out of range */
        public Question {
            if (units.isEmpty() || units.size() > MOST_KINDS) {
                throw BadInput.of("Expected from 1 to " + MOST_KINDS + " units to choose from.");
            }
            Race.checkLimit(searchMatches);
        }

        /** The steps of progress that the study reports, when so many matches confirm each find. */
        public long steps(int matches) {
            return searchMatches + (1L + MOST_FINDS) * matches;
        }
    }

    /** @param confirmed its matches on seeds that the search never saw */
    public record Find(List<Integer> counts, double cost, Matchup fight, Batch confirmed) {}

    /** @throws BadInput when a unit has no cost, the budget buys nobody, or the side cannot be replaced */
    public static Army run(Matchup matchup, Question question, StudySettings settings) {
        Deployment deployment = new Deployment(matchup, question.side(), question.units());
        refuseWhatCannotBeSearched(matchup, question, deployment.kinds());
        Shop shop = new Shop(
                deployment.kinds().stream().map(UnitSpec::cost).toList(),
                question.budget(),
                new Dice(settings.seed(), "rosters"));
        return ProgressShare.spend(question.steps(settings.matches()), settings.runOptions(), counted -> {
            StudySettings fresh =
                    new StudySettings(Seeds.apartFrom(settings.seed(), "confirm"), settings.matches(), counted);
            Race<List<Integer>> race =
                    new Race<>(deployment::fight, question.side(), Seeds.apartFrom(settings.seed(), "search"), counted);
            List<Find> found = leaders(race, shop, question.searchMatches()).stream()
                    .map(roster -> new Find(
                            roster,
                            shop.costOf(roster),
                            deployment.fight(roster),
                            fresh.batch(deployment.fight(roster), Measure.HEALTH_LEFT)))
                    .sorted(bestFirst(question.side()))
                    .toList();
            Batch baseline =
                    new StudySettings(settings.seed(), settings.matches(), counted).batch(matchup, Measure.HEALTH_LEFT);
            return new Army(matchup, question, deployment.kinds(), deployment.costAsWritten(), baseline, found);
        });
    }

    /** The share of a roster's cost that goes on one kind of unit. */
    public double shareOf(int kind, Find find) {
        return find.counts().get(kind) * kinds.get(kind).cost() / find.cost();
    }

    /** By wins, and then by the lead in health, which tells apart the rosters that always win or never do. */
    private static Comparator<Find> bestFirst(Team side) {
        return Comparator.<Find>comparingInt(find -> find.confirmed().wins(side))
                .thenComparingDouble(find -> healthLeft(find, side) - healthLeft(find, side.other()))
                .reversed();
    }

    private static double healthLeft(Find find, Team team) {
        return find.confirmed()
                .estimate(Measure.healthLeftOf(team))
                .orElseThrow()
                .value();
    }

    private static void refuseWhatCannotBeSearched(Matchup matchup, Question question, List<UnitSpec> kinds) {
        String scenario = Scenario.TABLE.path(matchup.scenarioId()).toString();
        if (matchup.scenario().victory() == Victory.NEVER) {
            throw BadInput.of(scenario, "Nobody can win this scenario, so no roster is best.");
        }
        if (question.side() == Team.RED && !matchup.scenario().waves().isEmpty()) {
            throw BadInput.of(scenario, "Red comes in waves here, which a roster cannot replace.");
        }
        if (kinds.stream()
                        .mapToInt(kind -> Prices.countOf(kind, question.budget()))
                        .sum()
                == 0) {
            throw BadInput.of("A budget of " + Numbers.plain(question.budget()) + " buys none of these units.");
        }
    }

    private static List<List<Integer>> leaders(Race<List<Integer>> race, Shop shop, int matches) {
        int forTheFinal = (int) (FINAL * matches);
        race.allow(matches - forTheFinal);
        List<List<Integer>> starters = shop.starters(Race.fieldFor((int) (STARTERS * matches)));
        List<List<Integer>> finalists =
                Evolution.run(race, starters, (parent, other) -> shop.child(parent), Integer.MAX_VALUE, shop.dice())
                        .stream()
                        .limit(2 * MOST_FINDS)
                        .toList();
        int each = Math.min(Race.FINAL_MATCHES, forTheFinal / finalists.size());
        race.allow(forTheFinal);
        race.playUpTo(finalists, each);
        return finalists.stream()
                .sorted(Comparator.comparingDouble(roster -> -race.points(roster, each)))
                .limit(MOST_FINDS)
                .toList();
    }
}
