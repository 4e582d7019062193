package org.tiltyard.combat.projectile;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.time.Clock;

/**
 * A projectile's row, resolved for a match.
 *
 * @param id empty for the plain homing shot, which has no row
 * @param range how far it flies before it ends, or turns back
 * @param lifeRange how far it could fly in its lifetime
 * @param stats null for the shot of an attack that names no projectile, which goes by its user's
 * @param fan how each pellet's heading is turned from the aim
 */
public record Projectile(
        String id,
        ProjectileRow row,
        double range,
        List<TimedEffect> effects,
        double lifeRange,
        Layers layers,
        double splash,
        List<Slant> fan,
        @Nullable Zone zone,
        @Nullable Stats stats,
        @Nullable DamageRule damageRule) {
    /** An angle, with its trigonometry done before the match. */
    public record Slant(double cos, double sin) {}

    public static Projectile of(String id, Rulebook rules) {
        ProjectileRow row = rules.row(ProjectileRow.TABLE, id);
        return of(id, row, rules.statsOf(row.stats(), row.tags()), rules);
    }

    /** The row with an id, or the plain homing shot for none. */
    public static Projectile orPlain(@Nullable String id, Rulebook rules) {
        return id == null ? plainHoming(rules) : of(id, rules);
    }
    /** A homing shot with every other field at its default, for an attack that names no projectile. */
    public static Projectile plainHoming(Rulebook rules) {
        Value homing = Value.NOTHING.with("flight", Value.of(Names.of(ProjectileRow.Flight.HOMING)));
        return of("", Binder.record(homing, ProjectileRow.class), null, rules);
    }

    private static Projectile of(String id, ProjectileRow row, @Nullable Stats stats, Rulebook rules) {
        double lifeRange = row.speed() * Clock.seconds(rules.clock().duration(row.lifetime()));
        double untilSpent = row.flight() == ProjectileRow.Flight.RETURNING ? lifeRange / 2 : lifeRange;
        double range = row.travel() > 0 ? Math.min(row.travel(), lifeRange) : untilSpent;
        String zone = row.zone();
        return new Projectile(
                id,
                row,
                range,
                TimedEffect.of(row.effects(), rules),
                lifeRange,
                Layers.of(row.layers()),
                row.splash(),
                fanOf(row),
                zone == null ? null : Zone.of(zone, rules),
                stats,
                rules.damageRule(row.damageRule()));
    }
    /** As fired by an attack that reaches only some layers, and may have a wider splash of its own. */
    public Projectile firedAt(Layers reached, double attackSplash) {
        return new Projectile(
                id,
                row,
                range,
                effects,
                lifeRange,
                layers.sharedWith(reached),
                Math.max(splash, attackSplash),
                fan,
                zone,
                stats,
                damageRule);
    }

    /** The range of an attack that fires it: no further than it flies, and at nothing that it cannot hit. */
    public AttackRange rangeOf(AttackRange.Furthest attack, TargetFilter filter) {
        AttackRange.Furthest flies = row.flight() == ProjectileRow.Flight.LOBBED
                ? AttackRange.Furthest.centreToCentre(range)
                : AttackRange.Furthest.centreToEdge(range);
        AttackRange.BlockedBy blockedBy = switch (row.flight()) {
            case STRAIGHT, SCATTER -> AttackRange.BlockedBy.WALLS_AND_BUILDINGS;
            case PIERCING, RETURNING -> AttackRange.BlockedBy.WALLS;
            case HOMING, CHAIN, LOBBED -> AttackRange.BlockedBy.NOTHING;
        };
        return new AttackRange(
                attack.and(flies),
                0,
                blockedBy,
                radius(),
                filter.only(
                        Layers.of(row.layers()), ProjectileRow.TABLE.path(id).child("layers")));
    }

    public double radius() {
        return row.width() / 2;
    }

    /** Adds what the projectile's row brings to what its attacker has put into a blow. */
    public void addTo(Blow load) {
        load.damage(load.damage() + row.damage())
                .knockback(load.knockback() + row.knockback())
                .effects(effects);
        if (stats != null) {
            load.attackStats(stats);
        }
        if (damageRule != null) {
            load.damageRule(damageRule);
        }
    }
    /** The hitbox is a circle drawn out along its longer side. This is the circle's radius. With no length, it is round. */
    double rounding() {
        return row.length() == 0 ? radius() : Math.min(row.length(), row.width()) / 2;
    }

    /** How far that circle is drawn out to the front and to the back. */
    double overhang() {
        return Math.max(0, row.length() - row.width()) / 2;
    }

    /** How far it is drawn out to each side. */
    double wingspan() {
        return radius() - rounding();
    }

    boolean canHit(Unit unit) {
        return unit.canBeStruck() && layers.hold(unit.body());
    }

    private static List<Slant> fanOf(ProjectileRow row) {
        int pellets = row.flight() == ProjectileRow.Flight.SCATTER ? row.multipleProjectiles() : 1;
        return IntStream.range(0, pellets)
                .mapToDouble(pellet -> StrictMath.toRadians((pellet - (pellets - 1) / 2.0) * row.spread()))
                .mapToObj(angle -> new Slant(StrictMath.cos(angle), StrictMath.sin(angle)))
                .toList();
    }
}
