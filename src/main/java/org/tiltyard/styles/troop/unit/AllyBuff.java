package org.tiltyard.styles.troop.unit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.sim.space.Geometry;

/** The buff that an ally has put on a troop. There is one at most. */
public final class AllyBuff {
    private final Troop troop;
    private @Nullable Troop caster;
    private AbilityRow.@Nullable BuffAlly buff;
    private long grantedOnTick = -1;
    private int attacks;

    AllyBuff(Troop troop) {
        this.troop = troop;
    }
    /** A refresh keeps the count of attacks. Of two grants in one tick the stronger holds, and the dice settle a tie. */
    public void grant(Troop newCaster, AbilityRow.BuffAlly newBuff) {
        if (grantedOnTick == troop.world().tick() && !outdoes(newCaster, newBuff)) {
            return;
        }
        attacks = isActive() ? attacks : 0;
        caster = newCaster;
        buff = newBuff;
        grantedOnTick = troop.world().tick();
    }

    public boolean isActive() {
        return caster != null
                && buff != null
                && (caster.isStanding()
                        || troop.world().now() - caster.fellAt() < troop.duration(buff.persistAfterDeath()));
    }
    /** How many attacks it has made since the last that had the bonus. */
    public int attacks() {
        return attacks;
    }
    /** Counts an attack, and returns what it adds to it. */
    int spend() {
        if (buff == null || !isActive() || ++attacks < buff.attackAmount()) {
            return 0;
        }
        attacks = 0;
        return (int) (buff.addedDamage() * factorAmong(buff.damageMultipliers()) + Geometry.HAIR);
    }

    private boolean outdoes(Troop newCaster, AbilityRow.BuffAlly newBuff) {
        if (caster == null || buff == null) {
            return true;
        }
        return newBuff.addedDamage() == buff.addedDamage()
                ? troop.prefers(newCaster, caster)
                : newBuff.addedDamage() > buff.addedDamage();
    }

    private double factorAmong(List<AbilityRow.Multiplier> multipliers) {
        for (int index = 0; index < multipliers.size(); index++) {
            AbilityRow.Multiplier multiplier = multipliers.get(index);
            if (fits(multiplier.troop(), troop.form().row().id())
                    && fits(multiplier.projectile(), troop.numbers().projectile())) {
                return multiplier.factor();
            }
        }
        return 1;
    }

    private static boolean fits(@Nullable String wanted, @Nullable String actual) {
        return wanted == null || wanted.equals(actual);
    }
}
