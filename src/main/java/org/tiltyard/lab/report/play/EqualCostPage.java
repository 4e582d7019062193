package org.tiltyard.lab.report.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.report.pages.MatrixPage;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.matrix.EqualCost;
import org.tiltyard.lab.studies.matrix.EqualCost.Bound;
import org.tiltyard.schema.text.Numbers;

/** The matrix's page, with the even prices in front. */
public final class EqualCostPage {
    /** A price within this share of the even one is called fair. */
    private static final double FAIR = 0.05;

    private static final int DIGITS = 3;

    private EqualCostPage() {}

    public static Page of(EqualCost study) {
        Page matrix = MatrixPage.of(study.matrix());
        ObjectNode json = matrix.json().deepCopy().set("equalCost", Numbers.node(study.budget()));
        for (int row = 0; row < study.prices().size(); row++) {
            EqualCost.Price price = study.prices().get(row);
            json.withObject("/entries/" + row)
                    .put("count", price.entry().count())
                    .put("cost", price.cost())
                    .put(
                            price.bound() == Bound.FOUND
                                    ? "evenCost"
                                    : price.bound() == Bound.ABOVE ? "evenCostAbove" : "evenCostBelow",
                            Numbers.significant(price.even(), DIGITS));
        }
        Page.Grid prices = new Page.Grid(
                "Prices",
                List.of("Entry", "Fielded", "Cost", "Even at", "Is"),
                study.prices().stream()
                        .map(price -> Page.Line.of(
                                        price.entry().title(),
                                        Numbers.count(price.entry().count()),
                                        Numbers.plain(price.cost()),
                                        evenOf(price),
                                        judged(price))
                                .leadingTo(new Pick.OneRow(price.entry().unit())))
                        .toList());
        List<Chart> charts = new ArrayList<>(matrix.charts());
        charts.add(1, chart(study));
        return new Page(
                matrix.title() + ", for " + Numbers.plain(study.budget()) + " a side",
                verdict(study) + " " + matrix.verdict(),
                Stream.concat(Stream.of(prices), matrix.grids().stream()).toList(),
                charts,
                json,
                matrix.records(),
                matrix.matchups());
    }

    private static String verdict(EqualCost study) {
        return study.prices().stream()
                .filter(price -> riseOf(price) > FAIR || price.bound() == Bound.ABOVE)
                .max(Comparator.comparingDouble(EqualCostPage::riseOf))
                .map(price -> "The most underpriced is " + price.entry().title() + ": it costs "
                        + Numbers.plain(price.cost()) + ", and would be even at " + evenOf(price) + ".")
                .orElse("Nothing is underpriced by over " + Numbers.rounded(100 * FAIR, 0) + "%.");
    }

    private static Chart chart(EqualCost study) {
        return new BarChart(
                "Price to be even",
                "Change in its cost, %",
                List.of(),
                study.prices().stream()
                        .map(price -> new BarChart.Line(
                                price.entry().title(),
                                List.of(new BarChart.Bar(
                                        Estimate.exactly(100 * riseOf(price)),
                                        riseOf(price) > 0 ? Surface.Ink.BLUE : Surface.Ink.RED,
                                        price.bound() == Bound.FOUND)),
                                price.entry().title() + " costs " + Numbers.plain(price.cost())
                                        + ", and would be even at " + evenOf(price),
                                new Pick.OneRow(price.entry().unit())))
                        .toList());
    }

    private static String evenOf(EqualCost.Price price) {
        return (price.bound() == Bound.FOUND ? "about " : price.bound() == Bound.ABOVE ? "over " : "under ")
                + Numbers.plain(Numbers.significant(price.even(), DIGITS));
    }

    private static String judged(EqualCost.Price price) {
        if (price.bound() != Bound.FOUND) {
            return price.bound() == Bound.ABOVE
                    ? "ahead with one unit"
                    : "behind with " + Numbers.plain(price.evenCount()) + " units";
        }
        return Math.abs(riseOf(price)) <= FAIR
                ? "fair"
                : (riseOf(price) > 0 ? "underpriced: add " : "overpriced: take off ")
                        + Numbers.fixed(100 * Math.abs(riseOf(price)), 0) + "%";
    }

    /** The share of its cost by which the even price is higher. */
    private static double riseOf(EqualCost.Price price) {
        return price.even() / price.cost() - 1;
    }
}
