package org.tiltyard.combat.world;

import org.tiltyard.combat.terms.EventType;

/**
 * Something that happened.
 *
 * @param source who did it; a shot's source is its owner
 * @param target who it was done to; the source again, for what a unit does by itself
 * @param detail the attack or other thing that it concerns, or empty
 * @param damage for a hit, the health really lost
 * @param absorbed for a hit, what a shield took
 * @param amount the size of any other event: health healed, stamina regained, meters shaken
 * @param crit for a hit, whether its damage rule made it a critical one
 */
public record Event(
        long tick,
        double time,
        EventType type,
        Unit source,
        Unit target,
        String detail,
        double damage,
        double absorbed,
        double amount,
        boolean crit) {}
