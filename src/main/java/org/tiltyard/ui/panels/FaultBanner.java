package org.tiltyard.ui.panels;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.widgets.Widgets;

/** Says why the fight on show has stopped, as when a formula gave no number, or else what it had to cut short. */
public final class FaultBanner extends HBox {
    private final FightPlayer fightPlayer;
    private final Label words = Widgets.note(Styles.DANGER);

    public FaultBanner(FightPlayer fightPlayer, Selection selection) {
        this.fightPlayer = fightPlayer;
        Button open = Widgets.button(
                "Show the cause",
                () -> fightPlayer
                        .fault()
                        .or(this::warning)
                        .filter(fault -> !fault.path().isEmpty())
                        .ifPresent(fault -> selection.reveal(ValuePath.parse(fault.path()))));
        open.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(words, Widgets.spacer(), open);
        setId("fight-fault");
        setAlignment(Pos.CENTER_LEFT);
        setSpacing(8);
        setMinHeight(USE_PREF_SIZE);
        setStyle("-fx-padding: 6 10; -fx-background-color: -color-danger-subtle;");
        Widgets.showWhile(this, words.textProperty().isNotEmpty());
    }

    public void refresh() {
        words.setText(fightPlayer
                .fault()
                .map(fault -> "The fight has stopped. " + fault.message())
                .or(() -> warning().map(warning -> warning.path() + ": " + warning.message()))
                .orElse(""));
    }

    private Optional<Problem> warning() {
        return fightPlayer.b().match().warnings().stream().findFirst();
    }
}
