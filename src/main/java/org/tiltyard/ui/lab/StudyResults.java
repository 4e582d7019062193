package org.tiltyard.ui.lab;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.lab.report.Page;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** Each study's last result, and whether an edit has outdated it. */
final class StudyResults {
    /** @param basis the sides that it is about, or that one of its own picks has led to */
    private record Result(Page page, ScenarioSelection.Sides basis) {}

    private final ScenarioSelection scenarios;
    private final Map<Study, Result> results = new HashMap<>();
    private final Set<Study> unfinished = new HashSet<>();

    StudyResults(ScenarioSelection scenarios) {
        this.scenarios = scenarios;
    }

    Optional<Page> pageOf(Study study) {
        return Optional.ofNullable(results.get(study)).map(Result::page);
    }

    boolean isStale(Study study) {
        Result result = results.get(study);
        return result != null && isStale(result);
    }

    void noteRun(Study study) {
        unfinished.add(study);
    }

    /** Whether the study has been begun again since its result, perhaps with other settings. */
    boolean isOfAnEarlierRun(Study study) {
        return results.containsKey(study) && unfinished.contains(study);
    }

    /** Keeps a study's page. It also makes the edit that the study has come to, if any, and says on the page what came of that. */
    void put(Study study, Page page, ScenarioSelection.Sides basis, Optional<Runnable> edit) {
        unfinished.remove(study);
        Result result = new Result(page, basis);
        results.put(study, edit.map(made -> edited(result, made)).orElse(result));
    }

    /** Does something that a study's result has led to, and which therefore does not outdate it. */
    void keepFreshThrough(Study study, Runnable deed) {
        Optional<Page> fresh = pageOf(study).filter(page -> !isStale(study));
        deed.run();
        fresh.ifPresent(
                page -> results.put(study, new Result(page, scenarios.sides().get())));
    }

    void clear() {
        results.clear();
    }

    private boolean isStale(Result result) {
        return !result.basis().equals(scenarios.sides().get());
    }

    private Result edited(Result result, Runnable edit) {
        Page page = result.page();
        if (isStale(result)) {
            return new Result(page.remarking(" B has changed since this began, so it was left alone."), result.basis());
        }
        try {
            edit.run();
            return new Result(
                    page.remarking(
                            isStale(result)
                                    ? " That went into B as one step to undo."
                                    : " B is like that already, so nothing was changed."),
                    scenarios.sides().get());
        } catch (BadInput refusal) {
            return new Result(page.remarking(" B was left alone: " + refusal.reason()), result.basis());
        }
    }
}
