package org.tiltyard.lab.studies;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.world.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.bot.BotSpec;
import org.tiltyard.styles.action.bot.GeneralBot;
import org.tiltyard.styles.action.fighter.FighterSpec;
import org.tiltyard.styles.action.rows.BotRow;

/** Changes to who stands where in a scenario, as studies make them. */
public final class Rosters {
    private Rosters() {}

    /** Whether any of blue's fighters is played by a bot. */
    public static boolean hasBots(Matchup matchup) {
        return matchup.scenario().blue().stream()
                .anyMatch(placement -> botOf(placement, matchup).isPresent());
    }

    /** The bots that could play blue: the pack's, and the general bot at each skill if that is what plays it now. */
    public static List<String> botsFor(Matchup matchup) {
        boolean general = matchup.scenario().blue().stream()
                .flatMap(placement -> botOf(placement, matchup).stream())
                .anyMatch(bot -> bot.id().equals(GeneralBot.ID));
        Stream<String> skills = general ? Stream.of(Skill.values()).map(Skill::botName) : Stream.empty();
        return hasBots(matchup)
                ? Stream.concat(matchup.rules().ids(BotRow.TABLE).stream(), skills)
                        .distinct()
                        .toList()
                : List.of();
    }

    /**
     * Gives another bot to those of blue's fighters that have one.
     *
     * @param bot the id of a bot, or a {@link Skill#botName}, or null to leave them as they are
     * @throws BadInput when blue has none, or there is no such bot
     */
    public static Matchup withBot(Matchup matchup, @Nullable String bot) {
        if (bot == null) {
            return matchup;
        }
        Optional<Skill> skill =
                Skill.ofBotName(bot).filter(unused -> !matchup.rules().has(BotRow.TABLE.path(bot)));
        if (skill.isEmpty()) {
            matchup.rules().row(BotRow.TABLE, bot);
        }
        if (!hasBots(matchup)) {
            throw BadInput.of(
                    Scenario.TABLE.path(matchup.scenarioId()).toString(),
                    "No bot plays on its blue side, so \"" + bot + "\" has nobody to play.");
        }
        if (skill.isEmpty()) {
            return setForBots(matchup, "bot", TextNode.valueOf(bot));
        }
        return setForBots(
                setForBots(matchup, "skill", TextNode.valueOf(Names.of(skill.get()))), "bot", NullNode.instance);
    }

    private static Matchup setForBots(Matchup matchup, String field, JsonNode value) {
        return change(
                matchup,
                Team.BLUE,
                field,
                placement -> botOf(placement, matchup).map(bot -> value));
    }

    /** Bans something for those of a side's units whose style it belongs to. */
    static Matchup withBan(Matchup matchup, Team team, Bannable ban) {
        return change(matchup, team, "banned", placement -> {
            ArrayNode banned = JsonNodeFactory.instance.arrayNode().add(ban.id());
            placement.banned().forEach(banned::add);
            Style style = Rulebook.styleOf(ValuePath.parse(placement.unit()), Tables.STYLES);
            return style.tables().contains(Tables.named(ban.table())) ? Optional.of(banned) : Optional.empty();
        });
    }

    /** Each roster takes the other's colour, and is turned half round the point midway between the two. The walls stay. */
    static Matchup swapped(Matchup matchup) {
        Scenario scenario = matchup.scenario();
        ValuePath path = Scenario.TABLE.path(matchup.scenarioId());
        double sumX = centre(scenario.blue(), Placement::x) + centre(scenario.red(), Placement::x);
        double sumY = centre(scenario.blue(), Placement::y) + centre(scenario.red(), Placement::y);
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        for (Team team : Team.values()) {
            ArrayNode side = JsonNodeFactory.instance.arrayNode();
            for (JsonNode entry :
                    matchup.workedCursor(path.child(Names.of(team))).value()) {
                side.add(withScriptTurned(entry)
                        .put(
                                "x",
                                Geometry.clamp(
                                        sumX - entry.path("x").asDouble(),
                                        0,
                                        scenario.arena().width()))
                        .put(
                                "y",
                                Geometry.clamp(
                                        sumY - entry.path("y").asDouble(),
                                        0,
                                        scenario.arena().height())));
            }
            changes.put(path.child(Names.of(team.other())), side);
        }
        return matchup.with(new Variant(changes));
    }

    /** A script's directions are compass directions, so they must turn with the roster. */
    private static ObjectNode withScriptTurned(JsonNode entry) {
        ObjectNode turned = entry.deepCopy();
        for (JsonNode press : turned.path("script")) {
            ((ObjectNode) press)
                    .put("x", 0 - press.path("x").asDouble())
                    .put("y", 0 - press.path("y").asDouble());
        }
        return turned;
    }

    private static double centre(List<Placement> side, ToDoubleFunction<Placement> coordinate) {
        int units = side.stream().mapToInt(Placement::count).sum();
        return side.stream()
                        .mapToDouble(placement -> coordinate.applyAsDouble(placement) * placement.count())
                        .sum()
                / Math.max(1, units);
    }

    private static Matchup change(
            Matchup matchup, Team team, String field, Function<Placement, Optional<JsonNode>> value) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        matchup.scenario()
                .placements(team, Scenario.TABLE.path(matchup.scenarioId()))
                .forEach((path, placement) ->
                        value.apply(placement).ifPresent(changed -> changes.put(path.child(field), changed)));
        return matchup.with(new Variant(changes));
    }

    private static Optional<BotSpec> botOf(Placement placement, Matchup matchup) {
        UnitSpec spec = matchup.setup()
                .rules()
                .atLevel(placement.level())
                .spec(ValuePath.parse(placement.unit()), placement.orders(Scenario.TABLE.path(matchup.scenarioId())));
        return spec instanceof FighterSpec fighter && fighter.mind() instanceof BotSpec bot
                ? Optional.of(bot)
                : Optional.empty();
    }
}
