package org.tiltyard.ui.lab.play;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.army.Army;
import org.tiltyard.lab.report.play.ArmyPage;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.ui.lab.forms.Fields;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.lab.forms.UnitsField;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class ArmyForm implements Study {
    private final ScenarioSelection scenarios;
    private final ComboBox<Team> side = Fields.side("The side whose units the roster replaces");
    private final UnitsField units;
    private final TextField budget = Fields.text("lab-budget", "Cost", "", 5);
    private final TextField matches = Fields.matches(Army.USUAL_MATCHES);

    public ArmyForm(Draft draft, ScenarioSelection scenarios) {
        this.scenarios = scenarios;
        units = new UnitsField(
                "lab-entries", "Units that have a cost", 26, List.of(FighterRow.TABLE, TroopRow.TABLE), draft);
    }

    @Override
    public String name() {
        return "Army";
    }

    @Override
    public String purpose() {
        return "Finds the rosters within a budget that do best against the other side, by the cost of fighters and troops. Click a roster to watch it.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                side,
                Fields.labelled("From", units.node()),
                Fields.labelled("Budget", budget),
                Fields.labelled("Matches", matches));
    }

    @Override
    public boolean leavesStagedFights() {
        return true;
    }

    /** It starts with the scenario's own units, and with what its dearer side costs. */
    @Override
    public void suggest() {
        List<Setup.Entrant> priced = scenarios.sides().get().b().setup().entrants().stream()
                .filter(entrant -> entrant.spec().cost() > 0)
                .toList();
        units.suggest(priced.stream().map(entrant -> entrant.spec().row()));
        if (budget.getText().isBlank() && !priced.isEmpty()) {
            budget.setText(Numbers.rounded(
                    Collections.max(priced.stream()
                            .collect(Collectors.groupingBy(
                                    Setup.Entrant::team,
                                    Collectors.summingDouble(
                                            entrant -> entrant.spec().cost())))
                            .values()),
                    2));
        }
    }

    @Override
    public Supplier<Job> prepare() {
        Matchup b = scenarios.sides().get().b();
        Army.Question question = new Army.Question(
                side.getValue(),
                Duels.unitsNamed(b.rules(), units.names()),
                Prices.budget("Budget", budget.getText()),
                Army.USUAL_SEARCH_MATCHES);
        int count = Fields.matchesIn(matches);
        return () -> new Job(
                question.steps(count),
                runOptions ->
                        Done.of(ArmyPage.of(Army.run(b, question, new StudySettings(Fields.SEED, count, runOptions)))));
    }
}
