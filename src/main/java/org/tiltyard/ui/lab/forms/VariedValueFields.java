package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.tiltyard.lab.studies.Sweep;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.lab.studies.response.ValueRange;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Widgets;

/** A number's path and bounds. Naming a path suggests bounds round its value. */
final class VariedValueFields {
    /** The suggested bounds lie this share of the value to each side of it. */
    private static final double REACH = 0.5;

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final TextField path;
    private final TextField low;
    private final TextField high;
    private final TextField step;

    VariedValueFields(String id, Draft draft, ScenarioSelection scenarios, Selection selection) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
        path = Fields.path(id + "-path", scenarios);
        low = Fields.text(id + "-low", "From", "", 4);
        high = Fields.text(id + "-high", "To", "", 4);
        step = Fields.text(id + "-step", "Step", "", 4);
        path.textProperty().addListener((property, was, is) -> suggestBounds());
    }

    Node withStep(String label) {
        return Fields.labelled(label, path, low, new Label("to"), high, new Label("by"), step);
    }

    Node withoutStep() {
        return Widgets.row(path, low, new Label("to"), high);
    }

    private boolean isUsed() {
        return !path.getText().isBlank();
    }

    /** What the fields hold, to be checked on any thread. */
    record Typed(String path, String low, String high, String step) {
        VariedValue varied(Matchup matchup) {
            return VariedValue.of(matchup, path, low, high);
        }

        Sweep.Axis axis(Matchup matchup) {
            return Sweep.Axis.of(varied(matchup), step);
        }
    }

    /** Leaves out the lines that are not in use. */
    static List<Typed> typedIn(List<VariedValueFields> lines) {
        return lines.stream()
                .filter(VariedValueFields::isUsed)
                .map(line ->
                        new Typed(line.path.getText(), line.low.getText(), line.high.getText(), line.step.getText()))
                .toList();
    }

    /** A number that has been edited, or else the first of the open row. */
    void suggest() {
        Pack pack = draft.edited();
        Stream<ValueCursor> edited =
                draft.changes().changes().keySet().stream().flatMap(changed -> pack.cursorIfAny(changed).stream());
        Stream<ValueCursor> open =
                selection.row().get().flatMap(pack::cursorIfAny).stream().flatMap(ValueCursor::walk);
        if (!isUsed()) {
            Stream.concat(edited, open)
                    .filter(cursor -> cursor.get().number().orElse(0) > 0)
                    .findFirst()
                    .ifPresent(cursor -> path.setText(cursor.path().toString()));
        }
    }

    void name(ValuePath number) {
        path.setText(number.toString());
        suggestBounds();
    }

    void clear() {
        path.clear();
    }

    private void suggestBounds() {
        Matchup matchup = scenarios.sides().get().b();
        matchup.rules()
                .cursorIfAny(ValuePath.parse(path.getText()))
                .map(written -> matchup.workedCursor(written.path()))
                .flatMap(cursor -> VariedValue.shapeOf(cursor)
                        .map(shape ->
                                ValueRange.around(shape, cursor.get().number().orElse(0), REACH)))
                .ifPresent(range -> {
                    low.setText(Numbers.plain(range.low()));
                    high.setText(Numbers.plain(range.high()));
                    step.setText(Numbers.plain(range.step()));
                });
    }
}
