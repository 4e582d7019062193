package org.tiltyard.styles.gunfight.tables;

import java.util.List;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.styles.gunfight.dice.Band;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.rows.BrawlTable;

/** A brawling table with the exact odds of its dice. */
public final class BrawlSpec {
    /** What a brawler's hit event names. */
    record Outcome(String name) implements DamageSource {}

    private final BrawlTable table;
    private final double[] chances;
    private final List<Outcome> outcomes;

    public BrawlSpec(BrawlTable table) {
        this.table = table;
        chances = table.roll().chances();
        outcomes = table.results().stream()
                .map(result -> new Outcome(result.name()))
                .toList();
    }

    public Roll roll() {
        return table.roll();
    }

    public BrawlTable.Result resultOf(int total) {
        return Band.find(table.results(), total);
    }

    /** The chance that a throw does damage. */
    public double chanceToLand(int modifier, boolean offHand) {
        double chance = 0;
        for (int sum = 0; sum < chances.length; sum++) {
            chance += resultAt(sum, modifier).damageWith(offHand) > 0 ? chances[sum] : 0;
        }
        return chance;
    }

    public double meanDamage(int modifier, boolean offHand) {
        double mean = 0;
        for (int sum = 0; sum < chances.length; sum++) {
            mean += chances[sum] * resultAt(sum, modifier).damageWith(offHand);
        }
        return mean;
    }

    public double meanOwnDamage(int modifier) {
        double mean = 0;
        for (int sum = 0; sum < chances.length; sum++) {
            mean += chances[sum] * resultAt(sum, modifier).ownDamage();
        }
        return mean;
    }

    /** The lowest total that does damage, or the highest total of a table that does none. */
    public int lowestLanding() {
        int from = roll().count() + roll().modifier();
        for (BrawlTable.Result result : table.results()) {
            if (result.damage() > 0) {
                return from;
            }
            from = result.upTo() + 1;
        }
        return roll().highest();
    }

    public Outcome outcomeOf(int total) {
        return outcomes.get(Band.placeOf(table.results(), total));
    }

    private BrawlTable.Result resultAt(int sum, int modifier) {
        return resultOf(sum + roll().modifier() + modifier);
    }
}
