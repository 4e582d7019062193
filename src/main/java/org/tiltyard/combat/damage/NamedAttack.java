package org.tiltyard.combat.damage;

import java.util.Set;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.terms.DamageSource;

/** An attack that does a set percentage more or less to towers. */
public record NamedAttack(String name, int towerPercent) implements DamageSource {
    @Override
    public int percentAgainst(Set<Tag> tags) {
        return towerPercent != 0 && tags.contains(Tag.TOWER) ? towerPercent : 0;
    }
}
