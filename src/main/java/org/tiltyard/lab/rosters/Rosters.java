package org.tiltyard.lab.rosters;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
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
        return specsOf(matchup, Team.BLUE).values().stream().anyMatch(Rosters::isPlayedByBot);
    }

    /** What each of a side's placements resolves to, by the placement's path. */
    public static Map<ValuePath, UnitSpec> specsOf(Matchup matchup, Team team) {
        // The matchup's own rulebook would count every row that is read here as one that its fights use.
        Rulebook rules = matchup.setup().rules().over(matchup.rules());
        Map<ValuePath, UnitSpec> specs = new LinkedHashMap<>();
        placementsOf(matchup, team)
                .forEach((path, placement) -> specs.put(
                        path,
                        rules.atLevel(placement.level())
                                .spec(ValuePath.parse(placement.unit()), placement.orders(path))));
        return specs;
    }

    /** One unit of each row that enters on a side, in the order of their entry. */
    public static List<UnitSpec> kindsOf(Matchup matchup, Team team) {
        Map<ValuePath, UnitSpec> kinds = new LinkedHashMap<>();
        matchup.setup().entrants().stream()
                .filter(entrant -> entrant.team() == team)
                .forEach(entrant -> kinds.putIfAbsent(entrant.spec().row(), entrant.spec()));
        return List.copyOf(kinds.values());
    }

    /** The bots that could play blue: the pack's, and the general bot at each skill if that is what plays it now. */
    public static List<String> botsFor(Matchup matchup) {
        boolean general = specsOf(matchup, Team.BLUE).values().stream()
                .anyMatch(spec -> spec instanceof FighterSpec fighter
                        && fighter.mind() instanceof BotSpec bot
                        && bot.id().equals(GeneralBot.ID));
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
        List<ValuePath> placements = specsOf(matchup, Team.BLUE).entrySet().stream()
                .filter(entry -> isPlayedByBot(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        Matchup played = withBot(matchup, placements, bot);
        if (placements.isEmpty()) {
            throw BadInput.of(
                    Scenario.TABLE.path(matchup.scenarioId()).toString(),
                    "No bot plays on its blue side, so \"" + bot + "\" has nobody to play.");
        }
        return played;
    }

    /** @throws BadInput when the name is neither a bot's id nor a {@link Skill#botName} */
    static Matchup withBot(Matchup matchup, Collection<ValuePath> placements, String bot) {
        Optional<Skill> skill =
                Skill.ofBotName(bot).filter(unused -> !matchup.rules().has(BotRow.TABLE.path(bot)));
        if (skill.isEmpty()) {
            matchup.rules().row(BotRow.TABLE, bot);
        }
        Variant changes = Variant.NONE;
        for (ValuePath placement : placements) {
            changes = changes.then(skill.map(level -> Variant.of(placement.child("skill"), Names.of(level))
                            .then(Variant.removing(placement.child("bot"))))
                    .orElseGet(() -> Variant.of(placement.child("bot"), bot)));
        }
        return matchup.with(changes);
    }

    /** Bans something for those of a side's units whose style it belongs to. */
    public static Matchup withBan(Matchup matchup, Team team, Bannable ban) {
        return matchup.with(placementsOf(matchup, team).entrySet().stream()
                .filter(placed -> appliesTo(placed.getValue(), ban))
                .map(placed -> Value.texts(Stream.concat(Stream.of(ban.id()), placed.getValue().banned().stream()))
                        .at(placed.getKey().child("banned")))
                .reduce(Variant.NONE, Variant::then));
    }

    private static boolean appliesTo(Placement placement, Bannable ban) {
        Style style = Rulebook.styleOf(ValuePath.parse(placement.unit()), Tables.STYLES);
        Table<?> table = Tables.named(ban.table());
        return style.tables().contains(table) || style.bannableTables().contains(table);
    }

    /** Each roster takes the other's colour, and is turned half round the point midway between the two. The walls stay. */
    public static Matchup swapped(Matchup matchup) {
        Scenario scenario = matchup.scenario();
        ValuePath path = Scenario.TABLE.path(matchup.scenarioId());
        double sumX = centre(scenario.blue(), Placement::x) + centre(scenario.red(), Placement::x);
        double sumY = centre(scenario.blue(), Placement::y) + centre(scenario.red(), Placement::y);
        Variant changes = Variant.NONE;
        for (Team team : Team.values()) {
            List<Value> side = matchup.workedCursor(path.child(Names.of(team))).get().elements().stream()
                    .map(Rosters::withScriptTurned)
                    .map(entry -> mirrored(entry, "x", sumX, scenario.arena().width()))
                    .map(entry -> mirrored(entry, "y", sumY, scenario.arena().height()))
                    .toList();
            changes = changes.then(Value.list(side).at(path.child(Names.of(team.other()))));
        }
        return matchup.with(changes);
    }

    private static Value mirrored(Value placement, String axis, double sum, double most) {
        return placement.with(axis, Value.of(Geometry.clamp(sum - numberIn(placement, axis), 0, most)));
    }

    /** A script's directions are compass directions, so they must turn with the roster. */
    private static Value withScriptTurned(Value placement) {
        List<Value> turned = placement.field("script").elements().stream()
                .map(press -> press.with("x", Value.of(0 - numberIn(press, "x")))
                        .with("y", Value.of(0 - numberIn(press, "y"))))
                .toList();
        return turned.isEmpty() ? placement : placement.with("script", Value.list(turned));
    }

    private static double numberIn(Value group, String field) {
        return group.field(field).number().orElse(0);
    }

    private static double centre(List<Placement> side, ToDoubleFunction<Placement> coordinate) {
        int units = side.stream().mapToInt(Placement::count).sum();
        return side.stream()
                        .mapToDouble(placement -> coordinate.applyAsDouble(placement) * placement.count())
                        .sum()
                / Math.max(1, units);
    }

    private static Map<ValuePath, Placement> placementsOf(Matchup matchup, Team team) {
        return matchup.scenario().placements(team, Scenario.TABLE.path(matchup.scenarioId()));
    }

    static boolean isPlayedByBot(UnitSpec unit) {
        return unit instanceof FighterSpec fighter && fighter.mind() instanceof BotSpec;
    }
}
