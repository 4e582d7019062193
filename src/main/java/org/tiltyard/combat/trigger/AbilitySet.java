package org.tiltyard.combat.trigger;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.Cast;
import org.tiltyard.combat.ability.Trigger;
import org.tiltyard.combat.ability.TriggerEvent;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.schema.path.ValuePath;

/** The triggers and casts of one kind of unit, resolved for a match. They work alike in every real-time style. */
public final class AbilitySet {
    public static final AbilitySet NONE = new AbilitySet(List.of(), List.of());

    private final List<TriggerSpec> triggers;
    private final List<CastSpec> casts;
    private final Set<TriggerEvent> moments = EnumSet.noneOf(TriggerEvent.class);
    private final boolean picksAmongBlows;

    private AbilitySet(List<TriggerSpec> triggers, List<CastSpec> casts) {
        this.triggers = triggers;
        this.casts = casts;
        triggers.forEach(trigger -> moments.add(trigger.when()));
        picksAmongBlows = triggers.stream().anyMatch(trigger -> !trigger.answersEveryBlow());
    }

    /** Whether an ability is one that any unit can have. The others need a troop. */
    public static boolean runs(AbilityRow row) {
        return row instanceof Trigger || row instanceof Cast || row instanceof AbilityRow.Reflect;
    }

    /** It leaves out the abilities that need a troop. Casts keep their order, which is their priority. */
    public static AbilitySet of(List<String> ids, Rulebook rules) {
        List<TriggerSpec> triggers = new ArrayList<>();
        List<CastSpec> casts = new ArrayList<>();
        for (String id : new LinkedHashSet<>(ids)) {
            AbilityRow row = rules.row(AbilityRow.TABLE, id);
            ValuePath path = AbilityRow.TABLE.path(id);
            if (row instanceof Trigger trigger) {
                triggers.add(TriggerSpec.of(path, trigger, rules));
            } else if (row instanceof AbilityRow.Reflect reflect) {
                triggers.add(TriggerSpec.of(path, reflect, rules));
            } else if (row instanceof Cast cast) {
                casts.add(CastSpec.of(path, cast, rules));
            }
        }
        if (triggers.isEmpty() && casts.isEmpty()) {
            return NONE;
        }
        rules.noteTriggers();
        // The order in which a row lists its triggers must not reach the dice of a damage rule.
        triggers.sort(Comparator.comparing(trigger -> trigger.row().id()));
        return new AbilitySet(List.copyOf(triggers), List.copyOf(casts));
    }

    public List<String> titles() {
        return Stream.concat(
                        triggers.stream().map(TriggerSpec::title),
                        casts.stream().map(CastSpec::title))
                .toList();
    }

    List<TriggerSpec> triggers() {
        return triggers;
    }

    List<CastSpec> casts() {
        return casts;
    }

    boolean answers(TriggerEvent moment) {
        return moments.contains(moment);
    }

    /** Whether it can matter which of several blows its triggers hear of first. */
    boolean picksAmongBlows() {
        return picksAmongBlows;
    }
}
