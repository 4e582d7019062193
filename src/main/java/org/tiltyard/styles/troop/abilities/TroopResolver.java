package org.tiltyard.styles.troop.abilities;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.damage.NamedAttack;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.trigger.AbilitySet;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.AbilitySpec;
import org.tiltyard.styles.troop.unit.Troop;
import org.tiltyard.styles.troop.unit.TroopSpec;

/** Resolves troops with their abilities, and is the registry of which handler runs each type. */
public final class TroopResolver {
    private static final Map<Class<?>, BiFunction<Troop, AbilitySpec, Ability<?>>> HANDLERS = Map.ofEntries(
            entry(AbilityRow.Charge.class, ChargeHandler::new),
            entry(AbilityRow.VariableDamage.class, RampHandler::new),
            entry(AbilityRow.Dash.class, DashHandler::new),
            entry(AbilityRow.Hook.class, HookHandler::new),
            entry(AbilityRow.Tunnel.class, TunnelHandler::new),
            entry(AbilityRow.Stealth.class, StealthHandler::new),
            entry(AbilityRow.Hiding.class, HidingHandler::new),
            entry(AbilityRow.BuffAlly.class, BuffAllyHandler::new),
            entry(AbilityRow.RangedAttack.class, RangedAttackHandler::new));
    private final Rulebook rules;
    private final List<String> banned;

    public TroopResolver(Rulebook rules, List<String> banned) {
        this.rules = rules;
        this.banned = banned;
    }

    public TroopSpec specOf(String troop) {
        return specOf(troop, true);
    }
    /** What a tunnel turns into has arrived already, so a tunnel of its own is left out, and morphs cannot loop. */
    private TroopSpec specOf(String troop, boolean mayTunnel) {
        List<AbilitySpec> abilitySpecs = rules.row(TroopRow.TABLE, troop).abilities().stream()
                .distinct()
                .filter(id -> !banned.contains(id))
                .filter(id -> mayTunnel || !(rules.row(AbilityRow.TABLE, id) instanceof AbilityRow.Tunnel))
                .map(this::abilitySpecOf)
                .toList();
        if (abilitySpecs.stream()
                        .filter(abilitySpec -> abilitySpec.row() instanceof AbilityRow.Tunnel)
                        .count()
                > 1) {
            throw BadInput.of(
                    TroopRow.TABLE.path(troop).child("abilities").toString(),
                    "A troop arrives once, so it can have only one tunnel.");
        }
        return TroopSpec.of(troop, abilitySpecs, rules);
    }

    private AbilitySpec abilitySpecOf(String id) {
        AbilityRow row = rules.row(AbilityRow.TABLE, id);
        int onTowers = 0;

        Projectile projectile = null;
        AttackRange range = null;
        TroopSpec morph = null;
        if (row instanceof AbilityRow.RangedAttack attack) {
            onTowers = attack.crownTowerDamagePercent();
            projectile = Projectile.orPlain(attack.projectile(), rules)
                    .firedAt(attack.targetType().layers(), 0);
            range = projectile
                    .rangeOf(
                            AttackRange.Furthest.edgeToEdge(attack.range()),
                            TargetFilter.ANYONE.only(
                                    attack.targetType().layers(),
                                    AbilityRow.TABLE.path(id).child("targetType")))
                    .beyond(attack.minimumRange());
        } else if (row instanceof AbilityRow.Tunnel tunnel && tunnel.morph() != null) {
            morph = specOf(tunnel.morph(), false);
        }
        return new AbilitySpec(
                id,
                row,
                AbilitySet.runs(row)
                        ? SharedHandler::new
                        : requireNonNull(
                                HANDLERS.get(row.getClass()), () -> "No handler is listed for " + row.getClass()),
                new NamedAttack(id, onTowers),
                projectile,
                range,
                morph);
    }
}
