package org.tiltyard.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.odds.Explanation;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.schema.path.Variant;

/** Two troops that stand in range of each other, for tests of damage rules. Blue's "a" hits for 10 each second, and red's "b" does not attack. */
public final class RuleBouts {
    /** A default rule that uses dice, stats and a lookup, and that deals about as much as no rule does. */
    public static final Variant FOUR_STEPS = Packs.changes(
                    "stats.accuracy={'default': 0.95}",
                    "stats.evasion={'default': 0.05}",
                    "stats.critChance={'default': 0.1}",
                    "stats.spread={'default': 4}",
                    "stats.armour={'default': 1}",
                    "stats.element={'choices': ['physical', 'fire']}",
                    "stats.material={'choices': ['flesh', 'wood']}",
                    "lookups.type-chart={'default': 1, 'values': {'fire': {'wood': 2}, 'physical': {'flesh': 1}}}")
            .then(
                    rule(
                            "default",
                            "hit: chance(attacker.accuracy - target.evasion)",
                            "crit: chance(attacker.critChance)",
                            "raw: base * if(crit, 2, 1) + between(0, attacker.spread)",
                            "damage: max(1, floor(raw * lookup('type-chart', attack.element, target.material)) - target.armour)"));

    private RuleBouts() {}

    /** @param steps those of the default rule, each as {@code name: formula} */
    public static Bout ruled(String... steps) {
        return withRule(plain(), "default", steps);
    }

    public static Bout plain() {
        return Bout.of("troops.a={'damage': 10, 'speed': 0, 'deployTime': 0}", "troops.b={'speed': 0, 'deployTime': 0}")
                .blue("troops.a", 10, 9)
                .red("troops.b", 12, 9);
    }

    public static Bout withRule(Bout bout, String id, String... steps) {
        return bout.set(rule(id, steps));
    }

    public static Variant rule(String id, String... steps) {
        Map<String, String> named = new LinkedHashMap<>();
        for (String step : steps) {
            named.put(
                    step.substring(0, step.indexOf(':')),
                    step.substring(step.indexOf(':') + 1).strip());
        }
        return Variant.of(
                DamageRuleRow.TABLE.path(id), new ObjectMapper().<JsonNode>valueToTree(Map.of("steps", named)));
    }

    /** The usual attack of one of a bout's units on another, by their places among its units. */
    public static Explanation explain(Bout bout, int attacker, int target) {
        Setup setup = bout.setup();
        RepeatedAttack attack =
                setup.rules().attacksOf(setup.entrants().get(attacker).spec()).get(0);
        return Explanation.of(
                Encounter.of(attack, setup.entrants().get(target).spec(), setup.clock()), Effort.MODERATE);
    }
}
