package org.tiltyard.lab.report.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

final class TickLabelsTest {
    private static List<String> labelsOf(Double... ticks) {
        return List.of(ticks).stream().map(TickLabels.of(List.of(ticks))::apply).toList();
    }

    @Test
    void anAxisIsShortenedAsAWholeOrNotAtAll() {
        assertThat(labelsOf(0.0, 4000.0, 8000.0)).containsExactly("0", "4000", "8000");
        assertThat(labelsOf(0.0, 5000.0, 10_000.0)).containsExactly("0", "5k", "10k");
        assertThat(labelsOf(10_000.0, 10_050.0, 10_100.0)).containsExactly("10000", "10050", "10100");
        assertThat(labelsOf(-1e6, -5e5, 0.0)).containsExactly("-1M", "-0.5M", "0");
    }
}
