package org.tiltyard.rules.action;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.rules.action.fighter.Kit;
import org.tiltyard.rules.action.fighter.Mind;
import org.tiltyard.rules.action.fighter.Moveset;
import org.tiltyard.rules.action.fighter.Stance;
import org.tiltyard.rules.action.minds.Habits;
import org.tiltyard.rules.action.minds.Script;
import org.tiltyard.rules.action.minds.Temper;
import org.tiltyard.rules.action.rows.BotRow;
import org.tiltyard.rules.action.rows.BrainRow;
import org.tiltyard.rules.action.rows.FighterRow;
import org.tiltyard.rules.action.rows.MoveRow;
import org.tiltyard.rules.action.rows.StanceRow;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Arc;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Insight;
import org.tiltyard.sim.Orders;
import org.tiltyard.sim.Press;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Style;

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
    public Blueprint blueprint(ValuePath unit, Orders orders, Rulebook rules) {
        FighterRow row = rules.row(FighterRow.TABLE, unit.id());
        checkBans(orders, rules);
        Moveset moves = Moveset.of(row, orders.banned(), rules);
        return new Kit(
                unit,
                row,
                moves,
                firstStance(row, moves, orders),
                Arc.of(row.guard().arc()),
                Arc.of(row.aim().arc()),
                mind(row, moves, orders, rules));
    }

    @Override
    public List<Insight> insights(ValuePath row, Insight.Viewpoint viewpoint) {
        return row.table().equals(MoveRow.TABLE.name()) ? MoveInsights.of(row, viewpoint) : List.of();
    }

    private static void checkBans(Orders orders, Rulebook rules) {
        for (int index = 0; index < orders.banned().size(); index++) {
            String id = orders.banned().get(index);
            List<String> known = Stream.of(MoveRow.TABLE, StanceRow.TABLE)
                    .flatMap(table -> rules.ids(table).stream())
                    .toList();
            if (!known.contains(id)) {
                throw BadInput.of(
                        orders.path().child("banned").element(index).toString(),
                        "There is no move or stance \"" + id + "\". " + Names.hint(id, known));
            }
        }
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

    private static Mind mind(FighterRow row, Moveset moves, Orders orders, Rulebook rules) {
        List<Press> script = orders.script();
        String bot = orders.bot() == null ? row.bot() : orders.bot();
        String brain = row.brain();
        if (script != null) {
            return Script.of(script, moves, orders);
        }
        if (bot != null) {
            return Habits.of(bot, moves, rules);
        }
        return brain == null ? Mind.NONE : Temper.of(brain, orders.banned(), rules);
    }
}
