package org.tiltyard.pack.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    static List<Problem> of(Pack pack) {
        PackCheck check = new PackCheck(pack);
        check.rows(Pack.EMPTY);
        check.problems.addAll(TagCheck.of(pack));
        check.problems.addAll(LookupKeyCheck.of(pack));
        return softened(Stream.concat(
                        check.withScenarios(),
                        pack.ids(Tables.VARIANTS).stream().flatMap(check::variant)))
                .toList();
    }

    /**
     * Each scenario is set up only when the stream comes to it.
     *
     * @param sound a pack whose rows have no errors
     */
    static Stream<Problem> errorsOf(Pack pack, Pack sound) {
        PackCheck check = new PackCheck(pack);
        check.rows(sound);
        return softened(check.withScenarios()).filter(Problem::isError);
    }

    private static Stream<Problem> softened(Stream<Problem> problems) {
        return problems.map(PackCheck::softenInManaXml)
                .map(LinkedRows::softened)
                .distinct();
    }

    private Stream<Problem> withScenarios() {
        return Stream.concat(
                problems.stream(), pack.ids(Scenario.TABLE).stream().flatMap(id -> scenario(id).stream()));
    }

    /** A plain row that a sound pack has too is as it was there, though a row that it names may have gone. */
    private void rows(Pack sound) {
        List<WrittenRow> unproven = Tables.ALL.stream()
                .flatMap(table -> rowsOf(table, sound.rowsOf(table.name())).stream())
                .toList();
        boolean lostRows = !Tables.ALL.stream()
                .allMatch(table -> hasAllIds(pack.rowsOf(table.name()), sound.rowsOf(table.name())));
        (lostRows ? pack.links() : unproven.stream().flatMap(row -> pack.bindingOf(row.path()).links().stream()))
                .forEach(this::link);
        if (softened(problems.stream()).noneMatch(Problem::isError)) {
            pack.soundness().noteSoundRows();
        }
        Tables.STYLES.stream()
                .flatMap(style -> style.check(pack).stream())
                .filter(this::isAboutARowOfThePack)
                .forEach(problems::add);
        problems.addAll(DamageRule.check(pack));
        problems.addAll(ActionFormulas.check(pack));
    }

    @SuppressWarnings("ReferenceEquality") // Packs share the tables that an edit leaves alone.
    private static boolean hasAllIds(Map<String, WrittenRow> rows, Map<String, WrittenRow> others) {
        return rows == others || rows.keySet().containsAll(others.keySet());
    }

    static List<Problem> inTouchedRows(Pack pack, Variant edit) {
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

    /** Returns the rows that it had to look at. */
    private List<WrittenRow> rowsOf(Table<?> table, Map<String, WrittenRow> sound) {
        Map<String, WrittenRow> rows = pack.rowsOf(table.name());
        if (rows.size() > Pack.MOST_ROWS) {
            problems.add(Problem.error(
                    table.name(),
                    "It has " + Numbers.count(rows.size()) + " rows. The limit is " + Numbers.count(Pack.MOST_ROWS)
                            + "."));
            return List.of();
        }
        boolean hasNewIds = !hasAllIds(sound, rows);
        Map<String, String> folded = new HashMap<>();
        List<WrittenRow> unproven = new ArrayList<>();
        rows.forEach((id, row) -> {
            if (hasNewIds) {
                id(table, id, folded);
            }
            if (!row.isPlain() || !row.equals(sound.get(id))) {
                unproven.add(row);
                problems.addAll(row.worked(pack, 1).binding().problems());
            }
        });
        return unproven;
    }

    /** @param folded the table's ids so far, by their folded form */
    private void id(Table<?> table, String id, Map<String, String> folded) {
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
        if (pack.soundness().scenarios().containsKey(id)) {
            return inSet;
        }
        try {
            Matchup matchup = Matchup.of(pack, id, Variant.NONE);
            // A relative change can read rows, such as knobs, that the match itself does not use.
            if (RelativeChange.isPlain(scenario.set())) {
                pack.soundness().scenarios().put(id, matchup.rowsUsed());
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
