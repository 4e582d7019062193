package org.tiltyard.ui.lab;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** Starts studies, keeps what came of each, and follows the picks in their results. Use it on the window's thread. */
final class StudyRuns {
    private static final String STALE =
            "⚠ This is from before the last edit, save or change of scenario. Run it again.";
    private static final String EARLIER = "⚠ The last run did not finish. This is the result of an earlier one.";

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final StudyRunner runner;
    private final Destinations destinations;
    private final StudyResults results;
    private final StagedOrigin origin;

    /** Why a study stopped, until that has been shown. */
    private final Map<Study, BadInput> refusals = new HashMap<>();

    StudyRuns(Draft draft, ScenarioSelection scenarios, StudyRunner runner, Destinations destinations) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.runner = runner;
        this.destinations = destinations;
        results = new StudyResults(scenarios);
        origin = new StagedOrigin(scenarios);
    }

    /**
     * One of the two listeners is told of the study's end, unless it is cancelled first.
     *
     * @throws BadInput when its form cannot be read
     */
    void start(Study study, Consumer<Study> finished, Consumer<Study> refused) {
        if (study.leavesStagedFights()) {
            origin.restore();
        }
        results.noteRun(study);
        Supplier<Study.Job> job = study.prepare();
        ScenarioSelection.Sides basis = scenarios.sides().get();
        runner.start(
                study.name(),
                job,
                done -> {
                    keep(study, done, basis);
                    finished.accept(study);
                },
                refusal -> {
                    refusals.put(study, refusal);
                    refused.accept(study);
                });
    }

    Optional<Page> resultOf(Study study) {
        return results.pageOf(study);
    }

    /** Gives it only once. */
    Optional<BadInput> takeRefusalOf(Study study) {
        return Optional.ofNullable(refusals.remove(study));
    }

    /** Why the study's result may no longer hold, or else empty. */
    String remarkOn(Study study) {
        if (results.isStale(study)) {
            return STALE;
        }
        return results.isOfAnEarlierRun(study) && !runner.isRunning() ? EARLIER : "";
    }

    /** @throws BadInput when what was picked can no longer be shown */
    void follow(Study study, Pick pick) {
        results.keepFreshThrough(study, () -> {
            if (pick instanceof Pick.OneFight && study.leavesStagedFights()) {
                origin.restore();
            }
            destinations.follow(pick);
            if (pick instanceof Pick.StagedFight staged) {
                origin.remember(staged.origin());
            }
        });
    }

    /** Stops the study that is running, and drops every result. */
    void forget() {
        runner.cancel();
        results.clear();
        refusals.clear();
    }

    private void keep(Study study, Study.Done done, ScenarioSelection.Sides basis) {
        Page page = done.page().withWarningsFrom(draft.stored().source());
        results.put(study, page, basis, done.edit());
        done.then().run();
    }
}
