package org.tiltyard.lab.report.pages;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.Fairness;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Numbers;

public final class FairnessPage {
    private FairnessPage() {}

    public static Page of(Fairness fairness) {
        Comparison comparison = fairness.comparison();
        Estimate position = fairness.fromPosition();
        String verdict = position.covers(0)
                ? "No detectable advantage from either position (" + ResultText.points(position) + ")."
                : "Blue's position is worth " + ResultText.points(position) + " of its win rate.";
        if (fairness.keepsPlaces()) {
            verdict = "Waves and routes stay where they are, so only the colours were swapped. "
                    + (position.covers(0)
                            ? "No detectable advantage from either (" + ResultText.points(position) + ")."
                            : "Being blue is worth " + ResultText.points(position) + " of the win rate.");
        }
        Page.Grid grid = new Page.Grid(
                "Both ways round",
                List.of("The first roster", "Win rate", "Won / lost / drew"),
                List.of(
                        Page.Line.of(
                                "As blue, where it was placed",
                                Figures.mean(Measure.WIN_RATE, comparison.a()),
                                ResultText.wins(comparison.a())),
                        Page.Line.of(
                                fairness.keepsPlaces() ? "As red, in the same place" : "As red, in the other's place",
                                Figures.mean(Measure.WIN_RATE, comparison.b()),
                                ResultText.wins(comparison.b()))));
        ObjectNode json = ResultJson.object();
        json.set("asWritten", ResultJson.of(comparison.a()));
        json.set("swapped", ResultJson.of(comparison.b()));
        json.set("fromPosition", ResultJson.of(position));
        return new Page(
                fairness.matchup().title() + ", " + Numbers.count(comparison.a().matches()) + " matches each way round",
                verdict
                        + Endings.of(List.of(comparison.a(), comparison.b())).note()
                        + (comparison.isDeterministic() ? " " + ResultText.DETERMINISTIC : ""),
                List.of(grid),
                List.of(ComparePage.winRateChart(
                        "Both ways round", Map.of("first roster", comparison), "as blue", "as red")),
                json,
                List.of(json),
                List.of(fairness.matchup()));
    }
}
