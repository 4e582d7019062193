package org.tiltyard.lab.studies.response;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.lab.rosters.Bannable;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.Ranking;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.why.Why;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/**
 * What the other studies have to say about the number of a response curve.
 *
 * @param candidates the pack's variants that set the number, with the one that wins most first
 * @param loss how lost fights differ in the move or the ability that the number belongs to, if they clearly do
 */
public record NumberFindings(List<Candidate> candidates, Optional<Loss> loss) {
    public static final NumberFindings NONE = new NumberFindings(List.of(), Optional.empty());
    private static final int MOST_CANDIDATES = 4;

    /** @param winRate blue's, with all of the variant's changes */
    public record Candidate(String variant, double value, Estimate winRate) {}

    /** @param value the number's, in the fights that were looked at */
    public record Loss(double value, Why why, Why.Finding finding) {}

    public static NumberFindings of(Matchup matchup, ValuePath number, StudySettings settings) {
        if (matchup.scenario().victory() == Victory.NEVER) {
            return NONE;
        }
        boolean isOfAMove = Bannable.in(matchup, number.row()::equals).stream()
                .anyMatch(ban -> ban.row().isPresent());
        return new NumberFindings(
                ranked(matchup, number, settings), isOfAMove ? lossOf(matchup, number, settings) : Optional.empty());
    }

    private static Optional<Loss> lossOf(Matchup matchup, ValuePath number, StudySettings settings) {
        Why why = Why.run(matchup, settings);
        return why.findings().stream()
                .filter(finding -> finding.move().move().equals(number.id()))
                .findFirst()
                .map(finding -> new Loss(valueIn(matchup, number).orElse(0), why, finding));
    }

    private static List<Candidate> ranked(Matchup matchup, ValuePath number, StudySettings settings) {
        List<Ranking.Candidate> variants = matchup.rules().ids(Tables.VARIANTS).stream()
                .flatMap(id -> ifItSets(number, id, matchup).stream())
                .limit(MOST_CANDIDATES)
                .toList();
        if (variants.isEmpty()) {
            return List.of();
        }
        return Ranking.run(matchup, variants, new Ranking.Aim(Measure.WIN_RATE, false), settings).entries().stream()
                .map(entry -> new Candidate(
                        entry.candidate().variant(),
                        valueIn(entry.candidate().matchup(), number).orElseThrow(),
                        entry.comparison().b().winRate()))
                .toList();
    }

    private static Optional<Ranking.Candidate> ifItSets(ValuePath number, String id, Matchup matchup) {
        Variant variant = matchup.rules().row(Tables.VARIANTS, id);
        if (!variant.changes().containsKey(number)) {
            return Optional.empty();
        }
        try {
            return Optional.of(matchup.with(variant))
                    .filter(fight -> valueIn(fight, number).isPresent())
                    .map(fight -> new Ranking.Candidate(id, OptionalDouble.empty(), fight));
        } catch (BadInput unfitForThisScenario) {
            return Optional.empty();
        }
    }

    private static OptionalDouble valueIn(Matchup fight, ValuePath number) {
        return fight.workedCursor(number).get().number();
    }
}
