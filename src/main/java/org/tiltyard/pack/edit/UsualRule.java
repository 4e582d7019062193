package org.tiltyard.pack.edit;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;

/**
 * The parts that most games' damage rules are made of. Each builds on what a rule already does, and declares the stats and
 * lookups that it needs, unless the pack has them. Their numbers are only somewhere to start.
 */
public enum UsualRule {
    FLAT_ARMOUR("Flat armour"),
    PERCENT_ARMOUR("Percent armour"),
    TYPE_CHART("Type chart"),
    HIT_AND_CRIT("Hit and crit rolls");

    private static final ValuePath CHART = LookupRow.TABLE.path("type-chart");
    private static final Map<String, Double> SAMPLE_FACTORS =
            Map.of("fire wood", 2.0, "fire stone", 0.5, "frost flesh", 1.5);

    private final String title;

    UsualRule(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** A rule can roll to hit and to crit only once. */
    public boolean fits(RuleSteps steps) {
        return this != HIT_AND_CRIT
                || Collections.disjoint(steps.names(), List.of(DamageRuleRow.HIT, DamageRuleRow.CRIT));
    }

    /** The one change that adds it to a rule, and makes the rule if the pack lacks it. */
    public Variant addTo(Pack pack, ValuePath rule) {
        ChartStats types = ChartStats.in(pack);
        Variant declared = stats(types).where(stat -> !pack.has(stat));
        if (this == TYPE_CHART && !pack.has(CHART)) {
            declared = declared.then(chartFor(pack.with(declared), types).at(CHART));
        }
        RuleSteps steps = addTo(RuleSteps.of(pack, rule), types);
        return declared.then(
                pack.has(rule)
                        ? steps.edit()
                        : Value.NOTHING.with(DamageRuleRow.STEPS, steps.value()).at(rule));
    }

    private RuleSteps addTo(RuleSteps steps, ChartStats types) {
        return switch (this) {
            case FLAT_ARMOUR -> steps.followedBy("beforeArmour", soFar -> "max(1, " + soFar + " - target.armour)");
            case PERCENT_ARMOUR -> steps.followedBy("beforeResist", soFar -> soFar + " * (1 - target.resist / 100)");
            case TYPE_CHART ->
                steps.followedBy(
                        "beforeType",
                        soFar -> soFar + " * lookup('" + CHART.id() + "', attack." + types.ofAttack() + ", target."
                                + types.ofTarget() + ")");
            case HIT_AND_CRIT ->
                steps.adding(0, DamageRuleRow.HIT, "chance((attacker.accuracy - target.evasion) / 100)")
                        .adding(1, DamageRuleRow.CRIT, "chance(attacker.critChance / 100)")
                        .followedBy("beforeCrit", soFar -> soFar + " * if(crit, attacker.critFactor, 1)");
        };
    }

    private Variant stats(ChartStats types) {
        return switch (this) {
            case FLAT_ARMOUR -> declare("armour", number("Taken off each hit, which still deals at least 1.", 0));
            case PERCENT_ARMOUR ->
                declare(
                        "resist",
                        percent("The share of each hit that it is spared.", 0).with("max", Value.of(100)));
            case TYPE_CHART ->
                declare(types.ofAttack(), choice("What an attack deals.", "physical", "fire", "frost"))
                        .then(declare(types.ofTarget(), choice("What a unit is made of.", "flesh", "wood", "stone")));
            case HIT_AND_CRIT ->
                declare("accuracy", percent("Its chance to hit, before the target's evasion.", 90))
                        .then(declare("evasion", percent("Taken off an attacker's chance to hit.", 0)))
                        .then(declare("critChance", percent("The chance that a hit is critical.", 10)))
                        .then(declare("critFactor", number("What a critical hit multiplies its damage by.", 2)));
        };
    }

    /** It has a cell for each pair of the pack's own choices. */
    private static Value chartFor(Pack pack, ChartStats types) {
        Value values = Value.NOTHING;
        for (String element : pack.row(StatRow.TABLE, types.ofAttack()).choices()) {
            Value row = Value.NOTHING;
            for (String material : pack.row(StatRow.TABLE, types.ofTarget()).choices()) {
                row = row.with(material, Value.of(SAMPLE_FACTORS.getOrDefault(element + " " + material, 1.0)));
            }
            values = values.with(element, row);
        }
        return Value.NOTHING.with("default", Value.of(1)).with("values", values);
    }

    private static Variant declare(String id, Value stat) {
        return stat.at(StatRow.TABLE.path(id));
    }

    private static Value number(String help, double initial) {
        return Value.NOTHING
                .with("help", Value.of(help))
                .with("default", Value.of(initial))
                .with("min", Value.of(0));
    }

    private static Value percent(String help, double initial) {
        return number(help, initial).with("unit", Value.of("%"));
    }

    private static Value choice(String help, String... choices) {
        return Value.NOTHING
                .with("help", Value.of(help))
                .with("choices", Value.list(Stream.of(choices).map(Value::of).toList()));
    }
}
