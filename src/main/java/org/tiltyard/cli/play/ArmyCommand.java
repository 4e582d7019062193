package org.tiltyard.cli.play;

import java.util.List;
import org.tiltyard.cli.options.MatchOptions;
import org.tiltyard.cli.studies.ScenarioCommand;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.army.Army;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.play.ArmyPage;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "army",
        description = "Find the rosters within a budget that do best against the other side. Confirms each on "
                + Army.USUAL_MATCHES + " fresh matches, unless told.",
        footer = "  tiltyard army battle --from spearman archer rider --budget 600")
public final class ArmyCommand extends ScenarioCommand {
    @Option(
            names = "--from",
            paramLabel = "UNIT",
            required = true,
            arity = "1..*",
            description = "A fighter or a troop that may be bought. It must have a cost.")
    private List<String> units;

    @Option(names = "--budget", paramLabel = "COST", required = true, description = "The most that a roster may cost.")
    private String budget;

    @Option(
            names = "--side",
            paramLabel = "blue|red",
            description = "The side whose units the roster replaces. Default: blue.")
    private Team side = Team.BLUE;

    @Option(
            names = "--max-matches",
            paramLabel = "N",
            description = "The most matches that the search may play. Default: " + Army.USUAL_SEARCH_MATCHES + ".")
    private int searchMatches = Army.USUAL_SEARCH_MATCHES;

    @Mixin
    private MatchOptions playing;

    @Override
    protected Page study(Matchup matchup) {
        Army.Question question = new Army.Question(
                side, Duels.unitsNamed(matchup.rules(), units), Prices.budget("--budget", budget), searchMatches);
        int matches = playing.matchesOr(Army.USUAL_MATCHES);
        Army army = playing.spend(
                question.steps(matches),
                runOptions -> Army.run(matchup, question, new StudySettings(scenario.seed(), matches, runOptions)));
        return ArmyPage.of(army);
    }
}
