package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.report.pages.ComparePage;
import org.tiltyard.lab.report.pages.Report;
import org.tiltyard.lab.report.pages.ShellCommands;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.SaveForm;

public final class CompareForm implements Study {
    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);
    private final TextField precision = Fields.precision(matches);
    private final CheckBox byBot = new CheckBox("By bot skill");
    private final CheckBox bestPlay = Fields.bestPlay();
    private final Button report = Widgets.button("Report…", this::saveReport);
    private @Nullable CompareStudy latest;

    public CompareForm(Draft draft, ScenarioSelection scenarios) {
        this.draft = draft;
        this.scenarios = scenarios;
        report.setId("report");
        report.setDisable(true);
    }

    @Override
    public String name() {
        return "Compare";
    }

    @Override
    public String purpose() {
        return "Plays A and B on the same seeds. Its tables list the fights whose winner flipped: click one to watch it.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                Fields.labelled("Matches", matches), Fields.labelled("or until ±", precision), byBot, bestPlay, report);
    }

    @Override
    public Supplier<Job> prepare() {
        ScenarioSelection.Sides sides = scenarios.sides().get();
        MatchCount extent = Fields.extentIn(matches, precision);
        boolean skills = byBot.isSelected();
        Optional<BestPlay> search = Fields.bestPlayIn(bestPlay);
        return () -> new Job(
                extent.precision() > 0 ? 0 : CompareStudy.stepsIn(sides.a(), sides.b(), extent.most(), skills, search),
                runOptions -> {
                    CompareStudy study =
                            CompareStudy.run(sides.a(), sides.b(), Fields.SEED, extent, skills, search, runOptions);
                    return new Done(ComparePage.of(study), () -> offerReport(study));
                });
    }

    @Override
    public void forget() {
        latest = null;
        report.setDisable(true);
    }

    /** @throws BadInput when nothing has been compared yet */
    public void saveReport() {
        CompareStudy study = Optional.ofNullable(latest)
                .orElseThrow(() -> BadInput.of("There is nothing to report yet. Run the comparison first."));
        PackFolder pack = draft.stored();
        SaveForm.show(
                report,
                "Save the report",
                draft,
                "report.html",
                () -> Report.html(study, pack.source(), ShellCommands.argumentsFor(study, pack.folder())));
    }

    private void offerReport(CompareStudy study) {
        latest = study;
        report.setDisable(false);
    }
}
