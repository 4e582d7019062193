package org.tiltyard.cli.pack;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.cli.options.LevelOption;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.cli.output.TextTable;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.value.ValueCursor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "List a pack's tables, a table's rows, or a row's values.",
        footer = {"  tiltyard list", "  tiltyard list moves", "  tiltyard list moves.heavy"})
public final class ListCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "TABLE", description = "A table, or the path of a row.")
    private @Nullable String name;

    @Mixin
    private PackOptions pack;

    @Mixin
    private LevelOption level;

    @Mixin
    private Output output;

    private final ObjectNode json = Output.object();
    private final TextTable text = new TextTable();

    @Override
    public void run() {
        Pack edited = pack.edited();
        if (name == null) {
            listTables(edited);
        } else if (ValuePath.parse(name).isTable()) {
            listRows(edited, Tables.named(name));
        } else {
            listValues(edited, edited.checkedCursor(ValuePath.parse(name), level.value()));
        }
        output.result(() -> json, text::toString);
    }

    private void listTables(Pack edited) {
        ArrayNode tables = json.putArray("tables");
        text.row("Table", "Rows", "Holds");
        for (Table<?> table : Tables.ALL) {
            int rows = edited.ids(table).size();
            tables.addObject().put("name", table.name()).put("rows", rows);
            text.row(table.name(), Integer.toString(rows), table.help());
        }
    }

    private void listRows(Pack edited, Table<?> table) {
        ArrayNode rows = json.put("table", table.name()).putArray("rows");
        text.row("Id", "Title");
        for (String id : edited.ids(table)) {
            String title = edited.titleOf(table.path(id));
            Optional<String> unusable = whyUnusable(edited, table, id);
            ObjectNode row = rows.addObject().put("id", id).put("title", title);
            unusable.ifPresent(reason -> row.put("unusable", reason));
            text.row(id, title, unusable.map(reason -> "unusable: " + reason).orElse(""));
        }
    }

    private void listValues(Pack edited, ValueCursor within) {
        ObjectNode values = json.putObject("values");
        text.row("Path", "Value", "Meaning");
        within.walk().filter(cursor -> cursor.children().isEmpty()).forEach(worked -> {
            // A worked row has no base, but a reader wants to see which it had.
            ValueCursor cursor =
                    worked.path().last().equals(Inheritance.BASED_ON) ? edited.cursor(worked.path()) : worked;
            String unit =
                    cursor.get().number().isPresent() ? " " + cursor.shape().symbol() : "";
            values.set(cursor.path().toString(), cursor.value());
            text.row(
                    cursor.path().toString(),
                    (TypedText.show(cursor.value()) + unit).stripTrailing() + originOf(edited, cursor.path()),
                    cursor.slot().help());
        });
    }

    /** Such as " (=400 * level, from knight)". */
    private static String originOf(Pack edited, ValuePath path) {
        String origin = Stream.concat(
                        edited
                                .cursorIfAny(path)
                                .filter(ValueCursor::isFormula)
                                .map(formula -> formula.get().text())
                                .stream(),
                        edited.inheritedFrom(path).map(base -> "from " + base.id()).stream())
                .collect(joining(", "));
        return origin.isEmpty() ? "" : " (" + origin + ")";
    }

    private static Optional<String> whyUnusable(Pack edited, Table<?> table, String id) {
        try {
            edited.row(table, id);
            return Optional.empty();
        } catch (BadInput refusal) {
            return Optional.of(refusal.reason());
        }
    }
}
