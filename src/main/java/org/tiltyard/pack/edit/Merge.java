package org.tiltyard.pack.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Two people's changes to one pack, put together value by value. Both outcomes are sound, and hold every change that does
 * not clash. They differ where both changed one value, or where two changes cannot stand together.
 */
public record Merge(Pack keepingMine, Pack takingTheirs) {
    /**
     * Two people's changes, sorted without regard to whether the packs are sound.
     *
     * @param mine those that only I made
     * @param theirs those that only they made
     * @param clashes each has their value as {@code before}, and mine as {@code after}
     */
    public record Changes(List<Difference> mine, List<Difference> theirs, List<Difference> clashes) {}

    public static Changes changes(Pack base, Pack mine, Pack theirs) {
        List<Difference> my = madeTo(base, mine);
        List<Difference> their = madeTo(base, theirs);
        Map<ValuePath, List<ValuePath>> theirPaths = pathsByRow(their);
        List<Difference> clashes = my.stream()
                .flatMap(change -> overlapping(change.path(), theirPaths)
                        .map(other -> other.covers(change.path()) ? other : change.path()))
                .distinct()
                .filter(path -> !JsonTrees.same(completeAt(theirs, path), completeAt(mine, path)))
                .map(path -> new Difference(path, valueAt(theirs, path), valueAt(mine, path)))
                .toList();
        return new Changes(apartFrom(their, my), apartFrom(my, their), clashes);
    }

    /** JSON's null where the pack has no such value. */
    public static JsonNode valueAt(Pack pack, ValuePath path) {
        return pack.cursorIfAny(path).map(ValueCursor::value).orElse(NullNode.instance);
    }

    /** All three packs must be sound. */
    public static Merge of(Pack base, Pack mine, Pack theirs) {
        List<Difference> my = madeTo(base, mine);
        if (my.isEmpty()) {
            return new Merge(theirs, theirs);
        }
        List<Difference> their = madeTo(base, theirs);
        Pack keepingMine = withAllThatFit(mine, apartFrom(my, their));
        return new Merge(
                theirs.with(Difference.variant(theirs, keepingMine)), withAllThatFit(theirs, apartFrom(their, my)));
    }

    /** Each has their value as {@code before}, and mine as {@code after}. */
    public List<Difference> conflicts() {
        return Difference.between(takingTheirs, keepingMine);
    }

    /** A list that has been put in another order is one change, since a place in it no longer means the same member. */
    private static List<Difference> madeTo(Pack base, Pack changed) {
        Map<ValuePath, Boolean> reordered = new HashMap<>();
        Map<ValuePath, Difference> changes = new LinkedHashMap<>();
        for (Difference change : Difference.between(base, changed)) {
            ValuePath whole = change.path();
            for (ValuePath outer = whole.parent(); !outer.isTable(); outer = outer.parent()) {
                if (reordered.computeIfAbsent(
                        outer, path -> isReordered(valueAt(base, path), valueAt(changed, path)))) {
                    whole = outer;
                }
            }
            changes.computeIfAbsent(
                    whole,
                    path -> path.equals(change.path())
                            ? change
                            : new Difference(path, valueAt(base, path), valueAt(changed, path)));
        }
        return List.copyOf(changes.values());
    }

    /** Whether a group of values has left its place in a list for another. */
    private static boolean isReordered(JsonNode before, JsonNode after) {
        if (!before.isArray()) {
            return false;
        }
        List<Integer> changed = IntStream.range(0, before.size())
                .filter(place -> !JsonTrees.same(before.get(place), after.path(place)))
                .boxed()
                .toList();
        return changed.stream()
                .map(before::get)
                .filter(JsonNode::isObject)
                .anyMatch(member -> changed.stream().anyMatch(place -> JsonTrees.same(member, after.path(place))));
    }

    /** The changes that neither lie inside one of the others nor hold one. */
    private static List<Difference> apartFrom(List<Difference> others, List<Difference> changes) {
        Map<ValuePath, List<ValuePath>> byRow = pathsByRow(others);
        return changes.stream()
                .filter(change -> overlapping(change.path(), byRow).findAny().isEmpty())
                .toList();
    }

    private static Map<ValuePath, List<ValuePath>> pathsByRow(List<Difference> changes) {
        return changes.stream().map(Difference::path).collect(Collectors.groupingBy(ValuePath::row));
    }

    private static Stream<ValuePath> overlapping(ValuePath path, Map<ValuePath, List<ValuePath>> byRow) {
        return byRow.getOrDefault(path.row(), List.of()).stream()
                .filter(other -> other.covers(path) || path.covers(other));
    }

    private static JsonNode completeAt(Pack pack, ValuePath path) {
        return pack.cursorIfAny(path).map(ValueCursor::complete).orElse(NullNode.instance);
    }

    /** A change may fit only after another has been made, so those left over are tried until no more go in. */
    private static Pack withAllThatFit(Pack pack, List<Difference> changes) {
        List<Difference> left = new ArrayList<>();
        Pack changed = byHalves(pack, changes, left);
        return left.isEmpty() || left.size() == changes.size() ? changed : withAllThatFit(changed, left);
    }

    /** Halving finds the few changes that do not fit without checking the whole pack once for each of the many that do. */
    private static Pack byHalves(Pack pack, List<Difference> changes, List<Difference> left) {
        if (changes.isEmpty()) {
            return pack;
        }
        List<Problem> problems = new ArrayList<>();
        Pack changed = pack.apply(Difference.variant(changes), problems);
        if (problems.isEmpty() && changed.problems().stream().noneMatch(Problem::isError)) {
            return changed;
        }
        if (changes.size() == 1) {
            left.addAll(changes);
            return pack;
        }
        int half = changes.size() / 2;
        return byHalves(byHalves(pack, changes.subList(0, half), left), changes.subList(half, changes.size()), left);
    }
}
