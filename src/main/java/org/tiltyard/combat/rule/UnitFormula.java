package org.tiltyard.combat.rule;

import java.util.List;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.schema.formula.CompiledFormula;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Rows;

/**
 * An {@code if} or an action's amount, compiled for one setup.
 *
 * @param stream the name of its own stream of dice
 * @param tags with {@code effects}, what it knows by number
 * @param defaults the stats of a unit whose row has none
 */
public record UnitFormula(
        ValuePath path,
        String stream,
        CompiledFormula formula,
        List<Tag> tags,
        List<String> effects,
        Stats defaults,
        boolean readsTarget) {

    /** @throws BadInput about the path, with the character at fault */
    public static UnitFormula compile(String text, ValuePath path, Rows rows, StatSlots stats, boolean afterABlow) {
        ActionScope scope = new ActionScope(rows, stats, afterABlow);
        try {
            Formula written = Formula.parse(text);
            CompiledFormula formula = written.compile(scope);
            boolean readsTarget =
                    written.names().stream().anyMatch(name -> name.startsWith("target") || name.equals("distance"));
            return new UnitFormula(
                    path, path.toString(), formula, scope.tags(), scope.effects(), stats.defaults(), readsTarget);
        } catch (BadInput mistake) {
            throw mistake.about(path.toString());
        }
    }
}
