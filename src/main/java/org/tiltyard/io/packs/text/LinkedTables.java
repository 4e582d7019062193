package org.tiltyard.io.packs.text;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.sources.LinkedRow;
import org.tiltyard.io.sources.LinkedValues;
import org.tiltyard.io.sources.Omission;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.pack.linked.Link;
import org.tiltyard.pack.linked.LinkedRows;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.schema.binding.Binding;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;

/** A pack's JSON tables together with the rows that it links from a game's files, to which those tables may add. */
final class LinkedTables implements TableFiles {
    private final JsonTables json;
    private final LinkedValues values;
    private final LinkedRows linked;

    LinkedTables(JsonTables json, LinkedValues values) {
        this.json = json;
        this.values = values;
        linked = values.forPack();
    }

    /** Reads the files that a folder's {@code sources.json} names. */
    static LinkedValues read(FileSet files, JsonTables json) {
        try {
            Sources sources = Sources.in(files);
            if (sources.files().isEmpty()) {
                return LinkedValues.NONE;
            }
            Map<ValuePath, JsonNode> stats = new LinkedHashMap<>(json.rows());
            stats.entrySet()
                    .removeIf(row -> !row.getKey().table().equals(StatRow.TABLE.name())
                            || row.getValue().isNull());
            return LinkedValues.read(sources, Pack.of("", stats), PackFiles.gameFilesIn(files));
        } catch (BadInput refusal) {
            return LinkedValues.refused(refusal);
        }
    }

    LinkedValues values() {
        return values;
    }

    LinkedRows linked() {
        return linked;
    }

    /**
     * The same tables without the rows whose values the pack refuses, such as one with no health. A mistake that the
     * designer has made in the pack's own table, or in a set that no row can take, stays an error.
     */
    LinkedTables withoutUnsound(Pack pack) {
        List<Omission> inMapped = new ArrayList<>();
        Map<String, List<Omission>> inSet = new HashMap<>();
        Set<String> takeTheirSet = new LinkedHashSet<>();
        values.rows().forEach((path, row) -> {
            List<Problem> errors = errorsOf(path, pack);
            Optional<Omission> mapped = errors.stream()
                    .flatMap(error -> inMappedValue(path, row, error).stream())
                    .findFirst();
            Optional<Omission> set = errors.stream()
                    .flatMap(error -> inSet(path, row, error).stream())
                    .findFirst();
            if (mapped.isPresent()) {
                inMapped.add(mapped.get());
            } else if (set.isPresent()) {
                inSet.computeIfAbsent(row.link().source(), none -> new ArrayList<>())
                        .add(set.get());
            } else {
                takeTheirSet.add(row.link().source());
            }
        });
        // Where no row can take the set, the first stays to show the mistake, so that it is not told once for each row.
        inSet.forEach((source, failing) ->
                inMapped.addAll(failing.subList(takeTheirSet.contains(source) ? 0 : 1, failing.size())));
        return inMapped.isEmpty() ? this : new LinkedTables(json, values.without(inMapped));
    }

    @Override
    public Map<ValuePath, JsonNode> rows() {
        Map<ValuePath, JsonNode> rows = new LinkedHashMap<>();
        values.rows().forEach((path, row) -> rows.put(path, row.link().row(ownPartOf(path), row.values())));
        json.rows().forEach((path, row) -> {
            if (!linked.leftOut().containsKey(path)) {
                rows.putIfAbsent(path, row);
            }
        });
        return rows;
    }

    @Override
    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(json.problems(values.files()));
        problems.addAll(values.allProblems());
        json.rows()
                .forEach((path, own) -> problemsOfOwn(path, own)
                        .forEach(problem -> problems.add(problem.at(
                                json.placeOf(ValuePath.parse(problem.path())).orElse("")))));
        return problems;
    }

    @Override
    public Optional<String> placeOf(ValuePath path) {
        LinkedRow row = path.isTable() ? null : values.rows().get(path.row());
        if (row == null || isOwn(path)) {
            return json.placeOf(path);
        }
        return row.placeOf(path.fields())
                .or(() -> setAt(row.link(), path)
                        .map(field -> values.sources().placeOf(row.link().source(), "set." + field)))
                .or(() -> Optional.of(row.place()));
    }

    /** Whether a value has its place in the pack's own tables. */
    boolean isOwn(ValuePath path) {
        Optional<Link> link = path.isTable() ? Optional.empty() : linked.linkOf(path.row());
        if (link.isEmpty()) {
            return true;
        }
        List<String> written = setAt(link.get(), path)
                .map(ValuePath::steps)
                .orElse(path.fields().stream().limit(1).toList());
        return !path.isRow()
                && link.get().mappedAt(path.fields()).isEmpty()
                && !RowTrees.at(ownPartOf(path.row()), written).isMissingNode();
    }

    /** The pack's own files. The game's are written by a save alone. */
    @Override
    public Map<String, byte[]> filesFor(Pack edited) {
        return json.filesFor(table -> ownRowsOf(table, edited));
    }

    private ObjectNode ownRowsOf(Table<?> table, Pack edited) {
        ObjectNode rows = edited.tree(table);
        if (!linked.feeds(table)) {
            return rows;
        }
        for (String id : edited.ids(table)) {
            ValuePath path = table.path(id);
            linked.linkOf(path).ifPresent(link -> {
                JsonNode written = ownPartOf(path);
                JsonNode own = link.ownPartOf(rows.get(id), written);
                if (own.isEmpty() && !(json.rows().containsKey(path) && written.isEmpty())) {
                    rows.remove(id);
                } else {
                    rows.set(id, own);
                }
            });
        }
        json.rows().forEach((path, own) -> {
            if (path.table().equals(table.name()) && linked.leftOut().containsKey(path)) {
                rows.set(path.id(), own);
            }
        });
        return rows;
    }

    private JsonNode ownPartOf(ValuePath row) {
        return json.rows().getOrDefault(row, JsonNodeFactory.instance.objectNode());
    }

    private Stream<Problem> problemsOfOwn(ValuePath path, JsonNode own) {
        Optional<Link> link = linked.linkOf(path);
        if (link.isEmpty()) {
            return isOrphan(path, own)
                    ? Stream.of(
                            Problem.warning(
                                    path.toString(),
                                    "No linked row has this id, so it is a row of its own, with the defaults for what the others take from the game. Was it renamed there?"))
                    : Stream.empty();
        }
        if (!own.isObject()) {
            return Stream.of(
                    Problem.error(path.toString(), "Expected an object in { }, with what is added to the linked row."));
        }
        return link.get().mapped().stream()
                .filter(field -> !RowTrees.at(own, field.steps()).isMissingNode())
                .map(field -> Problem.error(
                        path + "." + field,
                        "This value comes from "
                                + requireNonNull(values.rows().get(path)).file()
                                + ". Take it out of this table, and change it there."));
    }

    /** Whether a row looks like an addition to a linked row that is not there. */
    private boolean isOrphan(ValuePath path, JsonNode own) {
        List<Link> links = values.links().stream()
                .filter(link -> link.table().name().equals(path.table()))
                .toList();
        return !links.isEmpty()
                && !linked.leftOut().containsKey(path)
                && !own.has(Inheritance.BASED_ON)
                && links.stream().flatMap(link -> link.valuesOf(own).stream()).allMatch(JsonNode::isMissingNode);
    }

    private static List<Problem> errorsOf(ValuePath row, Pack pack) {
        Binding binding = pack.bindingOf(row);
        return Stream.concat(
                        binding.problems().stream().filter(Problem::isError),
                        binding.links().stream()
                                .filter(reference -> !pack.has(reference.target()))
                                .map(reference -> Problem.error(
                                        reference.from().toString(),
                                        "There is no \"" + reference.text() + "\" in "
                                                + reference.target().table() + ".")))
                .filter(error -> row.covers(ValuePath.parse(error.path())))
                .toList();
    }

    private Optional<Omission> inMappedValue(ValuePath path, LinkedRow row, Problem error) {
        List<String> steps = ValuePath.parse(error.path()).fields();
        return row.link()
                .mappedAt(steps)
                .map(field -> new Omission(
                        path,
                        path.id(),
                        field.toString(),
                        row.placeOf(steps).orElseThrow(),
                        error.message() + " Change it in the game's file, or change how the source maps " + field
                                + "."));
    }

    private Optional<Omission> inSet(ValuePath path, LinkedRow row, Problem error) {
        ValuePath value = ValuePath.parse(error.path());
        return setAt(row.link(), value)
                .filter(field -> RowTrees.at(ownPartOf(path), field.steps()).isMissingNode())
                .map(
                        field -> new Omission(
                                path,
                                path.id(),
                                field.toString(),
                                row.place(),
                                error.message()
                                        + " Change the source's \"set\", or give the row a value of its own in the pack's table."));
    }

    private static Optional<ValuePath> setAt(Link link, ValuePath path) {
        return link.set().paths().stream()
                .filter(field -> field.covers(new ValuePath(path.fields())))
                .findFirst();
    }
}
