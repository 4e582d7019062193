package org.tiltyard.styles.action.moves;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.Actions;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.trigger.HasHitActions;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.space.Arc;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.styles.action.rows.StanceRow;

/** A move's row, resolved for a match, with the arithmetic that the fight and the property sheet share.
 *
 * @param isAttack false for a dodge, and for a move that only does its actions
 */
public record Move(
        String name,
        MoveRow row,
        Arc arc,
        @Nullable Projectile projectile,
        Stats stats,
        @Nullable DamageRule damageRule,
        boolean isAttack,
        @Nullable UnitFormula condition,
        Actions actions)
        implements DamageSource, HasHitActions {
    public static Move of(String id, Rulebook rules) {
        MoveRow row = rules.row(MoveRow.TABLE, id);
        String projectile = row.projectile();
        ValuePath path = MoveRow.TABLE.path(id);
        Stats stats = rules.statsOf(row.stats(), row.tags());
        return new Move(
                id,
                row,
                Arc.of(row.arc()),
                projectile == null ? null : Projectile.of(projectile, rules),
                stats,
                rules.damageRule(row.damageRule()),
                row.evasion() == null && !row.isOnlyActions(),
                RowActions.conditionOf(path, row.condition(), false, rules),
                RowActions.of(path, row.actions(), stats, true, rules));
    }

    public String title() {
        return Names.titleOr(row.title(), name);
    }

    public boolean isDodge() {
        return row.evasion() != null;
    }

    /** Whether a cooldown, a number of uses or a condition may keep it from starting. */
    public boolean isLimited() {
        return row.cooldown() > 0 || row.uses() != null || condition != null;
    }

    public boolean canBeCharged() {
        return isAttack && row.hold().time() > 0;
    }

    /**
     * From where it hits: its reach, or its shot's flight.
     *
     * @param swing whom a swing can reach, by its height
     */
    public AttackRange range(TargetFilter swing) {
        return projectile == null
                ? AttackRange.melee(AttackRange.Furthest.centreToEdge(row.reach()), swing)
                : projectile.rangeOf(AttackRange.Furthest.edgeToEdge(Double.POSITIVE_INFINITY), TargetFilter.ANYONE);
    }

    /** Whether its shot, if it has one, can touch a body. */
    public boolean canBeAimedAt(Body body) {
        return projectile == null || projectile.layers().hold(body);
    }

    public double timeFactor(Stance stance) {
        return isAttack() ? factors(stance).time() : 1;
    }

    public double staminaCost(Stance stance) {
        return row.staminaCost() * factors(stance).staminaCost();
    }

    /** What scales both its damage and its stamina damage. */
    public double force(Stance stance, double might) {
        return might * factors(stance).damage();
    }

    /** How far it carries the fighter. */
    public double carry(Stance stance) {
        MoveRow.Evasion evasion = row.evasion();
        return evasion == null
                ? row.lunge()
                : evasion.distance() * factors(stance).dodgeDistance();
    }

    private StanceRow factors(Stance stance) {
        return row.stanced() ? stance.row() : Stance.NEUTRAL.row();
    }
}
