package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** The form of a study of B that asks only how many matches to play. */
public final class MatchCountForm implements Study {
    private final String name;
    private final String purpose;
    private final ScenarioSelection scenarios;
    private final BiFunction<Matchup, StudySettings, Page> study;
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);

    /** @param study reports one step of progress for each match */
    public MatchCountForm(
            String name, String purpose, ScenarioSelection scenarios, BiFunction<Matchup, StudySettings, Page> study) {
        this.name = name;
        this.purpose = purpose;
        this.scenarios = scenarios;
        this.study = study;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String purpose() {
        return purpose;
    }

    @Override
    public List<Node> fields() {
        return List.of(Fields.labelled("Matches", matches));
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        int count = Fields.matchesIn(matches);
        return () -> new Job(
                count, runOptions -> Done.of(study.apply(b, new StudySettings(Fields.SEED, count, runOptions))));
    }
}
