package org.tiltyard.styles.troop.unit;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.TargetType;
import org.tiltyard.combat.action.Actions;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.damage.NamedAttack;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.trigger.AbilitySet;
import org.tiltyard.combat.world.Spawn;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.troop.rows.TroopRow;

/**
 * A troop's row, and every row that it leads to, resolved for a match.
 *
 * @param projectile null for a melee attack
 * @param effects what each melee hit applies
 * @param onAttack what it does with each attack
 * @param sight how far it picks a target, which is at least as far as it can attack
 * @param armed whether its attack does any damage, without which it makes none
 */
public record TroopSpec(
        ValuePath row,
        TroopRow numbers,
        NamedAttack cause,
        long cooldown,
        long loadTime,
        long lunge,
        long lifetime,
        @Nullable Projectile projectile,
        List<TimedEffect> effects,
        Actions onAttack,
        List<AbilitySpec> abilitySpecs,
        AbilitySet abilitySet,
        AttackRange range,
        double sight,
        boolean armed,
        Stats stats,
        @Nullable DamageRule damageRule)
        implements UnitSpec {
    public static TroopSpec of(String id, List<AbilitySpec> abilitySpecs, Rulebook rules) {
        TroopRow row = rules.row(TroopRow.TABLE, id);
        Clock clock = rules.clock();
        Stats stats = rules.statsOf(row.stats(), row.tags()).immuneTo(row.immuneTo());
        String zone = row.areaEffectOnHit();
        Projectile projectile = row.isRanged()
                ? Projectile.orPlain(row.projectile(), rules)
                        .firedAt(row.targetType().layers(), row.aoeRadius())
                : null;
        return new TroopSpec(
                TroopRow.TABLE.path(id),
                row,
                new NamedAttack(id, row.crownTowerDamagePercent()),
                clock.duration(row.attackCooldown()),
                clock.duration(row.loadTime()),
                clock.duration(row.attackDashTime()),
                clock.duration(row.lifetime()),
                projectile,
                TimedEffect.of(row.buffOnDamage(), rules),
                zone == null
                        ? Actions.NONE
                        : RowActions.laying(zone, TroopRow.TABLE.path(id).child("areaEffectOnHit"), rules),
                abilitySpecs,
                AbilitySet.of(abilitySpecs.stream().map(AbilitySpec::id).toList(), rules),
                rangeOf(TroopRow.TABLE.path(id), row, projectile),
                sightOf(row, abilitySpecs),
                isArmed(row, projectile, abilitySpecs),
                row.crownTower() ? stats.with(Tag.TOWER) : stats,
                rules.damageRuleOfUnit(row.damageRule()));
    }

    @Override
    public String title() {
        return Names.titleOr(numbers.title(), row.id());
    }

    @Override
    public double radius() {
        return numbers.radius();
    }

    @Override
    public double cost() {
        return numbers.cost();
    }

    @Override
    public Unit create(Spawn spawn) {
        return new Troop(spawn, this);
    }

    /** How much of its first attack is loaded as it enters. */
    long preload() {
        return numbers.noPreload() ? 0 : loadTime;
    }

    /** How long an attack winds up, at normal attack speed, when this much of it is loaded. */
    public long windUp(long loaded) {
        return Math.max(0, cooldown - loaded);
    }

    /** How many blows or pellets one attack makes. */
    public int hitsAtOnce() {
        return numbers.multipleTargets()
                * (projectile == null ? 1 : projectile.fan().size());
    }

    AttackTiming timingOf(DamageSource attack) {
        for (AbilitySpec ability : abilitySpecs) {
            if (ability.cause().equals(attack) && ability.row() instanceof AbilityRow.RangedAttack weapon) {
                return AttackTiming.single(attack.name(), Clock.moment(weapon.period()));
            }
        }
        return AttackTiming.single(cause.equals(attack) ? AttackTiming.MAIN : attack.name(), cooldown);
    }
    /** What its tunnel turns it into, or else itself. */
    TroopSpec morphed() {
        return abilitySpecs.stream()
                .map(AbilitySpec::morph)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(this);
    }

    private static AttackRange rangeOf(ValuePath path, TroopRow row, @Nullable Projectile projectile) {
        TargetFilter filter = TargetFilter.ANYONE.only(row.targetType().layers(), path.child("targetType"));
        if (row.targetOnlyBuildings()) {
            filter = filter.only(TargetType.BUILDINGS.layers(), path.child("targetOnlyBuildings"));
        }
        if (row.targetOnlyTroops()) {
            filter = filter.only(new Layers(true, true, false), path.child("targetOnlyTroops"));
        }
        AttackRange.Furthest furthest = AttackRange.Furthest.edgeToEdge(row.range());
        return (projectile == null ? AttackRange.melee(furthest, filter) : projectile.rangeOf(furthest, filter))
                .beyond(row.minimumRange());
    }

    /** A dash and a hook go for the troop's own target, so it must see as far as they reach. */
    private static double sightOf(TroopRow row, List<AbilitySpec> abilities) {
        double sight = Math.max(row.sightRange(), row.range());
        for (AbilitySpec ability : abilities) {
            if (ability.row() instanceof AbilityRow.Dash dash) {
                sight = Math.max(sight, dash.dashMaxRange());
            } else if (ability.row() instanceof AbilityRow.Hook hook) {
                sight = Math.max(sight, hook.hookMaxRange());
            }
        }
        return sight;
    }

    /** Those of its own attack, if that does any damage, and of its abilities. */
    List<AttackRange> attackRanges() {
        boolean dashes = abilitySpecs.stream().anyMatch(ability -> ability.row() instanceof AbilityRow.Dash);
        return Stream.concat(
                        Stream.of(range).filter(own -> armed || dashes),
                        abilitySpecs.stream().flatMap(ability -> Stream.ofNullable(ability.range())))
                .toList();
    }

    private static boolean isArmed(TroopRow row, @Nullable Projectile projectile, List<AbilitySpec> abilitySpecs) {
        return IntStream.rangeClosed(0, row.attackSequence().size()).anyMatch(hit -> row.damageOfHit(hit) > 0)
                || (projectile != null && projectile.row().damage() > 0)
                || abilitySpecs.stream()
                        .anyMatch(abilitySpec -> abilitySpec.row() instanceof AbilityRow.VariableDamage ramp
                                && ramp.stages().stream().anyMatch(stage -> stage.damage() > 0));
    }
}
