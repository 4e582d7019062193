package org.tiltyard.pack.edit.scenario;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A pack's values as one scenario plays them: with its {@code set}, and with its placements' own bots and stances. An edit
 * to a value that is shown here goes to the place that the value came from.
 */
public final class ScenarioView {
    /** The fields of a placement that stand in for the unit's fields of the same name. */
    private static final List<String> PLACEMENT_FIELDS = List.of("bot", "stance");

    private final Pack pack;
    private final String scenarioId;
    private final Variant set;
    /** The groups, lists, rows and tables that hold one of its values. */
    private final Set<ValuePath> aroundTheSet;

    private final Pack values;

    /** For a field of a unit's row, the fields of placements that give the value shown for it. */
    private final Map<ValuePath, List<ValuePath>> placed = new LinkedHashMap<>();

    /**
     * @param scenarioId a scenario that the pack lacks overrides nothing
     * @param unitIndex a unit's place in the match. Where one row is placed in several ways, this unit's way is shown
     */
    public ScenarioView(Pack pack, String scenarioId, int unitIndex) {
        this.pack = pack;
        this.scenarioId = scenarioId;
        set = Overrides.inEffect(pack, scenarioId);
        aroundTheSet = set.paths().stream()
                .flatMap(path -> Stream.iterate(path, around -> !around.steps().isEmpty(), ValuePath::parent))
                .collect(toSet());
        findPlacedValues(unitIndex);
        Map<ValuePath, JsonNode> fromPlacements = new LinkedHashMap<>();
        placed.forEach((field, sources) ->
                fromPlacements.put(field, pack.cursor(sources.get(0)).value()));
        values = pack.apply(set.then(new Variant(fromPlacements)), new ArrayList<>());
    }

    public Pack values() {
        return values;
    }

    /** The placement's field, or the scenario's {@code set}, that decides all or part of a value. */
    public Optional<ValuePath> overrideOf(ValuePath path) {
        return Optional.ofNullable(placed.get(path))
                .map(sources -> sources.get(0))
                .or(() -> Optional.of(Overrides.setPath(scenarioId)).filter(whole -> isInSet(path)));
    }

    /** Whether the scenario's {@code set} decides all or part of a value. */
    public boolean isInSet(ValuePath path) {
        return set.covers(path) || aroundTheSet.contains(path);
    }

    /** The changes to the pack that make an edit of the shown values. */
    public Variant redirect(Variant edit) {
        Map<ValuePath, JsonNode> direct = new LinkedHashMap<>();
        Variant wholeLists = edit.where(path -> !path.isRow() && isInSet(path) && !set.covers(path));
        if (!wholeLists.isEmpty()) {
            // The new list or group holds the scenario's own values, which must not reach the other scenarios.
            direct.put(
                    Overrides.setPath(scenarioId),
                    Overrides.setOf(pack, scenarioId)
                            .where(path -> !wholeLists.covers(path))
                            .then(wholeLists)
                            .toJson());
        }
        edit.where(path -> !wholeLists.covers(path))
                .changes()
                .forEach((path, value) ->
                        placed.getOrDefault(path, List.of(path)).forEach(target -> direct.put(target, value)));
        return Overrides.redirect(pack, scenarioId, new Variant(direct));
    }

    private void findPlacedValues(int unitIndex) {
        List<ValueCursor> placements = Stream.of("blue", "red")
                .flatMap(
                        side -> pack.cursorIfAny(Scenario.TABLE.path(scenarioId).child(side)).stream())
                .flatMap(side -> side.children().stream())
                .toList();
        Map<String, List<ValueCursor>> byUnit = new LinkedHashMap<>();
        int first = 0;
        for (ValueCursor placement : placements) {
            int count = pack.workedCursor(placement.path().child("count"), 1)
                    .value()
                    .asInt();
            List<ValueCursor> ofUnit =
                    byUnit.computeIfAbsent(placement.child("unit").value().asText(), unit -> new ArrayList<>());
            ofUnit.add(placement);
            if (first <= unitIndex && unitIndex < first + count) {
                Collections.swap(ofUnit, 0, ofUnit.size() - 1);
            }
            first += count;
        }
        byUnit.forEach(
                (unit, ofUnit) -> PLACEMENT_FIELDS.forEach(field -> notePlaced(ValuePath.parse(unit), field, ofUnit)));
    }

    /** The first placement gives the value. Those that agree with it change along with it. */
    private void notePlaced(ValuePath unit, String field, List<ValueCursor> placements) {
        JsonNode shown = placements.get(0).child(field).value();
        if (!shown.isNull() && pack.cursorIfAny(unit.child(field)).isPresent()) {
            placed.put(
                    unit.child(field),
                    placements.stream()
                            .map(placement -> placement.child(field))
                            .filter(own -> own.value().equals(shown))
                            .map(ValueCursor::path)
                            .toList());
        }
    }
}
