package org.tiltyard.combat.trigger;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.Trigger;
import org.tiltyard.combat.ability.TriggerEvent;
import org.tiltyard.combat.action.ActionContext;
import org.tiltyard.combat.action.Actions;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;

/**
 * A trigger, or a reflect, resolved for a match.
 *
 * @param uses null for no limit
 * @param answersEveryBlow true for a reflect, which has no limits and no dice, and also answers a blow on a unit that has just been felled
 * @param event what tells that it has gone off
 */
record TriggerSpec(
        ValuePath row,
        String title,
        TriggerEvent when,
        Predicate<ActionContext> condition,
        long cooldown,
        @Nullable Integer uses,
        Actions actions,
        boolean answersEveryBlow,
        EventType event) {

    static TriggerSpec of(ValuePath row, Trigger trigger, Rulebook rules) {
        UnitFormula condition = RowActions.conditionOf(row, trigger.condition(), true, rules);
        return new TriggerSpec(
                row,
                Names.titleOr(trigger.title(), row.id()),
                trigger.when(),
                context -> context.holds(condition),
                rules.clock().duration(trigger.cooldown()),
                trigger.uses(),
                RowActions.of(row, trigger.actions(), null, true, rules),
                false,
                Triggers.TRIGGER);
    }

    /** It answers each melee hit from nearby, of any style. */
    static TriggerSpec of(ValuePath row, AbilityRow.Reflect reflect, Rulebook rules) {
        Predicate<ActionContext> nearMelee = context -> {
            Body attacker = context.target().body();
            return context.isMelee()
                    && context.self().body().distanceTo(attacker)
                            <= reflect.reflectRadius() + attacker.radius() + Geometry.HAIR;
        };
        return new TriggerSpec(
                row,
                Names.titleOr(reflect.title(), row.id()),
                TriggerEvent.HURT,
                nearMelee,
                0,
                null,
                RowActions.answering(reflect, row, rules),
                true,
                Triggers.REFLECT);
    }
}
