package org.tiltyard.pack.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.ValueCursor;

/** Turns a change that has many rows in its path, or {@code value} in its formula, into plain changes of single values. */
final class RelativeChange {
    /** The levels at which a value is compared with what it ought to have become. */
    private static final List<Integer> PROBED_LEVELS = List.of(1, 2, 7);

    private static final double TOLERANCE = 1e-12;

    private final Pack pack;
    private final JsonNode value;
    private final BiConsumer<ValuePath, JsonNode> write;

    /** @param write makes a plain change, which the pack shows at once */
    RelativeChange(Pack pack, JsonNode value, BiConsumer<ValuePath, JsonNode> write) {
        this.pack = pack;
        this.value = value;
        this.write = write;
    }

    /** Whether a change may mean something else over other layers. A game's file can hold no formula, so there any is worked out. */
    static boolean isNeededFor(ValuePath path, JsonNode value) {
        return path.isOfManyRows()
                || FormulaText.isRelative(value)
                || (FormulaText.isFormula(value) && Tables.isManaXml(path.table()));
    }

    static boolean isPlain(Variant variant) {
        return variant.changes().entrySet().stream()
                .noneMatch(change -> isNeededFor(change.getKey(), change.getValue()));
    }

    void applyAt(ValuePath path) {
        List<ValuePath> paths = ManyRows.expand(pack, path);
        Optional<ValuePath> overridden = Overrides.overriddenBy(paths.get(0));
        if (overridden.isPresent()) {
            paths.forEach(each -> write.accept(each, overOverride(each, overridden.get())));
        } else if (!path.isOfManyRows()) {
            write.accept(path, changeAt(path));
        } else if (!FormulaText.isRelative(value)) {
            paths.forEach(each -> write.accept(each, changeAt(each)));
        } else {
            applyToAll(paths);
        }
    }

    /**
     * A value that is worked out from another of the rows would get the change twice: once itself, and once through that
     * row. So it comes after that row, and gets the least change that gives it the right number.
     */
    void applyToAll(List<ValuePath> named) {
        List<ValuePath> paths = named.stream()
                .filter(each -> !pack.cursor(each).value().isNull())
                .toList();
        Set<ValuePath> rows = paths.stream().map(ValuePath::row).collect(Collectors.toSet());
        Map<ValuePath, JsonNode> direct = new LinkedHashMap<>();
        List<Follower> followers = new ArrayList<>();
        for (ValuePath path : paths) {
            Set<ValuePath> sources = pack.sourcesOf(path.row());
            if (sources.stream().anyMatch(rows::contains)
                    && pack.problemsOf(path.row()).stream().noneMatch(Problem::isError)
                    && pack.cursor(path).shape().is(Shape.Numeric.class)) {
                followers.add(new Follower(path, sources.size(), changeAt(path), standingAlone(path), wantedAt(path)));
            } else {
                direct.put(path, changeAt(path));
            }
        }
        direct.forEach(write);
        followers.sort(Comparator.comparingInt(Follower::sources));
        for (Follower follower : followers) {
            for (JsonNode change : List.of(follower.wrapped(), follower.alone())) {
                if (!isRight(follower)) {
                    write.accept(follower.path(), change);
                }
            }
        }
    }

    /** @param wanted its right number at each of the probed levels, or NaN where it has none */
    private record Follower(ValuePath path, int sources, JsonNode wrapped, JsonNode alone, List<Double> wanted) {}

    private boolean isRight(Follower follower) {
        return IntStream.range(0, PROBED_LEVELS.size()).allMatch(index -> {
            double wanted = follower.wanted().get(index);
            double now = pack.workedCursor(follower.path(), PROBED_LEVELS.get(index))
                    .get()
                    .number()
                    .orElse(Double.NaN);
            return Double.isNaN(wanted) ? index > 0 : Math.abs(now - wanted) <= TOLERANCE * Math.abs(wanted);
        });
    }

    private List<Double> wantedAt(ValuePath path) {
        return PROBED_LEVELS.stream()
                .map(level -> {
                    try {
                        return evaluate(
                                path, over(pack.workedCursor(path, level).value(), path), level);
                    } catch (BadInput unworkable) {
                        return Double.NaN;
                    }
                })
                .toList();
    }

    /** The changed value in a form that uses neither a base nor the same field of another row. */
    private JsonNode standingAlone(ValuePath path) {
        JsonNode own = pack.inheritanceOf(path).standingAlone(pack.cursor(path), 0);
        if (FormulaText.isFormula(own)) {
            Formula formula = Formula.parse(own.textValue());
            own = TextNode.valueOf(formula.withCallsOf("get", read -> inlined(ValuePath.parse(read), path)));
        }
        return over(own, path);
    }

    private Optional<String> inlined(ValuePath read, ValuePath changed) {
        if (read.isTable()
                || !read.equals(changed.inRow(read.id()))
                || pack.cursorIfAny(read).isEmpty()) {
            return Optional.empty();
        }
        JsonNode other = pack.inheritanceOf(read).standingAlone(pack.cursor(read), 0);
        if (!FormulaText.isFormula(other)) {
            return Optional.of(Formula.operand(other.asDouble()));
        }
        // The other row's formula may name its own stats and further rows, which mean something else here.
        Formula formula = Formula.parse(other.textValue());
        String moved = formula.withNames(name -> pack.cursorIfAny(ValuePath.parse(read.row() + ".stats." + name))
                .map(stat -> "get('" + stat.path() + "')")
                .orElse(name));
        return Optional.of(Formula.parse(
                        Formula.parse(moved).withCallsOf("get", inner -> inlined(ValuePath.parse(inner), changed)))
                .asOperand());
    }

    private JsonNode changeAt(ValuePath path) {
        ValueCursor field = pack.cursor(path);
        if (!field.shape().is(Shape.Numeric.class) || !FormulaText.isFormula(value)) {
            return value;
        }
        try {
            if (Tables.isManaXml(path.table())) {
                JsonNode formula =
                        FormulaText.isRelative(value) ? over(field.value(), path) : FormulaText.asWritten(value);
                return Numbers.node(evaluate(path, formula, 1));
            }
            if (!FormulaText.isRelative(value)) {
                return value;
            }
            // Over an inherited value, the formula means in the row just what it means here.
            return FormulaText.asChange(pack.inheritedFrom(path).isPresent() ? value : over(field.value(), path));
        } catch (BadInput refusal) {
            throw refusal.about(path.toString());
        }
    }

    /** A scenario's {@code set} is itself a layer, so a formula of {@code value} goes into it as one. */
    private JsonNode overOverride(ValuePath path, ValuePath overridden) {
        JsonNode beneath = Overrides.setOf(pack, path.id()).changes().get(overridden);
        if (beneath == null
                || !FormulaText.isRelative(value)
                || !pack.cursor(path).shape().is(Shape.Numeric.class)) {
            return value;
        }
        JsonNode both = over(FormulaText.asWritten(beneath), path);
        return FormulaText.isRelative(beneath) ? both : FormulaText.asChange(both);
    }

    private JsonNode over(JsonNode beneath, ValuePath path) {
        if (!beneath.isNumber() && !FormulaText.isFormula(beneath)) {
            throw BadInput.of(path.toString(), "This holds no number yet, so there is no value to work from.");
        }
        return FormulaText.over(
                value,
                beneath,
                pack.cursor(path).shape().as(Shape.Numeric.class).orElseThrow());
    }

    /** What a number or a formula would come to at a path. */
    private double evaluate(ValuePath path, JsonNode written, int level) {
        Shape.Numeric shape = pack.cursor(path).shape().as(Shape.Numeric.class).orElseThrow();
        return written.isNumber()
                ? written.doubleValue()
                : shape.nearest(Formula.parse(written.asText()).evaluate(pack.scopeAt(path, level)));
    }
}
