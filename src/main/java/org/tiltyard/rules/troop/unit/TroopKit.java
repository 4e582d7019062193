package org.tiltyard.rules.troop.unit;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.troop.rows.AbilityRow;
import org.tiltyard.rules.troop.rows.TroopRow;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Affliction;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Harm;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Spawn;
import org.tiltyard.sim.Unit;
import org.tiltyard.sim.shots.Projectile;
import org.tiltyard.sim.shots.Zone;

/**
 * A troop's row, and every row that it leads to, resolved for a match.
 *
 * @param projectile null for a melee attack
 * @param armed whether its attack does any damage, without which it makes none
 */
public record TroopKit(
        ValuePath row,
        TroopRow numbers,
        Harm cause,
        long cooldown,
        long loadTime,
        long lunge,
        long lifetime,
        @Nullable Projectile projectile,
        List<Affliction> afflictions,
        @Nullable Zone zone,
        List<Talent> talents,
        boolean armed)
        implements Blueprint {
    public static TroopKit of(String id, List<Talent> talents, Rulebook rules) {
        TroopRow row = rules.row(TroopRow.TABLE, id);
        Clock clock = rules.clock();
        String zone = row.areaEffectOnHit();
        Projectile projectile = row.isRanged()
                ? projectileOf(row.projectile(), rules).firedAt(row.targetType().layers(), row.aoeRadius())
                : null;
        return new TroopKit(
                TroopRow.TABLE.path(id),
                row,
                new Harm(id, row.crownTowerDamagePercent()),
                clock.duration(row.attackCooldown()),
                clock.duration(row.loadTime()),
                clock.duration(row.attackDashTime()),
                clock.duration(row.lifetime()),
                projectile,
                Affliction.of(row.buffOnDamage(), rules),
                zone == null ? null : Zone.of(zone, rules),
                talents,
                isArmed(row, projectile, talents));
    }

    public static Projectile projectileOf(@Nullable String id, Rulebook rules) {
        return id == null ? Projectile.plainHoming(rules) : Projectile.of(id, rules);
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
    public Unit create(Spawn spawn) {
        return new Troop(spawn, this);
    }
    /** Whether a wall between it and its target keeps it from attacking. */
    boolean needsClearView() {
        return projectile == null || projectile.row().flight().isLevel();
    }
    /** What its tunnel turns it into, or else itself. */
    TroopKit morphed() {
        return talents.stream()
                .map(Talent::morph)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(this);
    }

    private static boolean isArmed(TroopRow row, @Nullable Projectile projectile, List<Talent> talents) {
        return IntStream.rangeClosed(0, row.attackSequence().size()).anyMatch(hit -> row.damageOfHit(hit) > 0)
                || (projectile != null && projectile.row().damage() > 0)
                || talents.stream()
                        .anyMatch(talent -> talent.row() instanceof AbilityRow.VariableDamage ramp
                                && ramp.stages().stream().anyMatch(stage -> stage.damage() > 0));
    }
}
