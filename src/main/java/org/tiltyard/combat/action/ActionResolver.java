package org.tiltyard.combat.action;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.ActionRow;
import org.tiltyard.combat.ability.Recipients;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.projectile.Zone;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Amount;

/**
 * Compiles one entry of a {@code do} list.
 *
 * @param stats what a damage rule sees as the attack's; else the acting unit's
 */
record ActionResolver(ValuePath path, @Nullable Stats stats, boolean afterABlow, Rulebook rules) {
    Action resolve(ActionRow row) {
        return new Action(
                path,
                RowActions.conditionOf(path, row.condition(), afterABlow, rules),
                row.on(),
                row.radius(),
                operationOf(row));
    }

    private Operation operationOf(ActionRow row) {
        if (row instanceof ActionRow.Damage damage) {
            return new Operations.Damage(
                    source(damage.damageRule(), damage.chains()),
                    amountOf(damage.amount()),
                    Blow.Reach.ZONE,
                    List.of());
        } else if (row instanceof ActionRow.Heal heal) {
            return new Operations.Heal(source(null, false), amountOf(heal.amount()), false, List.of());
        } else if (row instanceof ActionRow.Shield shield) {
            return new Operations.Shield(path.id(), amountOf(shield.amount()));
        } else if (row instanceof ActionRow.Apply apply) {
            return new Operations.Apply(TimedEffect.of(apply.effect(), apply.duration(), rules));
        } else if (row instanceof ActionRow.Cleanse cleanse) {
            return cleanseOf(cleanse.effect(), cleanse.tag());
        } else if (row instanceof ActionRow.Gauge gauge) {
            return new Operations.ChangeGauge(gauge.gauge(), amountOf(gauge.amount()), gauge.on() == Recipients.TARGET);
        } else if (row instanceof ActionRow.Push push) {
            return new Operations.Push(source(null, false), push.distance());
        } else if (row instanceof ActionRow.Shoot shoot) {
            return new Operations.Shoot(
                    source(null, shoot.chains()),
                    Projectile.orPlain(shoot.projectile(), rules),
                    amountOf(shoot.amount()));
        } else if (row instanceof ActionRow.Zone zone) {
            return new Operations.LayZone(Zone.of(zone.zone(), rules));
        }
        return summonOf((ActionRow.Summon) row);
    }

    private Operation cleanseOf(@Nullable String effect, @Nullable String tag) {
        if (effect != null) {
            // Reading the row makes it one of the setup's, so that a replay carries it.
            rules.row(EffectRow.TABLE, effect);
        }
        return new Operations.Cleanse(effect, tag == null ? null : new Tag(tag));
    }

    private Operation summonOf(ActionRow.Summon summon) {
        ValuePath unit = ValuePath.parse(summon.unit());
        rules.prepareSummons(unit, path.child("unit"));
        return new Operations.Summon(path, unit, rules.level(), summon.count(), false);
    }

    private ActionSource source(@Nullable String damageRule, boolean chains) {
        return new ActionSource(path.id(), rules.damageRule(damageRule), stats, chains);
    }

    private AmountSpec amountOf(Amount amount) {
        String text = amount.formula();
        return new AmountSpec(
                amount.number(),
                text == null
                        ? null
                        : UnitFormula.compile(text, path.child("amount"), rules, rules.statSlots(), afterABlow));
    }
}
