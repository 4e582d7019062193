package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.model.fight.SharedMatches;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.PathCompletion;
import org.tiltyard.ui.widgets.Widgets;

/** The fields that the studies' forms are made of. */
public final class Fields {
    public static final long SEED = SharedMatches.SEED;

    public static final int USUAL_MATCHES = 1000;

    private static final String OWN_BOT = "own bot";

    private Fields() {}

    public static TextField text(String id, String name, String initial, int columns) {
        TextField field = Widgets.named(new TextField(initial), name);
        field.setId(id);
        field.setPromptText(name.toLowerCase(Locale.ROOT));
        field.setPrefColumnCount(columns);
        Widgets.selectOnFocus(field);
        return field;
    }

    public static TextField matches(int usual) {
        return text("lab-matches", "Matches", Integer.toString(usual), 4);
    }

    public static int matchesIn(TextField field) {
        return wholeIn(field, "Matches", 1, MatchCount.MOST_MATCHES);
    }

    /** Filling it in takes the choice of how many matches to play away from the other field. */
    public static TextField precision(TextField matches) {
        TextField points = text("lab-precision", "Points", "", 4);
        matches.disableProperty().bind(points.textProperty().map(typed -> !typed.isBlank()));
        return points;
    }

    /** With a precision, there are as many matches as it takes. */
    public static MatchCount extentIn(TextField matches, TextField points) {
        return points.getText().isBlank()
                ? MatchCount.of(matchesIn(matches))
                : new MatchCount(
                        MatchCount.MOST_MATCHES,
                        VariedValue.numberWithin(
                                        "Precision",
                                        points.getText(),
                                        new Shape.Numeric(false, Quantity.NUMBER, 0.01, 100))
                                / 100);
    }

    public static Node labelled(String label, Node... fields) {
        HBox row = Widgets.row(Widgets.label(label, "lead"));
        row.getChildren().addAll(fields);
        return row;
    }

    public static ComboBox<Measure> measure(String id) {
        ComboBox<Measure> box = Widgets.named(new DropDown<>(List.of(Measure.values())), "Measure");
        box.setId(id);
        box.setConverter(Widgets.shownAs(Measure::title));
        box.setPrefWidth(150);
        box.setVisibleRowCount(Measure.values().length);
        box.setValue(Measure.WIN_RATE);
        return box;
    }

    /** A prompt that shows how a measure's value is written. */
    public static String exampleOf(Measure measure) {
        return measure.unit() == Quantity.SHARE ? "__ %" : measure.unit() == Quantity.SECONDS ? "__ s" : "points";
    }

    /** The box of a share shows a percent sign, so a bare 55 in it means 55%. */
    static String limitIn(TextField field, Measure measure) {
        String typed = field.getText().strip();
        boolean isAboveOne = typed.matches("([2-9]|[1-9]\\d|100)([.,]\\d+)?");
        return isAboveOne && measure.unit() == Quantity.SHARE ? typed + "%" : typed;
    }

    public static ComboBox<String> bot(String id, Draft draft) {
        ComboBox<String> box = Widgets.named(new DropDown<>(List.of(OWN_BOT)), "The bot that plays blue");
        box.setId(id);
        box.setPrefWidth(105);
        box.setValue(OWN_BOT);
        box.setOnShowing(event -> Stream.concat(
                        draft.edited().ids(BotRow.TABLE).stream(),
                        Stream.of(Skill.values()).map(Skill::botName))
                .filter(bot -> !box.getItems().contains(bot))
                .forEach(box.getItems()::add));
        return box;
    }

    public static @Nullable String botIn(ComboBox<String> box) {
        return box.getValue().equals(OWN_BOT) ? null : box.getValue();
    }

    public static ComboBox<Team> side(String name) {
        ComboBox<Team> box = Widgets.named(new DropDown<>(List.of(Team.values())), name);
        box.setId("lab-side");
        box.setConverter(Widgets.shownAs(team -> Names.spoken(Names.of(team))));
        box.setValue(Team.BLUE);
        return box;
    }

    public static int wholeIn(TextField field, String name, int least, int most) {
        return (int)
                VariedValue.numberWithin(name, field.getText(), new Shape.Numeric(true, Quantity.NUMBER, least, most));
    }

    public static CheckBox bestPlay() {
        CheckBox box = Widgets.named(new CheckBox("Best play"), "Let the best short bot that a search finds play blue");
        box.setId("lab-best-play");
        return box;
    }

    public static Optional<BestPlay> bestPlayIn(CheckBox box) {
        return box.isSelected() ? Optional.of(new BestPlay(SearchLimits.BEST_PLAY, SEED)) : Optional.empty();
    }

    /** Completes the paths of the numbers that the scenario uses. */
    public static TextField path(String id, ScenarioSelection scenarios) {
        TextField field = text(id, "Path of a number", "", 15);
        PathCompletion.bind(
                field,
                () -> VariedValue.numbersOf(scenarios.sides().get().b()).stream()
                        .map(ValueCursor::path));
        return field;
    }

    /** The words of a field that lists several things. */
    public static List<String> wordsIn(TextField field) {
        return wordsIn(field.getText());
    }

    private static List<String> wordsIn(String typed) {
        return Stream.of(typed.split("[\\s,;]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
