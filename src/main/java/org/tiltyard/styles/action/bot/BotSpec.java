package org.tiltyard.styles.action.bot;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Mind;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.rows.BotRow;

/** A bot's row, resolved against one fighter's moves. */
public record BotSpec(String id, BotRow row, List<Rule> rules) implements Mind {
    /** A rule, with the special or stance that it names; null where the fighter lacks it or it is banned. */
    record Rule(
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

    public static BotSpec of(String id, BotRow row, Moveset moves) {
        return new BotSpec(
                id,
                row,
                row.rules().stream()
                        .map(rule -> new Rule(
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
