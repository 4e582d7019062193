package org.tiltyard.styles.gunfight.fighter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.tiltyard.styles.gunfight.rows.EquipmentRow;
import org.tiltyard.styles.gunfight.state.Modifier;

/** Adds up a score. The same code serves a roll and its explanation, so the two cannot differ. */
public final class ModifierSum {
    private final List<Modifier> terms = new ArrayList<>();
    private boolean itemised;
    private int total;

    /** @param keepsTerms whether somebody will ask what the total is made of */
    public ModifierSum start(boolean keepsTerms) {
        terms.clear();
        itemised = keepsTerms;
        total = 0;
        return this;
    }

    public void add(String reason, int change) {
        total += change;
        if (itemised && change != 0) {
            terms.add(new Modifier(reason, change));
        }
    }

    void addIf(boolean applies, String reason, int change) {
        add(reason, applies ? change : 0);
    }

    public void addEquipment(Gunfighter fighter, ToIntFunction<EquipmentRow> change) {
        List<EquipmentRow> equipment = fighter.spec().equipment();
        for (int place = 0; place < equipment.size(); place++) {
            add(equipment.get(place).title(), change.applyAsInt(equipment.get(place)));
        }
    }

    public int total() {
        return total;
    }

    public List<Modifier> terms() {
        return List.copyOf(terms);
    }
}
