package org.tiltyard.cli.pack;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.pack.edit.Assignment;
import org.tiltyard.pack.edit.Assignments;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.TypedText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "set",
        description = "Change values and save the pack. Nothing else in its files changes.",
        footer = {
            "  tiltyard set moves.heavy.damage=80 moves.heavy.startup=0.45",
            "  tiltyard set moves.heavy.warns=null"
        })
public final class SetCommand implements Runnable {
    @Parameters(
            arity = "1..*",
            paramLabel = "PATH=VALUE",
            description = "A row or a list is given as JSON. null removes a row, or puts a field back to its default.")
    private List<String> assignments;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        PackFolder stored = pack.stored();
        if (!pack.changesTo(stored.pack()).isEmpty()) {
            output.note("note: --set is never saved. To save a value, give it as PATH=VALUE, without --set.");
        }
        Variant assigned = Assignments.read(assignments, stored.pack());
        Pack edited = stored.pack().with(assigned);
        pack.save(stored.source().with(edited));
        assignments.stream()
                .map(Assignment::pathOf)
                .filter(ValuePath::isOfManyRows)
                .flatMap(path -> edited.linked().leftOutOf("The change", List.of(Tables.named(path.table()))).stream())
                .distinct()
                .forEach(output::note);
        List<Difference> changes = Overrides.differences(stored.pack(), edited);
        List<ValuePath> overrides = assigned.changes().keySet().stream()
                .flatMap(path -> Overrides.hiding(edited, path).stream())
                .distinct()
                .toList();
        output.result(() -> json(changes, overrides), () -> text(changes, overrides));
    }

    private static JsonNode json(List<Difference> changes, List<ValuePath> overrides) {
        ObjectNode json = ResultJson.changes(changes);
        ArrayNode paths = json.putArray("overrides");
        overrides.forEach(path -> paths.add(path.toString()));
        return json;
    }

    private static String text(List<Difference> changes, List<ValuePath> overrides) {
        Stream<String> changed = changes.isEmpty()
                ? Stream.of("Nothing changed.")
                : changes.stream()
                        .map(change -> change.path() + ": " + TypedText.show(change.before()) + " -> "
                                + TypedText.show(change.after()));
        Stream<String> kept = overrides.stream()
                .map(path ->
                        "The scenario " + path.id() + " keeps its own value. To change it there, set " + path + ".");
        return Stream.concat(changed, kept).collect(joining("\n"));
    }
}
