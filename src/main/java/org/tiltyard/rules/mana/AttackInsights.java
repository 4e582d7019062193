package org.tiltyard.rules.mana;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.rules.mana.rows.AttackRow;
import org.tiltyard.rules.mana.rows.CharacterRow;
import org.tiltyard.rules.mana.rows.ItemRow;
import org.tiltyard.rules.mana.rows.Measures;
import org.tiltyard.rules.mana.rows.MonsterRow;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Insight;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Unit;

/** What follows from an attack's numbers: its times in seconds, and its odds against a foe before any mutation. */
final class AttackInsights {
    private static final int PERCENT = 100;

    private final List<Insight> insights = new ArrayList<>();
    private final Optional<Unit> foe;

    private AttackInsights(Optional<Unit> foe) {
        this.foe = foe;
    }

    static List<Insight> of(ValuePath row, Insight.Viewpoint viewpoint) {
        AttackInsights figures = new AttackInsights(foeOf(row, viewpoint.units()));
        Rulebook rules = viewpoint.rules();
        if (row.table().equals(MonsterRow.TABLE.name())) {
            figures.addAll(row, rules.row(MonsterRow.TABLE, row.id()).attack());
        } else if (row.table().equals(ItemRow.TABLE.name())) {
            figures.addAll(row, rules.row(ItemRow.TABLE, row.id()).attack());
        } else if (row.table().equals(CharacterRow.TABLE.name())) {
            figures.addAttack(
                    row.child("punch"), rules.row(CharacterRow.TABLE, row.id()).punch());
        }
        return figures.insights;
    }

    /** The selected unit or, when the attacks are its own, the first of its enemies. */
    private static Optional<Unit> foeOf(ValuePath row, List<Unit> units) {
        return units.stream()
                .findFirst()
                .flatMap(selected -> owns(selected, row)
                        ? units.stream()
                                .filter(unit -> unit.team() != selected.team() && unit.canBeHurt())
                                .findFirst()
                        : Optional.of(selected));
    }

    private static boolean owns(Unit unit, ValuePath row) {
        ValuePath own = unit.blueprint().row();
        return own.equals(row)
                || (own.table().equals(CharacterRow.TABLE.name())
                        && row.table().equals(ItemRow.TABLE.name())
                        && unit.world()
                                .setup()
                                .rules()
                                .row(CharacterRow.TABLE, own.id())
                                .wields()
                                .contains(row.id()));
    }

    private void addAll(ValuePath row, List<AttackRow> attacks) {
        for (int index = 0; index < attacks.size(); index++) {
            addAttack(row.child("attack").element(index), attacks.get(index));
        }
    }

    private void addAttack(ValuePath path, AttackRow attack) {
        add(path, "warmuptime", seconds(attack.warmuptime()));
        add(path, "cooldowntime", seconds(attack.cooldowntime()));
        add(path, "reusetime", seconds(attack.reusetime()) + "; once in " + seconds(attack.cycleTicks()));
        add(path, "range", Numbers.rounded(Measures.meters(attack.range()), 2) + " m");
        Hide hide = foe.map(Unit::blueprint)
                .filter(Breed.class::isInstance)
                .map(Breed.class::cast)
                .map(Hide::of)
                .orElse(Hide.NONE);
        String name = foe.map(unit -> unit.blueprint().title()).orElse("a bare target");
        double chance = hide.hitChance(attack);
        double mean = hide.meanDamage(attack);
        add(
                path,
                "basedamage",
                Numbers.rounded(chance * mean / Measures.seconds(attack.cycleTicks()), 2) + " DPS against " + name);
        add(path, "deltadamage", Numbers.rounded(mean, 2) + " a hit, on average");
        add(path, "chancetohit", Numbers.rounded(chance * PERCENT, 1) + "% to hit " + name);
    }

    private static String seconds(int ticks) {
        return Numbers.plain(Measures.seconds(ticks)) + " s";
    }

    private void add(ValuePath attack, String field, String text) {
        insights.add(new Insight(attack.child(field), text));
    }
}
