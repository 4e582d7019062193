package org.tiltyard.pack.scenario;

import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Names;

/** What the lab can measure of a match. Those without a side in their name are blue's. */
public enum Measure {
    WIN_RATE("Blue's win rate", Quantity.SHARE),
    SECONDS("Length", Quantity.SECONDS),
    HEALTH_LEFT("Blue's health left", Quantity.SHARE),
    RED_HEALTH_LEFT("Red's health left", Quantity.SHARE),
    BURST_DPS("Blue's burst DPS", Quantity.POINTS),
    SUSTAINED_DPS("Blue's sustained DPS", Quantity.POINTS),
    RED_BURST_DPS("Red's burst DPS", Quantity.POINTS),
    RED_SUSTAINED_DPS("Red's sustained DPS", Quantity.POINTS),
    TIME_WINDED("Blue's time winded", Quantity.SECONDS),
    TIME_STAGGERED("Blue's time staggered", Quantity.SECONDS),
    WASTED_GAUGE("Blue's wasted special points", Quantity.POINTS),
    FIRST_SURGE("Blue's first surge", Quantity.SECONDS),
    LONGEST_LOCKDOWN("Blue's longest lock-down", Quantity.SECONDS),
    RED_LONGEST_LOCKDOWN("Red's longest lock-down", Quantity.SECONDS),
    WAVE_REACHED("Wave reached", Quantity.NUMBER),
    LIVES_LEFT("Lives left", Quantity.NUMBER);

    private final String title;
    private final Quantity unit;

    Measure(String title, Quantity unit) {
        this.title = title;
        this.unit = unit;
    }

    /** @throws BadInput when there is no such measure */
    public static Measure named(String name) {
        return Stream.of(values())
                .filter(measure -> Names.of(measure).equals(Names.kebab(name)))
                .findFirst()
                .orElseThrow(() -> BadInput.of(
                        name,
                        "There is no such measure. "
                                + Names.hint(
                                        name,
                                        Stream.of(values()).map(Measure::key).toList())));
    }

    public static Measure healthLeftOf(Team team) {
        return team == Team.BLUE ? HEALTH_LEFT : RED_HEALTH_LEFT;
    }

    public String title() {
        return title;
    }

    public Quantity unit() {
        return unit;
    }

    /** As JSON and the command line spell it: {@code winRate}. */
    public String key() {
        return CaseUtils.toCamelCase(name(), false, '_');
    }
}
