package org.tiltyard.pack.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.Trigger;
import org.tiltyard.combat.rule.ActionScope;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.pack.scaling.WorkedRow;
import org.tiltyard.schema.formula.Lookup;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.BrainRow;
import org.tiltyard.styles.action.rows.MoveRow;

/** The formulas that are worked out in the match, outside damage rules: each {@code if}, and the amounts of actions. */
public final class ActionFormulas {
    private static final String IF = "if";
    private static final String DO = "do";

    private static final List<Table<?>> TABLES =
            List.of(EffectRow.TABLE, AbilityRow.TABLE, MoveRow.TABLE, BotRow.TABLE, BrainRow.TABLE);

    private ActionFormulas() {}

    /** Whether a field is one whose formula may need the match. */
    public static boolean isOne(ValueCursor field) {
        return field.shape().as(Shape.Numeric.class).filter(Shape.Numeric::live).isPresent()
                || (field.slot().name().equals(IF) && field.shape().equals(new Shape.Text(Shape.Text.Kind.FORMULA)));
    }

    /** What such a formula may name, for checking and completing it as it is typed. */
    public static Scope scopeAt(Pack pack, ValuePath path, int level) {
        Scope inTheMatch = new ActionScope(pack, new StatSlots(pack), isAfterABlow(pack, path));
        return path.last().equals(IF) ? inTheMatch : new LayeredScope(inTheMatch, pack.scopeAt(path, level));
    }

    /** The mistakes in all of them, whether or not a scenario uses their rows. */
    static List<Problem> check(Pack pack) {
        List<Problem> problems = new ArrayList<>();
        rowsIn(pack)
                .flatMap(ValueCursor::walk)
                .filter(ActionFormulas::isOne)
                .forEach(field -> check(pack, field, problems));
        return problems;
    }

    /** The sound rows that have an {@code if} or a {@code do}, worked out for level 1. */
    static Stream<ValueCursor> rowsIn(Pack pack) {
        return TABLES.stream()
                .flatMap(table -> pack.rowsOf(table.name()).values().stream())
                .filter(row -> hasActions(row.worked(pack, 1)))
                .map(row -> row.cursor().holding(row.worked(pack, 1).tree()));
    }

    private static boolean hasActions(WorkedRow row) {
        return row.binding().value() != null
                && (row.tree().has(DO) || row.tree().findValue(IF) != null);
    }

    private static void check(Pack pack, ValueCursor field, List<Problem> problems) {
        if (field.value().isTextual() && !field.value().asText().isBlank()) {
            try {
                UnitFormula.compile(
                        field.value().asText(),
                        field.path(),
                        pack,
                        new StatSlots(pack),
                        isAfterABlow(pack, field.path()));
            } catch (BadInput mistake) {
                problems.addAll(mistake.problems());
            }
        }
    }

    /** That is so anywhere in a trigger, and in a move's actions. */
    private static boolean isAfterABlow(Pack pack, ValuePath path) {
        return path.table().equals(MoveRow.TABLE.name())
                ? path.fields().get(0).equals(DO)
                : path.table().equals(AbilityRow.TABLE.name())
                        && pack.bindingOf(path.row()).value() instanceof Trigger;
    }

    /** An amount may also use what its row knows before the match. */
    private static final class LayeredScope implements Scope {
        private final Scope inTheMatch;
        private final Scope ofTheRow;

        LayeredScope(Scope inTheMatch, Scope ofTheRow) {
            this.inTheMatch = inTheMatch;
            this.ofTheRow = ofTheRow;
        }

        @Override
        public Optional<Symbol> symbol(String name) {
            return inTheMatch.symbol(name).or(() -> ofTheRow.symbol(name));
        }

        @Override
        public List<String> names() {
            return Stream.concat(inTheMatch.names().stream(), ofTheRow.names().stream())
                    .distinct()
                    .toList();
        }

        @Override
        public List<String> textsFor(String function) {
            return inTheMatch.textsFor(function);
        }

        @Override
        public boolean hasDice() {
            return true;
        }

        @Override
        public Lookup lookup(String id) {
            return inTheMatch.lookup(id);
        }

        @Override
        public List<String> keysOf(String stat) {
            return inTheMatch.keysOf(stat);
        }

        @Override
        public int tag(String name) {
            return inTheMatch.tag(name);
        }

        @Override
        public int effect(String id) {
            return inTheMatch.effect(id);
        }

        @Override
        public Symbol valueAt(String path) {
            return ofTheRow.valueAt(path);
        }
    }
}
