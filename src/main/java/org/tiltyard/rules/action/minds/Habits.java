package org.tiltyard.rules.action.minds;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.action.fighter.Driver;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.fighter.Mind;
import org.tiltyard.rules.action.fighter.Move;
import org.tiltyard.rules.action.fighter.Moveset;
import org.tiltyard.rules.action.fighter.Stance;
import org.tiltyard.rules.action.rows.BotRow;
import org.tiltyard.schema.Names;
import org.tiltyard.sim.Rulebook;

/** A bot's row, resolved against one fighter's moves. */
public record Habits(String id, BotRow row, List<Habit> habits) implements Mind {
    /** A rule, with the special or stance that it names; null where the fighter lacks it or it is banned. */
    record Habit(
            BotRow.Rule rule,
            Conditions conditions,
            @Nullable Move special,
            @Nullable Stance stance) {
        String describe() {
            String named = switch (rule.action()) {
                case SPECIAL -> requireNonNullElse(rule.move(), "");
                case STANCE -> rule.stance() + " stance";
                default -> Names.of(rule.action());
            };
            return Names.spoken(named);
        }
    }

    public static Habits of(String id, Moveset moves, Rulebook rules) {
        BotRow row = rules.row(BotRow.TABLE, id);
        return new Habits(
                id,
                row,
                row.rules().stream()
                        .map(rule -> new Habit(
                                rule,
                                new Conditions(rule.when()),
                                Optional.ofNullable(rule.move())
                                        .flatMap(moves::special)
                                        .orElse(null),
                                Optional.ofNullable(rule.stance())
                                        .flatMap(moves::stance)
                                        .orElse(null)))
                        .toList());
    }

    @Override
    public Driver drive(Fighter fighter, @Nullable Driver running) {
        Bot bot = running instanceof Bot same ? same : new Bot(fighter, this);
        bot.retune(this);
        return bot;
    }
}
