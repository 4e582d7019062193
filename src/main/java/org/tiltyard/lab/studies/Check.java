package org.tiltyard.lab.studies;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.problem.BadInput;

/** The pack's targets, each judged by a batch of its own. */
public record Check(String pack, long seed, List<Finding> findings) {
    /** @param bestPlay the bot that a search found to play blue, for a target that asks for one */
    public record Finding(String id, Target target, Matchup matchup, Optional<FoundBot> bestPlay, Judgement judgement) {
        public Judgement.Status status() {
            return judgement.status();
        }
    }

    /**
     * @param edited holds the targets
     * @param fights gives the fight of a scenario's id
     * @param search for the targets that ask for best play. Its seed is also that of the batches
     * @throws BadInput when the pack has no targets, since a check of nothing must not pass
     */
    public static Check run(
            Pack edited,
            Function<String, Matchup> fights,
            BestPlay search,
            Checkpoints checkpoints,
            RunOptions runOptions) {
        if (edited.ids(Target.TABLE).isEmpty()) {
            throw BadInput.of("The pack has no targets, so there is nothing to check. Add some to targets.json.");
        }
        List<Finding> findings = new ArrayList<>();
        for (String id : edited.ids(Target.TABLE)) {
            Matchup matchup = fights.apply(edited.row(Target.TABLE, id).scenario());
            findings.add(judge(id, edited.row(Target.TABLE, id), matchup, search, checkpoints, runOptions));
        }
        return new Check(edited.title(), search.seed(), List.copyOf(findings));
    }

    /** @param matchup the target's scenario */
    public static Finding judge(
            String id,
            Target target,
            Matchup matchup,
            BestPlay search,
            Checkpoints checkpoints,
            RunOptions runOptions) {
        Optional<FoundBot> bestPlay = target.bestPlay()
                ? Optional.of(search.withRules(target.rules()).search(matchup, target.player(), List.of(), runOptions))
                : Optional.empty();
        Matchup played = bestPlay.map(FoundBot::fight).orElseGet(() -> Rosters.withBot(matchup, target.player()));
        Requirement requirement = Requirement.of(target);
        Batch batch = Judgement.play(played, List.of(requirement), search.seed(), checkpoints, runOptions);
        return new Finding(id, target, played, bestPlay, new Judgement(requirement, batch));
    }

    /** How many steps of progress a check reports, when it plays just so many matches for each target. */
    public static long stepsIn(Pack pack, int matches, SearchLimits limits) {
        return pack.ids(Target.TABLE).stream()
                .mapToLong(id -> (long) matches + (pack.row(Target.TABLE, id).bestPlay() ? limits.matches() : 0))
                .sum();
    }

    public long count(Judgement.Status status) {
        return findings.stream().filter(finding -> finding.status() == status).count();
    }

    public boolean allAreMet() {
        return count(Judgement.Status.MET) == findings.size();
    }
}
