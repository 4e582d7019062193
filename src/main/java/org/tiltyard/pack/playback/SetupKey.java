package org.tiltyard.pack.playback;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import org.apache.commons.codec.digest.DigestUtils;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.TreeDigest;

/** Names a setup by its contents: two matchups with the same key play every seed alike, however their changes were layered. */
public record SetupKey(String digest) {
    public static SetupKey of(Matchup matchup) {
        StringBuilder text = new StringBuilder().append(matchup.setup().clock().tick());
        ValuePath scenario = Scenario.TABLE.path(matchup.scenarioId());
        for (ValuePath row : inThePacksOrder(matchup)) {
            WrittenRow written = matchup.rules().holderOf(row);
            // The scenario's own changes are in the other rows by now.
            text.append(row)
                    .append(
                            row.equals(scenario)
                                    ? TreeDigest.of(written.contents()
                                            .<ObjectNode>deepCopy()
                                            .without("set"))
                                    : written.digest());
        }
        return new SetupKey(DigestUtils.sha256Hex(text.toString()));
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
}
