package org.tiltyard.styles.mana;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.targeting.Approach;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Defence;
import org.tiltyard.combat.world.Spawn;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.navigation.March;
import org.tiltyard.sim.navigation.Route;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;

/** A monster or a character. It goes for the nearest foe that it can hit, and stands still while it attacks. */
public final class Being extends Unit {
    /** The start of a warm-up. Its detail is the attack's animation. */
    public static final EventType ATTACK = EventType.quiet("attack");

    /** Mana gives a being no weight, so its size stands in: this much for each meter of radius. */
    private static final double MASS_A_METER = 10;

    private final AttackTimers timers = new AttackTimers();
    private final Targeting targeting = new Targeting(this);
    private final Approach approach = new Approach(this);
    private final Dice hitDice = dice("to hit");
    private final Dice damageDice = dice("damage");
    private final Dice defenceDice = dice("defence");

    private final Defence resistance = new Defence() {
        @Override
        public void mitigate(Blow blow) {
            resist(blow);
        }
    };
    private BeingSpec spec;
    private ManaDefence defence = ManaDefence.NONE;
    private double speed;
    private boolean walking;
    private @Nullable Unit target;

    Being(Spawn spawn, BeingSpec spec) {
        super(spawn);
        this.spec = spec;
        retune(spec);
    }

    @Override
    public BeingSpec spec() {
        return spec;
    }

    public AttackTimers timers() {
        return timers;
    }

    public @Nullable Unit target() {
        return target;
    }

    @Override
    public void retune(UnitSpec edited) {
        spec = (BeingSpec) edited;
        // The stream starts afresh, so that a live edit does not roll the being a new mutation.
        Mutation mutation = new Mutation(dice("mutation"), spec.attributes().mutation());
        vitals().size(mutation.of(spec.attributes().hp()), 0);
        speed = mutation.of(spec.attributes().speed());
        defence = ManaDefence.of(spec).mutated(mutation);
        targeting.equip(attackRanges());
        body().build(
                        speed > 0 ? Body.Footing.WALKING : Body.Footing.ROOTED,
                        spec.radius(),
                        MASS_A_METER * spec.radius());
        timers.equip(spec.attacks());
    }

    @Override
    public void decide() {
        if (!status().mayAct() || (target != null && !target.isStanding())) {
            timers.breakOff();
        }
        March march = march();
        if (march != null) {
            march.keepToRoute(!timers.isBusy() && !targeting.hasMetEnemy(true));
        }
        if (isOnRoute()) {
            target = null;
        } else if (!timers.isWarmingUp() && !spec.attacks().isEmpty()) {
            target = targeting.nearestReachable();
        }
    }

    @Override
    public void advance() {
        timers.pass(Math.round(elapsed() * effects().attackSpeed()));
        long sinceDisabled = now() - status().actsFrom();
        if (sinceDisabled < elapsed()) {
            timers.holdUntil(Math.max(0, sinceDisabled));
        }
        walking = isOnRoute() && status().mayAct();
        if (walking) {
            walkRoute(effects().speed(speed) * elapsedSeconds());
        } else if (target != null && status().mayAct()) {
            body().face(target.body());
            if (!timers.isBusy()) {
                walkTo(target);
            }
        }
    }

    /** At a low tick rate, several attacks may fall due in one tick. */
    @Override
    public void strike() {
        Unit victim = target;
        if (victim == null || !status().mayAct()) {
            return;
        }
        do {
            Attack released = timers.release();
            if (released != null && victim.canBeStruck()) {
                world().blows()
                        .strike(this, released, victim)
                        .reach(released.isRanged() ? Blow.Reach.SHOT : Blow.Reach.MELEE);
            }
        } while (status().mayAct() && startOn(victim));
    }

    @Override
    public boolean misses(Blow blow) {
        return blow.cause() instanceof Attack attack && defenceOf(blow.victim()).evades(attack.row(), hitDice);
    }

    /** A unit of another style resists as a being with no defence does, which adds a little to the roll. */
    @Override
    public void workOutBase(Blow blow) {
        if (blow.cause() instanceof Attack attack) {
            double roll = defenceOf(blow.victim()).roll(attack.row(), damageDice);
            blow.damage(
                    blow.victim() instanceof Being ? roll : ManaDefence.NONE.resisted(attack.row(), roll, damageDice));
        }
    }

    @Override
    public AttackTiming timingOf(Blow hit) {
        return AttackTiming.single(AttackTiming.MAIN, ((Attack) hit.cause()).cycle());
    }

    @Override
    public Defence defence() {
        return resistance;
    }

    @Override
    public List<AttackRange> attackRanges() {
        return spec.attacks().stream().map(Attack::range).toList();
    }

    @Override
    protected void onDisabled() {
        timers.breakOff();
    }

    @Override
    protected void onFall() {
        timers.reset();
        target = null;
    }

    @Override
    public long windUpLeft(Unit victim) {
        boolean coming = timers.isWarmingUp() && victim.equals(target);
        return coming ? Math.round(timers.untilImpact() / effects().attackSpeed()) : Clock.NEVER;
    }

    @Override
    public String activity() {
        if (!isStanding()) {
            return "fallen";
        }
        if (effects().isDisabled()) {
            return "stunned";
        }
        if (timers.current() != null) {
            return timers.isWarmingUp() ? "warm-up" : "cooldown";
        }
        return walking ? "walking" : "waiting";
    }

    @Override
    public List<Fact> facts() {
        List<Fact> facts = new ArrayList<>();
        for (int place = 0; place < spec.attacks().size(); place++) {
            Attack attack = spec.attacks().get(place);
            long wait = timers.untilReady(place);
            facts.add(new Fact(
                    (place + 1) + ". " + attack.name()
                            + (attack.row().id() == 0
                                    ? ""
                                    : " (id " + attack.row().id() + ")"),
                    wait == 0 ? "ready" : "ready in " + Numbers.fixed(Clock.seconds(wait), 1) + " s"));
        }
        facts.add(new Fact("Evade", physicalAndMagical(defence.evade(), defence.magicalEvade())));
        facts.add(new Fact("Defence", physicalAndMagical(defence.physicalDefence(), defence.magicalDefence())));
        facts.add(new Fact("Speed", Numbers.rounded(speed, 2) + " m/s"));
        return facts;
    }

    @Override
    protected void addStateTo(Checksum state) {
        timers.addTo(state);
    }

    private static String physicalAndMagical(double physical, double magical) {
        return Numbers.rounded(physical, 1) + ", magical " + Numbers.rounded(magical, 1);
    }

    /** A Mana attack's resistance is rolled by its attacker, with the rest of its damage. */
    private void resist(Blow blow) {
        if (blow.cause() instanceof Attack attack && blow.source() instanceof Being attacker) {
            blow.damage(defence.resisted(attack.row(), blow.damage(), attacker.damageDice));
        } else {
            blow.damage(ManaDefence.resisted(blow.damage(), defence.physicalDefence(), defenceDice));
        }
    }

    private void walkTo(Unit foe) {
        Attack attack = timers.toApproachFor(foe.body());
        walking = attack != null && canWalk() && !attack.reaches(this, foe);
        if (attack != null && walking) {
            // Where a ready attack cannot be brought to bear, it goes to where its longest can.
            Route route = approach.plan(foe, attack.range()) ? approach.route() : targeting.routeTo(foe);
            route.follow(
                    effects().speed(speed) * elapsedSeconds(),
                    Math.max(attack.reach(), body().radius() + foe.body().radius()));
        }
    }

    private boolean startOn(Unit victim) {
        Attack started = timers.start(this, victim);
        if (started != null) {
            world().events().tell(ATTACK, this, victim, started.name(), 0);
        }
        return started != null;
    }

    private static ManaDefence defenceOf(Unit victim) {
        return victim instanceof Being being ? being.defence : ManaDefence.NONE;
    }
}
