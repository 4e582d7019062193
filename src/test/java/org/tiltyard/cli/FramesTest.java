package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.edit.Assignments;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;

final class FramesTest {
    private static final ValuePath STARTUP = ValuePath.parse("moves.jab.startup");
    private static final Pack AT_THIRTY =
            Pack.of("Fists", Map.of()).edited(Packs.changes("moves.jab={}", "scenarios.ring={'tickRate': 30}"));

    @Test
    void aFrameIsATickOfThePacksScenarios() {
        assertThat(Assignments.read(List.of(STARTUP + "=12f"), AT_THIRTY)).isEqualTo(Variant.of(STARTUP, 0.4));
        assertThat(Assignments.read(List.of("moves.jab.title=12f"), AT_THIRTY))
                .isEqualTo(Packs.changes("moves.jab.title='12f'"));
    }

    @Test
    void framesAreRefusedWhereTheScenariosDisagree() {
        Pack mixed = AT_THIRTY.edited(Packs.changes("scenarios.street={'tickRate': 60}"));
        assertThatThrownBy(() -> Assignments.read(List.of(STARTUP + "=12f"), mixed))
                .hasMessageContaining("tick rates 30, 60");
    }
}
