package org.tiltyard.ui.lab.forms;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.lab.report.pages.MatrixPage;
import org.tiltyard.lab.report.play.EqualCostPage;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.matrix.Contender;
import org.tiltyard.lab.studies.matrix.EqualCost;
import org.tiltyard.lab.studies.matrix.Matrix;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.styles.action.rows.StanceRow;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;

public final class MatrixForm implements Study {
    private static final int USUAL_MATCHES = 200;

    private final ScenarioSelection scenarios;
    private final FightPlayer fightPlayer;
    private final UnitsField entries;
    private final UnitsField opponents;
    private final TextField equalCost = Fields.text("lab-equal-cost", "One each", "", 5);
    private final TextField matches = Fields.matches(USUAL_MATCHES);

    public MatrixForm(Draft draft, ScenarioSelection scenarios, FightPlayer fightPlayer) {
        this.scenarios = scenarios;
        this.fightPlayer = fightPlayer;
        List<Table<?>> tables = Stream.concat(Stream.of(StanceRow.TABLE), Tables.OF_UNITS.stream())
                .toList();
        entries = new UnitsField("lab-entries", "Units or stances", 30, tables, draft);
        opponents = new UnitsField("lab-opponents", "Each other", 30, tables, draft);
    }

    @Override
    public String name() {
        return "Matrix";
    }

    @Override
    public String purpose() {
        return "Plays units or stances against each other from both sides, under B. Click a cell to open its matchup. With a cost, each side fields as many as that buys.";
    }

    @Override
    public List<Node> fields() {
        return List.of(
                entries.node(),
                Fields.labelled("against", opponents.node()),
                Fields.labelled("At a cost of", equalCost),
                Fields.labelled("Matches", matches));
    }

    @Override
    public void suggest() {
        entries.suggest(fightPlayer.b().match().units().stream()
                .filter(Unit::canBeHurt)
                .map(unit -> unit.spec().row()));
    }

    public void enter(List<ValuePath> units) {
        entries.show(units.stream());
        opponents.show(Stream.empty());
    }

    @Override
    public Supplier<Job> prepare() {
        Pack pack = scenarios.sideB().pack();
        List<String> rowNames = entries.names();
        List<String> columnNames = opponents.names();
        int count = Fields.matchesIn(matches);
        OptionalDouble budget = equalCost.getText().isBlank()
                ? OptionalDouble.empty()
                : OptionalDouble.of(Prices.budget("Cost", equalCost.getText()));
        return () -> {
            List<Contender> rows = Contender.allNamed(pack, rowNames);
            List<Contender> columns = columnNames.isEmpty() ? rows : Contender.allNamed(pack, columnNames);
            return budget.isEmpty()
                    ? asEntered(pack, rows, columns, count)
                    : atEqualCost(pack, rows, columns, budget.getAsDouble(), count);
        };
    }

    private static Job asEntered(Pack pack, List<Contender> rows, List<Contender> columns, int count) {
        return new Job(
                Matrix.matchesIn(rows, columns, count),
                runOptions -> Done.of(MatrixPage.of(
                        Matrix.run(pack, rows, columns, new StudySettings(Fields.SEED, count, runOptions)))));
    }

    private static Job atEqualCost(Pack pack, List<Contender> rows, List<Contender> columns, double budget, int count) {
        List<Contender> armies = EqualCost.bought(pack, rows, budget);
        List<Contender> foes = EqualCost.bought(pack, columns, budget);
        return new Job(
                EqualCost.stepsIn(armies, foes, count),
                runOptions -> Done.of(EqualCostPage.of(
                        EqualCost.run(pack, armies, foes, budget, new StudySettings(Fields.SEED, count, runOptions)))));
    }
}
