package org.tiltyard.io.sources;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.pack.linked.Link;
import org.tiltyard.pack.linked.LinkedRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;

/**
 * All that a pack has read from a game's files: the mapped values and their places, and none of the files' text. It is immutable.
 *
 * @param files the names of the files that were read
 * @param problems those of the sources themselves
 */
public record LinkedValues(
        Sources sources,
        List<Link> links,
        List<String> files,
        Map<ValuePath, LinkedRow> rows,
        List<Omission> omissions,
        List<Problem> problems) {
    public static final LinkedValues NONE =
            new LinkedValues(Sources.NONE, List.of(), List.of(), Map.of(), List.of(), List.of());

    /** @param stats a pack that declares the stats */
    public static LinkedValues read(Sources sources, Pack stats, GameFiles game) {
        List<Link> links = new ArrayList<>();
        Set<String> files = new LinkedHashSet<>();
        Map<ValuePath, LinkedRow> rows = new LinkedHashMap<>();
        List<Omission> omissions = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Map<String, String> taken = new HashMap<>();
        for (String name : sources.byName().keySet()) {
            try {
                SourceRows source = new SourceRows(sources, name, stats, game, taken);
                links.add(source.link());
                files.addAll(source.files());
                rows.putAll(source.rows());
                omissions.addAll(source.omissions());
                problems.addAll(source.warnings());
            } catch (BadInput refusal) {
                problems.addAll(refusal.problems());
            }
        }
        return new LinkedValues(sources, links, List.copyOf(files), rows, omissions, problems);
    }

    /** What is known when {@code sources.json} cannot be read. */
    public static LinkedValues refused(BadInput refusal) {
        return new LinkedValues(Sources.NONE, List.of(), List.of(), Map.of(), List.of(), refusal.problems());
    }

    /** The problems of the sources, and a warning for each cause for which rows are left out. */
    public List<Problem> allProblems() {
        return Stream.concat(problems.stream(), Omission.warningsOf(omissions).stream())
                .toList();
    }

    public LinkedRows forPack() {
        Map<ValuePath, Link> linked = new HashMap<>();
        rows.forEach((path, row) -> linked.put(path, row.link()));
        Map<ValuePath, String> leftOut = new HashMap<>();
        omissions.stream()
                .filter(omission -> omission.row().isRow() && !rows.containsKey(omission.row()))
                .forEach(omission -> leftOut.putIfAbsent(omission.row(), omission.place() + ": " + omission.cause()));
        return new LinkedRows(links, linked, leftOut);
    }

    public LinkedValues without(List<Omission> more) {
        Map<ValuePath, LinkedRow> kept = new LinkedHashMap<>(rows);
        more.forEach(omission -> kept.remove(omission.row()));
        return new LinkedValues(
                sources,
                links,
                files,
                kept,
                Stream.concat(omissions.stream(), more.stream()).toList(),
                problems);
    }

    /**
     * The same rows with a pack's values in them.
     *
     * @throws BadInput when the pack lacks one of the rows or values
     */
    public LinkedValues withValuesOf(Pack edited) {
        LinkedRows linked = forPack();
        Map<ValuePath, LinkedRow> changed = new LinkedHashMap<>();
        List<Problem> faults = new ArrayList<>();
        rows.forEach((path, row) -> {
            JsonNode tree = edited.written(path).map(WrittenRow::tree).orElse(null);
            faults.addAll(linked.faultsOf(path, tree));
            changed.put(path, tree == null ? row : row.holding(row.link().valuesOf(tree)));
        });
        BadInput.throwIfAny(faults);
        return new LinkedValues(sources, links, files, changed, omissions, problems);
    }

    /** Whether the two make the same rows, and leave out the same. What is not mapped may differ. */
    public boolean isLike(LinkedValues other) {
        return sources.byName().equals(other.sources.byName())
                && files.equals(other.files)
                && List.copyOf(rows.keySet()).equals(List.copyOf(other.rows.keySet()))
                && rows.entrySet().stream()
                        .allMatch(row -> row.getValue().hasValuesOf(requireNonNull(other.rows.get(row.getKey()))))
                && omissions.stream()
                        .map(Omission::cause)
                        .toList()
                        .equals(other.omissions.stream().map(Omission::cause).toList());
    }

    /** The files in which values differ from those of an earlier state. */
    public List<String> filesChangedFrom(LinkedValues before) {
        return rows.entrySet().stream()
                .filter(row -> before.rows.containsKey(row.getKey())
                        && !row.getValue().hasValuesOf(before.rows.get(row.getKey())))
                .map(row -> requireNonNull(before.rows.get(row.getKey())).file())
                .distinct()
                .toList();
    }
}
