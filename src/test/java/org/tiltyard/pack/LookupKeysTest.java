package org.tiltyard.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.testing.Packs;

final class LookupKeysTest {
    private static List<String> warningsOf(String values) {
        Pack pack = Packs.SHIPPED_FOLDER
                .pack()
                .edited(Packs.changes(
                        "stats.element={'choices': ['water', 'fire', 'wood']}",
                        "lookups.chart={'default': 1, 'values': " + values + "}"));
        return pack.problems().stream()
                .filter(problem -> problem.path().startsWith("lookups."))
                .map(Problem::message)
                .toList();
    }

    @Test
    void aMistypedKeyIsNamedInEitherDirectionOfAChart() {
        assertThat(warningsOf("{'fier': {'water': 2}}"))
                .singleElement()
                .asString()
                .contains("\"fier\"", "fire");
        assertThat(warningsOf("{'fire': {'water': 2, 'Wood': 3}}"))
                .singleElement()
                .asString()
                .contains("\"Wood\"", "\"wood\"");
    }

    @Test
    void keysThatAreLeftOutOrAreOfSomethingElseAreNoMistake() {
        assertThat(warningsOf("{'fire': {'wood': 2}}")).isEmpty();
        assertThat(warningsOf("{'fire': 1, 'boss': 3}")).isEmpty();
        assertThat(warningsOf("{'water': 1, 'fire': 2, 'wood': 3, 'none': 4}")).isEmpty();
    }
}
