package org.tiltyard.styles.action;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.Cast;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.setup.StyleMeasures;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.trigger.AbilitySet;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.action.bot.BotSpec;
import org.tiltyard.styles.action.bot.GeneralBot;
import org.tiltyard.styles.action.brain.BrainSpec;
import org.tiltyard.styles.action.control.Script;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.FighterSpec;
import org.tiltyard.styles.action.fighter.Mind;
import org.tiltyard.styles.action.fighter.RepeatedMove;
import org.tiltyard.styles.action.moves.Command;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.BrainRow;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.styles.action.rows.StanceRow;

public final class ActionStyle implements Style {
    @Override
    public String title() {
        return "action fighters";
    }

    @Override
    public List<Table<?>> tables() {
        return List.of(MoveRow.TABLE, StanceRow.TABLE, FighterRow.TABLE, BrainRow.TABLE, BotRow.TABLE);
    }

    @Override
    public List<Table<?>> unitTables() {
        return List.of(FighterRow.TABLE);
    }

    @Override
    public UnitSpec spec(ValuePath unit, Orders orders, Rulebook rules) {
        FighterRow row = rules.row(FighterRow.TABLE, unit.id());
        BadInput.throwIfAny(orders.unknownBans("move, stance or ability", rules.idsIn(bannableTables())));
        Moveset moves = Moveset.of(row, orders.banned(), rules);
        return FighterSpec.of(
                unit,
                row,
                moves,
                firstStance(row, moves, orders),
                mind(row, moves, orders, rules),
                abilitiesOf(unit, row, orders, rules),
                rules);
    }

    @Override
    public List<Hint> hints(ValuePath row, Hint.Viewpoint viewpoint) {
        return row.table().equals(MoveRow.TABLE.name()) ? MoveHints.of(row, viewpoint) : poiseHints(row, viewpoint);
    }

    /** Poise that no enemy can take makes a fighter proof against staggers, which is seldom meant. */
    private static List<Hint> poiseHints(ValuePath row, Hint.Viewpoint viewpoint) {
        return viewpoint.units().stream()
                .filter(unit -> unit.spec().row().equals(row)
                        && unit instanceof Fighter fighter
                        && fighter.poise().hasGauge())
                .limit(1)
                .filter(own ->
                        viewpoint.units().stream().noneMatch(unit -> unit.team() != own.team() && takesPoise(unit)))
                .map(own -> new Hint(
                        row.child("poise").child("capacity"),
                        "No enemy here has a move with poise damage, so no hit staggers it."))
                .toList();
    }

    private static boolean takesPoise(Unit unit) {
        return unit instanceof Fighter fighter
                && fighter.spec().everyMove().anyMatch(move -> move.row().poiseDamage() > 0);
    }

    @Override
    public List<RepeatedAttack> attacksOf(UnitSpec unit) {
        FighterSpec fighter = (FighterSpec) unit;
        Map<String, RepeatedAttack> attacks = new LinkedHashMap<>();
        fighter.everyMove()
                .filter(Move::isAttack)
                .forEach(move ->
                        attacks.putIfAbsent(move.name(), RepeatedMove.of(fighter, move, fighter.firstStance())));
        return List.copyOf(attacks.values());
    }

    @Override
    public List<Table<?>> bannableTables() {
        return List.of(MoveRow.TABLE, StanceRow.TABLE, AbilityRow.TABLE);
    }

    @Override
    public Optional<StyleMeasures> measures(World world) {
        return FighterMeasures.of(world);
    }

    @Override
    public List<Problem> check(Rows rows) {
        List<Problem> problems = new ArrayList<>();
        for (String id : rows.ids(AbilityRow.TABLE).isEmpty() ? List.<String>of() : rows.ids(FighterRow.TABLE)) {
            try {
                problems.addAll(troopAbilitiesOf(FighterRow.TABLE.path(id), rows.row(FighterRow.TABLE, id), rows));
            } catch (BadInput reportedAtItsRow) {
                // The pack's check names a row that is missing or unusable.
            }
        }
        return problems;
    }

    /** A press names a special, an ultimate or a stance. "heavy" is a button, even when a move has that id too. */
    @Override
    public boolean isPressed(ValuePath row, ValuePath unit, Rows rows) {
        if (Command.isButton(row.id())) {
            return false;
        }
        FighterRow.Moves moves = rows.row(FighterRow.TABLE, unit.id()).moves();
        boolean special = moves.specials().contains(row.id()) || row.id().equals(moves.ultimate());
        return row.table().equals(StanceRow.TABLE.name())
                || (special && row.table().equals(MoveRow.TABLE.name()));
    }

    /** A banned stance gives way to the first that is left. */
    private static Stance firstStance(FighterRow row, Moveset moves, Orders orders) {
        String ordered = orders.stance();
        if (ordered != null && !row.stances().contains(ordered)) {
            throw BadInput.of(
                    orders.path().child("stance").toString(),
                    "This fighter cannot take \"" + ordered + "\". " + Names.hint(ordered, row.stances()));
        }
        return Optional.ofNullable(ordered == null ? row.stance() : ordered)
                .flatMap(moves::stance)
                .or(() -> moves.stances().stream().findFirst())
                .orElse(Stance.NEUTRAL);
    }

    private static AbilitySet abilitiesOf(ValuePath unit, FighterRow row, Orders orders, Rulebook rules) {
        List<String> allowed = row.abilities().stream()
                .filter(id -> !orders.banned().contains(id))
                .toList();
        BadInput.throwIfAny(troopAbilitiesOf(unit, row, rules));
        return AbilitySet.of(allowed, rules);
    }

    private static List<Problem> troopAbilitiesOf(ValuePath unit, FighterRow row, Rows rows) {
        return IntStream.range(0, row.abilities().size())
                .filter(index -> !AbilitySet.runs(
                        rows.row(AbilityRow.TABLE, row.abilities().get(index))))
                .mapToObj(index -> Problem.error(
                        unit.child("abilities").element(index).toString(),
                        "\"" + row.abilities().get(index)
                                + "\" needs a troop. A fighter can have a trigger, a cast or a reflect."))
                .toList();
    }

    private static Mind mind(FighterRow row, Moveset moves, Orders orders, Rulebook rules) {
        List<Press> script = orders.script();
        Skill skill = orders.skill();
        String bot = orders.bot() == null && skill == null ? row.bot() : orders.bot();
        String brain = skill == null ? row.brain() : null;
        if (script != null) {
            return Script.of(script, moves, orders);
        }
        if (bot != null) {
            return BotSpec.of(bot, rules.row(BotRow.TABLE, bot), moves, rules);
        }
        if (brain != null) {
            return BrainSpec.of(brain, orders.banned(), rules);
        }
        boolean fights = moves.all().anyMatch(move -> !move.isDodge())
                || row.abilities().stream().anyMatch(id -> rules.row(AbilityRow.TABLE, id) instanceof Cast);
        return fights
                ? BotSpec.of(
                        GeneralBot.ID,
                        GeneralBot.rowFor(row, moves, requireNonNullElse(skill, row.skill())),
                        moves,
                        rules)
                : Mind.NONE;
    }
}
