package org.tiltyard.lab.report.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.lab.report.charts.ResponseChart;

final class ResponseChartTest {
    @ParameterizedTest
    @CsvSource({"50, start", "3, end", "97, start"})
    void aTargetsNameKeepsClearOfTheValuesLine(double value, String anchor) {
        ResponseChart chart = new ResponseChart(
                "Win rate",
                0,
                100,
                "",
                "%",
                List.of(0.0, 100.0),
                List.of(),
                List.of(new ResponseChart.Zone("target", 40, 60)),
                List.of(new ResponseChart.Mark(value, "now", ResponseChart.Mark.Kind.EDITED)));

        assertThat(Svg.of(chart)).containsPattern("text-anchor=\"" + anchor + "\"[^>]*>target<");
    }
}
