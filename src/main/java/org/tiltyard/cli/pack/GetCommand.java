package org.tiltyard.cli.pack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.tiltyard.cli.options.LevelOption;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.value.ValueCursor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "get",
        description = "Print one value, bare and worked out. A row or a list is printed as JSON, with its defaults.",
        footer = {
            "  tiltyard get moves.heavy.damage",
            "  tiltyard get fighters.hero.guard",
            "  tiltyard get troops.knight.health --level 5"
        })
public final class GetCommand implements Runnable {
    @Parameters(paramLabel = "PATH", description = "TABLE.ID.FIELD. Places in lists count from 1.")
    private String path;

    @Mixin
    private LevelOption level;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Pack edited = pack.edited();
        ValuePath asked = ValuePath.parse(path);
        ObjectNode json = Output.object().put("path", path);
        if (asked.isOfManyRows()) {
            ObjectNode byId = json.putObject("value");
            ManyRows.expand(edited, asked).forEach(each -> byId.set(each.id(), workedValue(edited, each)));
        } else {
            json.set("value", workedValue(edited, asked));
            if (edited.cursor(asked).isFormula()) {
                json.set("formula", edited.cursor(asked).value());
            }
            edited.inheritedFrom(asked).ifPresent(base -> json.put("inheritedFrom", base.toString()));
        }
        JsonNode value = json.get("value");
        output.result(() -> json, () -> value.isContainerNode() ? JsonLayout.of(value, "") : TypedText.show(value));
    }

    private JsonNode workedValue(Pack edited, ValuePath at) {
        ValueCursor cursor = edited.checkedCursor(at, level.value());
        if (cursor.value().isNull() && cursor.slot().required()) {
            throw BadInput.of(at.toString(), "There is nothing at this place.");
        }
        return cursor.complete();
    }
}
