package org.tiltyard.pack.edit.scenario;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Arena;

/** The scenario that pits chosen units against each other, for when nobody has written one. */
public final class Duels {
    /** Its id, in the copy of the pack that holds it. */
    public static final String ID = "quick-matchup";

    private static final double TIME_LIMIT = 1000;
    private static final double JITTER = 0.5;

    /** Near enough for every shipped unit to notice the other, and for towers to reach. */
    public static final double APART = 6;

    private static final double ABREAST = 1.5;

    private Duels() {}

    /** The change that adds the scenario to a pack. */
    public static Variant between(Pack pack, List<ValuePath> blue, List<ValuePath> red) {
        return scenario(pack, blue, red).at(Scenario.TABLE.path(ID));
    }

    public static Value scenario(Pack pack, List<ValuePath> blue, List<ValuePath> red) {
        ObjectNode scenario = JsonNodeFactory.instance.objectNode();
        scenario.put("title", titles(pack, blue) + " against " + titles(pack, red));
        scenario.set("timeLimit", Numbers.node(TIME_LIMIT));
        scenario.put("jitter", JITTER);
        lineUp(blue, -1, scenario.putArray("blue"));
        lineUp(red, 1, scenario.putArray("red"));
        return Value.of(scenario);
    }

    public static Variant emptyArena() {
        return Variant.of(
                Scenario.TABLE.path(ID),
                JsonNodeFactory.instance
                        .objectNode()
                        .put("title", "An empty arena")
                        .put("victory", Names.of(Victory.NEVER)));
    }

    /**
     * Takes {@code fighters.hero}, or just {@code hero} where only one table has that id.
     *
     * @throws BadInput when that names no unit, or several
     */
    public static ValuePath unitNamed(Pack pack, String name) {
        List<ValuePath> named = pack.units().stream()
                .filter(unit -> unit.toString().equals(name) || unit.id().equals(name))
                .toList();
        if (named.size() > 1) {
            throw BadInput.of(
                    name,
                    "This could be " + named.stream().map(ValuePath::toString).collect(joining(" or ")) + ".");
        }
        if (named.isEmpty()) {
            Optional<String> leftOut = pack.linked().leftOut().keySet().stream()
                    .filter(row -> row.toString().equals(name) || row.id().equals(name))
                    .findAny()
                    .flatMap(pack::whyLeftOut);
            if (leftOut.isPresent()) {
                throw BadInput.of(name, leftOut.get());
            }
            throw BadInput.of(
                    name,
                    "There is no such unit. "
                            + Names.hint(
                                    name,
                                    pack.units().stream()
                                            .map(ValuePath::toString)
                                            .toList()));
        }
        return named.get(0);
    }

    /** As {@link #unitNamed}, with each unit once. */
    public static List<ValuePath> unitsNamed(Pack pack, List<String> names) {
        return names.stream().map(name -> unitNamed(pack, name)).distinct().toList();
    }

    private static void lineUp(List<ValuePath> units, int side, ArrayNode placements) {
        Arena arena = Binder.defaults(Arena.class);
        double gap = Math.min(ABREAST, arena.height() / units.size());
        for (int index = 0; index < units.size(); index++) {
            placements
                    .addObject()
                    .put("unit", units.get(index).toString())
                    .put("x", (arena.width() + side * APART) / 2)
                    .put("y", arena.height() / 2 + (index - (units.size() - 1) / 2.0) * gap);
        }
    }

    private static String titles(Pack pack, List<ValuePath> units) {
        return units.stream().map(pack::titleOf).collect(joining(", "));
    }
}
