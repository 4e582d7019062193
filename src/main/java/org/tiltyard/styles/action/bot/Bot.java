package org.tiltyard.styles.action.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.rows.BotRow;

/** Plays a fighter by a list of rules: each tick, the first that holds and can be done is done. */
public final class Bot implements Driver {
    private static final int NO_RULE = -1;

    private final Fighter fighter;
    private final Senses senses;
    private final BotActions actions;
    private final Dice choices;
    private BotSpec spec;
    private RuleHistory[] records = new RuleHistory[0];
    private BotSpec.Rule[] inOrder = new BotSpec.Rule[0];
    private RuleFilter[] filters = new RuleFilter[0];
    private long rethink;
    private int firing = NO_RULE;
    private int lastFired = NO_RULE;

    Bot(Fighter fighter, BotSpec spec) {
        this.fighter = fighter;
        this.spec = spec;
        senses = new Senses(fighter, spec.row());
        actions = new BotActions(fighter);
        choices = fighter.dice("choices");
    }

    void retune(BotSpec edited) {
        if (records.length == 0 || !edited.row().rules().equals(spec.row().rules())) {
            records = new RuleHistory[edited.rules().size()];
            Arrays.setAll(records, place -> new RuleHistory());
            firing = NO_RULE;
            lastFired = NO_RULE;
        }
        spec = edited;
        senses.retune(edited);
        rethink = fighter.duration(edited.row().rethink());
        inOrder = edited.rules().toArray(BotSpec.Rule[]::new);
        filters = new RuleFilter[edited.indexes().size()];
        Arrays.setAll(filters, place -> new RuleFilter(edited.indexes().get(place)));
    }

    @Override
    public void decide() {
        senses.look();
        Freedom freedom = Freedom.of(fighter);
        int chosen = freedom == Freedom.NONE ? NO_RULE : choose(freedom);
        // How far each rule got is only for the inspector, so a batch does not pay for it.
        if (freedom != Freedom.NONE && fighter.world().isOnShow()) {
            noteConditionsMet(chosen == NO_RULE ? inOrder.length : chosen + 1);
        }
        actions.perform(chosen == NO_RULE ? null : inOrder[chosen], senses.seen());
        if (chosen != NO_RULE && chosen != firing) {
            records[chosen].fire();
            lastFired = chosen;
        }
        firing = chosen;
    }

    private int choose(Freedom freedom) {
        int cues = senses.cues();
        for (RuleFilter filter : filters) {
            for (long left = filter.candidates(senses, cues, freedom); left != 0; left &= left - 1) {
                int place = filter.firstPlace() + Long.numberOfTrailingZeros(left);
                if (fires(inOrder[place], records[place], freedom)) {
                    return place;
                }
            }
        }
        return NO_RULE;
    }

    private boolean fires(BotSpec.Rule rule, RuleHistory record, Freedom freedom) {
        return actions.canDo(rule, senses.seen(), freedom)
                && (rule.condition() == null || record.noteFormula(senses.believes(rule.condition())))
                && comesToMind(rule.rule(), record);
    }

    private void noteConditionsMet(int rulesReached) {
        int cues = senses.cues();
        for (int place = 0; place < rulesReached; place++) {
            records[place].met(inOrder[place].conditions().countMet(senses, cues));
        }
    }

    private boolean comesToMind(BotRow.Rule rule, RuleHistory record) {
        return rule.chance() == 1 || record.comesToMind(rule.chance(), choices, fighter.now(), rethink);
    }

    @Override
    public void standDown() {
        senses.forget();
    }

    @Override
    public boolean isFighting() {
        return senses.seen().target != null;
    }

    @Override
    public String thought() {
        return lastFired == NO_RULE ? "watching" : label(lastFired);
    }

    @Override
    public List<Fact> facts() {
        List<Fact> facts = new ArrayList<>(List.of(new Fact("Bot", spec.id()), new Fact("Last rule", thought())));
        for (int place = 0; place < records.length; place++) {
            String mark = place == lastFired ? "▶ " : "";
            facts.add(Fact.ofRule(
                    mark + label(place),
                    records[place].describe(spec.rules().get(place).rule())));
        }
        return facts;
    }

    private String label(int place) {
        return (place + 1) + ". " + spec.rules().get(place).describe();
    }
}
