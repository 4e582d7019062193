package org.tiltyard.lab.run;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.action.bot.BotSpec;
import org.tiltyard.styles.action.brain.BrainSpec;
import org.tiltyard.styles.action.control.Script;
import org.tiltyard.styles.action.fighter.FighterSpec;

/** Who plays each side of some fights. A win rate means little without that. */
public record Players(List<String> blue, List<String> red) {
    private static final int MOST_NAMED = 4;

    public static Players of(Matchup... matchups) {
        return of(Stream.of(matchups).map(Matchup::setup).toList());
    }

    static Players of(List<Setup> setups) {
        return new Players(ofSide(setups, Team.BLUE), ofSide(setups, Team.RED));
    }

    Players fromRedsSide() {
        return new Players(/* blue= */ red, /* red= */ blue);
    }

    public List<String> side(Team team) {
        return team == Team.BLUE ? blue : red;
    }

    /** Such as "the Novice bot" or "the Bandit brain and the Thrower brain". */
    public String inWords(Team team) {
        List<String> names = side(team);
        if (names.size() > MOST_NAMED) {
            return String.join(", ", names.subList(0, MOST_NAMED - 1)) + " and " + (names.size() - MOST_NAMED + 1)
                    + " others";
        }
        return names.isEmpty() ? "nobody" : Wording.listed(names);
    }

    public String sentence() {
        return blue.equals(red)
                ? "Both sides are played by " + inWords(Team.BLUE) + "."
                : "Blue is played by " + inWords(Team.BLUE) + ", and red by " + inWords(Team.RED) + ".";
    }

    private static List<String> ofSide(List<Setup> setups, Team team) {
        return setups.stream()
                .flatMap(setup -> setup.entrants().stream()
                        .filter(entrant -> entrant.team() == team)
                        .map(entrant -> playerOf(entrant.spec())))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    private static Optional<String> playerOf(UnitSpec unit) {
        if (!(unit instanceof FighterSpec fighter)) {
            return Optional.of("the rules for "
                    + Rulebook.styleOf(unit.row(), Tables.STYLES).title());
        }
        if (fighter.mind() instanceof BotSpec bot) {
            return Optional.of(named(Names.titleOr(bot.row().title(), bot.id()), "bot"));
        }
        if (fighter.mind() instanceof BrainSpec brain) {
            return Optional.of(named(
                    Names.titleOr(
                            brain.row().title(),
                            String.valueOf(fighter.numbers().brain())),
                    "brain"));
        }
        return Optional.of("a script").filter(script -> fighter.mind() instanceof Script);
    }

    private static String named(String title, String kind) {
        return "the " + title + (title.toLowerCase(Locale.ROOT).endsWith(" " + kind) ? "" : " " + kind);
    }
}
