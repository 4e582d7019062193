package org.tiltyard.styles.mana;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.mana.rows.AttackRow;
import org.tiltyard.styles.mana.rows.CharacterRow;
import org.tiltyard.styles.mana.rows.ItemRow;
import org.tiltyard.styles.mana.rows.Measures;
import org.tiltyard.styles.mana.rows.MonsterRow;

/** What follows from an attack's numbers: its times in seconds, and its odds against a foe before any mutation. */
final class AttackHints {
    private static final int PERCENT = 100;

    private final List<Hint> hints = new ArrayList<>();
    private final Optional<Unit> foe;

    private AttackHints(Optional<Unit> foe) {
        this.foe = foe;
    }

    static List<Hint> of(ValuePath row, Hint.Viewpoint viewpoint) {
        AttackHints figures = new AttackHints(foeOf(row, viewpoint));
        Rulebook rules = viewpoint.rules();
        if (row.table().equals(MonsterRow.TABLE.name())) {
            figures.addAll(row, rules.row(MonsterRow.TABLE, row.id()).attack());
        } else if (row.table().equals(ItemRow.TABLE.name())) {
            figures.addAll(row, rules.row(ItemRow.TABLE, row.id()).attack());
        } else if (row.table().equals(CharacterRow.TABLE.name())) {
            figures.addAttack(
                    row.child("punch"), rules.row(CharacterRow.TABLE, row.id()).punch());
        }
        return figures.hints;
    }

    /** The selected unit or, when the attacks are its own, the first of its enemies. */
    private static Optional<Unit> foeOf(ValuePath row, Hint.Viewpoint viewpoint) {
        return viewpoint.units().stream()
                .findFirst()
                .flatMap(selected ->
                        owns(selected, row, viewpoint.rules()) ? viewpoint.enemyOf(selected) : Optional.of(selected));
    }

    private static boolean owns(Unit unit, ValuePath row, Rulebook rules) {
        ValuePath own = unit.spec().row();
        return own.equals(row)
                || (own.table().equals(CharacterRow.TABLE.name())
                        && row.table().equals(ItemRow.TABLE.name())
                        && rules.row(CharacterRow.TABLE, own.id()).wields().contains(row.id()));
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
        ManaDefence defence = foe.map(Unit::spec)
                .filter(BeingSpec.class::isInstance)
                .map(BeingSpec.class::cast)
                .map(ManaDefence::of)
                .orElse(ManaDefence.NONE);
        String name = foe.map(unit -> unit.spec().title()).orElse("a bare target");
        double chance = defence.hitChance(attack);
        double mean = defence.meanDamage(attack);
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
        hints.add(new Hint(attack.child(field), text));
    }
}
