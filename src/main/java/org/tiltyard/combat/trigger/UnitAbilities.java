package org.tiltyard.combat.trigger;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.combat.action.ActionContext;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.world.Unit;

/** What one unit's triggers and casts keep from tick to tick. */
final class UnitAbilities {
    private final Unit unit;
    private final Notices notices;
    private final Map<String, Usage> usages = new HashMap<>();
    private final Casting casting;
    private boolean alive;
    private boolean startedMorphed;

    UnitAbilities(Unit unit) {
        this.unit = unit;
        notices = new Notices(unit);
        casting = new Casting(unit, this);
    }

    /** It is asked each time, since a live edit or a morph may change it. */
    AbilitySet set() {
        return unit instanceof AbilityUser user ? user.abilitySet() : AbilitySet.NONE;
    }

    Notices notices() {
        return notices;
    }

    Casting casting() {
        return casting;
    }

    /** False before its start has been noticed, and again once its death has. */
    boolean isAlive() {
        return alive;
    }

    void start() {
        if (!alive) {
            usages.values().forEach(Usage::restore);
        }
        alive = true;
        startedMorphed = hasMorphed();
    }

    /** Whether it has entered, come back or morphed since its start triggers last ran. */
    boolean isToStart() {
        return !alive || startedMorphed != hasMorphed();
    }

    private boolean hasMorphed() {
        return unit instanceof AbilityUser user && user.hasMorphed();
    }

    void die() {
        alive = false;
        casting.forget();
    }

    Usage usageOf(String ability) {
        return usages.computeIfAbsent(ability, first -> new Usage());
    }

    /** Runs all that its notices set off. */
    void answerNotices(ActionRunner runner) {
        List<TriggerSpec> triggers = set().triggers();
        if (triggers.isEmpty() || set().picksAmongBlows()) {
            notices.sort();
        }
        for (int index = 0; index < notices.count(); index++) {
            Notices.Notice notice = notices.get(index);
            if (notice.attack != null) {
                notice.attack.actions().run(contextOf(notice, runner));
            }
            for (int place = 0; place < triggers.size(); place++) {
                TriggerSpec trigger = triggers.get(place);
                if (goesOff(trigger, notice, runner)) {
                    usageOf(trigger.row().id()).use(unit.now(), trigger.cooldown());
                    unit.world()
                            .events()
                            .tell(
                                    trigger.event(),
                                    unit,
                                    notice.other,
                                    trigger.row().id(),
                                    0);
                    trigger.actions().run(contextOf(notice, runner));
                }
            }
        }
        notices.clear();
    }

    /** Forgets its notices, with a warning for each row that they would have set off. */
    void dropNotices(ActionRunner runner, String warning) {
        List<TriggerSpec> triggers = set().triggers();
        for (int index = 0; index < notices.count(); index++) {
            for (int place = 0; place < triggers.size(); place++) {
                if (goesOff(triggers.get(place), notices.get(index), runner)) {
                    unit.world().warn(triggers.get(place).row(), unit, warning);
                }
            }
        }
        notices.clear();
    }

    List<Fact> facts() {
        Stream<Fact> triggers = set().triggers().stream()
                .map(trigger ->
                        new Fact(trigger.title(), usageOf(trigger.row().id()).inWords(trigger.uses(), unit.now())));
        Stream<Fact> casts = set().casts().stream()
                .map(cast -> new Fact(
                        cast.title(),
                        cast.equals(casting.underWay())
                                ? "casting at " + casting.target().name()
                                : usageOf(cast.id()).inWords(cast.row().uses(), unit.now())));
        return Stream.concat(triggers, casts).toList();
    }

    private boolean goesOff(TriggerSpec trigger, Notices.Notice notice, ActionRunner runner) {
        return notice.attack == null
                && trigger.when() == notice.moment
                && (!notice.late || trigger.answersEveryBlow())
                && usageOf(trigger.row().id()).isReady(trigger.uses(), unit.now())
                && trigger.condition().test(contextOf(notice, runner));
    }

    private ActionContext contextOf(Notices.Notice notice, ActionRunner runner) {
        return runner.contextOf(unit, notice.other).afterBlow(notice.dealt, notice.melee);
    }
}
