package org.tiltyard.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Comparison;
import org.tiltyard.lab.Estimate;
import org.tiltyard.lab.Wording;
import org.tiltyard.pack.Difference;
import org.tiltyard.sim.Checksum;

/** The lab's results as JSON. Scripts depend on these keys: add to them, and never change one. */
final class Results {
    private Results() {}

    static ObjectNode of(Estimate estimate) {
        return Output.object()
                .put("value", estimate.value())
                .put("low", estimate.low())
                .put("high", estimate.high());
    }

    static ObjectNode of(Batch batch) {
        ObjectNode json = Output.object().put("matches", batch.matches());
        json.putObject("wins")
                .put("blue", batch.blueWins())
                .put("red", batch.redWins())
                .put("draw", batch.draws());
        json.set("winRate", of(batch.winRate()));
        json.set("seconds", of(batch.seconds()));
        return json.put("deterministic", batch.deterministic()).put("checksum", Checksum.text(batch.checksum()));
    }

    static ObjectNode of(Comparison comparison) {
        ObjectNode json = Output.object();
        json.set("a", of(comparison.a()));
        json.set("b", of(comparison.b()));
        ObjectNode difference = json.putObject("difference");
        difference.set("winRate", of(comparison.winRate()));
        difference.set("seconds", of(comparison.seconds()));
        return json.put("verdict", Wording.verdict(comparison));
    }

    static ObjectNode of(List<Difference> differences) {
        ObjectNode json = Output.object();
        ArrayNode changes = json.putArray("changes");
        for (Difference difference : differences) {
            ObjectNode change =
                    changes.addObject().put("path", difference.path().toString());
            change.set("before", difference.before());
            change.set("after", difference.after());
        }
        return json;
    }
}
