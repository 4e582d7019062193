package org.tiltyard.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tiltyard.schema.Problem;
import org.tiltyard.schema.ValuePath;

/**
 * Two people's changes to one pack, put together value by value. Both outcomes are sound, and hold every change that does
 * not clash. They differ where both changed one value, or where two changes cannot stand together.
 */
public record Merge(Pack keepingMine, Pack takingTheirs) {
    /** All three packs must be sound. */
    public static Merge of(Pack base, Pack mine, Pack theirs) {
        List<Difference> my = Difference.between(base, mine);
        if (my.isEmpty()) {
            return new Merge(theirs, theirs);
        }
        List<Difference> their = Difference.between(base, theirs);
        Pack keepingMine = withAllThatFit(mine, apartFrom(my, their));
        return new Merge(
                theirs.with(Difference.variant(theirs, keepingMine)), withAllThatFit(theirs, apartFrom(their, my)));
    }

    /** Each has their value as {@code before}, and mine as {@code after}. */
    public List<Difference> conflicts() {
        return Difference.between(takingTheirs, keepingMine);
    }

    /** The changes that neither lie inside one of the others nor hold one. */
    private static List<Difference> apartFrom(List<Difference> others, List<Difference> changes) {
        Map<ValuePath, List<ValuePath>> byRow =
                others.stream().map(Difference::path).collect(Collectors.groupingBy(ValuePath::row));
        return changes.stream()
                .filter(change -> byRow.getOrDefault(change.path().row(), List.of()).stream()
                        .noneMatch(other ->
                                other.covers(change.path()) || change.path().covers(other)))
                .toList();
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
