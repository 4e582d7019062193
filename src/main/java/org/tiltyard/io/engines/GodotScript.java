package org.tiltyard.io.engines;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;

/** The GDScript that loads an export. Godot reads every JSON number as a float, so it lists the fields in which a whole one is an int. */
final class GodotScript {
    static final String FILE = "tiltyard_tables.gd";

    /** In a path, every row, item or key. */
    private static final String EVERY = "*";

    /** A time, a distance or a ratio stays a float, or tuning 1.5 to 2 would turn a game's division into that of integers. */
    private static final Set<Quantity> COUNTED = Set.of(Quantity.NUMBER, Quantity.POINTS);

    /** It names no class that only one of Godot 3 and Godot 4 has, since the other would refuse the whole script. */
    private static final String TEMPLATE = """
        # Written by Tiltyard. Export again to change it. For Godot 3 and Godot 4.
        #
        #     var tables = preload("tiltyard_tables.gd").new()
        #     var troops = tables.load_table("troops")

        # The fields of each table in which a whole number is an int. A star stands for every row, item or key.
        const WHOLE_NUMBERS = {
        %s}


        # A Dictionary of the table's rows by id, from the JSON file beside this script. It is null if that cannot be read.
        func load_table(table):
        \tvar path = get_script().resource_path.get_base_dir() + "/" + table + ".json"
        \tvar rows = _read(path.replace(":///", "://"))
        \tif rows == null:
        \t\tpush_error("Cannot read " + path)
        \t\treturn null
        \tfor field in WHOLE_NUMBERS.get(table, []):
        \t\t_make_whole(rows, field.split("/"), 0)
        \treturn rows


        func _read(path):
        \tif Engine.get_version_info()["major"] >= 4:
        \t\tvar json = load(path)
        \t\treturn null if json == null else json.get("data").duplicate(true)
        \tvar file = ClassDB.call("instance", "_File")
        \tif file.open(path, file.READ) != OK:
        \t\treturn null
        \tvar parsed = Engine.get_singleton("JSON").call("parse", file.get_as_text())
        \tfile.close()
        \treturn parsed.result


        func _make_whole(holder, steps, depth):
        \tvar keys = []
        \tif holder is Array:
        \t\tkeys = range(holder.size())
        \telif holder is Dictionary:
        \t\tkeys = holder.keys() if steps[depth] == "*" else [steps[depth]]
        \tfor key in keys:
        \t\tif holder is Dictionary and not holder.has(key):
        \t\t\tcontinue
        \t\tif depth + 1 < steps.size():
        \t\t\t_make_whole(holder[key], steps, depth + 1)
        \t\telif holder[key] is float and holder[key] == floor(holder[key]):
        \t\t\tholder[key] = int(holder[key])
        """;

    private record NumberField(String path, boolean isWhole) {}

    private GodotScript() {}

    /** @param tables the shape of each table's rows, by its name */
    static String of(Map<String, Shape> tables) {
        StringBuilder lists = new StringBuilder();
        tables.forEach((name, row) -> lists.append(wholeFieldsOf(row).stream()
                .map(path -> "\t\t" + TextNode.valueOf(path) + ",\n")
                .collect(joining("", "\t\"" + name + "\": [\n", "\t],\n"))));
        return TEMPLATE.replace("%s", lists);
    }

    private static List<String> wholeFieldsOf(Shape row) {
        Map<String, Boolean> isWhole = new LinkedHashMap<>();
        numbersIn(row, EVERY).forEach(field -> isWhole.merge(field.path(), field.isWhole(), Boolean::logicalAnd));
        isWhole.values().removeIf(whole -> !whole);
        return List.copyOf(isWhole.keySet());
    }

    private static Stream<NumberField> numbersIn(Shape shape, String path) {
        return shape.accept(new Shape.Cases<Stream<NumberField>>() {
            @Override
            public Stream<NumberField> numeric(Shape.Numeric number) {
                return Stream.of(new NumberField(path, number.whole() || COUNTED.contains(number.unit())));
            }

            @Override
            public Stream<NumberField> series(Shape.Series list) {
                return numbersIn(list.element(), path + "/" + EVERY);
            }

            @Override
            public Stream<NumberField> entries(Shape.Entries entries) {
                return numbersIn(entries.element(), path + "/" + EVERY);
            }

            @Override
            public Stream<NumberField> otherwise(Shape other) {
                return RowTrees.slotsOf(other).flatMap(slot -> numbersIn(slot.shape(), path + "/" + slot.name()));
            }
        });
    }
}
