package org.tiltyard.styles.gunfight.tables;

import java.util.List;
import java.util.function.ToIntFunction;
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
        return meanOf(modifier, result -> result.damageWith(offHand) > 0 ? 1 : 0);
    }

    public double meanDamage(int modifier, boolean offHand) {
        return meanOf(modifier, result -> result.damageWith(offHand));
    }

    public double meanOwnDamage(int modifier) {
        return meanOf(modifier, BrawlTable.Result::ownDamage);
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

    /** The sums rise, so the table is read downward once. Opponents ask this for every choice that they weigh. */
    private double meanOf(int modifier, ToIntFunction<BrawlTable.Result> figure) {
        List<BrawlTable.Result> results = table.results();
        double mean = 0;
        int sum = 0;
        for (int place = 0; place < results.size() && sum < chances.length; place++) {
            int value = figure.applyAsInt(results.get(place));
            int highestSum = place == results.size() - 1
                    ? chances.length
                    : results.get(place).upTo() - roll().modifier() - modifier;
            for (; sum <= highestSum && sum < chances.length; sum++) {
                mean += chances[sum] * value;
            }
        }
        return mean;
    }
}
