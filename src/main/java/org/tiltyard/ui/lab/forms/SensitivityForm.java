package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.tiltyard.lab.report.pages.SensitivityPage;
import org.tiltyard.lab.studies.Sensitivity;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class SensitivityForm implements Study {
    private final ScenarioSelection scenarios;
    private final TextField only = Fields.text("lab-only", "Tables, rows or values", "", 14);
    private final TextField nudge = Fields.text("lab-nudge", "Nudge", Numbers.plain(100 * Sensitivity.USUAL_NUDGE), 2);
    private final CheckBox bansOnly = new CheckBox("Bans only");
    private final ComboBox<Measure> measure = Fields.measure("lab-measure");
    private final TextField matches = Fields.matches(Sensitivity.USUAL_MATCHES);

    public SensitivityForm(ScenarioSelection scenarios) {
        this.scenarios = scenarios;
        bansOnly.setId("lab-bans-only");
        nudge.disableProperty().bind(bansOnly.selectedProperty());
    }

    @Override
    public String name() {
        return "Sensitivity";
    }

    @Override
    public String purpose() {
        return "Nudges each value that the scenario uses, bans each move in turn, and ranks the effects. Keep within a table or a row, or to bans only, to make it quicker.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                bansOnly,
                Fields.labelled("Within", only),
                Fields.labelled("Nudge %", nudge),
                measure,
                Fields.labelled("Matches", matches));
    }

    /** Sets the form to ban one move or ability, and do nothing else. */
    public void ban(ValuePath row) {
        bansOnly.setSelected(true);
        only.setText(row.toString());
        measure.setValue(Measure.WIN_RATE);
        matches.setText(Integer.toString(Fields.USUAL_MATCHES));
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        double percent = VariedValue.numberWithin(
                "Nudge", nudge.getText(), new Shape.Numeric(false, Quantity.PERCENT, 0.1, 100));
        Sensitivity.Scope scope = new Sensitivity.Scope(
                measure.getValue(),
                percent / 100,
                Sensitivity.Scope.paths(Fields.wordsIn(only), b.rules()),
                bansOnly.isSelected());
        int count = Fields.matchesIn(matches);
        return () -> new Job(
                scope.stepsIn(b),
                Sensitivity.STEPS,
                runOptions -> Done.of(SensitivityPage.of(
                        Sensitivity.run(b, scope, new StudySettings(Fields.SEED, count, runOptions)))));
    }
}
