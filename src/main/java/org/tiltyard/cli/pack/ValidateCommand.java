package org.tiltyard.cli.pack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.tiltyard.cli.options.PackOptions;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.cli.output.Output;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "validate",
        description = "Check a pack, and list every problem.",
        footer = "  tiltyard validate --pack my-game")
public final class ValidateCommand implements Callable<Integer> {
    @Mixin
    private PackOptions pack;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        List<Problem> problems = problems();
        long errors = problems.stream().filter(Problem::isError).count();
        problems.forEach(output::note);
        output.result(
                () -> asJson(errors == 0, problems),
                () -> (errors == 0 ? "The pack is valid: " : "The pack cannot be used: ")
                        + Numbers.counted(errors, "error") + ", " + Numbers.counted(problems.size() - errors, "warning")
                        + "." + (errors == 0 ? unusableUnits() : ""));
        return errors == 0 ? ExitStatus.DONE : ExitStatus.BAD_INPUT;
    }

    /** Their faults are only warnings, since the other units can still fight. */
    private String unusableUnits() {
        Pack edited = pack.edited();
        long count = edited.units().stream()
                .filter(unit -> edited.whyUnusable(unit).isPresent())
                .count();
        return count == 0 ? "" : " " + Numbers.counted(count, "unit") + " cannot fight.";
    }

    private List<Problem> problems() {
        try {
            PackSource source = pack.stored().source();
            return Stream.concat(
                            source.warnings().stream(),
                            pack.edited().problems().stream().map(source::locate))
                    .distinct()
                    .toList();
        } catch (BadInput refusal) {
            return refusal.problems();
        }
    }

    private static JsonNode asJson(boolean valid, List<Problem> problems) {
        ObjectNode json = Output.object().put("valid", valid);
        ArrayNode list = json.putArray("problems");
        problems.forEach(problem -> list.addObject()
                .put("severity", Names.of(problem.severity()))
                .put("place", problem.place())
                .put("path", problem.path())
                .put("message", problem.message()));
        return json;
    }
}
