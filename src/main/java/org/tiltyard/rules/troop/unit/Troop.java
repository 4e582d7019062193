package org.tiltyard.rules.troop.unit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.troop.rows.TroopRow;
import org.tiltyard.sim.Blow;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Fact;
import org.tiltyard.sim.Reading;
import org.tiltyard.sim.Spawn;
import org.tiltyard.sim.Unit;

/** A unit that fights by itself: it goes for the nearest enemy, and attacks in a steady rhythm. It rolls no dice. */
public final class Troop extends Unit {
    private final Abilities abilities = new Abilities();
    private final Targeting targeting = new Targeting(this);
    private final March march = new March(this);
    private final Enchantment enchantment = new Enchantment(this);
    private final Readiness readiness;
    private final Rhythm rhythm;
    private final Weapon weapon;
    private TroopKit entered;
    private TroopKit kit;
    private TroopRow numbers;
    private boolean morphed;
    private boolean knockedBack;

    Troop(Spawn spawn, TroopKit kit) {
        super(spawn);
        entered = kit;
        this.kit = kit;
        numbers = kit.numbers();
        readiness = new Readiness(this, numbers);
        rhythm = new Rhythm(this, kit);
        weapon = new Weapon(this, targeting, kit.cause());
        wear(kit);
    }

    @Override
    public Blueprint blueprint() {
        return entered;
    }
    /** What it is now, which after a morph is not what it entered as. */
    public TroopKit kit() {
        return kit;
    }

    public TroopRow numbers() {
        return numbers;
    }

    public Readiness readiness() {
        return readiness;
    }

    public Enchantment enchantment() {
        return enchantment;
    }

    public List<Ability<?>> abilities() {
        return abilities.list();
    }

    public @Nullable Unit target() {
        return targeting.target();
    }
    /** Whether it is locked on a target in range, and free to attack it. */
    public boolean isEngaged() {
        return targeting.isLocked() && isFree();
    }

    public boolean isWalking() {
        return march.isPlanned() && isFree();
    }
    /** Whether nothing keeps it from walking or attacking, or from starting an ability that would. */
    public boolean isFree() {
        return readiness.isAble() && !knockedBack && !weapon.awaitsCatch() && !abilities.hold();
    }
    /** How far through its attack's cycle it is, from 0 to 1, or 0 when it is not attacking. */
    public double windUpShare() {
        return rhythm.isWindingUp() ? 1 - (double) rhythm.left() / rhythm.kit().cooldown() : 0;
    }
    /** Turns into what its tunnel names. Its health keeps its fraction. */
    public void morph() {
        morphed = true;
        wear(entered.morphed());
        rhythm.preload(kit);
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
    protected void retune(Blueprint edited) {
        TroopKit former = kit;
        entered = (TroopKit) edited;
        wear(morphed ? entered.morphed() : entered);
        rhythm.retune(former, kit);
        if (!numbers.dormant() && readiness.isAsleep()) {
            readiness.wakeIn(0);
        }
    }

    @Override
    protected void decide() {
        readiness.update();
        knockedBack = body().drift().isKnockedBack();
        march.halt();
        if (readiness.isAble()) {
            targeting.update();
            Unit goal = targeting.goal();
            if (goal != null && !targeting.isLocked() && canWalk()) {
                march.plan(goal, abilities.pace());
            }
        }
        abilities.decide();
    }

    @Override
    protected void advance() {
        if (knockedBack) {
            abilities.onKnockback();
        }
        abilities.advance();
        if (targeting.startedOver()) {
            rhythm.startOver();
        }
        Unit target = targeting.target();
        if (target != null && isEngaged()) {
            engage(target);
        } else {
            standDown();
        }
        if (kit.lifetime() > 0) {
            vitals().lose(vitals().maxHealth() * readiness.deployedTime() / kit.lifetime());
        }
    }

    @Override
    protected void strike() {
        abilities.strike();
        Unit target = targeting.target();
        while (target != null && rhythm.isDue()) {
            TroopKit striking = rhythm.kit();
            weapon.attack(
                    striking,
                    target,
                    abilities.damageFrom(striking.numbers().damageOfHit(rhythm.hit())) + enchantment.spend());
            abilities.onAttack();
            rhythm.next();
            if (striking.numbers().kamikaze() || weapon.awaitsCatch()) {
                rhythm.cancel();
            }
        }
    }

    @Override
    protected void judge(Blow blow) {
        if (abilities.wardOffBlows()) {
            blow.rule(Blow.Verdict.AVOIDED);
        }
    }

    @Override
    protected void suffer(Blow first) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.dealt() + blow.absorbed() > 0) {
                readiness.wakeIn(numbers.wakeTime());
            }
            abilities.suffer(blow);
        }
    }

    @Override
    protected void onDisabled() {
        rhythm.empty();
        targeting.clear();
        march.halt();
        abilities.onDisabled();
    }

    @Override
    protected void onFall() {
        rhythm.cancel();
        if (isTower()) {
            for (Unit friend : world().crowd().standing(team())) {
                if (friend instanceof Troop sleeper && sleeper.vitals().health() > 0) {
                    sleeper.readiness.wakeIn(0);
                }
            }
        }
    }

    @Override
    public boolean isTower() {
        return numbers.crownTower();
    }

    @Override
    public boolean canBeTargeted() {
        return !abilities.conceal();
    }

    @Override
    public boolean canBeStruck() {
        return !abilities.shelter();
    }

    @Override
    public boolean canBePushed() {
        return super.canBePushed() && !numbers.ignorePushback();
    }

    @Override
    public long windUpLeft(Unit victim) {
        boolean coming = rhythm.isWindingUp() && !numbers.isRanged() && canBeTargeted() && isInTheWay(victim);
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
        state.add(rhythm.load()).add(rhythm.left());
        abilities().forEach(ability -> state.add((long) ability.state().ordinal()));
    }

    Rhythm rhythm() {
        return rhythm;
    }

    boolean awaitsCatch() {
        return weapon.awaitsCatch();
    }

    boolean canWalk() {
        return numbers.speed() > 0 && !body().isRooted();
    }

    long timeToHit() {
        return Math.round(Math.max(0, rhythm.left()) / effects().attackFactor());
    }

    private void wear(TroopKit worn) {
        kit = worn;
        numbers = worn.numbers();
        vitals().size(numbers.health(), numbers.shield());
        shapeBody(body().isUnderground());
        abilities.fit(this, worn.talents());
    }

    private void engage(Unit target) {
        body().face(target.body());
        if (!kit.armed()) {
            rhythm.cancel();
            return;
        }
        long time = readiness.freeTime();
        if (!rhythm.isWindingUp()) {
            rhythm.fill(readiness.unstunnedTime() - time);
        }
        rhythm.windUp(time, abilities.skipWindUp());
        if (kit.lunge() > 0 && rhythm.left() < kit.lunge()) {
            march.lunge(target, Math.min(time, kit.lunge() - rhythm.left()));
        }
    }

    private void standDown() {
        rhythm.cancel();
        if (readiness.isDeploying() || !(abilities.hold() || weapon.awaitsCatch())) {
            rhythm.fill(readiness.unstunnedTime());
        }
        if (isWalking()) {
            march.walk(readiness.freeTime());
        }
    }

    private boolean isInTheWay(Unit victim) {
        Unit target = targeting.target();
        if (target == null || target == victim) {
            return target != null;
        }
        Body centre = numbers.selfAsAoeCenter() ? body() : target.body();
        return numbers.aoeRadius() > 0
                && centre.distanceTo(victim.body())
                        <= numbers.aoeRadius() + victim.body().radius();
    }
}
