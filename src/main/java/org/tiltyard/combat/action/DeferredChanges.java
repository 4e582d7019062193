package org.tiltyard.combat.action;

import java.util.List;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.pool.Pool;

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

    private final Pool<Change> pool = new Pool<>();

    int count() {
        return pool.count();
    }

    void add(Operation.Deferred operation, Unit source, Unit recipient, double amount) {
        if (pool.isExhausted()) {
            pool.grow(new Change(operation, source));
        }
        Change change = pool.take();
        change.operation = operation;
        change.source = source;
        change.recipient = recipient;
        change.amount = amount;
    }

    void land() {
        for (int stage = 0; pool.count() > 0 && stage < STAGES.size(); stage++) {
            for (int index = 0; index < pool.count(); index++) {
                Change change = pool.get(index);
                if (change.operation.stage(change.amount) == STAGES.get(stage) && change.recipient.isStanding()) {
                    change.operation.land(change.source, change.recipient, change.amount);
                }
            }
        }
        for (int index = 0; index < pool.count(); index++) {
            pool.get(index).recipient.effects().settle();
        }
        pool.releaseAll();
    }
}
