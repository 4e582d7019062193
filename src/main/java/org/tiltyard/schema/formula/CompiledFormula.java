package org.tiltyard.schema.formula;

import java.util.OptionalDouble;
import org.tiltyard.schema.problem.BadInput;

/** A formula whose names have become slots. It is immutable, and working it out allocates nothing. */
public final class CompiledFormula {
    private final String text;
    private final Term term;
    private final Term.Node node;

    CompiledFormula(String text, Term term) {
        this.text = text;
        this.term = term;
        node = term.node();
    }

    public String text() {
        return text;
    }

    /**
     * The result is always a finite number.
     *
     * @throws BadInput after a division by zero or the like. It names the formula and its inputs, and has no path yet
     */
    public double evaluate(Inputs inputs) {
        try {
            double result = Arithmetic.finite(node.value(inputs));
            // Adding zero turns a negative zero into a plain one.
            return result + 0.0;
        } catch (BadInput fault) {
            String shown = withNumbers(inputs);
            throw BadInput.of(fault.reason() + " The formula is \"" + text + "\""
                    + (text.contains(shown) ? "." : ", which comes to " + shown + "."));
        }
    }

    /**
     * Such as {@code max(1, 4 - 2)} for {@code max(1, base - target.armour)}. Dice stay as they are, and none is rolled. So
     * does a name for which the inputs throw a {@link BadInput}.
     */
    public String withNumbers(Inputs inputs) {
        return term.printer().apply(inputs);
    }

    /** The result, where it depends on no input and no dice. */
    public OptionalDouble constant() {
        return term.constant();
    }
}
