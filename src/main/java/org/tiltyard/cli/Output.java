package org.tiltyard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Supplier;
import org.tiltyard.io.JsonLayout;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command's words go: results to stdout, in one of two forms, and everything else to stderr. */
final class Output {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object in place of the readable form.")
    private boolean json;

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    void result(Supplier<JsonNode> asJson, Supplier<String> readable) {
        command.commandLine().getOut().println(json ? JsonLayout.of(asJson.get(), "") : readable.get());
    }

    void note(Object line) {
        command.commandLine().getErr().println(line);
    }
}
