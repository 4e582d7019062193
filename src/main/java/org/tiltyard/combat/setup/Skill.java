package org.tiltyard.combat.setup;

/** How well a general bot plays. */
public enum Skill {
    NOVICE,
    AVERAGE,
    EXPERT
}
