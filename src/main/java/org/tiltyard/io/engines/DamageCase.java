package org.tiltyard.io.engines;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.rule.RuleSlot;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.schema.formula.Inputs;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.sim.dice.Dice;

/** One blow, with all that its damage rule reads and rolls, and what the rule makes of it. */
final class DamageCase implements Inputs, FormulaDice {
    /** An attacker or a target, as the blow finds it. */
    record Combatant(Row row, double health, double shield, int level, Map<String, Integer> stacks) {}

    /** A worked row of a unit, a move or a projectile. */
    record Row(ValuePath path, JsonNode values) {
        double number(String field) {
            return values.path(field).doubleValue();
        }
    }

    record Blow(Combatant attacker, Combatant target, Row attack, double base, double distance, double time) {}

    private static final Shape NUMBER = new Shape.Numeric(false, Quantity.NUMBER, 0, 0);
    private static final Shape WHOLE = new Shape.Numeric(true, Quantity.NUMBER, 0, 0);
    private static final Shape TEXT = new Shape.Text();

    private final DamageRule rule;
    private final StatSlots stats;
    private final Blow blow;
    private final Dice luck;
    private final double[] results;
    private final ArrayNode rolls = JsonNodeFactory.instance.arrayNode();
    private final List<Double> signature = new ArrayList<>();
    private int stepsWorked;
    private boolean missed;

    /** @throws BadInput when a formula gives no number for this blow */
    DamageCase(DamageRule rule, StatSlots stats, Blow blow, Dice luck) {
        this.rule = rule;
        this.stats = stats;
        this.blow = blow;
        this.luck = luck;
        results = new double[rule.steps().size()];
        while (stepsWorked < results.length && !missed) {
            results[stepsWorked] = rule.steps().get(stepsWorked).formula().evaluate(this);
            signature.add(Math.signum(results[stepsWorked]));
            missed = rule.isMiss(stepsWorked, results[stepsWorked]);
            stepsWorked++;
        }
    }

    /** The shape of {@link #toJson}. */
    static Shape shape(Shape stats) {
        Slot row = slot("row", TEXT, "The row that its stats and tags come from.");
        Slot ownStats = slot(TableShape.STATS, stats, "Its stats.");
        Slot tags = slot("tags", new Shape.Series(TEXT), "Its tags.");
        Shape unit = new Shape.Group(
                Combatant.class,
                List.of(
                        row,
                        slot("health", NUMBER, "Its health before the blow."),
                        slot("maxHealth", NUMBER, "Its full health."),
                        slot("shield", NUMBER, "Its shield before the blow."),
                        slot("level", WHOLE, "Its level."),
                        ownStats,
                        tags,
                        slot(
                                "stacks",
                                new Shape.Entries(WHOLE, false),
                                "Its stacks of each effect that the rule asks for.")));
        Shape roll = new Shape.Group(
                NamedValues.class,
                List.of(
                        slot("step", TEXT, "The step that rolls."),
                        slot("function", TEXT, "It is chance, between, roll or random."),
                        slot("arguments", new Shape.Series(NUMBER), "What the function is given."),
                        slot("result", NUMBER, "What it gives. For chance, 1 is true.")));
        return new Shape.Group(
                DamageCase.class,
                List.of(
                        slot("rule", TEXT, "The id of the damage rule."),
                        slot("base", NUMBER, "What the attack would deal with no rule."),
                        slot("distance", new Shape.Numeric(false, Quantity.METERS, 0, 0), "From centre to centre."),
                        slot("time", new Shape.Numeric(false, Quantity.SECONDS, 0, 0), "Since the fight began."),
                        slot("attacker", unit, "Who strikes."),
                        slot("target", unit, "Who is struck."),
                        slot(
                                "attack",
                                new Shape.Group(Row.class, List.of(row, ownStats, tags)),
                                "The projectile or the move, or else the attacker."),
                        slot("dice", new Shape.Series(roll), "What the rule rolls, in order."),
                        slot(
                                "steps",
                                new Shape.Entries(NUMBER, false),
                                "Expected: the result of each step, up to a miss."),
                        slot("hit", new Shape.Flag(), "Expected: whether it lands."),
                        slot("crit", new Shape.Flag(), "Expected: whether it is critical."),
                        slot("damage", NUMBER, "Expected: the rule's damage, which is 0 for a miss.")));
    }

    /** Equal for two cases that read the same choices and tags, and numbers of the same signs, and so test much the same. */
    List<Double> signature() {
        return signature;
    }

    JsonNode toJson() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("rule", rule.id())
                .put("base", blow.base())
                .put("distance", blow.distance())
                .put("time", blow.time());
        json.set("attacker", jsonOf(blow.attacker()));
        json.set("target", jsonOf(blow.target()));
        json.set("attack", jsonOf(blow.attack()));
        json.set("dice", rolls);
        ObjectNode steps = json.putObject("steps");
        IntStream.range(0, stepsWorked)
                .forEach(step -> steps.put(rule.steps().get(step).name(), results[step]));
        return json.put("hit", !missed)
                .put("crit", !missed && rule.isCrit(results))
                .put("damage", missed ? 0 : rule.damageOf(results));
    }

    @Override
    public double number(int slot) {
        int index = RuleSlot.indexOf(slot);
        return switch (RuleSlot.kindOf(slot)) {
            case BASE -> blow.base();
            case DISTANCE -> blow.distance();
            case TIME -> blow.time();
            case STEP -> results[index];
            case HEALTH -> unit(index).health();
            case MAX_HEALTH -> unit(index).row().number("health");
            case SHIELD -> unit(index).shield();
            case LEVEL -> unit(index).level();
            case ATTACKER_STAT -> stat(blow.attacker().row(), index);
            case TARGET_STAT -> stat(blow.target().row(), index);
            case ATTACK_STAT -> stat(blow.attack(), index);
            default -> throw new IllegalStateException("A damage rule has no slot " + slot);
        };
    }

    @Override
    public boolean tagged(int owner, int tag) {
        Row row = owner == RuleSlot.ATTACK ? blow.attack() : unit(owner).row();
        boolean has = row.values()
                .path("tags")
                .valueStream()
                .map(JsonNode::asText)
                .anyMatch(rule.tag(tag).name()::equals);
        signature.add(has ? 1.0 : 0.0);
        return has;
    }

    @Override
    public int stacks(int owner, int effect) {
        int stacks = unit(owner).stacks().getOrDefault(rule.effect(effect), 0);
        signature.add((double) Integer.signum(stacks));
        return stacks;
    }

    @Override
    public FormulaDice dice() {
        return this;
    }

    @Override
    public int between(int low, int high) {
        return (int) rolled("between", luck.wholeBetween(low, high), low, high);
    }

    @Override
    public double random() {
        return rolled("random", luck.share());
    }

    /** Whatever can happen does so in half of the cases, so that a rare critical hit is tested too. */
    @Override
    public boolean chance(double probability) {
        boolean happens = probability == 1 || (probability > 0 && luck.chance(0.5));
        signature.add(rolled("chance", happens ? 1 : 0, probability));
        return happens;
    }

    @Override
    public double roll(int count, int sides) {
        return rolled(
                "roll",
                IntStream.range(0, count)
                        .mapToDouble(die -> luck.wholeBetween(1, sides))
                        .sum(),
                count,
                sides);
    }

    private double rolled(String function, double result, double... arguments) {
        ObjectNode roll = rolls.addObject()
                .put("step", rule.steps().get(stepsWorked).name())
                .put("function", function);
        ArrayNode given = roll.putArray("arguments");
        Arrays.stream(arguments).forEach(given::add);
        roll.put("result", result);
        return result;
    }

    private double stat(Row row, int slot) {
        StatSlots.Entry entry = stats.entries().get(slot);
        JsonNode stat = row.values().path(TableShape.STATS).path(entry.id());
        JsonNode value = entry.key().isEmpty() ? stat : stat.path(entry.key());
        double number = value.isTextual() ? entry.stat().choices().indexOf(value.textValue()) : value.doubleValue();
        signature.add(value.isTextual() ? number : Math.signum(number));
        return number;
    }

    private Combatant unit(int owner) {
        return owner == RuleSlot.TARGET ? blow.target() : blow.attacker();
    }

    private static ObjectNode jsonOf(Row row) {
        ObjectNode json =
                JsonNodeFactory.instance.objectNode().put("row", row.path().toString());
        json.set(TableShape.STATS, row.values().path(TableShape.STATS));
        return json.set("tags", row.values().path("tags"));
    }

    private static ObjectNode jsonOf(Combatant unit) {
        ObjectNode json = jsonOf(unit.row())
                .put("health", unit.health())
                .put("maxHealth", unit.row().number("health"))
                .put("shield", unit.shield())
                .put("level", unit.level());
        unit.stacks().forEach(json.putObject("stacks")::put);
        return json;
    }

    private static Slot slot(String name, Shape shape, String help) {
        return new Slot(name, name, help, shape, NullNode.instance, true);
    }
}
