package org.tiltyard.lab.report.play;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.army.Army;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.exploit.Exploit;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.StagedFights;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class ArmyPage {
    /** A unit that takes this much of the best rosters' money leaves little reason to buy the others. */
    private static final double DOMINANT_SHARE = 0.75;

    private final Army army;
    private final Team side;

    private ArmyPage(Army army) {
        this.army = army;
        side = army.question().side();
    }

    public static Page of(Army army) {
        return new ArmyPage(army).page();
    }

    private Page page() {
        ObjectNode json =
                ResultJson.object().put("side", Names.of(side)).set("baseline", ResultJson.of(army.baseline()));
        ArrayNode found = json.putArray("found");
        army.found().forEach(find -> found.add(record(find).set("confirmed", ResultJson.of(find.confirmed()))));
        List<Page.Line> lines = new ArrayList<>();
        army.found()
                .forEach(find -> lines.add(
                        line(nameOf(find), find.cost(), find.confirmed()).leadingTo(watching(find))));
        lines.add(line("As written", army.costAsWritten(), army.baseline()));
        return new Page(
                army.matchup().title() + ", " + Names.of(side) + "'s best rosters for "
                        + Numbers.plain(army.question().budget()),
                verdict(),
                List.of(new Page.Grid(
                        "Rosters",
                        List.of("Roster", "Cost", "Wins on fresh seeds", "Its health left", "The foe's"),
                        lines)),
                List.of(winRates(), spending()),
                json,
                army.found().stream().<JsonNode>map(this::record).toList(),
                army.found().stream().map(Army.Find::fight).toList());
    }

    private String verdict() {
        Army.Find best = army.found().get(0);
        String wins = ResultText.winsOf(side, best.confirmed());
        if (best.confirmed().wins(side) == 0) {
            return "No roster that was found wins. The nearest is " + nameOf(best) + ", which wins " + wins + "."
                    + best.confirmed().endings().note();
        }
        boolean hadAChoice = army.kinds().stream()
                        .filter(kind -> kind.cost() <= army.question().budget())
                        .count()
                > 1;
        String bargain = kinds().filter(kind -> hadAChoice && meanShare(kind) >= DOMINANT_SHARE)
                .mapToObj(kind -> " The best rosters spend " + Numbers.fixed(100 * meanShare(kind), 0) + "% on "
                        + titleOf(kind)
                        + ", which may be underpriced against this foe. A matrix at equal cost says by how much.")
                .collect(joining());
        return "The best roster found is " + nameOf(best) + ", for " + Numbers.plain(best.cost()) + ". It wins " + wins
                + "." + bargain + best.confirmed().endings().note();
    }

    private Page.Line line(String name, double cost, Batch batch) {
        return Page.Line.of(
                name,
                Numbers.rounded(cost, 2),
                ResultText.winsOf(side, batch),
                Figures.mean(Measure.healthLeftOf(side), batch),
                Figures.mean(Measure.healthLeftOf(side.other()), batch));
    }

    private Chart winRates() {
        return new BarChart(
                "Win rate by roster",
                Names.spoken(Names.of(side)) + "'s win rate, %",
                List.of(),
                army.found().stream()
                        .map(find -> new BarChart.Line(
                                nameOf(find),
                                List.of(new BarChart.Bar(
                                        Figures.scaled(winRate(find), Measure.WIN_RATE), Surface.Ink.ACCENT, true)),
                                nameOf(find) + " wins " + ResultText.winsOf(side, find.confirmed()),
                                watching(find)))
                        .toList());
    }

    private Chart spending() {
        return new BarChart(
                "Where the money goes",
                "Share of the best rosters' cost, %",
                List.of(),
                kinds().mapToObj(kind -> new BarChart.Line(
                                titleOf(kind),
                                List.of(new BarChart.Bar(
                                        Estimate.exactly(100 * meanShare(kind)), Surface.Ink.GOLD, true)),
                                titleOf(kind) + " costs "
                                        + Numbers.plain(army.kinds().get(kind).cost()) + ", and takes "
                                        + ResultText.percent(meanShare(kind)),
                                new Pick.OneRow(army.kinds().get(kind).row())))
                        .toList());
    }

    /** Each roster counts by its wins, or all alike if none wins. */
    private double meanShare(int kind) {
        boolean anyWins = winRate(army.found().get(0)).value() > 0;
        ToDoubleFunction<Army.Find> weight = find -> anyWins ? winRate(find).value() : 1;
        return army.found().stream()
                        .mapToDouble(find -> weight.applyAsDouble(find) * army.shareOf(kind, find))
                        .sum()
                / army.found().stream().mapToDouble(weight).sum();
    }

    private ObjectNode record(Army.Find find) {
        ObjectNode json = ResultJson.object();
        ObjectNode roster = json.putObject("roster");
        bought(find)
                .forEach(kind -> roster.put(
                        army.kinds().get(kind).row().toString(), find.counts().get(kind)));
        return json.<ObjectNode>set("cost", Numbers.node(find.cost())).set("winRate", ResultJson.of(winRate(find)));
    }

    private Estimate winRate(Army.Find find) {
        return find.confirmed().rate(find.confirmed().wins(side));
    }

    private Pick watching(Army.Find find) {
        return StagedFights.of(find.fight(), "with " + nameOf(find), Exploit.seedOfAWin(find.confirmed(), side));
    }

    private String nameOf(Army.Find find) {
        return bought(find)
                .mapToObj(kind -> find.counts().get(kind) + " × " + titleOf(kind))
                .collect(joining(", "));
    }

    private String titleOf(int kind) {
        return army.kinds().get(kind).title();
    }

    private IntStream bought(Army.Find find) {
        return kinds().filter(kind -> find.counts().get(kind) > 0);
    }

    private IntStream kinds() {
        return IntStream.range(0, army.kinds().size());
    }
}
