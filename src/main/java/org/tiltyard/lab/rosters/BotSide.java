package org.tiltyard.lab.rosters;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.styles.action.bot.BotSpec;
import org.tiltyard.styles.action.brain.BrainSpec;
import org.tiltyard.styles.action.fighter.FighterSpec;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.styles.action.rows.StanceRow;

/**
 * The fighters of one side that a searched bot takes over. They are those that a bot plays already or, on a side with none,
 * those that a brain runs.
 *
 * @param fighters by the path of their placement
 * @param reflexes a whole row of {@code bots}, whose rules are to be replaced
 * @param botId an id that the pack leaves free for the searched bot
 */
public record BotSide(Matchup matchup, Team team, Map<ValuePath, FighterSpec> fighters, Value reflexes, String botId) {
    private static final String USUAL_ID = "best-play";

    public static boolean canBePlayed(Matchup matchup, Team team) {
        return matchup.scenario().victory() != Victory.NEVER
                && !fightersOf(matchup, team).isEmpty();
    }

    /**
     * @param bot plays the side and lends its reflexes; null for the side's own
     * @throws BadInput when the side has nobody for a bot to play, or cannot win
     */
    public static BotSide of(Matchup matchup, Team team, @Nullable String bot) {
        String scenario = Scenario.TABLE.path(matchup.scenarioId()).toString();
        if (matchup.scenario().victory() == Victory.NEVER) {
            throw BadInput.of(scenario, "Nobody can win this scenario, so no way to play it is best.");
        }
        Map<ValuePath, FighterSpec> fighters = fightersOf(matchup, team);
        if (fighters.isEmpty()) {
            throw BadInput.of(
                    scenario,
                    "Its " + Names.of(team) + " side has no action fighter for a bot to play. "
                            + "Scripted fighters and the other styles follow their own rules.");
        }
        if (bot != null) {
            return of(Rosters.withBot(matchup, fighters.keySet(), bot), team, null);
        }
        return new BotSide(
                matchup,
                team,
                fighters,
                reflexesOf(matchup, fighters.values().iterator().next()),
                RowEdits.freeId(matchup.rules(), BotRow.TABLE, USUAL_ID));
    }

    /** @throws BadInput when an id is none of the moves and stances of these fighters */
    public BotSide banning(List<String> ids) {
        Map<String, String> tables = new LinkedHashMap<>();
        for (FighterSpec fighter : fighters.values()) {
            fighter.moves().all().forEach(move -> tables.put(move.name(), MoveRow.TABLE.name()));
            fighter.moves().stances().forEach(stance -> tables.putIfAbsent(stance.id(), StanceRow.TABLE.name()));
        }
        Matchup banned = matchup;
        for (String id : ids) {
            String table = tables.get(id);
            if (table == null) {
                throw BadInput.of(
                        id,
                        Names.spoken(Names.of(team)) + "'s fighters have no such move or stance. "
                                + Names.hint(id, tables.keySet()));
            }
            banned = Rosters.withBan(banned, team, new Bannable(id, table));
        }
        Map<ValuePath, FighterSpec> left = new LinkedHashMap<>();
        Map<ValuePath, UnitSpec> specs = Rosters.specsOf(banned, team);
        fighters.keySet().forEach(path -> left.put(path, (FighterSpec) requireNonNull(specs.get(path))));
        return new BotSide(banned, team, left, reflexes, botId);
    }

    /** The fight with a bot, given as its whole row, playing these fighters. */
    public Matchup playedBy(Value bot) {
        return matchup.with(bot.at(BotRow.TABLE.path(botId)).then(assigning(fighters.keySet(), botId)));
    }

    private static Variant assigning(Set<ValuePath> placements, String bot) {
        return placements.stream()
                .map(path -> Variant.of(path.child("bot"), bot))
                .reduce(Variant.NONE, Variant::then);
    }

    private static Map<ValuePath, FighterSpec> fightersOf(Matchup matchup, Team team) {
        Map<ValuePath, UnitSpec> specs = Rosters.specsOf(matchup, team);
        boolean hasBots = specs.values().stream().anyMatch(Rosters::isPlayedByBot);
        Map<ValuePath, FighterSpec> fighters = new LinkedHashMap<>();
        specs.forEach((path, spec) -> {
            if (spec instanceof FighterSpec fighter
                    && (hasBots ? Rosters.isPlayedByBot(spec) : fighter.mind() instanceof BrainSpec)) {
                fighters.put(path, fighter);
            }
        });
        return fighters;
    }

    /** A brain has no reflexes to lend, and the general bot has the default ones. */
    private static Value reflexesOf(Matchup matchup, FighterSpec fighter) {
        ValueCursor row =
                fighter.mind() instanceof BotSpec bot && matchup.rules().has(BotRow.TABLE.path(bot.id()))
                        ? matchup.workedCursor(BotRow.TABLE.path(bot.id()))
                        : matchup.rules().emptyRow(BotRow.TABLE, USUAL_ID);
        Value reflexes = Value.NOTHING;
        for (ValueCursor field : row.children()) {
            if (field.get().number().isPresent()) {
                reflexes = reflexes.with(field.path().last(), field.get());
            }
        }
        return reflexes;
    }
}
