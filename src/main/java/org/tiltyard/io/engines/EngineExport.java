package org.tiltyard.io.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;

/**
 * Files that a game can load with no knowledge of Tiltyard. The same pack always gives the same bytes.
 *
 * @param files by name
 * @param warnings what has been left out, and why
 * @param empty the tables that have no file, since they have no rows
 */
public record EngineExport(Map<String, byte[]> files, List<Problem> warnings, List<Table<?>> empty) {
    /** These say how the pack is being balanced, and nothing of the game. */
    private static final Set<Table<?>> NOT_FOR_GAMES = Set.of(Tables.VARIANTS, Target.TABLE);

    /**
     * @param named none, for every table that has rows
     * @throws BadInput when a table is none for a game, or a row's formulas give no sound values at this level
     */
    public static EngineExport of(Pack pack, List<Table<?>> named, Engine engine, int level) {
        for (Table<?> table : named) {
            if (NOT_FOR_GAMES.contains(table)) {
                throw BadInput.of(
                        table.name(), "This table holds nothing for a game to load. Export it as JSON, CSV or XLSX.");
            }
        }
        List<Table<?>> used = Tables.ALL.stream()
                .filter(table -> named.contains(table)
                        || !(NOT_FOR_GAMES.contains(table) || pack.ids(table).isEmpty()))
                .toList();
        List<Problem> warnings = new ArrayList<>();
        List<WorkedTable> tables = new ArrayList<>();
        // The code covers every table, so that exporting one takes nothing away from the others in the same folder.
        Map<String, Shape> shapes = new LinkedHashMap<>();
        for (Table<?> table : used) {
            shapes.put(table.name(), pack.shapeOf(table));
            if (named.isEmpty() || named.contains(table)) {
                tables.add(WorkedTable.of(pack, table, level, warnings::add));
                warnings.addAll(pack.linked().leftOutOf("The export", List.of(table)));
            }
        }
        WorkedTable cases = DamageCases.of(pack, level, warnings::add);
        tables.add(cases);
        shapes.put(cases.name(), cases.shape());
        List<Table<?>> empty = Tables.ALL.stream()
                .filter(table -> !used.contains(table) && !NOT_FOR_GAMES.contains(table))
                .toList();
        return new EngineExport(filesOf(tables, shapes, engine), warnings, empty);
    }

    /** Its warnings, and one for each file there whose rows the pack no longer has. It may be another pack's, so it stays. */
    public List<Problem> warningsIn(Path folder) {
        Stream<Problem> leftOver = empty.stream()
                .map(table -> folder.resolve(table.name() + JsonTables.SUFFIX))
                .filter(file -> Files.exists(file) && Outputs.wrote(file))
                .map(file -> Problem.warning(
                                "",
                                "It is left from an earlier export, and the pack has no such rows now. Delete it, or the game may load them.")
                        .at(file.toString()));
        return Stream.concat(leftOver, warnings.stream()).toList();
    }

    /**
     * Writes all the files or none.
     *
     * @return their names
     * @throws org.tiltyard.io.store.WouldOverwrite when somebody's file is in the way
     */
    public List<String> write(Path folder, Outputs outputs) {
        Map<Path, byte[]> placed = new LinkedHashMap<>();
        files.forEach((name, bytes) -> placed.put(folder.resolve(name), bytes));
        outputs.write(placed);
        return List.copyOf(files.keySet());
    }

    private static Map<String, byte[]> filesOf(List<WorkedTable> tables, Map<String, Shape> shapes, Engine engine) {
        return switch (engine) {
            case PLAIN -> jsonOf(tables, WorkedTable::rows);
            case GODOT -> withCode(jsonOf(tables, WorkedTable::rows), GodotScript.FILE, GodotScript.of(shapes));
            case UNITY -> {
                UnityClasses classes = new UnityClasses(shapes);
                yield withCode(jsonOf(tables, classes::jsonOf), UnityClasses.FILE, classes.source());
            }
        };
    }

    private static Map<String, byte[]> jsonOf(List<WorkedTable> tables, Function<WorkedTable, JsonNode> form) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        tables.forEach(table -> files.put(table.name() + JsonTables.SUFFIX, JsonLayout.file(form.apply(table))));
        return files;
    }

    private static Map<String, byte[]> withCode(Map<String, byte[]> files, String name, String code) {
        files.put(name, code.getBytes(UTF_8));
        return files;
    }
}
