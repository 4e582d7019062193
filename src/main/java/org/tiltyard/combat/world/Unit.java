package org.tiltyard.combat.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.combat.status.ActiveEffects;
import org.tiltyard.combat.status.EffectSpec;
import org.tiltyard.combat.status.Status;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.navigation.March;
import org.tiltyard.sim.navigation.RoutePoint;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;

/**
 * Anything that fights. This class keeps its body, health, status and clock. Its style decides what it does, which blows it
 * makes and how it defends itself.
 *
 * <p>Fairness rests on what each phase may touch. {@link #decide} reads anyone, but changes nothing that another unit reads.
 * {@link #advance} changes this unit, and reads nothing of others but where they stand. {@link #strike} changes nothing that
 * decides another blow. What others read of a unit in those phases, such as its hiding, is published after them.
 */
public abstract class Unit {
    private final World world;
    private final Team team;
    private final int index;
    private final int number;
    private final Body body;
    private final Status status;
    private final Vitals vitals = new Vitals();
    private final List<Dice> streams = new ArrayList<>();
    private double postX;
    private double postY;
    private long now;
    private long elapsed;
    private double elapsedSeconds;
    private double damageDealt;
    private @Nullable March march;

    /** The subclass must size the vitals and build the body. */
    protected Unit(Spawn spawn) {
        world = spawn.world();
        team = spawn.team();
        index = spawn.index();
        number = spawn.number();
        body = new Body(Checksum.mix(Checksum.mix(world.seed(), team.ordinal()), number));
        status = new Status(body);
    }

    public abstract UnitSpec spec();

    /**
     * Takes the numbers of a live edit. An attack under way keeps its old ones, and gauges keep their fractions.
     */
    public abstract void retune(UnitSpec edited);

    public abstract void decide();

    public abstract void advance();

    /** Makes this tick's blows and launches its shots. */
    public abstract void strike();

    /** Whether one of its own blows fails its roll to hit. */
    public boolean misses(Blow blow) {
        return false;
    }

    /** Sets the damage of one of its own blows, where that depends on the victim or on the hits before it. */
    public void workOutBase(Blow blow) {}

    /** The timing of the attack behind one of its own hits. A unit that acts in turns attacks once a tick. */
    public AttackTiming timingOf(Blow hit) {
        return AttackTiming.single(AttackTiming.MAIN, world.clock().tick());
    }

    public Defence defence() {
        return Defence.NONE;
    }

    /** Its stats as its row gives them. */
    public Stats stats() {
        return spec().stats();
    }

    /**
     * A stat as its effects have modified it.
     *
     * @param defaults for a unit whose row has no stats
     */
    public final double stat(int slot, Stats defaults) {
        Stats own = stats();
        return effects().modifiers().ofStat(slot, (own.isEmpty() ? defaults : own).get(slot));
    }

    /** Whether its row or one of its effects has a tag. */
    public final boolean hasTag(Tag tag) {
        return tags().contains(tag) || effects().hasTag(tag);
    }

    public Set<Tag> tags() {
        return stats().tags();
    }

    /** See {@link UnitSpec#damageRule}. */
    public @Nullable DamageRule damageRule() {
        return spec().damageRule();
    }

    /** One for each attack that it has. */
    public abstract List<AttackRange> attackRanges();

    /** Whether it has the speed to get anywhere by itself. */
    public boolean canWalk() {
        return !body.isRooted();
    }

    /** Reacts to all of a wave's blows on this unit, once their health is lost. Follow {@link Blow#next()}. */
    public void suffer(Blow first) {}

    /** Learns what came of one of its own blows, once every victim has reacted. */
    public void credit(Blow blow) {}

    /** A stun or a freeze has taken hold. */
    protected void onDisabled() {}

    protected void onFall() {}

    /** It has left the arena at the end of its route. */
    protected void onLeak() {}

    /** It stands at its post again, with full health. */
    protected void onComeback() {}

    /** How long it stays down in a scenario where the fallen come back. */
    public long comebackDelay() {
        return Clock.NEVER;
    }

    /** Takes a person's command, between ticks. */
    public void press(Press press) {}

    /** Whether the match must wait for a person's command before its next tick. */
    public boolean awaitsPress() {
        return false;
    }

    /** How long until an attack that it is visibly winding up would reach a victim, on its own clock. Bots read this. */
    public long windUpLeft(Unit victim) {
        return Clock.NEVER;
    }

    /** What it is doing, in a word or two. */
    public abstract String activity();

    /** Its gauges, health first. */
    public List<Reading> readings() {
        return List.of(new Reading(Reading.HEALTH, vitals.health(), vitals.maxHealth()));
    }

    /** The rest of its live state. */
    public List<Fact> facts() {
        return List.of();
    }

    /** Adds the style's changing state, so that two matches are seen to part as soon as they do. */
    protected void addStateTo(Checksum state) {}

    public final World world() {
        return world;
    }

    public final Team team() {
        return team;
    }

    public final int index() {
        return index;
    }

    /** {@code blue-1}, {@code blue-2}, {@code red-1}, in the scenario's order. */
    public final String name() {
        return Names.of(team) + "-" + number;
    }

    public final Body body() {
        return body;
    }

    public final Vitals vitals() {
        return vitals;
    }

    public final Status status() {
        return status;
    }

    public final ActiveEffects effects() {
        return status.effects();
    }

    public final boolean isStanding() {
        return status.isStanding();
    }

    public final long fellAt() {
        return status.fellAt();
    }

    public final boolean canBeHurt() {
        return status.canBeHurt();
    }

    public final boolean canBeStruck() {
        return status.canBeStruck();
    }

    public final boolean canBeTargeted() {
        return status.canBeTargeted();
    }

    public final boolean canBePushed() {
        return status.canBePushed();
    }

    /** Where it started. */
    public final double postX() {
        return postX;
    }

    public final double postY() {
        return postY;
    }

    /** Its own clock, which a hit-stop halts and slow time slows. */
    public final long now() {
        return now;
    }

    /** How much of its own time the current tick covers. None, on tick 0. */
    public final long elapsed() {
        return elapsed;
    }

    public final double elapsedSeconds() {
        return elapsedSeconds;
    }

    /** A row's seconds on the match's clock. */
    public final long duration(double seconds) {
        return world.clock().duration(seconds);
    }

    public final void tell(EventType type) {
        world.events().tell(type, this);
    }

    public final double damageDealt() {
        return damageDealt;
    }

    public final Dice dice(String purpose) {
        Dice dice = new Dice(luck(), purpose);
        streams.add(dice);
        return dice;
    }

    /** How many rolls of the streams that {@link #dice} gave out could have come out another way. */
    public final long rolls() {
        long rolls = 0;
        for (Dice stream : streams) {
            rolls += stream.rolls();
        }
        return rolls;
    }

    /** A number of its own from the match's seed, for settling exact ties. */
    public final long luck() {
        return body.luck();
    }

    /** Settles a tie between two units by the dice, the same way however often and in whatever order it is asked. */
    public final boolean prefers(Unit one, Unit other) {
        return Checksum.mix(luck(), one.luck()) > Checksum.mix(luck(), other.luck());
    }

    /** Its modifiers count once {@link ActiveEffects#settle} has been called. */
    public final void applyEffect(TimedEffect timed, Unit applier) {
        EffectSpec effect = timed.effect();
        if (effect.isAmong(stats().immunities())) {
            world.events().tell(EventType.IMMUNE, applier, this, effect.id(), 0);
            return;
        }
        int before = effects().stacks(effect.id());
        status.apply(
                timed,
                Checksum.mix(luck(), applier.luck()),
                applier.index,
                applier.stats(),
                applier.effects().modifiers());
        if (effects().stacks(effect.id()) > before) {
            world.events().tell(EventType.EFFECT, applier, this, effect.id(), before + 1);
        }
        if (effect.row().disables()) {
            onDisabled();
        }
    }

    public final void heal(Unit healer, double amount) {
        double gained = vitals.heal(amount);
        if (gained > 0) {
            world.events().tell(EventType.HEAL, healer, this, "", gained);
        }
    }

    public final void takePost(double x, double y) {
        body.place(x, y);
        world.terrain().settle(body);
        postX = body.x();
        postY = body.y();
    }

    /** Gives it a route to walk from where it stands. */
    public final void takeRoute(List<RoutePoint> route, boolean fights) {
        march = new March(world.navigator(), world.terrain(), body, route, fights);
    }

    /** Null for a unit with no route. */
    public final @Nullable March march() {
        return march;
    }

    /** Whether it has a route, and has not left it to fight. */
    public final boolean isOnRoute() {
        return march != null && march.isOnRoute();
    }

    /** Whether it only walks its route, and attacks nothing. */
    public final boolean isPeaceful() {
        return march != null && !march.mayStray();
    }

    /** Walks along its route. Its post goes with it, so that it never turns back for the place where it entered. */
    public final void walkRoute(double meters) {
        requireNonNull(march).walk(meters);
        postX = body.nextX();
        postY = body.nextY();
    }

    /** Whether it has left the arena alive. It then no longer stands. */
    public final boolean hasLeaked() {
        return status.hasLeaked();
    }

    public final void leak(int cost) {
        status.leak(world.now());
        world.events().tell(EventType.LEAK, this, this, "", cost);
        onLeak();
    }

    public final void passTime(long time) {
        if (time != elapsed) {
            elapsed = time;
            elapsedSeconds = Clock.span(time);
        }
        now += time;
        status.passTo(now);
    }

    public final void addDamageDealt(double health) {
        damageDealt += health;
    }

    public final void fall() {
        status.fall(world.now());
        body.ground();
        tell(EventType.DEATH);
        onFall();
    }

    public final void comeBack() {
        status.reset();
        if (march != null) {
            takePost(march.start().x(), march.start().y());
            march.restart();
        }
        body.place(postX, postY);
        vitals.restore();
        tell(EventType.COMEBACK);
        onComeback();
    }

    public final void addTo(Checksum state) {
        state.add(body.x())
                .add(body.y())
                .add(body.height())
                .add(vitals.health())
                .add(vitals.shield())
                .add(damageDealt);
        addStateTo(state);
    }
}
