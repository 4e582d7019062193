package org.tiltyard.io.engines;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.styles.troop.rows.TroopRow;

/** Chooses blows between a pack's own rows, which a game's tests can replay to show that its damage code agrees with the pack's rules. */
final class DamageCases {
    private static final String NAME = "damage-cases";
    private static final int TRIED = 5000;
    /** Beyond these, a case is kept only if it is unlike every earlier one. */
    private static final int ALWAYS_KEPT = 20;

    private static final int MOST_KEPT = 300;
    /** For a row that deals none itself. */
    private static final double USUAL_DAMAGE = 10;

    private static final List<Double> SHARES_LEFT = List.of(1.0, 1.0, 0.75, 0.5, 0.25, 0.1);
    private static final List<Double> DISTANCES = List.of(0.5, 1.0, 2.0, 5.0, 10.0, 25.0);
    private static final List<Double> TIMES = List.of(0.0, 5.0, 30.0, 120.0, 600.0);

    private final Pack pack;
    private final int level;
    private final StatSlots stats;
    /** Rows in groups of one kind, so that the only pikeman among a hundred swordsmen is tried as often as they all are. */
    private final List<List<DamageCase.Row>> units;

    private final List<List<DamageCase.Row>> attacks;

    private DamageCases(Pack pack, int level) {
        this.pack = pack;
        this.level = level;
        stats = new StatSlots(pack);
        List<DamageCase.Row> unitRows = new ArrayList<>();
        List<DamageCase.Row> attackRows = new ArrayList<>();
        Tables.ALL.stream()
                .filter(table -> pack.tableShape(table).hasStats())
                .forEach(
                        table -> (Tables.OF_UNITS.contains(table) ? unitRows : attackRows).addAll(rowsOf(pack, table)));
        if (unitRows.isEmpty()) {
            Variant usual = Variant.of(TroopRow.TABLE.path("default"), JsonNodeFactory.instance.objectNode());
            unitRows.addAll(rowsOf(pack.with(usual), TroopRow.TABLE));
        }
        units = byKind(unitRows);
        attacks = byKind(attackRows);
    }

    /** @param warnings is told of a rule that gives no result for any blow */
    static WorkedTable of(Pack pack, int level, Consumer<Problem> warnings) {
        ObjectNode rows = JsonNodeFactory.instance.objectNode();
        List<String> rules = pack.ids(DamageRuleRow.TABLE);
        if (!rules.isEmpty()) {
            DamageCases cases = new DamageCases(pack, level);
            rules.forEach(rule -> cases.addTo(rows, rule, warnings));
        }
        Shape stats = RowTrees.shapeAt(pack.shapeOf(TroopRow.TABLE), List.of(TableShape.STATS))
                .orElseThrow();
        return new WorkedTable(NAME, DamageCase.shape(stats), rows);
    }

    private void addTo(ObjectNode rows, String id, Consumer<Problem> warnings) {
        DamageRule rule = DamageRule.compile(id, pack, stats);
        Set<List<Double>> seen = new HashSet<>();
        Optional<String> fault = Optional.empty();
        int kept = 0;
        for (int trial = 0; trial < TRIED && kept < MOST_KEPT; trial++) {
            Dice dice = new Dice(trial, id);
            try {
                DamageCase tried = new DamageCase(rule, stats, blowFor(rule, dice), dice);
                if (seen.add(tried.signature()) || kept < ALWAYS_KEPT) {
                    rows.set(id + "-" + ++kept, tried.toJson());
                }
            } catch (BadInput noResult) {
                fault = fault.or(() -> Optional.of(noResult.reason()));
            }
        }
        fault.ifPresent(cause -> warnings.accept(Problem.warning(
                DamageRuleRow.TABLE.path(id).toString(),
                "It gives no result for some blows, which " + NAME + " leaves out. " + cause)));
    }

    private DamageCase.Blow blowFor(DamageRule rule, Dice dice) {
        DamageCase.Combatant attacker = unitFor(rule, dice);
        DamageCase.Combatant target = unitFor(rule, dice);
        DamageCase.Row attack =
                attacks.isEmpty() || dice.chance(0.5) ? attacker.row() : anyOf(anyOf(attacks, dice), dice);
        double base = Stream.of(attack, attacker.row())
                .map(row -> row.number("damage"))
                .filter(damage -> damage > 0)
                .findFirst()
                .orElse(USUAL_DAMAGE);
        return new DamageCase.Blow(attacker, target, attack, base, anyOf(DISTANCES, dice), anyOf(TIMES, dice));
    }

    private DamageCase.Combatant unitFor(DamageRule rule, Dice dice) {
        DamageCase.Row row = anyOf(anyOf(units, dice), dice);
        double left = anyOf(SHARES_LEFT, dice);
        Map<String, Integer> stacks = new TreeMap<>();
        rule.effects()
                .forEach(effect -> stacks.put(
                        effect,
                        dice.wholeBetween(0, pack.row(EffectRow.TABLE, effect).maxStacks())));
        return new DamageCase.Combatant(
                row,
                Math.min(row.number("health"), Math.ceil(left * row.number("health"))),
                left == 1 ? row.number("shield") : 0,
                level,
                stacks);
    }

    private List<DamageCase.Row> rowsOf(Pack holder, Table<?> table) {
        return WorkedTable.of(holder, table, level, unused -> {})
                .rows()
                .propertyStream()
                .map(row -> new DamageCase.Row(table.path(row.getKey()), row.getValue()))
                .toList();
    }

    /** Rows are of one kind when they have the same tags and choices, and stats of the same signs. */
    private static List<List<DamageCase.Row>> byKind(List<DamageCase.Row> rows) {
        return List.copyOf(rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.values().path("tags") + signsOf(row.values().path(TableShape.STATS)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    private static String signsOf(JsonNode stats) {
        if (stats.isObject()) {
            return stats.valueStream().map(DamageCases::signsOf).collect(joining(" "));
        }
        return stats.isNumber() ? String.valueOf(Math.signum(stats.doubleValue())) : stats.asText();
    }

    private static <T> T anyOf(List<T> options, Dice dice) {
        return options.get(dice.upTo(options.size() - 1));
    }
}
