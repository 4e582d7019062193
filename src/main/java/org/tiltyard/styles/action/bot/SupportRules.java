package org.tiltyard.styles.action.bot;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.ActionRow;
import org.tiltyard.combat.ability.GaugeKind;
import org.tiltyard.combat.ability.Recipients;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.Condition;
import org.tiltyard.styles.action.rows.FighterRow;

/** When the general bot makes a move that strikes nobody, judged by the actions in its {@code do} list. */
final class SupportRules {
    /** It buffs itself or summons when its foe is within this many meters. */
    private static final double FIGHT_RANGE = 8;

    /** It restores stamina below this share. */
    private static final double LOW_STAMINA = 0.3;

    /** It trusts this share of a radius, since its target may move meanwhile. */
    private static final double TRUSTED = 0.9;

    /**
     * When a move is worth making.
     *
     * @param urgent whether it comes before attacking
     */
    record Need(List<Condition> when, @Nullable String condition, boolean urgent) {}

    private SupportRules() {}

    /** A move that heals is kept for that, whatever else it does. Any other goes by its first action. */
    static Need of(Move move, FighterRow fighter, GeneralSkill skill) {
        List<ActionRow> actions = move.row().actions();
        if (actions.stream()
                .anyMatch(action -> action instanceof ActionRow.Heal && action.on() != Recipients.ENEMIES)) {
            return new Need(List.of(new Condition.Below(Condition.Sense.HEALTH, skill.healsBelow())), null, true);
        }
        ActionRow first = actions.get(0);
        if (first.on() == Recipients.ENEMIES) {
            return within(TRUSTED * first.radius(), null, false);
        } else if (first instanceof ActionRow.Apply apply) {
            return within(FIGHT_RANGE, "stacks(self, '" + apply.effect() + "') == 0", true);
        } else if (first instanceof ActionRow.Shield) {
            return within(FIGHT_RANGE, "self.shield == 0", true);
        } else if (first instanceof ActionRow.Cleanse cleanse) {
            return new Need(
                    List.of(),
                    cleanse.effect() != null
                            ? "stacks(self, '" + cleanse.effect() + "') > 0"
                            : "tagged(self, '"
                                    + requireNonNullElse(cleanse.tag(), "").replace("'", "") + "')",
                    true);
        } else if (first instanceof ActionRow.Gauge gauge
                && gauge.gauge() == GaugeKind.STAMINA
                && gauge.amount().number() >= 0) {
            return new Need(List.of(new Condition.Below(Condition.Sense.STAMINA, LOW_STAMINA)), null, true);
        }
        boolean closeUp = first.on() == Recipients.SELF && first instanceof ActionRow.Zone;
        return within(closeUp ? fighter.aim().range() : FIGHT_RANGE, null, false);
    }

    private static Need within(double meters, @Nullable String condition, boolean urgent) {
        return new Need(List.of(new Condition.Below(Condition.Sense.DISTANCE, meters)), condition, urgent);
    }
}
