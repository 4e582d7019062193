package org.tiltyard.ui.lab;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.Extent;
import org.tiltyard.lab.results.BatchPage;
import org.tiltyard.lab.studies.BatchStudy;
import org.tiltyard.pack.Matchup;
import org.tiltyard.ui.model.Session;

final class BatchForm implements Study {
    private final Session session;
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);
    private final TextField precision = Fields.precision(matches);

    BatchForm(Session session) {
        this.session = session;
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
                TargetForm.button(session));
    }

    @Override
    public Job prepare() {
        Matchup b = session.sides().get().b();
        Extent extent = Fields.extentIn(matches, precision);
        return new Job(
                extent.precision() > 0 ? 0 : extent.most(),
                effort -> Done.of(BatchPage.of(BatchStudy.run(b, Fields.SEED, extent, effort))));
    }
}
