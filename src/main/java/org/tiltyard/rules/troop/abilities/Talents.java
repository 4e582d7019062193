package org.tiltyard.rules.troop.abilities;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.tiltyard.rules.troop.rows.AbilityRow;
import org.tiltyard.rules.troop.rows.TroopRow;
import org.tiltyard.rules.troop.unit.Ability;
import org.tiltyard.rules.troop.unit.Talent;
import org.tiltyard.rules.troop.unit.Troop;
import org.tiltyard.rules.troop.unit.TroopKit;
import org.tiltyard.schema.BadInput;
import org.tiltyard.sim.Affliction;
import org.tiltyard.sim.Harm;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.shots.Projectile;

/** Resolves troops with their abilities, and is the registry of which handler runs each type. */
public final class Talents {
    private static final Map<Class<?>, BiFunction<Troop, Talent, Ability<?>>> HANDLERS = Map.ofEntries(
            entry(AbilityRow.Charge.class, ChargeHandler::new),
            entry(AbilityRow.VariableDamage.class, RampHandler::new),
            entry(AbilityRow.Dash.class, DashHandler::new),
            entry(AbilityRow.Hook.class, HookHandler::new),
            entry(AbilityRow.Reflect.class, ReflectHandler::new),
            entry(AbilityRow.Tunnel.class, TunnelHandler::new),
            entry(AbilityRow.Stealth.class, StealthHandler::new),
            entry(AbilityRow.Hiding.class, HidingHandler::new),
            entry(AbilityRow.BuffAlly.class, BuffAllyHandler::new),
            entry(AbilityRow.RangedAttack.class, RangedAttackHandler::new));
    private final Rulebook rules;
    private final List<String> banned;

    public Talents(Rulebook rules, List<String> banned) {
        this.rules = rules;
        this.banned = banned;
    }

    public TroopKit kitOf(String troop) {
        return kitOf(troop, true);
    }
    /** What a tunnel turns into has arrived already, so a tunnel of its own is left out, and morphs cannot loop. */
    private TroopKit kitOf(String troop, boolean mayTunnel) {
        List<Talent> talents = rules.row(TroopRow.TABLE, troop).abilities().stream()
                .distinct()
                .filter(id -> !banned.contains(id))
                .filter(id -> mayTunnel || !(rules.row(AbilityRow.TABLE, id) instanceof AbilityRow.Tunnel))
                .map(this::talentOf)
                .toList();
        if (talents.stream()
                        .filter(talent -> talent.row() instanceof AbilityRow.Tunnel)
                        .count()
                > 1) {
            throw BadInput.of(
                    TroopRow.TABLE.path(troop).child("abilities").toString(),
                    "A troop arrives once, so it can have only one tunnel.");
        }
        return TroopKit.of(troop, talents, rules);
    }

    private Talent talentOf(String id) {
        AbilityRow row = rules.row(AbilityRow.TABLE, id);
        int onTowers = 0;
        List<Affliction> afflictions = List.of();
        Projectile projectile = null;
        TroopKit morph = null;
        if (row instanceof AbilityRow.Reflect reflect) {
            onTowers = reflect.reflectCrownTowerDamagePercent();
            afflictions = Affliction.of(reflect.reflectBuff(), rules);
        } else if (row instanceof AbilityRow.RangedAttack attack) {
            onTowers = attack.crownTowerDamagePercent();
            projectile = TroopKit.projectileOf(attack.projectile(), rules)
                    .firedAt(attack.targetType().layers(), 0);
        } else if (row instanceof AbilityRow.Tunnel tunnel && tunnel.morph() != null) {
            morph = kitOf(tunnel.morph(), false);
        }
        return new Talent(
                id,
                row,
                requireNonNull(HANDLERS.get(row.getClass()), () -> "Talents lists no handler for " + row.getClass()),
                new Harm(id, onTowers),
                afflictions,
                projectile,
                morph);
    }
}
