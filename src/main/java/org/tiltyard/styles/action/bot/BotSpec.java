package org.tiltyard.styles.action.bot;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Mind;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.Condition;

/**
 * A bot's row, resolved against one fighter's moves.
 *
 * @param defaultStats those of a unit whose row has none. It is null for a bot with no formulas
 */
public record BotSpec(
        String id,
        BotRow row,
        List<Rule> rules,
        List<RuleIndex> indexes,
        boolean watchesZones,
        @Nullable Stats defaultStats)
        implements Mind {
    /** A rule, with the special or stance that it names; null where the fighter lacks it or it is banned. */
    record Rule(
            BotRow.Rule rule,
            Conditions conditions,
            @Nullable Move special,
            @Nullable Stance stance,
            long hold,
            @Nullable UnitFormula condition) {
        boolean attacks() {
            return rule.action() == BotRow.Action.LIGHT
                    || rule.action() == BotRow.Action.HEAVY
                    || rule.action() == BotRow.Action.SPECIAL;
        }

        String describe() {
            String named = switch (rule.action()) {
                case SPECIAL -> requireNonNullElse(rule.move(), "");
                case STANCE -> rule.stance() + " stance";
                default -> Names.of(rule.action());
            };
            return Names.spoken(named);
        }
    }

    public static BotSpec of(String id, BotRow row, Moveset moves, Rulebook rulebook) {
        ValuePath list = BotRow.TABLE.path(id).child("rules");
        List<Rule> rules = IntStream.range(0, row.rules().size())
                .mapToObj(place -> resolve(row.rules().get(place), list.element(place), moves, rulebook))
                .toList();
        boolean hasFormulas = rules.stream().anyMatch(rule -> rule.condition() != null);
        return new BotSpec(
                id,
                row,
                rules,
                RuleIndex.of(rules),
                row.rules().stream().anyMatch(BotSpec::isAboutZones),
                hasFormulas ? rulebook.statSlots().defaults() : null);
    }

    private static Rule resolve(BotRow.Rule rule, ValuePath path, Moveset moves, Rulebook rulebook) {
        return new Rule(
                rule,
                new Conditions(rule.when()),
                Optional.ofNullable(rule.move()).flatMap(moves::special).orElse(null),
                Optional.ofNullable(rule.stance()).flatMap(moves::stance).orElse(null),
                rule.hold() == null ? Clock.NEVER : rulebook.clock().duration(rule.hold()),
                RowActions.conditionOf(path, rule.condition(), false, rulebook));
    }

    private static boolean isAboutZones(BotRow.Rule rule) {
        return rule.action() == BotRow.Action.LEAVE_ZONE
                || Stream.of(Condition.Cue.IN_HARMFUL_ZONE, Condition.Cue.HARMFUL_ZONE_AHEAD)
                        .flatMap(cue -> Stream.of(new Condition.Is(cue), new Condition.IsNot(cue)))
                        .anyMatch(rule.when()::contains);
    }

    @Override
    public Driver drive(Fighter fighter, @Nullable Driver running) {
        Bot bot = running instanceof Bot same ? same : new Bot(fighter, this);
        bot.retune(this);
        return bot;
    }
}
