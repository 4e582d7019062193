package org.tiltyard.ui.lab.forms;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.lab.search.Goal;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Adds a target about the scenario on show. */
public final class TargetForm {
    private static final int LIMIT_DECIMALS = 9;
    private static final double LABELS_WIDTH = 90;

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final TextField title = Fields.text("target-title", "The intention, in words", "", 28);
    private final ComboBox<Measure> measure = Fields.measure("target-measure");
    private final TextField low = Fields.text("target-low", "No limit", "", 6);
    private final TextField high = Fields.text("target-high", "No limit", "", 6);
    private final CheckBox everyMatch = new CheckBox("In every match, and not only on average");
    private final CheckBox bestPlay = Fields.bestPlay();
    private final ComboBox<String> bot;

    private TargetForm(Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
        bot = Fields.bot("target-bot", draft);
        everyMatch.disableProperty().bind(measure.valueProperty().isEqualTo(Measure.WIN_RATE));
        Stream.of(low, high)
                .forEach(limit ->
                        limit.promptTextProperty().bind(measure.valueProperty().map(Fields::exampleOf)));
    }

    static Button button(Draft draft, ScenarioSelection scenarios, Selection selection) {
        Button button = new Button("New target…");
        button.setId("new-target");
        button.setOnAction(event -> show(button, draft, scenarios, selection));
        return button;
    }

    public static void show(Node owner, Draft draft, ScenarioSelection scenarios, Selection selection) {
        TargetForm form = new TargetForm(draft, scenarios, selection);
        Dialogs.form(owner, "A target for " + scenarios.sides().get().b().title(), form.fields(), "Add", form::add);
        form.title.requestFocus();
    }

    private Node fields() {
        measure.setMaxWidth(Double.MAX_VALUE);
        GridPane grid = new GridPane(10, 6);
        grid.addRow(0, new Label("Intention"), title);
        grid.addRow(1, new Label("Measure"), measure);
        grid.addRow(
                2,
                new Label("Is at least"),
                Widgets.row(
                        Widgets.named(low, "The least, if there is one"),
                        new Label("and at most"),
                        Widgets.named(high, "The most, if there is one")));
        grid.add(everyMatch, 1, 3);
        grid.addRow(4, new Label("Blue's player"), Widgets.row(bot, bestPlay));
        grid.getColumnConstraints().add(new ColumnConstraints(LABELS_WIDTH));
        return grid;
    }

    private void add() {
        if (low.getText().isBlank() && high.getText().isBlank()) {
            throw BadInput.of("Give the least that it may be, the most, or both.");
        }
        Pack pack = draft.edited();
        String scenario = scenarios.sides().get().b().scenarioId();
        if (!pack.has(Scenario.TABLE.path(scenario))) {
            throw BadInput.of("A target needs one of the pack's scenarios, and this quick matchup is not in the pack.");
        }
        String stem = scenario + "-" + Names.of(measure.getValue());
        ValuePath path = Target.TABLE.path(RowEdits.freeId(pack, Target.TABLE, stem));
        draft.edit(rowFor(scenario).at(path));
        selection.row().set(Optional.of(path));
    }

    private Value rowFor(String scenario) {
        String chosenBot = Fields.botIn(bot);
        Optional<Skill> skill = Optional.ofNullable(chosenBot)
                .filter(name -> !draft.edited().has(BotRow.TABLE.path(name)))
                .flatMap(Skill::ofBotName);
        return Value.NOTHING
                .with("title", Value.of(title.getText().strip()))
                .with("scenario", Value.of(scenario))
                .with("bot", chosenBot == null || skill.isPresent() ? Value.NOTHING : Value.of(chosenBot))
                .with("skill", skill.map(Names::of).map(Value::of).orElse(Value.NOTHING))
                .with("bestPlay", bestPlay.isSelected() ? Value.of(true) : Value.NOTHING)
                .with("measure", Value.of(measure.getValue().key()))
                .with("low", limitIn(low))
                .with("high", limitIn(high))
                .with(
                        "everyMatch",
                        everyMatch.isSelected() && !everyMatch.isDisabled() ? Value.of(true) : Value.NOTHING);
    }

    private Value limitIn(TextField field) {
        return field.getText().isBlank()
                ? Value.NOTHING
                : Value.of(Numbers.round(
                        Goal.number(Fields.limitIn(field, measure.getValue()), measure.getValue()), LIMIT_DECIMALS));
    }
}
