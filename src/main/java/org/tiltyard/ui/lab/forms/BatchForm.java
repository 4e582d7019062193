package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.report.pages.BatchPage;
import org.tiltyard.lab.studies.BatchStudy;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class BatchForm implements Study {
    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);
    private final TextField precision = Fields.precision(matches);

    public BatchForm(Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
    }

    @Override
    public String name() {
        return "Batch";
    }

    @Override
    public String purpose() {
        return "Plays B many times, and shows how every measure is spread. Click a bar to open one of its fights.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                Fields.labelled("Matches", matches),
                Fields.labelled("or until ±", precision),
                TargetForm.button(draft, scenarios, selection));
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        MatchCount extent = Fields.extentIn(matches, precision);
        return () -> new Job(
                extent.precision() > 0 ? 0 : extent.most(),
                runOptions -> Done.of(BatchPage.of(BatchStudy.run(b, Fields.SEED, extent, runOptions))));
    }
}
