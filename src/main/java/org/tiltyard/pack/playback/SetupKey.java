package org.tiltyard.pack.playback;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;

/** Names a setup by its contents: two matchups with the same key play every seed alike, however their changes were layered. */
public record SetupKey(String digest) {
    public static SetupKey of(Matchup matchup) {
        StringBuilder text = new StringBuilder().append(matchup.setup().clock().tick());
        ValuePath scenario = Scenario.TABLE.path(matchup.scenarioId());
        for (ValuePath row : inThePacksOrder(matchup)) {
            JsonNode values = matchup.rules().contentsOf(row);
            text.append(row);
            // The scenario's own changes are in the other rows by now.
            append(row.equals(scenario) ? values.<ObjectNode>deepCopy().without("set") : values, text);
        }
        return new SetupKey(
                HexFormat.of().formatHex(sha256().digest(text.toString().getBytes(UTF_8))));
    }

    /** The order of a table's rows can matter, as that of the stances does. */
    private static List<ValuePath> inThePacksOrder(Matchup matchup) {
        Set<ValuePath> used = Set.copyOf(matchup.rowsUsed());
        return used.stream()
                .map(ValuePath::table)
                .distinct()
                .sorted()
                .flatMap(
                        table -> matchup.rules().rowsOf(table).keySet().stream().map(ValuePath.of(table)::child))
                .filter(used::contains)
                .toList();
    }

    /** Writes 80 and 80.0 alike. */
    private static void append(JsonNode value, StringBuilder text) {
        text.append('(');
        if (value.isObject()) {
            value.properties().forEach(field -> append(field.getValue(), text.append(field.getKey())));
        } else if (value.isArray()) {
            value.forEach(element -> append(element, text));
        } else {
            text.append(value.isNumber() ? Double.toString(value.doubleValue()) : value.toString());
        }
        text.append(')');
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException("Every Java runtime has SHA-256", missing);
        }
    }
}
