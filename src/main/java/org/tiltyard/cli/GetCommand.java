package org.tiltyard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import org.tiltyard.io.JsonLayout;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.TypedText;
import org.tiltyard.schema.ValuePath;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "get",
        description = "Print one value, bare. A row or a list is printed as JSON, with its defaults.",
        footer = {"  tiltyard get moves.heavy.damage", "  tiltyard get fighters.hero.guard"})
final class GetCommand implements Runnable {
    @Parameters(paramLabel = "PATH", description = "TABLE.ID.FIELD. Places in lists count from 1.")
    private String path;

    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Spot spot = pack.edited().spot(ValuePath.parse(path));
        JsonNode value = spot.complete();
        if (value.isNull() && spot.slot().required()) {
            throw BadInput.of(path, "There is nothing at this place.");
        }
        output.result(
                () -> Output.object().put("path", path).set("value", value),
                () -> value.isContainerNode() ? JsonLayout.of(value, "") : TypedText.show(value));
    }
}
