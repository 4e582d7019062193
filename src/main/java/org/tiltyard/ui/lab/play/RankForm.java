package org.tiltyard.ui.lab.play;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.tiltyard.lab.report.play.RankPage;
import org.tiltyard.lab.studies.Ranking;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.ui.lab.forms.Fields;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class RankForm implements Study {
    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final TextField variants = Fields.text("lab-variants", "Variants, each as id or id:cost", "", 26);
    private final ComboBox<Measure> measure = Fields.measure("lab-measure");
    private final CheckBox lowest = new CheckBox("Lowest is best");
    private final TextField matches = Fields.matches(Fields.USUAL_MATCHES);

    public RankForm(Draft draft, ScenarioSelection scenarios) {
        this.draft = draft;
        this.scenarios = scenarios;
    }

    @Override
    public String name() {
        return "Rank";
    }

    @Override
    public String purpose() {
        return "Plays the pack's variants against the saved pack on the same seeds, and puts them in order. Write a cost after a colon, as in sword:120, to find the best buy. The Changes tab saves your edits as a variant.";
    }

    @Override
    public List<Node> fields() {
        return List.of(variants, measure, lowest, Fields.labelled("Matches", matches));
    }

    @Override
    public void suggest() {
        if (variants.getText().isBlank()) {
            variants.setText(String.join(" ", draft.edited().ids(Tables.VARIANTS)));
        }
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup a = scenarios.sides().get().a();
        Pack edited = draft.edited();
        List<String> typed = Fields.wordsIn(variants);
        Ranking.Aim aim = new Ranking.Aim(measure.getValue(), lowest.isSelected());
        int count = Fields.matchesIn(matches);
        return () -> new Job(
                (long) typed.size() * count,
                runOptions -> Done.of(RankPage.of(
                        Ranking.run(
                                under(a, Variant.NONE),
                                candidatesOf(typed, a, edited),
                                aim,
                                new StudySettings(Fields.SEED, count, runOptions)),
                        Fields.SEED)));
    }

    private static List<Ranking.Candidate> candidatesOf(List<String> typed, Matchup saved, Pack edited) {
        return typed.stream()
                .map(word -> Ranking.Candidate.parse(word, id -> under(saved, edited.row(Tables.VARIANTS, id))))
                .toList();
    }

    private static Matchup under(Matchup saved, Variant variant) {
        saved.pack().edited(variant);
        return Matchup.of(saved.pack(), saved.scenarioId(), variant);
    }
}
