package org.tiltyard.combat.trigger;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.Cast;
import org.tiltyard.combat.action.Actions;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;

/**
 * A cast, resolved for a match.
 *
 * @param range from edge to edge, and infinite for any distance
 * @param needsAWound whether it only heals, and so waits until its target is hurt
 */
public record CastSpec(
        String id,
        Cast row,
        double range,
        long castTime,
        long cooldown,
        @Nullable UnitFormula condition,
        Actions actions,
        boolean needsAWound) {

    static CastSpec of(ValuePath path, Cast row, Rulebook rules) {
        Actions actions = RowActions.of(path, row.actions(), null, false, rules);
        return new CastSpec(
                path.id(),
                row,
                requireNonNullElse(row.range(), Double.POSITIVE_INFINITY),
                rules.clock().duration(row.castTime()),
                rules.clock().duration(row.cooldown()),
                RowActions.conditionOf(path, row.condition(), false, rules),
                actions,
                actions.onlyHealsTarget());
    }

    public String title() {
        return Names.titleOr(row.title(), id);
    }
}
