package org.tiltyard.ui.lab.forms;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.report.pages.TuningPage;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.lab.search.Tuning;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.PartColumn;
import org.tiltyard.ui.widgets.Widgets;

public final class TuneForm implements Study {
    private static final int LINES = 3;
    /** Enough to confirm a rate to under 2 points, since a tuning confirms on eight times as many. */
    private static final int USUAL_MATCHES = 400;

    private final ScenarioSelection scenarios;
    private final ValueEditor valueEditor;
    private final List<VariedValueFields> variedValues;
    private final List<GoalFields> goals;
    private final TextField matches = Fields.matches(USUAL_MATCHES);
    private final CheckBox bestPlay = Fields.bestPlay();
    private final GradualFill fill = new GradualFill();

    public TuneForm(Draft draft, ScenarioSelection scenarios, ValueEditor valueEditor, Selection selection) {
        this.scenarios = scenarios;
        this.valueEditor = valueEditor;
        variedValues = IntStream.rangeClosed(1, LINES)
                .mapToObj(line -> new VariedValueFields("knob-" + line, draft, scenarios, selection))
                .toList();
        goals = IntStream.rangeClosed(1, LINES)
                .mapToObj(line -> new GoalFields("goal-" + line, draft))
                .toList();
    }

    @Override
    public String name() {
        return "Tune";
    }

    @Override
    public String purpose() {
        return "Finds the smallest change to the values on the left that meets the targets on the right, confirms it on fresh seeds, and makes it B. Leave spare lines empty.";
    }

    @Override
    public List<Node> fields() {
        fill.cancel();
        Node moving = column("Let these move", variedValues.stream().map(VariedValueFields::withoutStep));
        Node wanted = column(
                "Until all of these hold, or else the scenario's targets",
                goals.stream().map(GoalFields::node));
        return List.of(Fields.labelled("Matches", matches), bestPlay, new HBox(18, moving, wanted));
    }

    /** Its lines come one by one, since the form has too many fields to style in one frame. */
    private Node column(String heading, Stream<Node> lines) {
        PartColumn column = PartColumn.of(
                fill,
                Stream.concat(Stream.of(Widgets.label(heading, Styles.TEXT_MUTED)), lines)
                        .toArray(Node[]::new));
        column.node().setSpacing(3);
        column.refresh();
        return column.node();
    }

    @Override
    public void forget() {
        variedValues.forEach(VariedValueFields::clear);
    }

    @Override
    public void suggest() {
        variedValues.get(0).suggest();
    }

    /** Lets this number move, and no other. The targets stay. */
    public void vary(ValuePath number) {
        variedValues.forEach(VariedValueFields::clear);
        variedValues.get(0).name(number);
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        List<VariedValueFields.Typed> typed = VariedValueFields.typedIn(variedValues);
        List<Goal> wanted =
                goals.stream().filter(GoalFields::isUsed).map(GoalFields::goal).toList();
        int count = Fields.matchesIn(matches);
        Optional<BestPlay> search = Fields.bestPlayIn(bestPlay);
        return () -> new Job(0, runOptions -> {
            List<VariedValue> moving =
                    typed.stream().map(line -> line.varied(b)).toList();
            Tuning tuning = Tuning.run(b, moving, wanted, search, new StudySettings(Fields.SEED, count, runOptions));
            return new Done(
                    TuningPage.of(tuning),
                    () -> {},
                    tuning.values().isEmpty()
                            ? Optional.empty()
                            : Optional.of(() -> valueEditor.edit(tuning.values())));
        });
    }
}
