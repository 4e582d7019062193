package org.tiltyard.lab.report.play;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.why.FightGroup;
import org.tiltyard.lab.why.MoveCount;
import org.tiltyard.lab.why.SideMove;
import org.tiltyard.lab.why.Why;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class WhyPage {
    private static final String ASSOCIATION = "These go with losing, and need not cause it.";
    private static final List<MoveCount> LISTED = List.of(
            MoveCount.USES,
            MoveCount.HITS,
            MoveCount.DAMAGE,
            MoveCount.STAMINA_SPENT,
            MoveCount.INTERRUPTED,
            MoveCount.KILLING_BLOWS);
    private static final int DECIMALS = 1;
    private static final double PERCENT = 100;

    private final Why why;

    private WhyPage(Why why) {
        this.why = why;
    }

    public static Page of(Why why) {
        return new WhyPage(why).page();
    }

    private Page page() {
        List<JsonNode> moves = why.moves().stream().map(this::json).toList();
        ObjectNode json = ResultJson.object()
                .put("matches", why.all().matches())
                .put("won", why.won().matches())
                .put("lost", why.lost().matches());
        json.putArray("moves").addAll(moves);
        why.findings().stream().map(this::json).forEach(json.putArray("findings")::add);
        List<Page.Grid> grids = new ArrayList<>(List.of(moves()));
        if (!why.findings().isEmpty()) {
            grids.add(
                    0,
                    new Page.Grid(
                            "What goes with losing",
                            List.of("Difference", "Size"),
                            why.findings().stream().map(this::line).toList(),
                            Page.Grid.Kind.PROSE));
        }
        List<Chart> charts = new ArrayList<>();
        charts.add(chart(MoveCount.DAMAGE));
        charts.add(chart(MoveCount.USES));
        charts.add(chart(
                "Hit rate",
                "Uses that hit, %",
                (group, move) -> PERCENT * group.hitRate(move).orElse(0)));
        rarerCounts().stream().map(this::chart).forEach(charts::add);
        return new Page(
                why.matchup().title() + ", " + Numbers.count(why.all().matches()) + " matches",
                verdict() + why.endings().note(),
                grids,
                charts,
                json,
                moves,
                List.of(why.matchup()));
    }

    private String verdict() {
        String result = "Blue won " + Numbers.count(why.won().matches()) + " of "
                + Numbers.count(why.all().matches()) + " matches"
                + (why.endings().draws() > 0
                        ? ", and " + Numbers.counted(why.endings().draws(), "draw")
                                + (why.endings().draws() == 1 ? " counts" : " count") + " as lost"
                        : "")
                + ". ";
        if (Math.min(why.won().matches(), why.lost().matches()) < Why.FEWEST_IN_A_GROUP) {
            return result + "It takes " + Why.FEWEST_IN_A_GROUP
                    + " wins and as many losses to tell what separates them.";
        }
        return result
                + why.findings().stream()
                        .findFirst()
                        .map(finding -> "The largest difference: " + StringUtils.uncapitalize(words(finding)) + " "
                                + ASSOCIATION)
                        .orElse("No move clearly separates its wins from its losses.");
    }

    /** Such as "In lost fights, blue's Heavy hits less often", with no full stop. */
    static String words(Why why, Why.Finding finding) {
        return StringUtils.chop(new WhyPage(why).words(finding));
    }

    private String words(Why.Finding finding) {
        boolean more = finding.difference().value() > 0;
        String deed = switch (finding.trait()) {
            case USES_A_MINUTE -> " is used " + (more ? "more" : "less") + " often";
            case DAMAGE_A_MINUTE -> " does " + (more ? "more" : "less") + " damage";
            case HIT_RATE -> " hits " + (more ? "more" : "less") + " often";
            case INTERRUPTED_SHARE -> " is interrupted " + (more ? "more" : "less") + " often";
        };
        return "In lost fights, " + Names.of(finding.move().team()) + "'s " + titleOf(finding.move()) + deed + ".";
    }

    private static String figures(Why.Finding finding) {
        double scale = finding.trait().isShare() ? PERCENT : 1;
        String symbol = finding.trait().isShare() ? "%" : "";
        return Numbers.fixed(finding.inLost() * scale, DECIMALS) + symbol
                + (finding.trait().isShare() ? " of its uses" : " a minute")
                + ", against " + Numbers.fixed(finding.inWon() * scale, DECIMALS) + symbol + " in won fights ("
                + ResultText.signed(finding.difference().value() * scale, DECIMALS)
                + ResultText.giveOrTake(finding.difference(), scale, DECIMALS)
                + "). An association, seen most in seed " + finding.seed() + ".";
    }

    private Page.Line line(Why.Finding finding) {
        Page.Line line = Page.Line.of(words(finding), figures(finding))
                .offering("Watch", new Pick.OneFight(finding.seed(), false));
        return why.bannableRowOf(finding.move())
                .map(row -> line.offering("Test with a ban", new Pick.BanTest(row)))
                .orElse(line);
    }

    /** Those that some move has. Troops spend no stamina, for one. */
    private List<MoveCount> rarerCounts() {
        return Stream.of(MoveCount.STAMINA_SPENT, MoveCount.INTERRUPTED, MoveCount.KILLING_BLOWS)
                .filter(count -> why.moves().stream().anyMatch(move -> why.all().mean(move, count) > 0))
                .toList();
    }

    private Page.Grid moves() {
        List<MoveCount> rarer = rarerCounts();
        return new Page.Grid(
                "Moves in a mean match, won / lost",
                Stream.concat(
                                Stream.of("Move", "Uses", "Hit rate", "Damage"),
                                rarer.stream().map(count -> Names.spoken(count.name())))
                        .toList(),
                why.moves().stream().map(move -> line(move, rarer)).toList());
    }

    private Page.Line line(SideMove move, List<MoveCount> rarer) {
        String hitRate = both(group -> group.hitRate(move).stream()
                .mapToObj(rate -> Numbers.fixed(PERCENT * rate, 0) + "%")
                .findFirst()
                .orElse("–"));
        Stream<String> usual =
                Stream.of(nameOf(move), both(move, MoveCount.USES), hitRate, both(move, MoveCount.DAMAGE));
        return new Page.Line(
                Stream.concat(usual, rarer.stream().map(count -> both(move, count)))
                        .toList(),
                rowOf(move));
    }

    private Chart chart(MoveCount count) {
        return chart(Names.spoken(count.name()), "In a mean match", (group, move) -> group.mean(move, count));
    }

    private String both(SideMove move, MoveCount count) {
        return both(group -> Numbers.fixed(group.mean(move, count), DECIMALS));
    }

    private String both(Function<FightGroup, String> figure) {
        return Stream.of(why.won(), why.lost())
                .map(group -> group.matches() == 0 ? "–" : figure.apply(group))
                .collect(joining(" / "));
    }

    private Chart chart(String title, String axis, ToDoubleBiFunction<FightGroup, SideMove> figure) {
        return new BarChart(
                title + ", won and lost",
                axis,
                List.of(
                        Map.entry("blue won (upper)", Surface.Ink.GREEN),
                        Map.entry("blue lost (lower)", Surface.Ink.GOLD)),
                why.moves().stream()
                        .map(move -> new BarChart.Line(
                                nameOf(move),
                                List.of(
                                        new BarChart.Bar(
                                                Estimate.exactly(figure.applyAsDouble(why.won(), move)),
                                                Surface.Ink.GREEN,
                                                true),
                                        new BarChart.Bar(
                                                Estimate.exactly(figure.applyAsDouble(why.lost(), move)),
                                                Surface.Ink.GOLD,
                                                true)),
                                nameOf(move) + ", won / lost: "
                                        + both(group -> Numbers.fixed(figure.applyAsDouble(group, move), DECIMALS)),
                                rowOf(move)))
                        .toList());
    }

    private JsonNode json(SideMove move) {
        return ResultJson.object()
                .put("team", Names.of(move.team()))
                .put("move", move.move())
                .<ObjectNode>setAll(json(why.all(), move))
                .<ObjectNode>set("won", why.won().matches() == 0 ? null : json(why.won(), move))
                .set("lost", why.lost().matches() == 0 ? null : json(why.lost(), move));
    }

    private ObjectNode json(FightGroup group, SideMove move) {
        ObjectNode json = ResultJson.object();
        LISTED.forEach(count -> json.put(keyOf(count), group.mean(move, count)));
        return json.put(
                "hitRate", group.hitRate(move).isPresent() ? group.hitRate(move).getAsDouble() : null);
    }

    private JsonNode json(Why.Finding finding) {
        return ResultJson.object()
                .put("team", Names.of(finding.move().team()))
                .put("move", finding.move().move())
                .put("figure", keyOf(finding.trait()))
                .put("words", words(finding) + " " + figures(finding))
                .put("won", finding.inWon())
                .put("lost", finding.inLost())
                .<ObjectNode>set("difference", ResultJson.of(finding.difference()))
                .put("association", true)
                .put("seed", finding.seed())
                .put(
                        "ban",
                        why.bannableRowOf(finding.move())
                                .map(ValuePath::toString)
                                .orElse(null));
    }

    private static String keyOf(Enum<?> figure) {
        return CaseUtils.toCamelCase(figure.name(), false, '_');
    }

    private Pick rowOf(SideMove move) {
        return why.rowOf(move).<Pick>map(Pick.OneRow::new).orElse(Pick.NOTHING);
    }

    private String titleOf(SideMove move) {
        return why.rowOf(move).map(why.matchup().rules()::titleOf).orElse(Names.spoken(move.move()));
    }

    private static String nameOf(SideMove move) {
        return Names.of(move.team()) + ": " + move.move();
    }
}
