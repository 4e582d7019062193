package org.tiltyard.styles.gunfight.fighter;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.world.Spawn;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.rows.EquipmentRow;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.rows.TemperamentRow;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.tables.RuleTables;

/**
 * A gunfighter's rows, resolved.
 *
 * @param script its orders by turn; null for one that thinks for itself
 * @param fightIn finds the one fight of a match, or starts it
 */
public record GunfighterSpec(
        ValuePath row,
        GunfighterRow character,
        RuleTables tables,
        List<Gun.Issue> weapons,
        List<EquipmentRow> equipment,
        TemperamentRow temperament,
        Set<Action> banned,
        @Nullable NavigableMap<Long, Order> script,
        Function<World, Fight> fightIn)
        implements UnitSpec {
    static final double RADIUS = 0.4;

    /** @throws BadInput when the row or its orders make no sense */
    public static GunfighterSpec of(ValuePath unit, Orders orders, Rulebook rules, Function<World, Fight> fightIn) {
        BadInput.throwIfAny(orders.refuseAllButAScript("A gunfighter"));
        GunfighterRow row = rules.row(GunfighterRow.TABLE, unit.id());
        String temperament = row.temperament();
        return new GunfighterSpec(
                unit,
                row,
                new RuleTables(rules),
                weaponsOf(unit, row, rules),
                row.equipment().stream()
                        .map(id -> rules.row(EquipmentRow.TABLE, id))
                        .toList(),
                temperament == null
                        ? Binder.defaults(TemperamentRow.class)
                        : rules.row(TemperamentRow.TABLE, temperament),
                bansOf(orders),
                scriptOf(orders, rules.clock()),
                fightIn);
    }

    @Override
    public String title() {
        return Names.titleOr(character.title(), row.id());
    }

    @Override
    public double radius() {
        return RADIUS;
    }

    @Override
    public Unit create(Spawn spawn) {
        return new Gunfighter(spawn, this);
    }

    private static List<Gun.Issue> weaponsOf(ValuePath unit, GunfighterRow row, Rows rows) {
        List<Gun.Issue> weapons = new ArrayList<>();
        for (GunfighterRow.Carried carried : row.weapons()) {
            WeaponRow weapon = rows.row(WeaponRow.TABLE, carried.weapon());
            int loaded = requireNonNullElse(carried.loaded(), weapon.holds());
            if (loaded > weapon.holds()) {
                throw BadInput.of(
                        unit.child("weapons")
                                .element(weapons.size())
                                .child("loaded")
                                .toString(),
                        "The weapon holds " + Numbers.counted(weapon.holds(), "round")
                                + ". Expected no more than that.");
            }
            WeaponRow.Spread spread = weapon.spread();
            weapons.add(new Gun.Issue(
                    carried.weapon(),
                    Names.titleOr(weapon.title(), carried.weapon()),
                    weapon,
                    spread == null ? null : Roll.die(spread.sides()),
                    loaded,
                    carried.spare()));
        }
        return List.copyOf(weapons);
    }

    private static Set<Action> bansOf(Orders orders) {
        List<String> names = Stream.of(Action.values()).map(Names::of).toList();
        BadInput.throwIfAny(orders.unknownBans("action", names));
        return Stream.of(Action.values())
                .filter(action -> orders.banned().contains(Names.of(action)))
                .collect(toCollection(() -> EnumSet.noneOf(Action.class)));
    }

    private static @Nullable NavigableMap<Long, Order> scriptOf(Orders orders, Clock clock) {
        List<Press> presses = orders.script();
        if (presses == null) {
            return null;
        }
        NavigableMap<Long, Order> script = new TreeMap<>();
        for (int place = 0; place < presses.size(); place++) {
            ValuePath path = orders.path().child("script").element(place);
            long turn =
                    Math.max(1, clock.ticksTo(Clock.moment(presses.get(place).at())));
            if (script.containsKey(turn)) {
                throw BadInput.of(
                        path.child("at").toString(),
                        "Turn " + turn + " already has an order. A turn lasts " + Numbers.plain(clock.secondsAt(1))
                                + " s.");
            }
            try {
                script.put(turn, Order.parse(presses.get(place).press()));
            } catch (BadInput refusal) {
                throw refusal.about(path.child("press").toString());
            }
        }
        return script;
    }
}
