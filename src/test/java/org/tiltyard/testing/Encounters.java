package org.tiltyard.testing;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.schema.text.Numbers;

/** Rows with round numbers for the tests of effects, triggers and casts. In any JSON here, a backtick stands for a formula's quote. */
public final class Encounters {
    public static final String BLUE = "blue-1";
    public static final String RED = "red-1";

    /** It stands still, and hits for 10 at 1 s, 2 s and so on. */
    public static final String STRIKER = "troops.striker";

    /** It stands still, and does nothing. */
    public static final String POST = "troops.post";

    private Encounters() {}

    /** A striker and a post, each with 1,000 health, and nobody placed. */
    public static Bout rows(String... more) {
        return Bout.of(
                        "troops.striker={'health': 1000, 'damage': 10, 'range': 1.5, 'speed': 0, 'deployTime': 0}",
                        "troops.post={'health': 1000, 'speed': 0, 'deployTime': 0}")
                .set(quoted(more));
    }

    /** A blue striker beside a red post. */
    public static Bout strikerAndPost(String... more) {
        return rows(more).blue(STRIKER, 10, 9).red(POST, 12, 9);
    }

    /** Gives a unit's row one trigger, whose id is that of its moment. */
    public static String[] trigger(String unit, String when, String fields, String... more) {
        return Stream.concat(
                        Stream.of("abilities." + when + "={'type': 'trigger', 'when': '" + when + "', " + fields + "}"),
                        Stream.concat(Stream.of(more), Stream.of(unit + ".abilities=['" + when + "']")))
                .toArray(String[]::new);
    }

    public static String[] quoted(String... assignments) {
        return Stream.of(assignments).map(text -> text.replace("`", "\\u0027")).toArray(String[]::new);
    }

    /** The times of the hits that one move, ability or effect made. */
    public static List<Double> timesOf(Bout bout, String source) {
        return hitsOf(bout, source).map(hit -> Numbers.round(hit.time(), 3)).toList();
    }

    public static List<Double> damageOf(Bout bout, String source) {
        return hitsOf(bout, source).map(hit -> Numbers.round(hit.damage(), 6)).toList();
    }

    private static Stream<Event> hitsOf(Bout bout, String source) {
        return bout.events(EventType.HIT).stream().filter(hit -> hit.detail().equals(source));
    }
}
