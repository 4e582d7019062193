package org.tiltyard.lab.rosters;

import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/** What a budget buys. */
public final class Prices {
    /** A study plays thousands of matches, so an army may not be as large as a scenario may. */
    public static final int MOST_UNITS = 1000;

    private static final Shape.Numeric BUDGETS = new Shape.Numeric(false, Quantity.NUMBER, 1e-6, 1e12);

    private Prices() {}

    /** @param name what to call it if it is no budget */
    public static double budget(String name, String typed) {
        try {
            double budget = TypedText.number(typed, BUDGETS);
            if (!BUDGETS.admits(budget)) {
                throw BadInput.of("Expected a cost above 0, but found " + typed + ".");
            }
            return budget;
        } catch (BadInput refusal) {
            throw refusal.about(name);
        }
    }

    /** Allows for the error in sums such as 0.1 + 0.2. */
    public static int affordable(double budget, double cost) {
        return (int) Math.floor(budget / cost + 1e-9);
    }

    /** @throws BadInput when the unit has no cost, or the budget buys too many of it */
    public static int countOf(UnitSpec unit, double budget) {
        if (unit.cost() <= 0) {
            throw BadInput.of(
                    unit.row().toString(), "This unit has no cost. Fighters and troops have a field \"cost\" for it.");
        }
        int count = affordable(budget, unit.cost());
        if (count > MOST_UNITS) {
            throw BadInput.of(
                    unit.row().toString(),
                    "The budget buys " + Numbers.count(count) + " of it. The limit is " + Numbers.count(MOST_UNITS)
                            + ".");
        }
        return count;
    }
}
