package org.tiltyard.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;

/** Sets up one match and plays it, so that a test of a rule reads as a sentence. */
public final class Bout {
    private final ObjectNode scenario = (ObjectNode)
            Packs.json("{'arena': {'width': 100, 'height': 100}, 'timeLimit': 600, 'blue': [], 'red': []}");
    private final List<Event> events = new ArrayList<>();
    private final Pack pack;
    private Variant changes = Variant.NONE;
    private long seed = 1;
    private Match match;

    /** On the rows that hold the specifications' numbers. */
    public Bout() {
        this(Packs.SPECIFIED);
    }

    private Bout(Pack pack) {
        this.pack = pack;
    }

    /** In the usual arena, with no rows but these. Each is {@code PATH=JSON}. */
    public static Bout of(String... rows) {
        return new Bout(Pack.of("Empty", Map.of()))
                .with("'arena': {'width': 24, 'height': 18}, 'timeLimit': 60")
                .set(rows);
    }

    /** @param fields more of the unit's entry in the scenario, such as {@code 'stance': 'high'} */
    public Bout blue(String unit, double x, double y, String... fields) {
        return place("blue", unit, x, y, fields);
    }

    public Bout red(String unit, double x, double y, String... fields) {
        return place("red", unit, x, y, fields);
    }

    /** @param fields more of the scenario, such as {@code 'tickRate': 20} */
    public Bout with(String fields) {
        scenario.setAll((ObjectNode) Packs.json("{" + fields + "}"));
        return this;
    }

    /** Each {@code PATH=JSON}. Once the match has begun, this is a live edit. */
    public Bout set(String... assignments) {
        return set(Packs.changes(assignments));
    }

    public Bout set(Variant later) {
        changes = changes.then(later);
        if (match != null) {
            match.retune(setup());
        }
        return this;
    }

    public Bout seed(long newSeed) {
        seed = newSeed;
        return this;
    }

    public Matchup matchup() {
        return Matchup.of(
                pack, "bout", Variant.of(Scenario.TABLE.path("bout"), scenario).then(changes));
    }

    public Setup setup() {
        return matchup().setup();
    }

    public Match match() {
        if (match == null) {
            match = new Match(setup(), seed);
            match.world().events().onEvent(events::add);
            match.world().putOnShow();
        }
        return match;
    }

    /** Plays through the first tick at or after a match time, or to the end. */
    public Bout until(double seconds) {
        return until(() -> match().world().tick() >= 0 && match().world().now() >= Clock.moment(seconds));
    }

    /** Plays until something is so, or to the end. */
    public Bout until(BooleanSupplier reached) {
        while (!match().isOver() && !reached.getAsBoolean()) {
            match().step();
        }
        return this;
    }

    public Bout toTheEnd() {
        return until(() -> false);
    }

    public double seconds() {
        return match().world().seconds();
    }

    public Unit unit(String name) {
        return match().units().stream()
                .filter(unit -> unit.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public double healthOf(String name) {
        return Numbers.round(unit(name).vitals().health(), 6);
    }

    /** Puts an effect on a unit, between two ticks. */
    public void afflict(String name, String effect, double seconds) {
        unit(name).applyEffect(TimedEffect.of(effect, seconds, setup().rules()), unit(name));
        unit(name).effects().settle();
    }

    public List<Event> events(EventType type) {
        return events.stream().filter(event -> event.type().equals(type)).toList();
    }

    public List<Event> hitsBy(String name) {
        return events(EventType.HIT).stream()
                .filter(hit -> hit.source().name().equals(name))
                .toList();
    }

    /** The health taken by each of a unit's hits, without the dust of doubles. */
    public List<Double> damageBy(String name) {
        return hitsBy(name).stream().map(hit -> Numbers.round(hit.damage(), 6)).toList();
    }

    public List<Double> hitTimesOf(String name) {
        return timesOf(hitsBy(name));
    }

    public List<Double> timesOf(EventType type) {
        return timesOf(events(type));
    }

    private static List<Double> timesOf(List<Event> some) {
        return some.stream().map(event -> Numbers.round(event.time(), 3)).toList();
    }

    private Bout place(String team, String unit, double x, double y, String... fields) {
        ObjectNode entry = (ObjectNode) Packs.json("{" + String.join(",", fields) + "}");
        scenario.withArrayProperty(team).add(entry.put("unit", unit).put("x", x).put("y", y));
        return this;
    }
}
