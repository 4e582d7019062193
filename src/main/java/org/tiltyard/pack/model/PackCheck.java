package org.tiltyard.pack.model;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.linked.LinkedRows;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** Finds every problem of a pack at once: in its rows, between them, and in its scenarios and variants. */
final class PackCheck {
    private static final Pattern GAME_ID = Pattern.compile("[1-9]\\d{0,8}");

    /** Searching for a near miss costs a pass over a table, so a flood of broken references gets no more hints. */
    private static final int MOST_HINTS = 100;

    private final Pack pack;
    private final List<Problem> problems = new ArrayList<>();
    private int hints;

    private PackCheck(Pack pack) {
        this.pack = pack;
    }

    /** Each scenario is set up only when the stream comes to it. */
    static Stream<Problem> of(Pack pack) {
        PackCheck check = new PackCheck(pack);
        Tables.ALL.forEach(check::rowsOf);
        pack.links().forEach(check::link);
        Tables.STYLES.stream()
                .flatMap(style -> style.check(pack).stream())
                .filter(check::isAboutARowOfThePack)
                .forEach(check.problems::add);
        check.problems.addAll(DamageRule.check(pack));
        check.problems.addAll(ActionFormulas.check(pack));
        check.problems.addAll(TagCheck.of(pack));
        check.problems.addAll(LookupKeyCheck.of(pack));
        return Stream.concat(
                        check.problems.stream(),
                        Stream.concat(
                                pack.ids(Scenario.TABLE).stream().flatMap(id -> check.scenario(id).stream()),
                                pack.ids(Tables.VARIANTS).stream().flatMap(check::variant)))
                .map(PackCheck::softenInManaXml)
                .map(LinkedRows::softened)
                .distinct();
    }

    /** A game's file may come with unusable rows, but an edit may not add to what is wrong with one. */
    static Stream<Problem> ofEdit(Pack before, Pack after, Variant edit) {
        List<Problem> brought = new ArrayList<>(inTouchedRows(after, edit));
        brought.removeAll(inTouchedRows(before, edit));
        edit.changes().keySet().stream()
                .filter(path -> after.has(path) && !before.has(path))
                .forEach(row ->
                        RowIds.whyNoFileName(row).ifPresent(why -> brought.add(Problem.error(row.toString(), why))));
        edit.paths().stream()
                .filter(path -> !path.isTable())
                .map(ValuePath::row)
                .distinct()
                .forEach(row -> brought.addAll(after.linked()
                        .faultsOf(row, after.written(row).map(WrittenRow::tree).orElse(null))));
        keepUntouchedScenarios(before, after, edit);
        return Stream.concat(brought.stream(), of(after));
    }

    /**
     * Setting every scenario up again would slow a drag in a large pack. One that uses none of the edited rows is as sound as it
     * was, unless the edit can change what it uses.
     */
    private static void keepUntouchedScenarios(Pack before, Pack after, Variant edit) {
        if (edit.paths().stream().allMatch(path -> changesNoUses(before, after, path))) {
            Set<ValuePath> edited = edit.paths().stream().map(ValuePath::row).collect(toSet());
            before.soundScenarios().forEach((id, used) -> {
                if (used.stream().noneMatch(edited::contains)) {
                    after.soundScenarios().put(id, used);
                }
            });
        }
    }

    /** A row that goes may have been named without being read, as in a ban. */
    private static boolean changesNoUses(Pack before, Pack after, ValuePath path) {
        return !path.isTable()
                && after.has(path.row())
                && (before.has(path.row()) || !Tables.READ_UNNAMED.contains(Tables.named(path.table())));
    }

    private static List<Problem> inTouchedRows(Pack pack, Variant edit) {
        PackCheck check = new PackCheck(pack);
        edit.changes().keySet().stream()
                .filter(path -> !path.isTable())
                .map(path -> pack.rowsOf(path.table()).get(path.id()))
                .filter(Objects::nonNull)
                .distinct()
                .forEach(row -> {
                    check.gameId(row.cursor().path());
                    check.problems.addAll(pack.problemsOf(row.path()));
                    pack.bindingOf(row.path()).links().forEach(check::link);
                });
        return check.problems;
    }

    private void rowsOf(Table<?> table) {
        Map<String, WrittenRow> rows = pack.rowsOf(table.name());
        if (rows.size() > Pack.MOST_ROWS) {
            problems.add(Problem.error(
                    table.name(),
                    "It has " + Numbers.count(rows.size()) + " rows. The limit is " + Numbers.count(Pack.MOST_ROWS)
                            + "."));
            return;
        }
        Map<String, String> folded = new HashMap<>();
        rows.forEach((id, row) -> {
            ValuePath path = table.path(id);
            String twin = folded.putIfAbsent(RowIds.folded(id), id);
            if (twin != null) {
                problems.add(Problem.error(
                        path.toString(), "This id differs from \"" + twin + "\" only by case. Rename one of the two."));
            }
            (table.equals(StatRow.TABLE) ? StatRow.whyNotAnId(id) : RowIds.whyNot(id))
                    .ifPresent(why -> problems.add(Problem.error(path.toString(), why)));
            // A pack that already has such a file still opens. An edit cannot add one.
            RowIds.whyNoFileName(path).ifPresent(why -> problems.add(Problem.warning(path.toString(), why)));
            problems.addAll(row.worked(pack, 1).binding().problems());
        });
    }

    private void link(Binding.Link link) {
        boolean toUnit = link.reference().toUnit();
        ValuePath target = link.target();
        if (pack.has(target) && (!toUnit || Tables.OF_UNITS.contains(Tables.named(target.table())))) {
            return;
        }
        String message = "There is no "
                + (toUnit ? "unit \"" + link.text() + "\"." : "\"" + link.text() + "\" in " + target.table() + ".");
        if (hints++ < MOST_HINTS) {
            message += " " + Names.hint(link.text(), pack.idsFor(link.reference()));
        }
        problems.add(
                Problem.error(link.from().toString(), pack.whyLeftOut(target).orElse(message)));
    }

    /** A row with any other id could not be saved in a game's file and found again. */
    private void gameId(ValuePath row) {
        if (Tables.isManaXml(row.table()) && !GAME_ID.matcher(row.id()).matches()) {
            problems.add(Problem.error(row.toString(), "Expected an id that is a whole number from 1 up."));
        }
    }

    private List<Problem> scenario(String id) {
        ValuePath path = Scenario.TABLE.path(id);
        if (!(pack.bindingOf(path).value() instanceof Scenario scenario)) {
            return List.of();
        }
        List<Problem> inSet = ofChanges(scenario.set(), path.child("set"));
        if (pack.soundScenarios().containsKey(id)) {
            return inSet;
        }
        try {
            Matchup matchup = Matchup.of(pack, id, Variant.NONE);
            // A relative change can read rows, such as knobs, that the match itself does not use.
            if (RelativeChange.isPlain(scenario.set())) {
                pack.soundScenarios().put(id, matchup.rowsUsed());
            }
            return inSet;
        } catch (BadInput refusal) {
            // A missing row, or a bad value in the set, has been reported where it was written.
            return inSet.isEmpty()
                    ? refusal.problems().stream()
                            .filter(this::isAboutARowOfThePack)
                            .toList()
                    : inSet;
        }
    }

    private boolean isAboutARowOfThePack(Problem problem) {
        ValuePath path = ValuePath.parse(problem.path());
        return !path.isTable() && pack.has(path.row());
    }

    /** A variant that the pack has moved on from stops nothing until it is used. */
    private Stream<Problem> variant(String id) {
        return pack.bindingOf(Tables.VARIANTS.path(id)).value() instanceof Variant variant
                ? ofChanges(variant, Tables.VARIANTS.path(id)).stream().map(Problem::asWarning)
                : Stream.empty();
    }

    /** What is wrong with changes, named by the place that holds them. */
    private List<Problem> ofChanges(Variant changes, ValuePath holder) {
        List<Problem> found = new ArrayList<>();
        PackBuilder changed = pack.builder().apply(changes, found);
        found.addAll(inTouchedRows(changed.pack(), changed.plainChanges()));
        found.removeAll(inTouchedRows(pack, changed.plainChanges()));
        return found.stream()
                .map(problem -> problem.about(holder + "." + problem.path()))
                .toList();
    }

    private static Problem softenInManaXml(Problem problem) {
        return Tables.isManaXml(ValuePath.parse(problem.path()).table()) ? problem.asWarning() : problem;
    }
}
