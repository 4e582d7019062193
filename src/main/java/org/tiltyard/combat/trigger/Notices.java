package org.tiltyard.combat.trigger;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.TriggerEvent;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.dice.Checksum;

/** What has happened to one unit in a wave of blows, kept until its triggers run. The notices are pooled. */
final class Notices {
    static final class Notice {
        TriggerEvent moment = TriggerEvent.START;
        Unit other;
        double dealt;
        boolean melee;

        /** Whether the blow came when its victim had been felled already. */
        boolean late;

        /** Set where the notice is for an attack's own actions, and not for triggers. */
        @Nullable
        HasHitActions attack;

        private Notice(Unit other) {
            this.other = other;
        }
    }

    private final Unit unit;
    private final List<Notice> waiting = new ArrayList<>();
    private final List<Notice> spare = new ArrayList<>();
    private final Comparator<Notice> largestFirst = this::compare;

    Notices(Unit unit) {
        this.unit = unit;
    }

    Notice add(TriggerEvent moment, Unit other, double dealt) {
        Notice notice = spare.isEmpty() ? new Notice(other) : spare.remove(spare.size() - 1);
        notice.moment = moment;
        notice.other = other;
        notice.dealt = dealt;
        notice.melee = false;
        notice.late = false;
        notice.attack = null;
        waiting.add(notice);
        return notice;
    }

    int count() {
        return waiting.size();
    }

    Notice get(int index) {
        return waiting.get(index);
    }

    /** A trigger with one use left answers the largest blow, and the dice settle a tie. So the order of units decides nothing. */
    void sort() {
        if (waiting.size() > 1) {
            waiting.sort(largestFirst);
        }
    }

    void clear() {
        while (!waiting.isEmpty()) {
            spare.add(waiting.remove(waiting.size() - 1));
        }
    }

    private int compare(Notice one, Notice other) {
        int byDamage = Double.compare(other.dealt, one.dealt);
        return byDamage != 0
                ? byDamage
                : Long.compare(
                        Checksum.mix(unit.luck(), other.other.luck()), Checksum.mix(unit.luck(), one.other.luck()));
    }
}
