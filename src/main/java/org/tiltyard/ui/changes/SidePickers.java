package org.tiltyard.ui.changes;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.tiltyard.schema.Names;
import org.tiltyard.ui.model.Casting;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.model.Variants;
import org.tiltyard.ui.widgets.Dialogs;
import org.tiltyard.ui.widgets.Picker;
import org.tiltyard.ui.widgets.Widgets;

/** The variant and the scenario of each side. Picking for either shows the two fights side by side. */
final class SidePickers extends HBox {
    private final Session session;
    private final Casting casting;
    private final List<Picker> pickers = new ArrayList<>();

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
                                id -> id.isEmpty() ? "B's scenario" : casting.titleOf(id),
                                () -> casting.picks().scenarioA(),
                                id -> session.pick(casting.picks().withScenarioA(id))),
                        new Separator(Orientation.VERTICAL),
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
                                casting::titleOf,
                                casting::scenarioId,
                                session::chooseScenario));
    }

    void refresh() {
        pickers.forEach(Picker::follow);
    }

    private Picker picker(
            String id,
            String name,
            Supplier<List<String>> choices,
            Function<String, String> text,
            Supplier<String> current,
            Consumer<String> pick) {
        Picker box = new Picker(
                name,
                choices,
                text,
                current,
                chosen -> Dialogs.attempt(this, "This cannot be played", () -> {
                    pick.accept(chosen);
                    session.theatre().comparing().set(true);
                }));
        box.setId(id);
        box.setPrefWidth(170);
        box.setMaxWidth(Double.MAX_VALUE);
        setHgrow(box, Priority.ALWAYS);
        pickers.add(box);
        return box;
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
