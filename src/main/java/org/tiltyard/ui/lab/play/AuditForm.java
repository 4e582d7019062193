package org.tiltyard.ui.lab.play;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.audit.Audit;
import org.tiltyard.lab.report.play.AuditPage;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.lab.forms.Fields;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.forms.SaveForm;

public final class AuditForm implements Study {
    private static final Shape.Numeric SECONDS =
            new Shape.Numeric(false, Quantity.SECONDS, 0, Quantity.SECONDS.ceiling());

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final SearchFields search = new SearchFields();
    private final TextField lockdown = Fields.text("lab-lockdown", "Seconds", Numbers.plain(Audit.USUAL_LOCKDOWN), 3);
    private final Button report = new Button("Report…");

    public AuditForm(Draft draft, ScenarioSelection scenarios) {
        this.draft = draft;
        this.scenarios = scenarios;
        report.setId("audit-report");
        report.setDisable(true);
    }

    @Override
    public String name() {
        return "Audit";
    }

    @Override
    public String purpose() {
        return "Looks at B for unmet targets, exploits, stun-locks, stalls and moves that nobody needs, and for the smallest change that mends each. It may take a few minutes.";
    }

    @Override
    public List<Node> fields() {
        return List.of(search.rules(), search.matches(), Fields.labelled("Stun-lock over, s", lockdown), report);
    }

    @Override
    public boolean leavesStagedFights() {
        return true;
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        Audit.Limits limits =
                new Audit.Limits(search.limits(), VariedValue.numberWithin("Stun-lock", lockdown.getText(), SECONDS));
        return () -> new Job(Audit.stepsIn(b, limits), runOptions -> {
            Audit audit = Audit.run(b, limits, Fields.SEED, runOptions);
            return new Done(AuditPage.of(audit), () -> offerReport(audit));
        });
    }

    @Override
    public void forget() {
        report.setDisable(true);
    }

    private void offerReport(Audit audit) {
        report.setDisable(false);
        report.setOnAction(event -> {
            PackFolder pack = draft.stored();
            SaveForm.show(
                    report,
                    "Save the report",
                    draft,
                    "audit.html",
                    () -> AuditPage.html(audit, pack, AuditPage.argumentsFor(audit, pack.folder())));
        });
    }
}
