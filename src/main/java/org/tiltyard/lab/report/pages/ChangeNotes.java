package org.tiltyard.lab.report.pages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.lab.breakpoints.Crossing;
import org.tiltyard.lab.breakpoints.HitsToFell;
import org.tiltyard.lab.exploit.BestPlay;
import org.tiltyard.lab.exploit.FoundBot;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.StagedFights;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.rosters.RowUsers;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** What a comparison says of the change itself: who played it best, whom it reaches, and the breakpoints that it crosses. */
record ChangeNotes(CompareStudy study) {
    private static final int MOST_IN_THE_VERDICT = 2;

    /** Sentences to put after the verdict, each with its leading space. */
    String remarks() {
        String shared = study.users().stream()
                .filter(RowUsers::isOnBothSides)
                .limit(MOST_IN_THE_VERDICT)
                .map(users -> " Both sides use " + users.row() + ": blue's " + Wording.listed(users.blue())
                        + ", and red's " + Wording.listed(users.red()) + ".")
                .collect(joining());
        List<Crossing> crossings = study.crossings();
        String crossed = crossings.isEmpty()
                ? ""
                : " B crosses " + Numbers.counted(crossings.size(), "breakpoint")
                        + (crossings.size() > 1 ? ". For one, " : ": ")
                        + crossings.get(0).inWords() + ".";
        return study.bestPlay().map(ChangeNotes::bestPlay).orElse("") + shared + crossed;
    }

    List<Page.Grid> grids() {
        return Stream.of(bestPlayGrid(), usersGrid(), crossingsGrid())
                .filter(grid -> !grid.lines().isEmpty())
                .toList();
    }

    ObjectNode addTo(ObjectNode json) {
        study.bestPlay()
                .ifPresent(pair -> json.putObject("bestPlay")
                        .<ObjectNode>set("a", ResultJson.of(pair.a()))
                        .set("b", ResultJson.of(pair.b())));
        ArrayNode usedBy = json.putArray("usedBy");
        for (RowUsers users : study.users()) {
            ObjectNode entry = usedBy.addObject().put("row", users.row().toString());
            users.blue().forEach(entry.putArray("blue")::add);
            users.red().forEach(entry.putArray("red")::add);
            users.others().forEach(entry.putArray("others")::add);
        }
        ArrayNode crossed = json.putArray("breakpoints");
        study.crossings()
                .forEach(crossing -> crossed.addObject()
                        .put("team", Names.of(crossing.pairing().team()))
                        .put("unit", crossing.pairing().unit().toString())
                        .put("move", crossing.pairing().attack())
                        .put("against", crossing.pairing().against().toString())
                        .put("a", crossing.before() == HitsToFell.NEVER ? null : crossing.before())
                        .put("b", crossing.after() == HitsToFell.NEVER ? null : crossing.after()));
        return json;
    }

    private static String bestPlay(BestPlay.Pair pair) {
        return pair.a().playsAs(pair.b())
                ? " The best play found is the same under both: " + pair.b().words()
                : " The best play found under A: " + pair.a().words() + " Under B: "
                        + pair.b().words();
    }

    private Page.Grid bestPlayGrid() {
        return new Page.Grid(
                "Best play",
                List.of("Side", "Plays"),
                study.bestPlay().stream()
                        .flatMap(pair -> Stream.of(
                                Page.Line.of("Under A", pair.a().words())
                                        .offering("Watch it under B", watching(pair.a())),
                                Page.Line.of("Under B", pair.b().words()).offering("Watch", watching(pair.b()))))
                        .toList(),
                Page.Grid.Kind.PROSE);
    }

    private Pick watching(FoundBot bot) {
        return StagedFights.of(bot.fight(), "best play", study.seed());
    }

    private Page.Grid usersGrid() {
        return new Page.Grid(
                "Who uses the changed rows",
                List.of("Row", "Blue", "Red", "Not in this fight"),
                study.users().stream()
                        .map(users -> Page.Line.of(
                                        users.row().toString(),
                                        String.join(", ", users.blue()),
                                        String.join(", ", users.red()),
                                        String.join(", ", users.others()))
                                .leadingTo(new Pick.OneRow(users.row())))
                        .toList());
    }

    private Page.Grid crossingsGrid() {
        return new Page.Grid(
                "Breakpoints crossed",
                List.of("Attack", "Against", "Hits under A", "Under B"),
                study.crossings().stream()
                        .map(crossing -> Page.Line.of(
                                Names.of(crossing.pairing().team()) + ": " + crossing.attacker(),
                                crossing.target(),
                                Crossing.count(crossing.before()),
                                Crossing.count(crossing.after())))
                        .toList());
    }
}
