package org.tiltyard.rules.action.minds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tiltyard.rules.action.fighter.Driver;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.rows.BotRow;
import org.tiltyard.sim.Dice;
import org.tiltyard.sim.Fact;

/** Plays a fighter by a list of rules: each tick, the first that holds and can be done is done. */
public final class Bot implements Driver {
    private static final int NO_RULE = -1;

    private final Fighter fighter;
    private final Senses senses;
    private final Deeds deeds;
    private final Dice choices;
    private Habits habits;
    private RuleRecord[] records = new RuleRecord[0];
    private Habits.Habit[] inOrder = new Habits.Habit[0];
    private int firing = NO_RULE;
    private int lastFired = NO_RULE;

    Bot(Fighter fighter, Habits habits) {
        this.fighter = fighter;
        this.habits = habits;
        senses = new Senses(fighter);
        deeds = new Deeds(fighter);
        choices = fighter.dice("choices");
    }

    void retune(Habits edited) {
        if (records.length == 0 || !edited.row().rules().equals(habits.row().rules())) {
            records = new RuleRecord[edited.habits().size()];
            Arrays.setAll(records, place -> new RuleRecord());
            firing = NO_RULE;
            lastFired = NO_RULE;
        }
        habits = edited;
        inOrder = edited.habits().toArray(Habits.Habit[]::new);
    }

    @Override
    public void decide() {
        senses.look(habits.row());
        int chosen = deeds.canDoAnything() ? choose() : NO_RULE;
        deeds.perform(chosen == NO_RULE ? null : inOrder[chosen], senses.seen());
        if (chosen != NO_RULE && chosen != firing) {
            records[chosen].fire();
            lastFired = chosen;
        }
        firing = chosen;
    }

    private int choose() {
        double[] readings = senses.readAll();
        int cues = senses.cues();
        // How far each rule got is only for the inspector, so a batch does not pay for it.
        boolean watched = fighter.world().events().areRead();
        for (int place = 0; place < inOrder.length; place++) {
            Habits.Habit habit = inOrder[place];
            if (watched) {
                records[place].met(habit.conditions().countMet(readings, cues));
            }
            if (habit.conditions().hold(readings, cues)
                    && deeds.canDo(habit, senses.seen())
                    && comesToMind(habit.rule(), records[place])) {
                return place;
            }
        }
        return NO_RULE;
    }

    private boolean comesToMind(BotRow.Rule rule, RuleRecord record) {
        return rule.chance() == 1
                || record.comesToMind(
                        rule.chance(),
                        choices,
                        fighter.now(),
                        fighter.duration(habits.row().rethink()));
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
        List<Fact> facts = new ArrayList<>(List.of(new Fact("Bot", habits.id()), new Fact("Last rule", thought())));
        for (int place = 0; place < records.length; place++) {
            String mark = place == lastFired ? "▶ " : "";
            facts.add(new Fact(
                    mark + label(place),
                    records[place].describe(habits.habits().get(place).rule())));
        }
        return facts;
    }

    private String label(int place) {
        return (place + 1) + ". " + habits.habits().get(place).describe();
    }
}
