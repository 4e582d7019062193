package org.tiltyard.sim;

/** A named attack that does a set percentage more or less to towers. */
public record Harm(String name, int crownTowerDamagePercent) implements Cause {
    private static final double WHOLE = 100;
    /** A tower's share is rounded down, but never to nothing. */
    @Override
    public double damageTo(Unit victim, double damage) {
        if (crownTowerDamagePercent == 0 || damage == 0 || !victim.isTower()) {
            return damage;
        }
        return Math.max(1, Math.floor(damage * (WHOLE + crownTowerDamagePercent) / WHOLE + Geometry.HAIR));
    }
}
