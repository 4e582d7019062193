package org.tiltyard.ui.changes;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tiltyard.schema.Names;
import org.tiltyard.ui.model.Casting;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.model.Variants;
import org.tiltyard.ui.widgets.Dialogs;
import org.tiltyard.ui.widgets.Widgets;

/** The variant and the scenario of each side. Picking for either shows the two fights side by side. */
final class SidePickers extends HBox {
    private final Session session;
    private final Casting casting;
    private final List<Runnable> followers = new ArrayList<>();
    private boolean following;

    SidePickers(Session session) {
        this.session = session;
        casting = session.casting();
        Supplier<List<String>> variants = () -> orNone(new Variants(session.draft()).ids());
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        label("A", Styles.TEXT_BOLD),
                        picker(
                                "variant-a",
                                "A's variant",
                                variants,
                                id -> id.isEmpty() ? "Saved pack" : Names.spoken(id),
                                () -> casting.picks().variantA(),
                                id -> session.pick(casting.picks().withVariantA(id))),
                        label("in"),
                        picker(
                                "scenario-a",
                                "A's scenario",
                                () -> orNone(casting.scenarioIds()),
                                id -> id.isEmpty() ? "B's scenario" : titleOf(id),
                                () -> casting.picks().scenarioA(),
                                id -> session.pick(casting.picks().withScenarioA(id))),
                        Widgets.spacer(),
                        label("B", Styles.TEXT_BOLD),
                        picker(
                                "variant-b",
                                "B's variant, under your changes",
                                variants,
                                id -> id.isEmpty() ? "Your changes" : Names.spoken(id) + " + changes",
                                () -> casting.picks().variantB(),
                                id -> session.pick(casting.picks().withVariantB(id))),
                        label("in"),
                        picker(
                                "scenario-b",
                                "B's scenario",
                                casting::scenarioIds,
                                this::titleOf,
                                casting::scenarioId,
                                session::chooseScenario));
    }

    void refresh() {
        following = true;
        followers.forEach(Runnable::run);
        following = false;
    }

    private ComboBox<String> picker(
            String id,
            String name,
            Supplier<List<String>> choices,
            Function<String, String> text,
            Supplier<String> current,
            Consumer<String> pick) {
        ComboBox<String> box = Widgets.named(new ComboBox<>(), name);
        box.setId(id);
        box.setPrefWidth(170);
        box.setVisibleRowCount(16);
        box.setConverter(Widgets.shownAs(text));
        followers.add(() -> {
            if (!box.getItems().equals(choices.get())) {
                box.getItems().setAll(choices.get());
            }
            box.setValue(current.get());
        });
        box.valueProperty().addListener((property, was, chosen) -> {
            if (following || chosen == null) {
                return;
            }
            if (Dialogs.attempt(box, "This cannot be played", () -> pick.accept(chosen))) {
                session.theatre().comparing().set(true);
            } else {
                Platform.runLater(this::refresh);
            }
        });
        return box;
    }

    private String titleOf(String id) {
        return casting.scenarioIds().contains(id) ? casting.titleOf(id) : id;
    }

    private static Label label(String text, String... styles) {
        Label label = Widgets.label(text, styles);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private static List<String> orNone(List<String> ids) {
        return Stream.concat(Stream.of(""), ids.stream()).toList();
    }
}
