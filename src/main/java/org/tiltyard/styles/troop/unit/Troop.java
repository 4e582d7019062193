package org.tiltyard.styles.troop.unit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.targeting.TargetPriority;
import org.tiltyard.combat.trigger.AbilitySet;
import org.tiltyard.combat.trigger.AbilityUser;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Defence;
import org.tiltyard.combat.world.Spawn;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.navigation.March;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.troop.rows.TroopRow;

/** A unit that fights by itself: it goes for the nearest enemy, and attacks in a steady rhythm. */
public final class Troop extends Unit implements AbilityUser {

    private final Abilities abilities = new Abilities(status());
    private final TargetLock lock = new TargetLock(this);
    private final TroopMovement movement = new TroopMovement(this, lock.targeting());
    private final AllyBuff allyBuff = new AllyBuff(this);
    private final Readiness readiness;
    private final AttackTimer timer;
    private final Weapon weapon;
    private TroopSpec entered;
    private TroopSpec form;
    private TroopRow numbers;
    private boolean morphed;
    private boolean knockedBack;

    /** Whether a wind-up leaves it nothing to do or to choose: it has no ability, lunge, lifetime or preference among targets. */
    private boolean restsInWindUp;

    /** Whether it only lets its wind-up run in this tick. That is most ticks of a troop in a fight. */
    private boolean resting;

    Troop(Spawn spawn, TroopSpec form) {
        super(spawn);
        entered = form;
        this.form = form;
        numbers = form.numbers();
        readiness = new Readiness(this, numbers);
        timer = new AttackTimer(this, form);
        weapon = new Weapon(this, lock.targeting(), form.cause());
        takeForm(form);
    }

    @Override
    public UnitSpec spec() {
        return entered;
    }

    @Override
    public Stats stats() {
        return form.stats();
    }

    @Override
    public @Nullable DamageRule damageRule() {
        return form.damageRule();
    }
    /** What it is now, which after a morph is not what it entered as. */
    public TroopSpec form() {
        return form;
    }

    public TroopRow numbers() {
        return numbers;
    }

    public Readiness readiness() {
        return readiness;
    }

    public AllyBuff allyBuff() {
        return allyBuff;
    }

    public List<Ability<?>> abilities() {
        return abilities.list();
    }

    @Override
    public AbilitySet abilitySet() {
        return form().abilitySet();
    }

    @Override
    public boolean isFreeToCast() {
        return isFree() && status().mayAct();
    }

    @Override
    public void standToCast() {
        timer.cancel();
        movement.halt();
    }

    @Override
    public @Nullable Unit target() {
        return lock.target();
    }
    /** Whether it is locked on a target in range, and free to attack it. */
    public boolean isEngaged() {
        return lock.isLocked() && isFree();
    }

    /** Whether it is attacking with its weapon or with any ability. */
    public boolean isAttacking() {
        return (isEngaged() && form.armed()) || abilities.attack();
    }

    public boolean isWalking() {
        return movement.isPlanned() && isFree();
    }
    /** Whether nothing keeps it from walking or attacking, or from starting an ability that would. */
    public boolean isFree() {
        return readiness.isAble() && !knockedBack && !weapon.awaitsCatch() && !abilities.hold();
    }
    /** How far through its attack's cycle it is, from 0 to 1, or 0 when it is not attacking. */
    public double windUpShare() {
        return timer.isWindingUp() ? 1 - (double) timer.left() / timer.form().cooldown() : 0;
    }
    /** Turns into what its tunnel names. Its health keeps its fraction. */
    public void morph() {
        morphed = true;
        takeForm(entered.morphed());
        timer.preload(form);
    }

    @Override
    public boolean hasMorphed() {
        return morphed;
    }

    /** Sizes its body from its row. Under the ground, even a building travels. */
    public void shapeBody(boolean underground) {
        Body.Footing footing = switch (numbers.movementType()) {
            case GROUND -> Body.Footing.WALKING;
            case AIR -> Body.Footing.FLYING;
            case BUILDING -> underground ? Body.Footing.WALKING : Body.Footing.BUILDING;
        };
        if (footing == Body.Footing.FLYING || body().flies()) {
            body().hover(footing == Body.Footing.FLYING ? numbers.flyHeight() : 0);
        }
        body().build(footing, numbers.radius(), numbers.mass());
        body().burrow(underground);
        world().crowd().reshaped();
    }

    @Override
    public void retune(UnitSpec edited) {
        TroopSpec former = form;
        entered = (TroopSpec) edited;
        takeForm(morphed ? entered.morphed() : entered);
        timer.retune(former, form);
        if (!numbers.dormant() && readiness.isAsleep()) {
            readiness.wakeIn(0);
        }
    }

    @Override
    public void decide() {
        resting = restsInWindUp && timer.isWindingUp() && isUndisturbed() && lock.keep();
        if (resting) {
            return;
        }
        readiness.update();
        knockedBack = body().externalMotion().isKnockedBack() || (!readiness.isAble() && body().isAirborne());
        movement.halt();
        if (readiness.isAble()) {
            chooseTarget();
            Unit goal = lock.goal();
            if (goal != null && !lock.isLocked() && canWalk()) {
                movement.plan(goal, abilities.pace());
            }
        }
        abilities.decide();
    }

    private boolean isUndisturbed() {
        return march() == null
                && status().actsFrom() <= now() - elapsed()
                && !body().externalMotion().isKnockedBack();
    }

    /** With a route, and no target that it can get to, it walks on. */
    private void chooseTarget() {
        if (!isPeaceful()) {
            lock.update();
        }
        March march = march();
        if (march == null) {
            return;
        }
        Unit target = lock.target();
        march.keepToRoute(target == null || !form.armed() || !lock.targeting().canGetTo(target));
        if (march.isOnRoute()) {
            lock.clear();
            movement.planAlongRoute(abilities.pace());
        }
    }

    @Override
    public void advance() {
        if (resting) {
            body().face(requireNonNull(lock.target()).body());
            timer.windUp(elapsed(), false);
            return;
        }
        if (knockedBack) {
            abilities.onKnockback();
        }
        abilities.advance();
        if (lock.startedOver()) {
            timer.startOver();
        }
        Unit target = lock.target();
        if (target != null && isEngaged()) {
            engage(target);
        } else {
            standDown();
        }
        if (form.lifetime() > 0) {
            world().blows().wear(this, vitals().maxHealth() * readiness.deployedTime() / form.lifetime());
        }
    }

    @Override
    public void strike() {
        if (resting && !timer.isDue()) {
            return;
        }
        abilities.strike();
        Unit target = lock.target();
        while (target != null && timer.isDue()) {
            TroopSpec striking = timer.form();
            weapon.attack(
                    striking,
                    target,
                    abilities.damageFrom(striking.numbers().damageOfHit(timer.hit())) + allyBuff.spend());
            abilities.onAttack();
            timer.next();
            if (striking.numbers().kamikaze() || weapon.awaitsCatch()) {
                timer.cancel();
            }
        }
    }

    @Override
    public Defence defence() {
        return abilities;
    }

    @Override
    public List<AttackRange> attackRanges() {
        return form.attackRanges();
    }

    @Override
    public boolean canWalk() {
        return numbers.speed() > 0 && super.canWalk();
    }

    @Override
    public AttackTiming timingOf(Blow hit) {
        return form.timingOf(hit.cause());
    }

    @Override
    public void suffer(Blow first) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.removed() > 0) {
                readiness.wakeIn(numbers.wakeTime());
            }
        }
    }

    @Override
    protected void onDisabled() {
        timer.empty();
        lock.clear();
        movement.halt();
        abilities.onDisabled();
    }

    @Override
    protected void onFall() {
        timer.cancel();
        if (numbers.crownTower()) {
            for (Unit friend : world().crowd().standing(team())) {
                if (friend instanceof Troop sleeper && sleeper.vitals().health() > 0) {
                    sleeper.readiness.wakeIn(0);
                }
            }
        }
    }

    @Override
    public long windUpLeft(Unit victim) {
        boolean coming = timer.isWindingUp() && !numbers.isRanged() && canBeTargeted() && isInTheWay(victim);
        return Math.min(coming ? timeToHit() : Clock.NEVER, abilities.windUpLeft(victim));
    }

    @Override
    public String activity() {
        return TroopReport.activity(this);
    }

    @Override
    public List<Reading> readings() {
        return TroopReport.readings(this);
    }

    @Override
    public List<Fact> facts() {
        return TroopReport.facts(this);
    }

    @Override
    protected void addStateTo(Checksum state) {
        state.add(timer.load()).add(timer.left());
        abilities().forEach(ability -> state.add((long) ability.state().ordinal()));
    }

    AttackTimer timer() {
        return timer;
    }

    boolean awaitsCatch() {
        return weapon.awaitsCatch();
    }

    long timeToHit() {
        return Math.round(Math.max(0, timer.left()) / effects().attackSpeed());
    }

    private void takeForm(TroopSpec worn) {
        form = worn;
        numbers = worn.numbers();
        lock.targeting().equip(List.of(worn.range()));
        lock.targeting().ignore(numbers.ignoreTargetsWithBuff());
        vitals().size(numbers.health(), numbers.shield());
        status().makeImmovable(numbers.ignorePushback());
        shapeBody(body().isUnderground());
        abilities.fit(this, worn.abilitySpecs());
        restsInWindUp = worn.abilitySpecs().isEmpty()
                && worn.armed()
                && worn.lunge() == 0
                && worn.lifetime() == 0
                && numbers.targetPriority() == TargetPriority.NEAREST
                && !numbers.targetOnlyBuildings();
    }

    private void engage(Unit target) {
        body().face(target.body());
        if (!form.armed()) {
            timer.cancel();
            return;
        }
        long time = readiness.freeTime();
        if (!timer.isWindingUp()) {
            timer.fill(readiness.unstunnedTime() - time);
        }
        timer.windUp(time, abilities.skipWindUp());
        if (form.lunge() > 0 && timer.left() < form.lunge()) {
            movement.lunge(target, Math.min(time, form.lunge() - timer.left()));
        }
    }

    private void standDown() {
        timer.cancel();
        if (readiness.isDeploying() || !(abilities.hold() || weapon.awaitsCatch())) {
            timer.fill(readiness.unstunnedTime());
        }
        if (isWalking()) {
            movement.walk(readiness.freeTime());
        }
    }

    private boolean isInTheWay(Unit victim) {
        Unit target = lock.target();
        if (target == null || target == victim) {
            return target != null;
        }
        Body centre = numbers.selfAsAoeCenter() ? body() : target.body();
        return numbers.aoeRadius() > 0
                && centre.distanceTo(victim.body())
                        <= numbers.aoeRadius() + victim.body().radius();
    }
}
