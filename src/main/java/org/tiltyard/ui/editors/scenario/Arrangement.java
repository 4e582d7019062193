package org.tiltyard.ui.editors.scenario;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** The scenario on show as something to arrange: its pieces, the one that is chosen, and the tool in hand. */
final class Arrangement {
    enum Tool {
        MOVE,
        WALL,
        WATER,
        ROUTE
    }

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final FightPlayer fightPlayer;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final ObjectProperty<Optional<ValuePath>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty refusal = new SimpleStringProperty("");
    private ScenarioEdits edits;
    private List<ValuePath> pieces;

    Arrangement(Draft draft, ScenarioSelection scenarios, FightPlayer fightPlayer) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.fightPlayer = fightPlayer;
        edits = editsOf(scenarios.sides().get().b());
        pieces = edits.pieces();
        scenarios.sides().addListener((property, was, is) -> {
            edits = editsOf(is.b());
            pieces = edits.pieces();
            refusal.set("");
            chosen.set(chosen.get().filter(pieces::contains));
        });
    }

    ScenarioEdits edits() {
        return edits;
    }

    List<ValuePath> pieces() {
        return pieces;
    }

    ObjectProperty<Tool> tool() {
        return tool;
    }

    ObjectProperty<Optional<ValuePath>> chosen() {
        return chosen;
    }

    StringProperty refusal() {
        return refusal;
    }

    /** A quick matchup, or a replay's scenario, is on show without being part of the pack. */
    boolean isInThePack() {
        return draft.edited().has(edits.path());
    }

    /** Pauses at the start, where the units stand in their places. */
    void rewind() {
        fightPlayer.playing().set(false);
        fightPlayer.seek(0);
    }

    /**
     * Makes a change, or shows why it is refused. A piece that it adds becomes the chosen one.
     *
     * @param gesture changes in a row with the same one are one step to undo
     */
    void change(Function<ScenarioEdits, Variant> change, Object gesture) {
        try {
            adopt(gesture);
            Set<ValuePath> before = Set.copyOf(pieces);
            draft.edit(change.apply(edits), gesture);
            rewind();
            pieces.stream()
                    .filter(piece -> !before.contains(piece))
                    .findFirst()
                    .ifPresent(piece -> chosen.set(Optional.of(piece)));
        } catch (BadInput refused) {
            refusal.set(refused.reason());
        }
    }

    /** Changes the chosen piece, if there is one. */
    void changeChosen(BiFunction<ScenarioEdits, ValuePath, Variant> change, Object gesture) {
        if (chosen.get().isPresent()) {
            change(
                    current -> chosen.get()
                            .map(piece -> change.apply(current, piece))
                            .orElse(Variant.NONE),
                    gesture);
        }
    }

    void removeChosen() {
        changeChosen(ScenarioEdits::remove, new Object());
        chosen.set(Optional.empty());
    }

    String describe(ValuePath piece) {
        if (edits.isRoutePoint(piece)) {
            return Names.spoken(piece.parent().last()) + ", point " + piece.last();
        }
        return edits.teamOf(piece)
                .map(team -> {
                    Placement placement = edits.placement(piece);
                    ValuePath unit = ValuePath.parse(placement.unit());
                    return (edits.pack().has(unit) ? edits.pack().titleOf(unit) : placement.unit())
                            + (placement.count() > 1 ? " × " + placement.count() : "");
                })
                .orElseGet(() -> {
                    Wall wall = edits.wall(piece);
                    return Names.spoken(wall.kind().name()) + ", " + Numbers.plain(wall.width()) + " × "
                            + Numbers.plain(wall.height()) + " m";
                });
    }

    /** Adds a scenario that is only on show to the pack, so that it can be changed. */
    private void adopt(Object gesture) {
        if (isInThePack()) {
            return;
        }
        String wanted = edits.id().equals(Duels.ID) ? "my-scenario" : edits.id();
        ValuePath row = Scenario.TABLE.path(RowEdits.freeId(draft.edited(), Scenario.TABLE, wanted));
        Optional<ValuePath> piece = chosen.get().map(old -> old.inRow(row.id()));
        Value scenario = edits.pack().cursor(edits.path()).get();
        if (edits.id().equals(Duels.ID) && pieces.isEmpty()) {
            // The empty arena is never won only because nobody is in it. What is built from it is a fight like any
            // other.
            scenario = scenario.with("victory", Value.NOTHING).with("title", Value.NOTHING);
        }
        draft.edit(scenario.at(row), gesture);
        scenarios.choose(row.id());
        chosen.set(piece);
    }

    private static ScenarioEdits editsOf(Matchup matchup) {
        return new ScenarioEdits(matchup.rules(), matchup.scenarioId());
    }
}
