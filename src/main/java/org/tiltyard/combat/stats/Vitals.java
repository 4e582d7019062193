package org.tiltyard.combat.stats;

import org.tiltyard.sim.space.Geometry;

/** A unit's health and shield. */
public final class Vitals {
    private double health;
    private double maxHealth;
    private double shield;
    private double maxShield;
    private double barrier;
    private double fullBarrier;
    private boolean endless;

    public double health() {
        return health;
    }

    public double maxHealth() {
        return maxHealth;
    }

    public boolean isEndless() {
        return endless;
    }

    public double healthShare() {
        return maxHealth > 0 ? health / maxHealth : 0;
    }

    /** Its row's shield and its barrier together. */
    public double shield() {
        return shield + barrier;
    }

    /** What is left of the shields that actions gave it. Unlike its row's, they pass on what breaks them. */
    public double barrier() {
        return barrier;
    }

    /** Whether any of its row's shield is left. */
    public boolean hasOwnShield() {
        return shield > 0;
    }

    public void addBarrier(double amount) {
        barrier += amount;
        fullBarrier = barrier;
    }

    public double maxShield() {
        return maxShield + (barrier > 0 ? fullBarrier : 0);
    }

    /** Starts full. After a live edit, health and shield keep their fractions. */
    public void size(double newMaxHealth, double newMaxShield) {
        health = Reading.resized(health, maxHealth, newMaxHealth);
        shield = Reading.resized(shield, maxShield, newMaxShield);
        maxHealth = newMaxHealth;
        maxShield = newMaxShield;
    }

    /** For a live edit in a style that works its health out from other numbers. */
    public void setHealth(double newHealth) {
        health = newHealth;
    }

    /** Every blow counts in full on endless health, and takes none of it. */
    public void makeEndless(boolean isEndless) {
        endless = isEndless;
    }

    /** Returns the health really gained. */
    public double heal(double amount) {
        double gained = Math.min(amount, maxHealth - health);
        health = Math.min(maxHealth, health + amount);
        return gained;
    }

    /** Returns the health really lost. Only the damage pipeline calls this. */
    public double lose(double amount) {
        if (endless) {
            return amount;
        }
        // What rounding leaves of a killing blow must not keep a unit standing.
        double lost = amount >= health - Geometry.HAIR ? health : amount;
        health -= lost;
        return lost;
    }

    /** Takes from its row's shield while any is left, and otherwise from its barrier. Returns what was taken. */
    public double absorb(double amount) {
        double left = hasOwnShield() ? shield : barrier;
        double absorbed = amount >= left - Geometry.HAIR ? left : amount;
        if (hasOwnShield()) {
            shield -= absorbed;
        } else {
            barrier -= absorbed;
        }
        return absorbed;
    }

    public void restore() {
        health = maxHealth;
        shield = maxShield;
        barrier = 0;
    }
}
