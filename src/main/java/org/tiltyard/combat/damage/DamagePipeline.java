package org.tiltyard.combat.damage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.status.BuiltInStat;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Blows;
import org.tiltyard.combat.world.Defence;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.space.Geometry;

/**
 * The one path from a blow to lost health. {@link #judge} and {@link #land} list its stages in order.
 *
 * <p>Blows land in waves. All of a wave's blows are judged before any of them lands, so that the order in which they were made
 * decides nothing. One attacker's own hits on a victim land in one wave after another, as they would at a higher tick rate. A
 * blow that answers another, such as a reflect, lands in the next wave.
 */
public final class DamagePipeline {
    /** Hears of all of a wave's blows on one victim, once they have landed. */
    public interface Watcher {
        /** @param hadHealth false when an earlier wave of the tick had felled the victim already */
        void landed(Blow first, boolean hadHealth);
    }

    private static final double PERCENT = 100;

    private final World world;
    private final Blows blows;
    private final BlowWave wave = new BlowWave();
    private final RuleStage ruleStage = new RuleStage();
    private final NamedDice stepDice = new NamedDice();
    private final List<Blow> waiting = new ArrayList<>();
    private @Nullable Watcher watcher;

    public DamagePipeline(World world) {
        this.world = world;
        blows = world.blows();
    }

    /** Lands every blow made so far, and every blow that those set off. */
    public void landAll() {
        if (blows.count() > 0) {
            landAll(stepDice);
        }
    }

    public void watch(Watcher only) {
        watcher = only;
    }

    RuleStage ruleStage() {
        return ruleStage;
    }

    RuleStage.Luck seededLuck() {
        return stepDice;
    }

    void landAll(RuleStage.Luck luck) {
        for (int taken = 0; taken < blows.count() || !waiting.isEmpty(); ) {
            int from = taken;
            taken = blows.count();
            takeWearAndSupport(from, taken);
            fillWave(from, taken);
            playWave(luck);
            wave.clear();
        }
        blows.clear();
    }

    private void fillWave(int from, int until) {
        int stillWaiting = 0;
        for (int index = 0; index < waiting.size(); index++) {
            if (!wave.add(waiting.get(index))) {
                waiting.set(stillWaiting++, waiting.get(index));
            }
        }
        while (waiting.size() > stillWaiting) {
            waiting.remove(waiting.size() - 1);
        }
        for (int index = from; index < until; index++) {
            Blow blow = blows.get(index);
            if (blow.reach().isAttack() && !wave.add(blow)) {
                waiting.add(blow);
            }
        }
    }

    private void playWave(RuleStage.Luck luck) {
        for (int index = 0; index < wave.size(); index++) {
            judge(wave.get(index), luck);
        }
        for (int victim = 0; victim < wave.victims(); victim++) {
            land(wave.firstOn(victim));
        }
        for (int index = 0; index < wave.size(); index++) {
            wave.get(index).victim().effects().settle();
            wave.get(index).source().credit(wave.get(index));
        }
    }

    /** Works out what one blow comes to. It changes no unit. */
    void judge(Blow blow, RuleStage.Luck luck) {
        Defence defence =
                blow.reach() == Blow.Reach.ZONE ? Defence.NONE : blow.victim().defence();
        if (cannotLand(blow)) {
            blow.setVerdict(Blow.Verdict.AVOIDED);
            return;
        }
        if (defence.evades(blow)) {
            blow.setVerdict(Blow.Verdict.EVADED);
            return;
        }
        if (blow.source().misses(blow)) {
            blow.setVerdict(Blow.Verdict.MISSED);
            return;
        }
        blow.source().workOutBase(blow);
        blow.fixBase();
        if (!ruleStage.apply(blow, luck)) {
            blow.setVerdict(Blow.Verdict.MISSED);
            return;
        }
        if (blow.damage() > 0) {
            blow.damage(blow.victim().effects().modifiers().of(BuiltInStat.DAMAGE_TAKEN, blow.damage()));
        }
        blow.damage(withTowerPercentage(blow, blow.damage()));
        defence.shareWithStamina(blow);
        defence.mitigate(blow);
        if (blow.landed()) {
            defence.addOpeningBonus(blow);
        }
    }

    /** Lands all of a wave's blows on one victim. */
    private void land(Blow first) {
        Unit victim = first.victim();
        boolean hadHealth = victim.vitals().health() > 0;
        applyEffects(first, EffectRow.Moment.BEFORE_DAMAGE);
        DamageShares.takeShield(victim.vitals(), first);
        DamageShares.takeHealth(victim.vitals(), first);
        if (hadHealth) {
            reportHits(first);
        }
        if (victim.vitals().health() > 0) {
            applyEffects(first, EffectRow.Moment.AFTER_DAMAGE);
        }
        if (victim.canBePushed()) {
            Displacement.apply(victim, first);
        }
        victim.suffer(first);
        if (watcher != null) {
            watcher.landed(first, hadHealth);
        }
    }

    /** Wear comes before healing, so that a unit whose time is up cannot be healed. */
    private void takeWearAndSupport(int from, int until) {
        for (int index = from; index < until; index++) {
            Blow blow = blows.get(index);
            if (blow.reach() == Blow.Reach.WEAR) {
                blow.victim().vitals().lose(blow.damage());
            }
        }
        for (int index = from; index < until; index++) {
            Blow blow = blows.get(index);
            if (blow.reach() == Blow.Reach.SUPPORT
                    && blow.victim().vitals().health() > 0
                    && blow.victim().isStanding()) {
                support(blow);
            }
        }
        for (int index = from; index < until; index++) {
            blows.get(index).victim().effects().settle();
        }
    }

    private static void support(Blow blow) {
        blow.victim().heal(blow.source(), withTowerPercentage(blow, blow.healing()));
        for (int index = 0; index < blow.effects().size(); index++) {
            blow.victim().applyEffect(blow.effects().get(index), blow.source());
        }
    }

    /** A wall stops melee, even where the victim stepped behind it during the wind-up. */
    private static boolean cannotLand(Blow blow) {
        Unit victim = blow.victim();
        return !victim.isStanding()
                || !victim.canBeHurt()
                || (blow.reach() == Blow.Reach.MELEE
                        && !victim.world().terrain().inView(blow.source().body(), victim.body()));
    }

    /** A whole hit stays whole: it is rounded down, but never to nothing. A fraction, such as a small pulse, is scaled exactly. */
    private static double withTowerPercentage(Blow blow, double amount) {
        int percent = blow.cause().percentAgainst(blow.victim().tags());
        if (percent == 0 || amount == 0) {
            return amount;
        }
        double scaled = amount * (PERCENT + percent) / PERCENT;
        boolean whole = Math.abs(amount - Math.rint(amount)) <= Geometry.HAIR;
        return whole ? Math.max(1, Math.floor(scaled + Geometry.HAIR)) : scaled;
    }

    private static void applyEffects(Blow first, EffectRow.Moment moment) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            for (int index = 0; blow.landed() && index < blow.effects().size(); index++) {
                TimedEffect timed = blow.effects().get(index);
                if (timed.effect().row().applied() == moment) {
                    blow.victim().applyEffect(timed, blow.source());
                }
            }
        }
    }

    private void reportHits(Blow first) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.isHit()) {
                blow.source().addDamageDealt(blow.dealt());
                world.events().hit(blow);
            } else if (blow.verdict() == Blow.Verdict.MISSED) {
                world.events().miss(blow);
            }
        }
    }
}
