package org.tiltyard.ui.lab.play;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.lab.breakpoints.Breakpoints;
import org.tiltyard.lab.report.play.BreakpointsPage;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.ui.lab.forms.Fields;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.lab.forms.UnitsField;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class BreakpointsForm implements Study {
    private final ScenarioSelection scenarios;
    private final UnitsField units;
    private final UnitsField against;
    private final TextField move = Fields.text("lab-move", "Its first", "", 7);
    private final TextField low = Fields.text("lab-level-from", "From", "1", 3);
    private final TextField high = Fields.text("lab-level-to", "To", "", 3);

    public BreakpointsForm(Draft draft, ScenarioSelection scenarios) {
        this.scenarios = scenarios;
        units = new UnitsField("lab-entries", "Attackers", 20, List.of(FighterRow.TABLE, TroopRow.TABLE), draft);
        against = new UnitsField("lab-opponents", "Each other", 20, Tables.OF_UNITS, draft);
    }

    @Override
    public String name() {
        return "Breakpoints";
    }

    @Override
    public String purpose() {
        return "Counts the hits and seconds that each unit takes to fell each other under B, as a grid or as curves over level. Click a cell to open its duel.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                units.node(),
                Fields.labelled("against", against.node()),
                Fields.labelled("Move", move),
                Fields.labelled("Levels", low, high));
    }

    @Override
    public void suggest() {
        units.suggest(scenarios.sides().get().b().setup().entrants().stream()
                .map(entrant -> entrant.spec().row())
                .distinct());
    }

    @Override
    public Supplier<Job> prepare() {
        Pack pack = scenarios.sideB().pack();
        List<ValuePath> attackers = Duels.unitsNamed(pack, units.names());
        Breakpoints.Question question = new Breakpoints.Question(
                attackers,
                against.names().isEmpty() ? attackers : Duels.unitsNamed(pack, against.names()),
                levelIn(low),
                levelIn(high.getText().isBlank() ? low : high),
                null,
                move.getText().isBlank() ? null : move.getText().strip());
        return () -> new Job(
                question.size(),
                "cells",
                runOptions -> Done.of(BreakpointsPage.of(Breakpoints.run(pack, question, runOptions), pack)));
    }

    private static int levelIn(TextField field) {
        return Fields.wholeIn(field, "Levels", 1, Placement.HIGHEST_LEVEL);
    }
}
