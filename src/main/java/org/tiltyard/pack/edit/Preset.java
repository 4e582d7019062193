package org.tiltyard.pack.edit;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.projectile.ProjectileRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.styles.troop.rows.TroopRow;

/**
 * The mechanics that most games have. Each is one edit, which adds ordinary rows and hands them to a unit, a move or a
 * projectile. Their numbers are only somewhere to start, and are sized to the health and the hits of what gets them.
 */
public enum Preset {
    FLASK("Flask"),
    POISON("Poison"),
    BURN("Burn"),
    LIFE_STEAL("Life steal"),
    THORNS("Thorns"),
    SECOND_PHASE("Second phase"),
    SUMMON("Summon");

    private final String title;

    Preset(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Whether a row can take it. Any fits a fighter or a troop, and those that follow a hit also fit one attack. */
    public boolean fits(Pack pack, ValuePath row) {
        if (!row.isRow() || !pack.has(row) || pack.whyUnusable(row).isPresent()) {
            return false;
        }
        Object bound = pack.row(Tables.named(row.table()), row.id());
        boolean leavesAnEffect = this == POISON || this == BURN;
        if (bound instanceof MoveRow move) {
            return (leavesAnEffect || this == LIFE_STEAL) && move.evasion() == null && !move.isOnlyActions();
        }
        return bound instanceof FighterRow
                || bound instanceof TroopRow
                || (bound instanceof ProjectileRow && leavesAnEffect);
    }

    /** Whether a row can have triggers and casts. */
    public static boolean takesAbilities(ValuePath row) {
        return List.of(FighterRow.TABLE.name(), TroopRow.TABLE.name()).contains(row.table());
    }

    /** The one change that gives such a row a new trigger or cast, with nothing to do yet. */
    public static Variant addingBlank(Pack pack, ValuePath row, ValuePath ability, String type) {
        ValuePath list = row.child("abilities");
        List<Value> ids = new ArrayList<>(pack.cursor(list).get().elements());
        ids.add(Value.of(ability.id()));
        return Value.NOTHING
                .with(Shape.OneOf.TYPE, Value.of(type))
                .at(ability)
                .then(Value.list(ids).at(list));
    }

    /** The one change that gives it to a row that it {@link #fits}. It is empty where the row has it already. */
    public Variant addTo(Pack pack, ValuePath row) {
        PresetRows rows = new PresetRows(pack, row);
        switch (this) {
            case FLASK -> rows.addFlask();
            case POISON -> rows.addPoison();
            case BURN -> rows.addBurn();
            case LIFE_STEAL -> rows.addLifeSteal();
            case THORNS -> rows.addThorns();
            case SECOND_PHASE -> rows.addSecondPhase();
            case SUMMON -> rows.addSummon();
        }
        return rows.changes();
    }
}
