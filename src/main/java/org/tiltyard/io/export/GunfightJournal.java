package org.tiltyard.io.export;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fight.LogEntry;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.state.Injuries;

/** A gunfight so far as Markdown: who fought, what they did in each turn, their wounds and the outcome. */
public final class GunfightJournal {
    /** Designers' titles and narration must stay text, whatever they hold. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&#~$]");

    private final StringBuilder page = new StringBuilder();

    private GunfightJournal() {}

    public static String of(String title, Match match, Gunfight gunfight) {
        GunfightJournal journal = new GunfightJournal();
        journal.page
                .append("# ")
                .append(text(title))
                .append("\n\nSeed ")
                .append(match.world().seed())
                .append(". ")
                .append(outcome(match))
                .append('\n');
        journal.fighters(gunfight.fighters());
        gunfight.log().stream()
                .collect(Collectors.groupingBy(LogEntry::turn, TreeMap::new, Collectors.toList()))
                .forEach(journal::turn);
        return journal.page.toString();
    }

    private static String outcome(Match match) {
        String turns = Numbers.counted(match.world().tick(), "turn");
        if (!match.isOver()) {
            return "Still going after " + turns + ".";
        }
        return (match.winner() == Winner.DRAW
                        ? "A draw"
                        : Names.spoken(match.winner().name()) + " wins") + " after " + turns + ".";
    }

    private void fighters(List<Gunfighter> fighters) {
        table("Fighters", "Fighter", "Strength", "State", "Wounds");
        for (Gunfighter fighter : fighters) {
            Injuries injuries = fighter.injuries();
            String wounds = Stream.concat(
                            injuries.wounds().stream()
                                    .map(taken -> taken.wound().name() + " (turn " + taken.turn() + ")"),
                            injuries.bruises() > 0
                                    ? Stream.of(injuries.bruises() + " lost in brawling")
                                    : Stream.empty())
                    .collect(joining("; "));
            row(
                    nameOf(fighter),
                    fighter.strength() + " of " + fighter.attributes().strength(),
                    fighter.isDefeated() ? fighter.activity() : "standing",
                    wounds.isEmpty() ? "none" : wounds);
        }
    }

    private void turn(long turn, List<LogEntry> entries) {
        table(
                turn == 0 ? "Before the fight" : "Turn " + turn,
                "Fighter",
                "Roll",
                "Modified",
                "Target",
                "Result",
                "Narration");
        for (LogEntry entry : entries) {
            row(
                    nameOf(entry.fighter()),
                    Objects.toString(entry.roll(), ""),
                    Objects.toString(entry.modifiedRoll(), ""),
                    Objects.toString(entry.targetNumber(), ""),
                    entry.result(),
                    entry.narration());
        }
    }

    private void table(String heading, String... columns) {
        page.append("\n## ").append(heading).append("\n\n");
        row(columns);
        page.append("|---".repeat(columns.length)).append("|\n");
    }

    private void row(String... cells) {
        page.append(Stream.of(cells).map(GunfightJournal::text).collect(joining(" | ", "| ", " |\n")));
    }

    private static String nameOf(Gunfighter fighter) {
        return fighter.title() + " (" + fighter.name() + ")";
    }

    private static String text(String written) {
        return MARKUP.matcher(written).replaceAll("\\\\$0").replaceAll("\\R", " ");
    }
}
