package org.tiltyard.lab.studies;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.lab.run.Batch;
import org.tiltyard.lab.run.Checkpoints;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/** The pack's targets, each judged by a batch of its own. */
public record Check(String pack, List<Finding> findings) {
    public record Finding(String id, Target target, Matchup matchup, Judgement judgement) {
        public Judgement.Status status() {
            return judgement.status();
        }
    }

    /**
     * @param variant changes to the pack, which win over each scenario's own set
     * @throws BadInput when the pack has no targets, since a check of nothing must not pass
     */
    public static Check run(Pack pack, Variant variant, long seed, Checkpoints checkpoints, RunOptions runOptions) {
        Pack edited = pack.with(variant);
        if (edited.ids(Target.TABLE).isEmpty()) {
            throw BadInput.of("The pack has no targets, so there is nothing to check. Add some to targets.json.");
        }
        List<Finding> findings = new ArrayList<>();
        for (String id : edited.ids(Target.TABLE)) {
            Target target = edited.row(Target.TABLE, id);
            Matchup matchup = Rosters.withBot(Matchup.of(pack, target.scenario(), variant), target.player());
            Requirement requirement = Requirement.of(target);
            Batch batch = Judgement.play(matchup, List.of(requirement), seed, checkpoints, runOptions);
            findings.add(new Finding(id, target, matchup, new Judgement(requirement, batch)));
        }
        return new Check(pack.title(), List.copyOf(findings));
    }

    public long count(Judgement.Status status) {
        return findings.stream().filter(finding -> finding.status() == status).count();
    }

    public boolean allAreMet() {
        return count(Judgement.Status.MET) == findings.size();
    }
}
