package org.tiltyard.ui.lab;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.tiltyard.lab.studies.Goal;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Scenario;
import org.tiltyard.pack.Target;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Quantity;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;
import org.tiltyard.ui.model.Session;
import org.tiltyard.ui.widgets.Dialogs;

/** Adds a target about the scenario on show. */
final class TargetForm {
    private TargetForm() {}

    static Button button(Session session) {
        Button button = new Button("New target…");
        button.setId("new-target");
        button.setOnAction(event -> show(button, session));
        return button;
    }

    static void show(Node owner, Session session) {
        TextField title = Fields.text("target-title", "The intention, in words", "", 36);
        GoalFields goal = new GoalFields("target", session);
        Dialogs.form(
                owner,
                "A target for " + session.sides().get().b().title(),
                new VBox(10, title, goal.node("Keep")),
                "Add",
                () -> add(session, title.getText().strip(), goal.goal()));
        title.requestFocus();
    }

    private static void add(Session session, String title, Goal goal) {
        Pack pack = session.draft().edited();
        String scenario = session.sides().get().b().scenarioId();
        if (!pack.has(Scenario.TABLE.path(scenario))) {
            throw BadInput.of("A target needs one of the pack's scenarios, and this quick matchup is not in the pack.");
        }
        ObjectNode row =
                JsonNodeFactory.instance.objectNode().put("title", title).put("scenario", scenario);
        Optional.ofNullable(goal.bot()).ifPresent(bot -> row.put("bot", bot));
        row.put("measure", goal.measure().key())
                .put("low", Math.max(0, goal.low()))
                .put("high", goal.measure().unit() == Quantity.SHARE ? Math.min(1, goal.high()) : goal.high());
        String stem = scenario + "-" + Names.of(goal.measure());
        ValuePath path = IntStream.iterate(1, copy -> copy + 1)
                .mapToObj(copy -> Target.TABLE.path(copy == 1 ? stem : stem + "-" + copy))
                .filter(free -> !pack.has(free))
                .findFirst()
                .orElseThrow();
        session.draft().edit(Variant.of(path, row));
        session.selectedRow().set(Optional.of(path));
    }
}
