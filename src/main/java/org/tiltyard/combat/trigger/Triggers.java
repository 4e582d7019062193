package org.tiltyard.combat.trigger;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.TriggerEvent;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.action.ActionSource;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.action.Summons;
import org.tiltyard.combat.damage.DamagePipeline;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.status.EffectSpec;
import org.tiltyard.combat.status.EffectStack;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;

/**
 * Runs a match's triggers, casts and periods. A match whose rows have none has no such object.
 *
 * <p>Triggers run after the tick's blows, in waves. All the triggers of a wave read one state and only make blows, which then
 * land together and may set off the next wave. So neither the order of units nor that of triggers gives anybody an edge.
 */
public final class Triggers {
    public static final int MOST_WAVES = 8;

    /** A trigger has gone off. Its detail is the ability. */
    public static final EventType TRIGGER = EventType.quiet("trigger");

    public static final EventType REFLECT = EventType.shown("reflect", "REFLECT");

    private static final String LOOP = "Triggers were still setting each other off after " + MOST_WAVES
            + " waves in one tick, so this one was cut short. Give it a cooldown, or switch off \"chains\".";

    private final World world;
    private final DamagePipeline pipeline;
    private final ActionRunner runner;
    private final List<UnitAbilities> byUnitIndex = new ArrayList<>();
    private final List<UnitAbilities> noticed = new ArrayList<>();
    private final List<Unit> felled = new ArrayList<>();
    private final TickHits hits = new TickHits();
    private final Consumer<EffectStack> payStack = this::pay;
    private @Nullable Unit bearer;
    private boolean acted;

    public Triggers(World world, DamagePipeline pipeline) {
        this.world = world;
        this.pipeline = pipeline;
        runner = ActionRunner.of(world);
        pipeline.watch(this::noteBlows);
    }

    /** Runs the start triggers of those who have entered, morphed or come back, before anybody acts on them. */
    public void runStartTriggers() {
        for (Unit unit : world.crowd().standing()) {
            UnitAbilities abilities = abilitiesOf(unit);
            if (abilities.isToStart() && unit.vitals().health() > 0) {
                abilities.start();
                note(TriggerEvent.START, unit, unit, 0);
            }
        }
        if (!noticed.isEmpty()) {
            playWaves();
        }
    }

    /** Runs the actions of the periods that end in this tick. Call it before the units' clocks move on. */
    public void payPeriods() {
        for (Unit unit : world.crowd().standing()) {
            if (!unit.effects().isEmpty()) {
                payPeriods(unit, world.timeScale().elapsed(unit.team()));
            }
        }
    }

    void payPeriods(Unit unit, long elapsed) {
        bearer = unit;
        unit.effects().payPeriods(unit.now() + elapsed, payStack);
    }

    /** Whether any period has been paid, or any unit's triggers or actions have had something to answer. */
    boolean hasActed() {
        return acted;
    }

    /** Starts and finishes casts. Their blows land with the others of the tick. */
    public void cast() {
        for (Unit unit : world.crowd().standing()) {
            if (unit instanceof AbilityUser user && !user.abilitySet().casts().isEmpty()) {
                abilitiesOf(unit).casting().advance(user);
            }
        }
    }

    /** Runs all that the tick's blows have set off, and whatever the effects of the felled do at their fall. */
    public void finishTick() {
        playWaves();
        for (int index = 0; index < felled.size(); index++) {
            runFallActions(felled.get(index));
        }
        felled.clear();
        hits.clear();
    }

    public Summons summons() {
        return runner.summons();
    }

    /** For showing. */
    public Casting castingOf(Unit unit) {
        return abilitiesOf(unit).casting();
    }

    /** For showing: each ability of a unit, and whether it is ready. */
    public List<Fact> factsOf(Unit unit) {
        return abilitiesOf(unit).facts();
    }

    private void playWaves() {
        for (int wave = 0; ; wave++) {
            runner.landChanges();
            noteDeaths();
            if (noticed.isEmpty()) {
                return;
            }
            for (int index = 0; index < noticed.size(); index++) {
                if (wave < MOST_WAVES) {
                    noticed.get(index).answerNotices(runner);
                } else {
                    noticed.get(index).dropNotices(runner, LOOP);
                }
            }
            noticed.clear();
            acted = true;
            pipeline.landAll();
        }
    }

    private void pay(EffectStack stack) {
        acted = true;
        Unit applier = world.crowd().all().get(stack.applier());
        RowActions.OfEffect.of(stack.effect())
                .eachPeriod()
                .run(runner.contextOf(applier, bearer).aroundTarget().withStats(stack.applierStats()));
    }

    private void noteBlows(Blow first, boolean hadHealth) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.isHit()) {
                noteHit(blow, hadHealth);
            } else if (blow.verdict() == Blow.Verdict.PARRIED || blow.verdict() == Blow.Verdict.EVADED) {
                note(
                        blow.verdict() == Blow.Verdict.PARRIED ? TriggerEvent.PARRY : TriggerEvent.EVADE,
                        blow.victim(),
                        blow.source(),
                        blow,
                        hadHealth);
            }
        }
    }

    private void noteHit(Blow blow, boolean hadHealth) {
        if (hadHealth) {
            hits.add(blow);
        }
        if (!(blow.cause() instanceof ActionSource action
                ? action.chains()
                : blow.reach().isDirect())) {
            return;
        }
        note(TriggerEvent.HURT, blow.victim(), blow.source(), blow, hadHealth);
        note(TriggerEvent.HIT, blow.source(), blow.victim(), blow, hadHealth);
        if (blow.isCrit()) {
            note(TriggerEvent.CRIT, blow.source(), blow.victim(), blow, hadHealth);
        }
        if (hadHealth
                && blow.cause() instanceof HasHitActions attack
                && !attack.actions().isEmpty()) {
            Notices.Notice notice = add(TriggerEvent.HIT, blow.source(), blow.victim(), blow.dealt());
            notice.melee = blow.reach() == Blow.Reach.MELEE;
            notice.attack = attack;
        }
    }

    private void noteDeaths() {
        for (Unit unit : world.crowd().standing()) {
            if (unit.vitals().health() <= 0 && abilitiesOf(unit).isAlive()) {
                abilitiesOf(unit).die();
                felled.add(unit);
                noteDeath(unit);
            }
        }
    }

    /** The target of a death is whoever took most from it in the tick. */
    private void noteDeath(Unit victim) {
        List<Unit> hitters = hits.hittersOf(victim);
        Unit killer = victim;
        double most = -1;
        for (int index = 0; index < hitters.size(); index++) {
            Unit hitter = hitters.get(index);
            double dealt = hits.dealtBy(hitter);
            note(TriggerEvent.KILL, hitter, victim, dealt);
            if (dealt > most || (dealt == most && victim.prefers(hitter, killer))) {
                killer = hitter;
                most = dealt;
            }
        }
        note(TriggerEvent.DEATH, victim, killer, Math.max(0, most));
    }

    /** Of several effects that act at a fall, only the one whose id comes first does. */
    private void runFallActions(Unit unit) {
        EffectSpec first = null;
        for (int place = 0; place < unit.effects().count(); place++) {
            EffectSpec effect = unit.effects().get(place).effect();
            if (!RowActions.OfEffect.of(effect).onFall().isEmpty()
                    && (first == null || effect.id().compareTo(first.id()) < 0)) {
                first = effect;
            }
        }
        if (first != null) {
            RowActions.OfEffect.of(first).onFall().run(unit, unit);
        }
    }

    private void note(TriggerEvent moment, Unit unit, Unit other, Blow blow, boolean hadHealth) {
        if (answers(unit, moment)) {
            Notices.Notice notice = add(moment, unit, other, blow.dealt());
            notice.melee = blow.reach() == Blow.Reach.MELEE;
            notice.late = !hadHealth;
        }
    }

    private void note(TriggerEvent moment, Unit unit, Unit other, double dealt) {
        if (answers(unit, moment)) {
            add(moment, unit, other, dealt);
        }
    }

    /** A unit that fell on an earlier tick answers nothing, though its shots and its poison go on. */
    private static boolean answers(Unit unit, TriggerEvent moment) {
        return unit instanceof AbilityUser user && user.abilitySet().answers(moment) && unit.isStanding();
    }

    private Notices.Notice add(TriggerEvent moment, Unit unit, Unit other, double dealt) {
        UnitAbilities abilities = abilitiesOf(unit);
        if (abilities.notices().count() == 0) {
            noticed.add(abilities);
        }
        return abilities.notices().add(moment, other, dealt);
    }

    private UnitAbilities abilitiesOf(Unit unit) {
        while (byUnitIndex.size() <= unit.index()) {
            byUnitIndex.add(new UnitAbilities(world.crowd().all().get(byUnitIndex.size())));
        }
        return byUnitIndex.get(unit.index());
    }
}
