package org.tiltyard.lab.report.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.lab.audit.Audit;
import org.tiltyard.lab.audit.Fault;
import org.tiltyard.lab.audit.Mend;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.exploit.SearchLimits;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.StagedFights;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.report.pages.BatchPage;
import org.tiltyard.lab.report.pages.Report;
import org.tiltyard.lab.report.pages.ShellCommands;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Numbers;

public final class AuditPage {
    private final Audit audit;

    private AuditPage(Audit audit) {
        this.audit = audit;
    }

    public static Page of(Audit audit) {
        return new AuditPage(audit).page();
    }

    /** @param arguments those of the {@code tiltyard} command that gives the same audit */
    public static byte[] html(Audit audit, PackFolder pack, List<String> arguments) {
        return Report.html(
                of(audit).withWarningsFrom(pack.source()),
                audit.matchup().pack().title(),
                List.of(new AuditPage(audit).commands(pack.folder())),
                arguments);
    }

    /**
     * The arguments that run an audit again from beside its pack, with the usual seed.
     *
     * @param folder the pack's; null for the shipped one
     */
    public static List<String> argumentsFor(Audit audit, @Nullable Path folder) {
        List<String> arguments = new ArrayList<>(List.of("audit"));
        arguments.addAll(ShellCommands.argumentsOf(audit.matchup(), folder));
        SearchLimits search = audit.limits().search();
        Collections.addAll(arguments, "--rules", "" + search.rules(), "--max-matches", "" + search.matches());
        Collections.addAll(
                arguments, "--lockdown", Numbers.plain(audit.limits().longestLockdown()), "--out", "audit.html");
        return arguments;
    }

    private Page page() {
        List<JsonNode> findings = places().mapToObj(this::json).toList();
        ObjectNode json = ResultJson.object().set("baseline", ResultJson.of(audit.baseline()));
        json.putArray("findings").addAll(findings);
        return new Page(
                audit.matchup().title() + ", audit",
                verdict() + audit.baseline().endings().note(),
                List.of(
                                new Page.Grid(
                                        "Findings",
                                        List.of("Finding", "Detail", "Mend"),
                                        places().mapToObj(this::line).toList(),
                                        Page.Grid.Kind.PROSE),
                                scope())
                        .stream()
                        .filter(grid -> !grid.lines().isEmpty())
                        .toList(),
                charts(),
                json,
                findings.stream()
                        .<JsonNode>map(finding -> finding.<ObjectNode>deepCopy().without("fight"))
                        .toList(),
                List.of(audit.matchup()));
    }

    private String verdict() {
        if (audit.findings().isEmpty()) {
            return "The audit found nothing, which does not show that nothing is wrong. Blue's win rate is "
                    + Figures.mean(Measure.WIN_RATE, audit.baseline()) + ".";
        }
        long mends = audit.findings().stream()
                .filter(finding -> finding.mend().isPresent())
                .count();
        return Numbers.counted(audit.findings().size(), "finding") + (mends > 0 ? ", " + mends + " with a mend" : "")
                + ". The gravest: "
                + StringUtils.uncapitalize(
                        FaultText.of(audit.findings().get(0).fault()).heading())
                + (mends > 0 ? " A mend is for its one finding, so audit again after it." : "");
    }

    private Page.Line line(int place) {
        Audit.Finding finding = audit.findings().get(place);
        FaultText text = FaultText.of(finding.fault());
        Page.Line line = Page.Line.of((place + 1) + ". " + text.heading(), text.detail(), FaultText.mendOf(finding))
                .offering("Watch", watching(finding.fault()));
        return finding.mend()
                .map(mend -> line.offering("Make the mend B", new Pick.Values(toSave(mend))))
                .orElse(line);
    }

    private Pick watching(Fault fault) {
        String remark = fault instanceof Fault.UnneededMove
                ? "without " + FaultText.of(fault).name()
                : "played by " + Players.of(fault.fight()).inWords(Team.BLUE);
        return fault.fight().playsAs(audit.matchup())
                ? new Pick.OneFight(fault.seed(), false)
                : StagedFights.of(fault.fight(), remark, fault.seed());
    }

    private Page.Grid scope() {
        long met = audit.targets().stream()
                .filter(target -> target.status() == Judgement.Status.MET)
                .count();
        String matches = Numbers.count(audit.baseline().matches()) + " matches";
        return new Page.Grid(
                "What was looked at",
                List.of("For", "How"),
                List.of(
                        Page.Line.of(
                                "Targets",
                                audit.targets().isEmpty()
                                        ? "The pack has none for this scenario"
                                        : met + " of " + audit.targets().size() + " are met"),
                        Page.Line.of(
                                "Exploits",
                                audit.exploit().isEmpty()
                                        ? "Not searched for, since no bot can win it for blue"
                                        : "Bots of up to "
                                                + Numbers.counted(
                                                        audit.limits().search().rules(), "rule") + " for blue"),
                        Page.Line.of(
                                "Stun-locks",
                                "Over " + Numbers.plain(audit.limits().longestLockdown()) + " s, in " + matches
                                        + " and in those of the finds"),
                        Page.Line.of("Stalls", "In " + matches),
                        Page.Line.of("Unneeded moves", Numbers.count(audit.movesTried()) + " moves and abilities")));
    }

    private List<Chart> charts() {
        List<BarChart.Line> lines =
                new ArrayList<>(List.of(bars("As written", audit.baseline(), Optional.empty(), Pick.NOTHING)));
        for (int place = 0; place < audit.findings().size(); place++) {
            Audit.Finding finding = audit.findings().get(place);
            Fault fault = finding.fault();
            String name = (place + 1) + ". " + (fault instanceof Fault.UnneededMove ? "No " : "")
                    + FaultText.of(fault).name();
            lines.add(bars(name, fault.batch(), finding.mend().map(Mend::confirmed), watching(fault)));
        }
        return List.of(
                new BarChart(
                        "Win rate in each finding's fight",
                        Figures.axis(Measure.WIN_RATE),
                        List.of(Map.entry("now", Surface.Ink.ACCENT), Map.entry("mended", Surface.Ink.GREEN)),
                        lines),
                BatchPage.damageChart("Damage by source", audit.baseline().damageByMove()));
    }

    private static BarChart.Line bars(String name, Batch now, Optional<Batch> mended, Pick pick) {
        BiFunction<Batch, Surface.Ink, BarChart.Bar> bar =
                (batch, ink) -> new BarChart.Bar(Figures.scaled(batch.winRate(), Measure.WIN_RATE), ink, true);
        return new BarChart.Line(
                name,
                Stream.concat(
                                Stream.of(bar.apply(now, Surface.Ink.ACCENT)),
                                mended.map(batch -> bar.apply(batch, Surface.Ink.GREEN)).stream())
                        .toList(),
                name + ": " + Figures.mean(Measure.WIN_RATE, now)
                        + mended.map(batch -> ", and once mended " + Figures.mean(Measure.WIN_RATE, batch))
                                .orElse(""),
                pick);
    }

    /** For a reader of the report, who has no button to press. */
    private Page.Grid commands(@Nullable Path folder) {
        return new Page.Grid(
                "The fights that show them",
                List.of("Finding", "Command"),
                places().mapToObj(place -> {
                            Fault fault = audit.findings().get(place).fault();
                            List<String> arguments = new ArrayList<>(List.of("run"));
                            arguments.addAll(ShellCommands.argumentsOf(fault.fight(), folder));
                            Collections.addAll(arguments, "--seed", Long.toString(fault.seed()));
                            return Page.Line.of(Integer.toString(place + 1), ShellCommands.command(arguments));
                        })
                        .toList());
    }

    private JsonNode json(int place) {
        Audit.Finding finding = audit.findings().get(place);
        FaultText text = FaultText.of(finding.fault());
        ObjectNode json = ResultJson.object()
                .put("rank", place + 1)
                .put("kind", text.kind())
                .put("words", text.heading() + " " + text.detail());
        json.putObject("fight")
                .put("seed", finding.fault().seed())
                .set("set", finding.fault().fight().variant().toJson());
        return json.set(
                "mend",
                finding.mend()
                        .map(mend -> ResultJson.object()
                                .put("words", FaultText.mendOf(finding))
                                .<ObjectNode>set("values", toSave(mend).toJson()))
                        .orElse(null));
    }

    private IntStream places() {
        return IntStream.range(0, audit.findings().size());
    }

    /** Where the scenario overrides the value, the mend goes to the override. */
    private Variant toSave(Mend mend) {
        Matchup matchup = audit.matchup();
        return Overrides.redirect(matchup.pack().with(matchup.variant()), matchup.scenarioId(), mend.change());
    }
}
