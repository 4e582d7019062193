package org.tiltyard.schema.formula;

import org.tiltyard.schema.formula.Term.Node;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/** What the operators and the functions of numbers do. None lets an infinity or a NaN through. */
final class Arithmetic {
    private static final double SNAP = 1e-9;

    /** The share of a number by which arithmetic may have put it off, as 0.1 × 3 is off from 0.3. */
    private static final double ROUNDING_ERROR = 4e-15;

    /** The span between two such numbers still fits in an int. */
    private static final int LARGEST_DIE = 1_000_000_000;

    private Arithmetic() {}

    static Node binary(String operator, Node left, Node right) {
        return switch (operator) {
            case "+" -> in -> finite(left.value(in) + right.value(in));
            case "-" -> in -> finite(left.value(in) - right.value(in));
            case "*" -> in -> finite(left.value(in) * right.value(in));
            case "/" -> in -> finite(left.value(in) / divisor(right.value(in)));
            case "%" -> in -> remainder(left.value(in), divisor(right.value(in)));
            case "^" -> in -> finite(StrictMath.pow(left.value(in), right.value(in)));
            case "==" -> in -> truth(isSame(left.value(in), right.value(in)));
            case "!=" -> in -> truth(!isSame(left.value(in), right.value(in)));
            case "<" -> in -> truth(isBelow(left.value(in), right.value(in)));
            case "<=" -> in -> truth(!isAbove(left.value(in), right.value(in)));
            case ">" -> in -> truth(isAbove(left.value(in), right.value(in)));
            case ">=" -> in -> truth(!isBelow(left.value(in), right.value(in)));
            case "and" -> in -> truth(left.value(in) != 0 && right.value(in) != 0);
            case "or" -> in -> truth(left.value(in) != 0 || right.value(in) != 0);
            default -> throw new IllegalArgumentException(operator);
        };
    }

    static Node unary(String operator, Node operand) {
        return switch (operator) {
            case "+" -> operand;
            case "-" -> in -> -operand.value(in);
            case "not" -> in -> truth(operand.value(in) == 0);
            case "abs" -> in -> Math.abs(operand.value(in));
            case "sqrt" -> in -> finite(Math.sqrt(operand.value(in)));
            case "exp" -> in -> finite(StrictMath.exp(operand.value(in)));
            case "ln" -> in -> finite(StrictMath.log(operand.value(in)));
            case "floor" -> in -> floor(operand.value(in));
            case "ceil" -> in -> ceil(operand.value(in));
            case "trunc" -> in -> trunc(operand.value(in));
            case "round" -> in -> round(operand.value(in));
            default -> throw new IllegalArgumentException(operator);
        };
    }

    static double truth(boolean holds) {
        return holds ? 1 : 0;
    }

    static boolean isSame(double one, double other) {
        return Math.abs(one - other) <= ROUNDING_ERROR * Math.abs(other);
    }

    private static boolean isBelow(double one, double other) {
        return one < other && !isSame(one, other);
    }

    private static boolean isAbove(double one, double other) {
        return one > other && !isSame(one, other);
    }

    static double finite(double result) {
        if (!Double.isFinite(result)) {
            throw BadInput.of(Double.isNaN(result) ? "The result is not a number." : "The result is infinite.");
        }
        return result;
    }

    static double floor(double number) {
        return Math.floor(snapped(number));
    }

    static double ceil(double number) {
        return Math.ceil(snapped(number));
    }

    static double round(double number) {
        double size = Math.abs(number);
        double below = Math.floor(size);
        return Math.copySign(size == below || isBelow(size, below + 0.5) ? below : below + 1, number);
    }

    static double clamp(double number, double low, double high) {
        if (low > high) {
            throw BadInput.of("The low end of clamp is above its high end.");
        }
        return Math.max(low, Math.min(high, number));
    }

    static double roll(double count, double sides, FormulaDice dice) {
        int wholeCount = diceCount(count);
        int wholeSides = whole(floor(sides));
        if (wholeCount > 0 && wholeSides < 1) {
            throw BadInput.of("A die needs at least one side.");
        }
        return wholeCount == 0 || wholeSides == 1 ? wholeCount : dice.roll(wholeCount, wholeSides);
    }

    static int diceCount(double count) {
        if (floor(count) < 0 || floor(count) > Formula.MOST_DICE) {
            throw BadInput.of("roll takes from 0 to " + Numbers.count(Formula.MOST_DICE) + " dice.");
        }
        return (int) floor(count);
    }

    static double between(double low, double high, FormulaDice dice) {
        int first = whole(ceil(low));
        int last = whole(floor(high));
        if (first > last) {
            throw BadInput.of("No whole number lies between the ends given to between.");
        }
        return first == last ? first : dice.between(first, last);
    }

    private static int whole(double number) {
        if (Math.abs(number) > LARGEST_DIE) {
            throw BadInput.of("Dice take numbers up to " + Numbers.count(LARGEST_DIE) + ".");
        }
        return (int) number;
    }

    private static double trunc(double number) {
        return number < 0 ? ceil(number) : floor(number);
    }

    private static double snapped(double number) {
        double nearest = Math.rint(number);
        return Math.abs(number - nearest) <= SNAP ? nearest : number;
    }

    private static double divisor(double number) {
        if (number == 0) {
            throw BadInput.of("It divides by zero.");
        }
        return number;
    }

    /** The result has the divisor's sign, as a spreadsheet's MOD does. A fraction such as 0.1 leaves nothing of 0.3. */
    private static double remainder(double number, double divisor) {
        if (isSame(number, Math.rint(number / divisor) * divisor) && divisor != Math.rint(divisor)) {
            return 0;
        }
        double left = number % divisor;
        return left != 0 && (left < 0) != (divisor < 0) ? left + divisor : left;
    }
}
