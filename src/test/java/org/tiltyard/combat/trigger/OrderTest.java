package org.tiltyard.combat.trigger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltyard.testing.Encounters.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.testing.Bout;

/** The order in which a scenario lists its units, and a row its triggers, changes no result. */
final class OrderTest {
    private static final List<String> MOMENTS = List.of("start", "hit", "hit", "hurt", "hurt", "kill", "death");

    private static final List<String> ACTIONS = List.of(
            "'type': 'damage', 'amount': '=floor(target.health / 8)'",
            "'type': 'damage', 'amount': 4, 'chains': true",
            "'type': 'damage', 'amount': 2, 'damageRule': 'default'",
            "'type': 'heal', 'amount': '=floor(self.health / 16)'",
            "'type': 'shield', 'amount': 8",
            "'type': 'apply', 'effect': 'poison', 'duration': 2",
            "'type': 'apply', 'effect': 'sunder', 'duration': 3",
            "'type': 'apply', 'effect': 'stun', 'duration': 0.5",
            "'type': 'cleanse', 'tag': 'bad'");

    private static final List<String> RECIPIENTS = List.of(
            "'on': 'target'",
            "'on': 'target'",
            "'on': 'self'",
            "'on': 'enemies', 'radius': 9",
            "'on': 'allies', 'radius': 9");

    /** Two of each side, where each has a different nearest enemy, so that no tie goes to the dice. */
    private static final double[][] PLACES = {{10, 9}, {10, 10.3}, {11.5, 9}, {11.9, 10.9}};

    @Property(tries = 60, seed = "17")
    void neitherOrderChangesAnybodysHealth(@ForAll long seed) {
        assertThat(healthsAfterAFight(seed, true)).isEqualTo(healthsAfterAFight(seed, false));
    }

    private static Map<String, List<Double>> healthsAfterAFight(long seed, boolean reversed) {
        Random random = new Random(seed);
        Bout bout = rows(
                        "stats.armour={'default': 4}",
                        "damage-rules.default={'steps': {'damage': 'base + 8 - target.armour + attacker.armour'}}",
                        "effects.poison={'period': 0.5, 'maxStacks': 1000, 'reapply': 'independent', 'tags': ['bad'], 'do': [{'type': 'damage', 'amount': '=abs(self.armour)'}]}",
                        "effects.sunder={'maxStacks': 3, 'tags': ['bad'], 'modifiers': [{'stat': 'armour', 'add': -1}, {'stat': 'damageTaken', 'percent': 25}]}",
                        "effects.stun={'disables': true}")
                .with("'tickRate': 4, 'timeLimit': 12");
        for (int unit = 0; unit < PLACES.length; unit++) {
            List<String> abilities = new ArrayList<>();
            for (int ability = 0; ability < 3; ability++) {
                abilities.add(0, "'a" + (3 * unit + (reversed ? 2 - ability : ability)) + "'");
            }
            // The rows swap ids too, since a unit's triggers are sorted by id.
            for (int ability = 0; ability < 3; ability++) {
                bout.set("abilities.a" + (3 * unit + (reversed ? 2 - ability : ability)) + "="
                        + randomTrigger(random, reversed));
            }
            bout.set("troops.u" + unit + "={'basedOn': 'striker', 'health': " + (160 + 16 * random.nextInt(9))
                    + ", 'damage': " + (8 + unit) + ", 'abilities': " + abilities + "}");
        }
        for (int turn = 0; turn < PLACES.length; turn++) {
            int unit = reversed ? PLACES.length - 1 - turn : turn;
            // The sides swap too, since blue's units always come first.
            if ((unit < 2) == reversed) {
                bout.red("troops.u" + unit, PLACES[unit][0], PLACES[unit][1]);
            } else {
                bout.blue("troops.u" + unit, PLACES[unit][0], PLACES[unit][1]);
            }
        }
        Map<String, List<Double>> healths = new TreeMap<>();
        while (!bout.match().isOver()) {
            bout.match().step();
            bout.match()
                    .units()
                    .forEach(unit -> healths.computeIfAbsent(unit.spec().row().id(), first -> new ArrayList<>())
                            .add(Numbers.round(
                                    unit.vitals().health() + unit.vitals().shield(), 6)));
        }
        return healths;
    }

    private static String randomTrigger(Random random, boolean reversed) {
        List<String> actions = new ArrayList<>();
        for (int action = 0; action < 2; action++) {
            actions.add(reversed ? 0 : action, "{" + pick(ACTIONS, random) + ", " + pick(RECIPIENTS, random) + "}");
        }
        return "{'type': 'trigger', 'when': '" + pick(MOMENTS, random) + "', 'do': " + actions + "}";
    }

    private static String pick(List<String> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
