package org.tiltyard.styles.gunfight.tables;

import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.gunfight.rows.WoundTable;
import org.tiltyard.styles.gunfight.terms.BodyPart;
import org.tiltyard.styles.gunfight.terms.Severity;

/** A wound that a hit can give. */
public record Wound(BodyPart part, Severity severity, int cost, String name) implements DamageSource {
    static Wound of(BodyPart part, Severity severity, WoundTable table) {
        int cost = switch (severity) {
            case LIGHT -> table.light();
            case SERIOUS -> table.serious();
            case MORTAL -> 0;
        };
        return new Wound(part, severity, cost, Names.of(severity) + " wound in the " + part.spoken());
    }
}
