package org.tiltyard.combat.action;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.world.Unit;

/** The shields, effects and gauge changes that a wave's actions have asked for. They land by kind, so their order decides nothing. */
final class DeferredChanges {
    /** In the order that they land. A cleanse so removes only what was there when it was judged. */
    enum Stage {
        CLEANSE,
        GAIN,
        DRAIN
    }

    private static final List<Stage> STAGES = List.of(Stage.values());

    private static final class Change {
        private Operation.Deferred operation;
        private Unit source;
        private Unit recipient;
        private double amount;

        Change(Operation.Deferred operation, Unit unit) {
            this.operation = operation;
            source = unit;
            recipient = unit;
        }
    }

    private final List<Change> pool = new ArrayList<>();
    private int count;

    int count() {
        return count;
    }

    void add(Operation.Deferred operation, Unit source, Unit recipient, double amount) {
        if (count == pool.size()) {
            pool.add(new Change(operation, source));
        }
        Change change = pool.get(count++);
        change.operation = operation;
        change.source = source;
        change.recipient = recipient;
        change.amount = amount;
    }

    void land() {
        for (int stage = 0; count > 0 && stage < STAGES.size(); stage++) {
            for (int index = 0; index < count; index++) {
                Change change = pool.get(index);
                if (change.operation.stage(change.amount) == STAGES.get(stage) && change.recipient.isStanding()) {
                    change.operation.land(change.source, change.recipient, change.amount);
                }
            }
        }
        for (int index = 0; index < count; index++) {
            pool.get(index).recipient.effects().settle();
        }
        count = 0;
    }
}
