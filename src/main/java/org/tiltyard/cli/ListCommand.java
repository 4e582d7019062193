package org.tiltyard.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Shape;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.TypedText;
import org.tiltyard.schema.ValuePath;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "List a pack's tables, a table's rows, or a row's values.",
        footer = {"  tiltyard list", "  tiltyard list moves", "  tiltyard list moves.heavy"})
final class ListCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "TABLE", description = "A table, or the path of a row.")
    private @Nullable String name;

    @Mixin
    private PackOptions pack;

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
            listValues(edited.spot(ValuePath.parse(name)));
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

    private void listValues(Spot within) {
        ObjectNode values = json.putObject("values");
        text.row("Path", "Value", "Meaning");
        within.walk().filter(spot -> spot.children().isEmpty()).forEach(spot -> {
            String unit = spot.shape() instanceof Shape.Numeric numeric
                            && !spot.value().isNull()
                    ? " " + numeric.unit().symbol()
                    : "";
            values.set(spot.path().toString(), spot.value());
            text.row(
                    spot.path().toString(),
                    TypedText.show(spot.value()) + unit,
                    spot.slot().help());
        });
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
