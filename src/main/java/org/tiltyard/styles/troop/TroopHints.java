package org.tiltyard.styles.troop;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.odds.BlowOdds;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.odds.HitCount;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.projectile.ProjectileRow;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.troop.abilities.TroopResolver;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.styles.troop.unit.RepeatedHit;
import org.tiltyard.styles.troop.unit.TroopSpec;

/** What follows from a troop's or an ability's numbers, to show beside them. */
final class TroopHints {
    private final ValuePath path;
    private final Hint.Viewpoint viewpoint;
    private final List<Hint> found = new ArrayList<>();

    private TroopHints(ValuePath path, Hint.Viewpoint viewpoint) {
        this.path = path;
        this.viewpoint = viewpoint;
    }

    static List<Hint> of(ValuePath row, Hint.Viewpoint viewpoint) {
        TroopHints hints = new TroopHints(row, viewpoint);
        if (row.table().equals(TroopRow.TABLE.name())) {
            hints.troop(new TroopResolver(viewpoint.rules(), List.of()).specOf(row.id()));
        } else if (row.table().equals(AbilityRow.TABLE.name())) {
            hints.ability(viewpoint.rules().row(AbilityRow.TABLE, row.id()));
        }
        return hints.found;
    }

    private void troop(TroopSpec form) {
        TroopRow row = form.numbers();
        note("attackCooldown", ticks(form.cooldown()));
        note("range", row.isRanged() ? "ranged" + shortfall(form) : "melee");
        note(
                "sightRange",
                (form.sight() > row.sightRange()
                                ? "sees " + Numbers.rounded(form.sight(), 2) + " m, as far as it attacks, and "
                                : "")
                        + "keeps a target to " + Numbers.rounded(form.sight() * row.retention(), 2) + " m");
        if (row.lifetime() > 0) {
            note("lifetime", "loses " + Numbers.rounded(row.health() / row.lifetime(), 1) + " health a second");
        }
        if (form.armed()) {
            note(
                    "loadTime",
                    "first hit after "
                            + Numbers.rounded(Clock.seconds(form.windUp(form.loadTime())), 2)
                            + " s, when loaded");
            damage(form);
        }
    }

    /** The range that counts, where the shot ends before the row's range does. */
    private String shortfall(TroopSpec form) {
        double reached = form.range()
                .furthest()
                .gap(form.radius(), foe().map(foe -> foe.body().radius()).orElse(form.radius()));
        return reached < form.numbers().range()
                ? "; its shot ends sooner, so it closes to " + Numbers.rounded(reached, 2) + " m"
                : "";
    }

    private void damage(TroopSpec form) {
        Projectile projectile = form.projectile();
        double fromShot = projectile == null ? 0 : projectile.row().damage();
        double meanHit = IntStream.range(
                        0, Math.max(1, form.numbers().attackSequence().size()))
                .mapToDouble(hit -> form.numbers().damageOfHit(hit) + fromShot)
                .average()
                .orElseThrow();
        int atOnce = form.hitsAtOnce();
        double perSecond = meanHit * atOnce / Clock.seconds(form.cooldown());
        boolean waits = projectile != null && projectile.row().flight() == ProjectileRow.Flight.RETURNING;
        boolean ruled = form.damageRule() != null || (projectile != null && projectile.damageRule() != null);
        String before = form.abilitySpecs().isEmpty()
                ? (ruled ? " before its damage rule" : "")
                : " before abilities" + (ruled ? " and its damage rule" : "");
        StringJoiner text = new StringJoiner(" · ");
        text.add(
                waits
                        ? "hits going out and coming back"
                        : Numbers.rounded(perSecond, 1) + " DPS" + (atOnce > 1 ? " if all " + atOnce + " land" : "")
                                + before);
        foe().filter(foe -> perSecond > 0).ifPresent(foe -> {
            Rulebook rules = viewpoint.rules();
            Encounter encounter = Encounter.of(new RepeatedHit(form), rules.specLike(foe.spec()), rules.clock());
            if (ruled) {
                text.add(BlowOdds.of(encounter, Effort.QUICK).inWords());
            }
            text.add(HitCount.toFell(encounter, Effort.QUICK).inWords() + " to fell "
                    + foe.spec().title());
        });
        if (!form.numbers().attackSequence().isEmpty()
                && form.numbers().attackSequence().stream().allMatch(hit -> hit.damage() != null)) {
            text.add("its attack sequence gives every hit's damage, in place of this");
        }
        note("damage", text.toString());
    }
    /** The first enemy of the match's unit of this row, or of the selected unit when there is none. */
    private Optional<Unit> foe() {
        List<Unit> units = viewpoint.units();
        return units.stream()
                .filter(unit -> unit.spec().row().equals(path))
                .findFirst()
                .or(() -> units.stream().findFirst())
                .flatMap(viewpoint::enemyOf);
    }

    private void ability(AbilityRow row) {
        if (row instanceof AbilityRow.Hook hook) {
            speed("hookPullSpeed", hook.hookPullSpeed());
            speed("hookDragSelfSpeed", hook.hookDragSelfSpeed());
        } else if (row instanceof AbilityRow.Tunnel tunnel) {
            speed("tunnelSpeed", tunnel.tunnelSpeed());
        } else if (row instanceof AbilityRow.BuffAlly buff) {
            note(
                    "addedDamage",
                    Numbers.rounded((double) buff.addedDamage() / buff.attackAmount(), 1) + " an attack, on average");
        } else if (row instanceof AbilityRow.RangedAttack attack) {
            double period = attack.period();
            note(
                    "damage",
                    Numbers.rounded(attack.damage() / period, 1) + " DPS, one shot every " + Numbers.rounded(period, 2)
                            + " s");
        }
    }

    private void speed(String field, double raw) {
        note(field, Numbers.rounded(raw / AbilityRow.RAW_SPEED, 2) + " m/s");
    }

    private String ticks(long duration) {
        double ticks = (double) duration / viewpoint.rules().clock().tick();
        return Numbers.rounded(ticks, 1) + (ticks == 1 ? " tick" : " ticks");
    }

    private void note(String field, String text) {
        found.add(new Hint(path.child(field), text));
    }
}
