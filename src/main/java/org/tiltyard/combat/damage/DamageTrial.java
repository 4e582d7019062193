package org.tiltyard.combat.damage;

import java.util.List;
import java.util.function.BiFunction;
import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.schema.formula.Inputs;
import org.tiltyard.sim.navigation.GraphCache;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.sim.space.Terrain;
import org.tiltyard.sim.time.Clock;

/**
 * Strikes a unit that stands and takes it, outside any match. The blows go through the damage pipeline, so that a hint or an
 * explanation meets the rules, shields, defences, combos, staggers and triggers that a fight would. Nothing hurts the attacker.
 */
public final class DamageTrial {
    /** In meters. */
    public static final double FURTHEST = 1000;

    private static final double MIDDLE = 2 * FURTHEST;
    private static final Terrain OPEN_GROUND = new Terrain(new Arena(2 * MIDDLE, 2 * MIDDLE), List.of());

    private final World world;
    private final DamagePipeline pipeline;
    private final Unit attacker;
    private final Unit victim;
    private final Blow scratch;
    private final Aftermath aftermath;
    private boolean rolledDice;

    /** @param distance from centre to centre */
    public DamageTrial(
            UnitSpec attackerSpec,
            UnitSpec victimSpec,
            Clock clock,
            double distance,
            long seed,
            BiFunction<World, DamagePipeline, Aftermath> following) {
        world = new World(clock, new GraphCache(OPEN_GROUND), seed);
        pipeline = new DamagePipeline(world);
        attacker = world.enlist(attackerSpec, Team.BLUE);
        victim = world.enlist(victimSpec, Team.RED);
        attacker.takePost(MIDDLE, MIDDLE);
        victim.takePost(MIDDLE + distance, MIDDLE);
        scratch = new Blow(attacker, () -> "");
        attacker.status().makeUntouchable(true);
        world.crowd().refreshStanding();
        aftermath = following.apply(world, pipeline);
        notingDice(aftermath::afterBlows);
    }

    public Aftermath aftermath() {
        return aftermath;
    }

    public Unit attacker() {
        return attacker;
    }

    public Unit victim() {
        return victim;
    }

    /** Lets time pass, in which the victim regains what it would, and decides nothing. It ends early if a period fells the victim. */
    public void pass(long time) {
        long end = attacker.now() + time;
        do {
            long nextPeriod =
                    Math.min(attacker.effects().nextPeriod(), victim.effects().nextPeriod());
            passAtOnce(Math.min(end, nextPeriod) - attacker.now());
        } while (attacker.now() < end && victim.vitals().health() > 0);
    }

    private void passAtOnce(long time) {
        notingDice(() -> aftermath.payPeriods(time));
        attacker.passTime(time);
        victim.passTime(time);
        world.skipTo(attacker.now());
        victim.advance();
        victim.status().publishHiding();
        land();
    }

    /** Starts a blow on the victim, for the caller to fill in. */
    public Blow strike(DamageSource cause) {
        return world.blows().strike(attacker, cause, victim);
    }

    /** Lands the blow that was started, with the luck of the trial's seed. */
    public void land() {
        notingDice(() -> pipeline.landAll());
        notingDice(aftermath::afterBlows);
    }

    /** The same, with other dice for its rule. */
    public void land(FormulaDice dice) {
        notingDice(() -> pipeline.landAll(luckOf(dice)));
        notingDice(aftermath::afterBlows);
    }

    /** What would come of a blow, with the luck of the trial's seed. Neither it nor any unit is changed. */
    public Judgement judge(Blow blow) {
        return judge(blow, pipeline.seededLuck());
    }

    /** The same, with other dice for its rule. */
    public Judgement judge(Blow blow, FormulaDice dice) {
        return judge(blow, luckOf(dice));
    }

    /** What the rule read for the blow that was last judged. */
    public Inputs lastInputs() {
        return pipeline.ruleStage().inputs();
    }

    /** Whether the trial's seed has had a part in any blow so far. */
    public boolean hasRolledDice() {
        return rolledDice;
    }

    public Life life() {
        return new Life(victim.vitals().health(), victim.vitals().shield());
    }

    /** Leaves the victim with this much. */
    public void setLife(Life life) {
        Vitals vitals = victim.vitals();
        vitals.restore();
        vitals.setHealth(life.health());
        vitals.absorb(vitals.shield() - life.shield());
    }

    /** What would be left after a blow of this much damage. No unit is changed. */
    public Life after(Life life, double damage) {
        Vitals vitals = new Vitals();
        vitals.size(life.health(), life.shield());
        scratch.damage(damage).took(0, 0);
        DamageShares.takeShield(vitals, scratch);
        DamageShares.takeHealth(vitals, scratch);
        return new Life(vitals.health(), vitals.shield());
    }

    private Judgement judge(Blow blow, RuleStage.Luck luck) {
        Blow tried = blow.duplicate();
        pipeline.ruleStage().forget();
        notingDice(() -> pipeline.judge(tried, luck));
        return new Judgement(
                tried.landed(),
                tried.landed() && tried.isCrit(),
                tried.landed() ? tried.damage() : 0,
                pipeline.ruleStage().results());
    }

    private void notingDice(Runnable work) {
        long before = attacker.rolls() + victim.rolls();
        try {
            work.run();
        } catch (RuleFault fault) {
            throw fault.outsideAMatch();
        }
        rolledDice |= attacker.rolls() + victim.rolls() > before;
    }

    private static RuleStage.Luck luckOf(FormulaDice dice) {
        return (unit, name) -> dice;
    }
}
