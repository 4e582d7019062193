package org.tiltyard.combat.action;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.ActionRow;
import org.tiltyard.combat.ability.Recipients;
import org.tiltyard.combat.damage.NamedAttack;
import org.tiltyard.combat.projectile.Zone;
import org.tiltyard.combat.projectile.ZoneRow;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.ActionCompiler;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.status.EffectActions;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.EffectSpec;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.world.ActionList;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.schema.path.ValuePath;

/** Compiles what rows say is to be done: their {@code do} lists, and the older fields that stand for one action each. */
public final class RowActions implements ActionCompiler {
    /** What an effect does by itself. */
    public record OfEffect(Actions eachPeriod, Actions onFall) implements EffectActions {
        private static final OfEffect NOTHING = new OfEffect(Actions.NONE, Actions.NONE);

        public static OfEffect of(EffectSpec effect) {
            return effect.actions() instanceof OfEffect actions ? actions : NOTHING;
        }
    }

    /**
     * A row's {@code do} list.
     *
     * @param stats what a damage rule sees as the attack's; else the acting unit's
     * @param afterABlow whether its formulas may use {@code dealt}
     */
    public static Actions of(
            ValuePath row, List<ActionRow> actions, @Nullable Stats stats, boolean afterABlow, Rulebook rules) {
        if (actions.isEmpty()) {
            return Actions.NONE;
        }
        rules.noteTriggers();
        return new Actions(IntStream.range(0, actions.size())
                .mapToObj(index -> new ActionResolver(row.child("do").element(index), stats, afterABlow, rules)
                        .resolve(actions.get(index)))
                .toList());
    }

    /** The {@code if} of whatever stands at a path. There is none for no text. */
    public static @Nullable UnitFormula conditionOf(
            ValuePath holder, @Nullable String text, boolean afterABlow, Rulebook rules) {
        return text == null || text.isBlank()
                ? null
                : UnitFormula.compile(text, holder.child("if"), rules, rules.statSlots(), afterABlow);
    }

    /** Lays a zone round the acting unit. */
    public static Actions laying(String zone, ValuePath namedAt, Rulebook rules) {
        return only(namedAt, Recipients.SELF, new Operations.LayZone(Zone.of(zone, rules)));
    }

    /** Heals the acting unit by a share of its full health. */
    public static Actions healingShare(double share, ValuePath namedAt) {
        return only(
                namedAt, Recipients.SELF, new Operations.Heal(() -> "", new AmountSpec(share, null), true, List.of()));
    }

    /** Strikes the target back. Unlike an action's own damage, this can be dodged, and makes a fighter reel. */
    public static Actions answering(AbilityRow.Reflect reflect, ValuePath row, Rulebook rules) {
        rules.noteTriggers();
        return only(
                row,
                Recipients.TARGET,
                new Operations.Damage(
                        new NamedAttack(row.id(), reflect.reflectCrownTowerDamagePercent()),
                        new AmountSpec(reflect.reflectDamage(), null),
                        Blow.Reach.ANSWER,
                        TimedEffect.of(reflect.reflectBuff(), rules)));
    }

    @Override
    public EffectActions ofEffect(EffectSpec effect, Rulebook rules) {
        ValuePath row = EffectRow.TABLE.path(effect.id());
        String summons = effect.row().summons();
        Actions onFall = Actions.NONE;
        if (summons != null) {
            ValuePath field = row.child("summons");
            rules.noteTriggers();
            rules.prepareSummons(ValuePath.parse(summons), field);
            onFall = only(
                    field,
                    Recipients.SELF,
                    new Operations.Summon(field, ValuePath.parse(summons), rules.level(), 1, true));
        }
        return new OfEffect(of(row, effect.row().actions(), null, false, rules), onFall);
    }

    @Override
    public ActionList ofPulse(String zone, Rulebook rules) {
        ZoneRow row = rules.row(ZoneRow.TABLE, zone);
        NamedAttack cause = new NamedAttack(zone, row.crownTowerDamagePercent());
        AmountSpec amount = new AmountSpec(row.perSecond() * row.pulse(), null);
        List<TimedEffect> effects = TimedEffect.of(row.effects(), rules);
        // A zone that only leaves effects is no attack.
        boolean hurts = row.affects() == ZoneRow.Side.ENEMIES && amount.number() > 0;
        return only(
                ZoneRow.TABLE.path(zone),
                Recipients.TARGET,
                hurts
                        ? new Operations.Damage(cause, amount, Blow.Reach.ZONE, effects)
                        : new Operations.Heal(cause, amount, false, effects));
    }

    private static Actions only(ValuePath path, Recipients on, Operation operation) {
        return new Actions(List.of(Action.plain(path, on, operation)));
    }
}
