package org.tiltyard.styles.gunfight;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fight.LogEntry;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.OrderPreview;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.styles.gunfight.terms.Severity;
import org.tiltyard.testing.Bout;

/** Two gunfighters some squares apart. A person plays blue, and red does nothing unless it is given a script. */
final class Street {
    static final String RULES = "gunfight-rules.standard.";
    static final String[] SURE_SHOTS = {RULES + "jams=false", RULES + "hit.lowest=100", RULES + "hit.highest=100"};
    static final String[] SURE_MISSES = {RULES + "jams=false", RULES + "hit.lowest=0", RULES + "hit.highest=0"};

    private final Bout bout;

    private Street(Bout bout) {
        this.bout = bout;
    }

    /** @param redOrders one for each turn */
    static Street between(String blue, String red, int squares, String... redOrders) {
        String script = IntStream.range(0, redOrders.length)
                .mapToObj(turn -> "{'at': " + 10 * (turn + 1) + ", 'press': '" + redOrders[turn] + "'}")
                .collect(joining(","));
        return new Street(new Bout()
                .with("'arena': {'width': 300, 'height': 100}")
                .blue("gunfighters." + blue, 100, 50)
                .red("gunfighters." + red, 100 + 1.8 * squares, 50, "'script': [" + script + "]"));
    }

    /** Makes every hit the same wound. */
    Street woundsAre(String part, Severity severity) {
        return set("wound-tables.standard.places=[{'part': '" + part + "', 'lightUpTo': "
                + (severity == Severity.LIGHT ? 100 : 0) + ", 'seriousUpTo': " + (severity == Severity.MORTAL ? 0 : 100)
                + "}]");
    }

    Street set(String... assignments) {
        bout.set(assignments);
        return this;
    }

    Bout bout() {
        return bout;
    }

    Gunfighter blue() {
        Gunfighter blue = (Gunfighter) bout.until(0).unit("blue-1");
        if (!blue.isControlled()) {
            blue.press(Press.of(Press.TAKE_CONTROL));
        }
        return blue;
    }

    Gunfighter red() {
        return (Gunfighter) bout.unit("red-1");
    }

    Gun gun() {
        return requireNonNull(blue().loadout().inHand());
    }

    OrderPreview preview(String order) {
        return OrderPreview.of(blue(), Order.parse(order));
    }

    String refusalOf(String order) {
        return preview(order).refusal().orElse("");
    }

    Street play(String... orders) {
        for (String order : orders) {
            assertThat(refusalOf(order)).isEmpty();
            blue().press(Press.of(order));
            bout.match().step();
        }
        return this;
    }

    List<LogEntry> log(Occasion occasion) {
        return Gunfight.joinedIn(blue().world()).log().stream()
                .filter(entry -> entry.occasion() == occasion)
                .toList();
    }
}
