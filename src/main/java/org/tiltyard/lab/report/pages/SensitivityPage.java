package org.tiltyard.lab.report.pages;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.studies.Sensitivity;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class SensitivityPage {
    private static final int MOST_CHARTED = 25;
    private static final String CLEAR = "clear";
    private static final String UNCLEAR = "could be luck";

    private SensitivityPage() {}

    public static Page of(Sensitivity study) {
        Measure measure = study.measure();
        Page.Grid nudges = new Page.Grid(
                "Values",
                List.of("Value", "Lowered", "Raised", "Finding"),
                study.nudges().stream()
                        .map(nudge -> Page.Line.of(
                                        nudge.path().toString(),
                                        effect(nudge.lowered(), nudge.whenLowered(), measure),
                                        effect(nudge.raised(), nudge.whenRaised(), measure),
                                        findingOf(nudge))
                                .leadingTo(new Pick.OneRow(nudge.path())))
                        .toList(),
                Page.Grid.Kind.VALUES);
        Page.Grid bans = new Page.Grid(
                "Bans",
                List.of("Banned", "Effect", "Finding"),
                study.bans().stream()
                        .map(ban -> Page.Line.of(nameOf(ban), wordsOf(ban.effect(), measure), findingOf(ban))
                                .leadingTo(pickOf(ban)))
                        .toList());
        ObjectNode json = json(study);
        return new Page(
                study.matchup().title() + ": what moves " + measure.title().toLowerCase(Locale.ROOT),
                verdict(study) + study.unchanged().endings().note(" without any change"),
                triedValues(study) ? List.of(nudges, bans) : List.of(bans),
                triedValues(study) ? List.of(tornado(study), banChart(study)) : List.of(banChart(study)),
                json,
                Stream.concat(
                                json.path("values").valueStream(),
                                json.path("bans").valueStream())
                        .toList(),
                List.of(study.matchup()));
    }

    private static boolean triedValues(Sensitivity study) {
        return study.nudges().size() + study.idle() > 0;
    }

    private static String verdict(Sensitivity study) {
        long clear = study.bans().stream().filter(ban -> ban.effect().isClear()).count();
        String bans = clear + " of "
                + Numbers.counted(study.bans().size(), "ban")
                + (clear == 1 ? " has" : " have")
                + " a clear effect, allowing for the number of comparisons. More matches would show smaller ones.";
        if (!triedValues(study)) {
            return bans;
        }
        return study.nudges().stream().filter(Sensitivity.Nudge::isClear).count() + " of "
                + Numbers.counted(study.nudges().size(), "value") + " and " + bans + " "
                + Numbers.counted(study.idle(), "more value") + " changed nothing in these "
                + Numbers.count(study.unchanged().matches()) + " matches.";
    }

    private static Chart tornado(Sensitivity study) {
        Measure measure = study.measure();
        return new BarChart(
                "Values",
                Figures.changeAxis(measure),
                List.of(
                        Map.entry("lowered (upper)", Ink.RED),
                        Map.entry("raised (lower)", Ink.BLUE),
                        Map.entry("pale: could be luck", Ink.FAINT)),
                study.nudges().stream()
                        .limit(MOST_CHARTED)
                        .map(nudge -> new BarChart.Line(
                                nudge.path().toString(),
                                List.of(
                                        bar(nudge.whenLowered(), Ink.RED, measure),
                                        bar(nudge.whenRaised(), Ink.BLUE, measure)),
                                nudge.path() + " at " + effect(nudge.lowered(), nudge.whenLowered(), measure) + "; at "
                                        + effect(nudge.raised(), nudge.whenRaised(), measure),
                                new Pick.OneRow(nudge.path())))
                        .toList());
    }

    private static Chart banChart(Sensitivity study) {
        return new BarChart(
                "Bans",
                Figures.changeAxis(study.measure()),
                List.of(Map.entry("pale: could be luck", Ink.FAINT)),
                study.bans().stream()
                        .map(ban -> new BarChart.Line(
                                nameOf(ban),
                                List.of(bar(
                                        ban.effect(), ban.team() == Team.BLUE ? Ink.BLUE : Ink.RED, study.measure())),
                                nameOf(ban) + ": " + wordsOf(ban.effect(), study.measure()),
                                pickOf(ban)))
                        .toList());
    }

    private static ObjectNode json(Sensitivity study) {
        ObjectNode json =
                ResultJson.object().put("measure", study.measure().key()).put("idle", study.idle());
        ArrayNode values = json.putArray("values");
        for (Sensitivity.Nudge nudge : study.nudges()) {
            ObjectNode value =
                    values.addObject().put("path", nudge.path().toString()).put(CLEAR, nudge.isClear());
            value.putObject("lowered").put("to", nudge.lowered()).setAll(json(nudge.whenLowered()));
            value.putObject("raised").put("to", nudge.raised()).setAll(json(nudge.whenRaised()));
        }
        ArrayNode bans = json.putArray("bans");
        study.bans()
                .forEach(ban -> bans.addObject()
                        .put("path", ban.banned().name())
                        .put(CLEAR, ban.effect().isClear())
                        .put("team", Names.of(ban.team()))
                        .setAll(json(ban.effect())));
        return json;
    }

    private static ObjectNode json(Sensitivity.Effect effect) {
        return ResultJson.object()
                .<ObjectNode>set("effect", ResultJson.of(effect.change()))
                .put("status", Names.of(effect.status()))
                .put("moreTimeOuts", effect.timeOuts());
    }

    private static BarChart.Bar bar(Sensitivity.Effect effect, Ink ink, Measure measure) {
        return new BarChart.Bar(Figures.scaled(effect.change(), measure), ink, effect.isClear());
    }

    private static String effect(double value, Sensitivity.Effect effect, Measure measure) {
        return Numbers.plain(value) + ": " + wordsOf(effect, measure);
    }

    private static String wordsOf(Sensitivity.Effect effect, Measure measure) {
        return switch (effect.status()) {
            case MEASURED -> Figures.change(measure, effect.change()) + timeOutsOf(effect);
            case REFUSED -> "not allowed";
            case NEVER_HAPPENED -> Figures.NEVER;
        };
    }

    private static String timeOutsOf(Sensitivity.Effect effect) {
        return effect.timeOuts() == 0 ? "" : " (time-outs " + ResultText.signed(effect.timeOuts(), 0) + ")";
    }

    private static Pick pickOf(Sensitivity.Ban ban) {
        return ban.banned().row().<Pick>map(Pick.OneRow::new).orElse(Pick.NOTHING);
    }

    private static String nameOf(Sensitivity.Ban ban) {
        return Names.of(ban.team()) + ": " + ban.banned().name();
    }

    private static String findingOf(Sensitivity.Nudge nudge) {
        return findingOf(List.of(nudge.whenLowered(), nudge.whenRaised()));
    }

    private static String findingOf(Sensitivity.Ban ban) {
        return ban.effect().alike() ? "changed no match" : findingOf(List.of(ban.effect()));
    }

    private static String findingOf(List<Sensitivity.Effect> effects) {
        if (effects.stream().anyMatch(Sensitivity.Effect::isClear)) {
            return CLEAR;
        }
        if (effects.stream().anyMatch(effect -> effect.status() == Sensitivity.Status.NEVER_HAPPENED)) {
            return "stops it";
        }
        return effects.stream().allMatch(effect -> effect.status() == Sensitivity.Status.REFUSED)
                ? "not tried"
                : UNCLEAR;
    }
}
