package org.tiltyard.ui.lab.play;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.report.play.WhyPage;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.why.Why;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.ui.lab.forms.Fields;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class WhyForm implements Study {
    private final ScenarioSelection scenarios;
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);

    public WhyForm(ScenarioSelection scenarios) {
        this.scenarios = scenarios;
    }

    @Override
    public String name() {
        return "Why";
    }

    @Override
    public String purpose() {
        return "Shows what each move did in the fights that blue won and in those that it lost, and what most separates the two.";
    }

    @Override
    public List<Node> fields() {
        return List.of(Fields.labelled("Matches", matches));
    }

    @Override
    public Job prepare() {
        Matchup b = scenarios.sides().get().b();
        int count = Fields.matchesIn(matches);
        return new Job(
                count,
                runOptions -> Done.of(WhyPage.of(Why.run(b, new StudySettings(Fields.SEED, count, runOptions)))));
    }
}
