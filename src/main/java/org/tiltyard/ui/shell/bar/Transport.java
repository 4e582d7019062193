package org.tiltyard.ui.shell.bar;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.apache.commons.lang3.math.NumberUtils;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Picker;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** The strip beside the menus: scenario, seed, play and speed, and A/B. */
public final class Transport extends HBox {
    private static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);

    private final ScenarioSelection scenarios;

    private final FightPlayer fightPlayer;

    public Transport(ScenarioSelection scenarios, FightPlayer fightPlayer) {
        this.scenarios = scenarios;

        this.fightPlayer = fightPlayer;

        getStyleClass().addAll("row");
        getChildren()
                .addAll(
                        scenarios(),
                        Widgets.label("Seed", Styles.TEXT_MUTED),
                        seed(),
                        tool(
                                "next-seed",
                                Feather.SHUFFLE,
                                "Next seed",
                                () -> fightPlayer.playSeed(fightPlayer.seed().get() + 1)),
                        new Separator(Orientation.VERTICAL),
                        tool("restart", Feather.SKIP_BACK, "Restart", fightPlayer::restart),
                        tool("tick-back", Feather.CHEVRON_LEFT, "One tick back", () -> fightPlayer.step(-1)),
                        play(),
                        tool("tick-on", Feather.CHEVRON_RIGHT, "One tick on", () -> fightPlayer.step(1)),
                        speed(),
                        new Separator(Orientation.VERTICAL),
                        compare());
        getChildren().stream()
                .filter(Labeled.class::isInstance)
                .forEach(each -> ((Labeled) each).setMinWidth(USE_PREF_SIZE));
    }

    private ComboBox<String> scenarios() {
        Picker box = new Picker(
                "Scenario",
                scenarios::scenarioIds,
                scenarios::titleOf,
                scenarios::scenarioId,
                id -> Dialogs.attempt(this, "This scenario cannot be played", () -> scenarios.choose(id)));
        box.setId("scenario");
        box.setPrefWidth(170);
        box.setMinWidth(110);
        box.follow();
        scenarios.sides().addListener((property, was, is) -> Platform.runLater(box::follow));
        return box;
    }

    private TextField seed() {
        TextField field = Widgets.named(new TextField(), "The seed decides all the dice of this fight");
        field.setId("seed");
        // A seed that is cut off would look whole.
        field.prefColumnCountProperty()
                .bind(field.lengthProperty().map(digits -> Math.max(5, 2 * digits.intValue() / 3 + 1)));
        field.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("-?\\d{0,19}") ? change : null));
        Runnable follow = () -> field.setText(Long.toString(fightPlayer.seed().get()));
        follow.run();
        fightPlayer.seed().addListener((property, was, is) -> follow.run());
        Widgets.commitOnEnterOrLeave(field, () -> {
            long typed = NumberUtils.toLong(field.getText(), fightPlayer.seed().get());
            if (typed != fightPlayer.seed().get()) {
                fightPlayer.playSeed(typed);
            }
            follow.run();
        });
        return field;
    }

    private Button play() {
        Button play = tool("play", Feather.PAUSE, "Play or pause", fightPlayer::togglePlaying);
        play.graphicProperty()
                .bind(fightPlayer.playing().map(playing -> new FontIcon(playing ? Feather.PAUSE : Feather.PLAY)));
        return play;
    }

    private ComboBox<Double> speed() {
        ComboBox<Double> box = Widgets.named(new DropDown<>(SPEEDS), "Speed");
        box.setId("speed");
        box.setConverter(Widgets.shownAs(speed -> Numbers.plain(speed) + "×"));
        box.setValue(fightPlayer.speed().get());
        box.valueProperty()
                .addListener((property, was, speed) -> fightPlayer.speed().set(speed));
        return box;
    }

    private ToggleButton compare() {
        ToggleButton compare =
                Widgets.named(new ToggleButton("A/B"), "Watch the saved pack (A) beside your edits (B), on one seed");
        compare.setId("compare");
        compare.selectedProperty().bindBidirectional(fightPlayer.comparing());
        return compare;
    }

    private static Button tool(String id, Feather icon, String name, Runnable action) {
        Button button = Widgets.iconButton(icon, name, action);
        button.setId(id);
        return button;
    }
}
