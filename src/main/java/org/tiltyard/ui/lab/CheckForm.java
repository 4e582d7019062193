package org.tiltyard.ui.lab;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.results.CheckPage;
import org.tiltyard.lab.studies.Bench;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Target;
import org.tiltyard.schema.Variant;
import org.tiltyard.ui.model.Session;

final class CheckForm implements Study {
    private final Session session;
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);

    CheckForm(Session session) {
        this.session = session;
    }

    @Override
    public String name() {
        return "Targets";
    }

    @Override
    public String purpose() {
        return "Holds B to the pack's targets, as \"tiltyard check\" does for a game's CI.";
    }

    @Override
    public List<Node> fields() {
        return List.of(Fields.labelled("Matches", matches), TargetForm.button(session));
    }

    @Override
    public Job prepare() {
        Pack saved = session.draft().saved();
        Variant changes = session.draft().changes();
        int count = Fields.matchesIn(matches);
        return new Job(
                (long) session.draft().edited().ids(Target.TABLE).size() * count,
                effort -> Done.of(CheckPage.of(Check.run(saved, changes, new Bench(Fields.SEED, count, effort)))));
    }
}
