package org.tiltyard.combat.action;

import java.util.List;
import org.tiltyard.combat.ability.Recipients;
import org.tiltyard.combat.world.ActionList;
import org.tiltyard.combat.world.Unit;

/** A {@code do} list, compiled for one setup. */
public final class Actions implements ActionList {
    public static final Actions NONE = new Actions(List.of());

    private final List<Action> list;

    Actions(List<Action> list) {
        this.list = List.copyOf(list);
    }

    public boolean isEmpty() {
        return list.isEmpty();
    }

    /** Whether it does nothing but heal its target, and so is wasted on one who is unhurt. */
    public boolean onlyHealsTarget() {
        return !isEmpty()
                && list.stream()
                        .allMatch(action ->
                                action.on() == Recipients.TARGET && action.operation() instanceof Operations.Heal);
    }

    @Override
    public void run(Unit self, Unit target) {
        run(ActionRunner.of(self.world()).contextOf(self, target));
    }

    /** @throws RuleFault when a formula gives no number, or an action runs away */
    public void run(ActionContext context) {
        ActionRunner runner = ActionRunner.of(context.self().world());
        for (int index = 0; index < list.size(); index++) {
            runner.run(list.get(index), context);
        }
    }
}
