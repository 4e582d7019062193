package org.tiltyard.ui.model.editing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** The unit and the row that the user is looking at. */
public final class Selection {
    /** @param focus whether the value should also get the keyboard */
    public record Request(ValuePath value, boolean focus) {}

    /** What the units of one row on one side have in common. Unlike a unit, it may be read on any thread. */
    public record Kind(UnitSpec spec, Team team) {}

    private final FightPlayer fightPlayer;
    private final List<Consumer<Request>> requestListeners = new ArrayList<>();
    private final IntegerProperty unitIndex = new SimpleIntegerProperty();
    private final ObjectProperty<Optional<ValuePath>> row = new SimpleObjectProperty<>(Optional.empty());

    private String scenarioId;

    public Selection(Draft draft, ScenarioSelection scenarios, FightPlayer fightPlayer) {
        this.fightPlayer = fightPlayer;
        unitIndex.addListener((property, was, is) -> fightPlayer.watch(is.intValue()));
        scenarioId = scenarios.scenarioId();
        scenarios.onNewFight(sides -> followNewFight(draft.edited().units(), sides.b()));
        draft.onOpen(() -> selectUnit(0));
        draft.onEdit(() -> row.set(row.get().flatMap(draft.lastChange()::of).or(row::get)));
        selectUnit(0);
    }

    /** The index of the unit that the inspector and the charts follow. */
    public IntegerProperty unitIndex() {
        return unitIndex;
    }

    /** The row that the property sheet shows. */
    public ObjectProperty<Optional<ValuePath>> row() {
        return row;
    }

    /** The selected unit, in B's fight. */
    public Optional<Unit> unit() {
        return fightPlayer.b().unit(unitIndex.get());
    }

    /** One of each kind of unit in B's fight, with the selected unit first and those that have yet to enter last. */
    public List<Kind> kindsFromSelected() {
        Match match = fightPlayer.b().match();
        Stream<Kind> present =
                Stream.concat(unit().stream(), match.units().stream()).map(unit -> new Kind(unit.spec(), unit.team()));
        Stream<Kind> toCome =
                match.setup().entrants().stream().map(entrant -> new Kind(entrant.spec(), entrant.team()));
        Set<List<Object>> met = new HashSet<>();
        return Stream.concat(present, toCome)
                .filter(kind -> met.add(List.of(kind.spec().row(), kind.team())))
                .toList();
    }

    /** Selects a unit, and opens its row. */
    public void selectUnit(int index) {
        unitIndex.set(index);
        unit().ifPresent(unit -> row.set(Optional.of(unit.spec().row())));
    }

    /** Opens a value's row, has the sheet unfold and scroll to the value, and puts the keyboard on it. */
    public void reveal(ValuePath value) {
        request(new Request(value, true));
    }

    /** The same, but the keyboard stays where it is. */
    public void scrollTo(ValuePath value) {
        request(new Request(value, false));
    }

    /** Is told just before the row is opened. */
    public void onRequest(Consumer<Request> listener) {
        requestListeners.add(listener);
    }

    private void request(Request request) {
        requestListeners.forEach(listener -> listener.accept(request));
        row.set(Optional.of(request.value().row()));
    }

    private void followNewFight(List<ValuePath> unitRows, Matchup matchup) {
        unitIndex.set(0);
        List<ValuePath> present = fightPlayer.b().match().units().stream()
                .map(unit -> unit.spec().row())
                .toList();
        boolean isAnotherScenario = !matchup.scenarioId().equals(scenarioId);
        scenarioId = matchup.scenarioId();
        // A sheet left on a row of the last scenario would invite edits that change nothing in this one.
        if (row.get()
                .filter(open -> unitRows.contains(open)
                        ? !present.contains(open)
                        : isAnotherScenario && isPlayedOnlyElsewhere(open, matchup))
                .isPresent()) {
            selectUnit(0);
        }
    }

    /** Scenarios, targets and variants are no part of any fight, so they stay open. */
    private static boolean isPlayedOnlyElsewhere(ValuePath open, Matchup matchup) {
        return !List.of(Scenario.TABLE, Target.TABLE, Tables.VARIANTS).contains(Tables.named(open.table()))
                && !matchup.rowsUsed().contains(open);
    }
}
