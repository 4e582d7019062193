package org.tiltyard.lab.report.play;

import static java.util.stream.Collectors.joining;

import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.audit.Audit;
import org.tiltyard.lab.audit.Fault;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.pages.JudgementText;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.studies.Check;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/**
 * An audit's finding in words.
 *
 * @param kind as its JSON names it
 * @param name a few words, for a chart
 *
 */
record FaultText(String kind, String name, String heading, String detail) {

    static FaultText of(Fault fault) {
        if (fault instanceof Fault.UnmetTarget unmet) {
            return of(unmet.finding());
        }
        if (fault instanceof Fault.Trick trick) {
            return new FaultText(
                    "exploit",
                    ExploitPage.labelOf("Exploit", trick.find()),
                    "A bot with the same reflexes wins "
                            + ResultText.winsOf(Team.BLUE, trick.find().confirmed()) + ", where "
                            + ExploitPage.baseline(trick.exploit()) + ".",
                    trick.find().bot().words() + " " + ExploitPage.needs(trick.find()));
        }
        if (fault instanceof Fault.StunLock lock) {
            return new FaultText(
                    "stun-lock",
                    "Stun-lock of " + Names.of(lock.victim()),
                    "A " + Names.of(lock.victim()) + " unit cannot act for "
                            + Figures.value(Measure.SECONDS, lock.seconds()) + " on end.",
                    "That is the longest in " + Numbers.count(lock.batch().matches()) + " matches"
                            + lock.by()
                                    .map(bot -> " of this bot: " + bot.words())
                                    .orElse("."));
        }
        if (fault instanceof Fault.Stalls stalls) {
            Endings endings = stalls.batch().endings();
            return new FaultText(
                    "stall",
                    "Stalls",
                    Numbers.count(endings.stalls()) + " of " + Numbers.count(endings.matches()) + " matches stall.",
                    endings.firstStall());
        }
        return of((Fault.UnneededMove) fault);
    }

    /** What came of the search for a mend. It is empty when there was none. */
    static String mendOf(Audit.Finding finding) {
        return finding.mend()
                .map(mend -> "Mend: " + mend.path() + " from " + Numbers.plain(mend.from()) + " to "
                        + Numbers.plain(mend.to()) + ". Then " + after(finding.fault(), mend.confirmed())
                        + mend.asWritten()
                                .map(own ->
                                        ", and the win rate as written changes by " + ResultText.points(own.winRate()))
                                .orElse("")
                        + ".")
                .orElse(finding.tuned() ? "Tuning found no change of one number that mends it." : "");
    }

    private static String after(Fault fault, Batch batch) {
        if (fault instanceof Fault.UnmetTarget unmet) {
            return "it is met, at "
                    + JudgementText.measured(
                            new Judgement(unmet.finding().judgement().requirement(), batch));
        }
        if (fault instanceof Fault.StunLock lock) {
            return "the longest is "
                    + Figures.value(
                            Measure.SECONDS,
                            Audit.longestLockdown(batch, lock.victim()).value());
        }
        return fault instanceof Fault.Trick
                ? "the trick, with its thresholds fitted again, wins " + ResultText.winsOf(Team.BLUE, batch)
                : "none of " + Numbers.count(batch.matches()) + " matches stalls";
    }

    private static FaultText of(Check.Finding finding) {
        Target target = finding.target();
        String title = Names.titleOr(target.title(), finding.id());
        return new FaultText(
                "target",
                title,
                "The target \"" + title + "\" is " + Names.of(finding.status()) + ".",
                target.measure().title() + " is " + JudgementText.measured(finding.judgement()) + ", and should be "
                        + Figures.band(target.measure(), target.low(), target.high()) + ". Blue is played by "
                        + Players.of(finding.matchup()).inWords(Team.BLUE) + "."
                        + finding.bestPlay().map(bot -> " " + bot.words()).orElse(""));
    }

    private static FaultText of(Fault.UnneededMove move) {
        String title = move.fight().rules().titleOf(move.row());
        return new FaultText(
                "unneeded-move",
                title,
                isATrap(move) ? "Blue does better without " + title + "." : "Nobody needs " + title + " here.",
                move.bans().entrySet().stream()
                        .map(ban -> without(ban.getKey(), ban.getValue()))
                        .collect(joining(" ")));
    }

    private static boolean isATrap(Fault.UnneededMove move) {
        Comparison blues = move.bans().get(Team.BLUE);
        return blues != null && blues.winRate().low() > 0;
    }

    private static String without(Team team, Comparison ban) {
        return ban.identical()
                ? "Without it, all " + Numbers.count(ban.a().matches()) + " of " + Names.of(team)
                        + "'s matches play out just the same."
                : "Without it, " + Names.of(team) + "'s win rate changes by "
                        + ResultText.points(team == Team.BLUE ? ban.winRate() : ban.redWinRate()) + ".";
    }
}
