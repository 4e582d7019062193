package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.tiltyard.lab.report.pages.SweepPage;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.Sweep;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class SweepForm implements Study {
    private static final int USUAL_MATCHES = 400;

    private final ScenarioSelection scenarios;
    private final List<VariedValueFields> variedValues;
    private final ComboBox<Measure> measure = Fields.measure("lab-measure");
    private final TextField matches = Fields.matches(USUAL_MATCHES);

    public SweepForm(Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.scenarios = scenarios;
        variedValues = List.of(
                new VariedValueFields("sweep-1", draft, scenarios, selection),
                new VariedValueFields("sweep-2", draft, scenarios, selection));
    }

    @Override
    public String name() {
        return "Sweep";
    }

    @Override
    public String purpose() {
        return "Tries one value over a range for a curve, or two for a heat map. Click a point to make it B.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                variedValues.get(0).withStep("Vary"),
                measure,
                variedValues.get(1).withStep("and"),
                Fields.labelled("Matches", matches));
    }

    @Override
    public void forget() {
        variedValues.forEach(VariedValueFields::clear);
    }

    @Override
    public void suggest() {
        variedValues.get(0).suggest();
    }

    /** Makes it a sweep of this number alone. */
    public void vary(ValuePath number) {
        variedValues.forEach(VariedValueFields::clear);
        variedValues.get(0).name(number);
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        List<VariedValueFields.Typed> typed = VariedValueFields.typedIn(variedValues);
        Measure measured = measure.getValue();
        int count = Fields.matchesIn(matches);
        return () -> {
            List<Sweep.Axis> axes = typed.stream().map(line -> line.axis(b)).toList();
            return new Job(
                    (long) Sweep.grid(axes).size() * count,
                    runOptions -> Done.of(SweepPage.of(
                            Sweep.run(b, axes, measured, new StudySettings(Fields.SEED, count, runOptions)))));
        };
    }
}
