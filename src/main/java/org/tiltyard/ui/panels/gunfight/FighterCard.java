package org.tiltyard.ui.panels.gunfight;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.state.Injuries;
import org.tiltyard.ui.widgets.Palette;
import org.tiltyard.ui.widgets.Widgets;

/** One fighter's strength, wounds, ammunition and aim. */
final class FighterCard extends HBox {
    /** The rest of a larger crowd is read in the inspector. */
    static final int MOST_SHOWN = 40;

    FighterCard(Gunfighter fighter, boolean selected, Palette palette) {
        setId("card-" + fighter.name());
        getStyleClass().add("fighter-card");
        pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), selected);
        String team = Palette.css(Palette.of(fighter.team()));
        Label title = Widgets.label(fighter.title(), Styles.TEXT_BOLD);
        title.setStyle("-fx-text-fill: " + team);
        ProgressBar strength = new ProgressBar(
                (double) fighter.strength() / fighter.attributes().strength());
        strength.getStyleClass().add(Styles.SMALL);
        strength.setStyle("-color-progress-bar-fill: " + team);
        strength.setMaxWidth(Double.MAX_VALUE);
        strength.setPrefWidth(0);
        setHgrow(strength, Priority.ALWAYS);
        Gun gun = fighter.loadout().inHand();
        Label arms = Widgets.note("detail");
        arms.setText(gun == null ? "Unarmed" : gun.summary() + ". Aim +" + fighter.aim());
        Label wounds = Widgets.note("detail", Styles.TEXT_MUTED);
        wounds.setText(injuriesOf(fighter.injuries()));
        VBox lines = new VBox(
                Widgets.row(title, Widgets.spacer(), Widgets.label(fighter.activity(), "detail", Styles.TEXT_MUTED)),
                Widgets.row(
                        Widgets.label(
                                "Strength " + fighter.strength() + "/"
                                        + fighter.attributes().strength(),
                                "detail"),
                        strength),
                arms,
                wounds);
        lines.setMinWidth(0);
        setHgrow(lines, Priority.ALWAYS);
        getChildren().addAll(new BodyOutline(fighter.injuries(), palette), lines);
        Tooltip.install(
                this,
                new Tooltip(fighter.name() + ": " + fighter.attributes().summary()
                        + fighter.facts().stream()
                                .map(fact -> "\n" + fact.label() + ": " + fact.text())
                                .collect(joining())));
    }

    private static String injuriesOf(Injuries injuries) {
        return Stream.concat(
                        injuries.wounds().stream()
                                .map(taken -> Names.spoken(taken.wound().part().name()) + ": "
                                        + Names.of(taken.wound().severity())),
                        injuries.bruises() > 0 ? Stream.of("Bruises: " + injuries.bruises()) : Stream.empty())
                .collect(joining(". "));
    }
}
