package org.tiltyard.combat.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.status.BuiltInStat;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;

/**
 * One attack's effect on one victim. The attacker describes it, and the damage pipeline judges it and works out what it
 * took. Blows are pooled: keep none past the tick that it was made in.
 */
public final class Blow {
    /** What the victim made of it. */
    public enum Verdict {
        LANDS,
        /** Stopped, though its push still tells. */
        BLOCKED,
        /** Dodged, or shrugged off in a dash. */
        EVADED,
        PARRIED,
        /** Its victim could not be touched. */
        AVOIDED,
        /** It failed its roll to hit: its damage rule's, or its style's own. */
        MISSED
    }

    /** How it reached the victim. */
    public enum Reach {
        MELEE,
        SHOT,
        SPLASH,
        /** A zone's pulse, or an action's damage or push. No defence stops it, and it makes nobody reel. */
        ZONE,
        /** A parry's recoil or a reflect. It lands in a later wave, and nothing answers it in turn. */
        ANSWER,
        /** Healing, or effects with no damage. It is no attack, so nobody defends against it. */
        SUPPORT,
        /** Health that a unit loses by itself, as to its lifetime. It is no attack, and it passes any shield. */
        WEAR;

        public boolean isAttack() {
            return this != SUPPORT && this != WEAR;
        }

        /** Whether it comes straight from a swing or a shot. */
        public boolean isDirect() {
            return this == MELEE || this == SHOT || this == SPLASH;
        }
    }

    private Unit source;
    private Unit victim;
    private DamageSource cause;
    private Reach reach = Reach.MELEE;
    private List<TimedEffect> effects = List.of();
    private @Nullable DamageRule damageRule;
    private @Nullable Stats attackStats;
    private double @Nullable [] attackerStats;
    private boolean crit;
    private boolean baseFixed;
    private double damage;
    private double staminaDamage;
    private double poiseDamage;
    private double healing;
    private double directionX;
    private double directionY;
    private double push;
    private double launch;
    private double knockback;
    private Verdict verdict = Verdict.LANDS;
    private int marks;
    private double dealt;
    private double absorbed;
    private @Nullable Blow next;

    /** A blow outside the pool: the load that a shot carries, to be copied onto whomever it hits. */
    public Blow(Unit source, DamageSource cause) {
        this.source = source;
        this.victim = source;
        this.cause = cause;
    }

    /** Clears the blow for another use. */
    public Blow reset(Unit newSource, DamageSource newCause) {
        source = newSource;
        cause = newCause;
        damageRule = newCause.damageRule();
        attackStats = newCause.stats();
        attackerStats = null;
        crit = false;
        baseFixed = false;
        poiseDamage = 0;
        reach = Reach.MELEE;
        effects = List.of();
        verdict = Verdict.LANDS;
        marks = 0;
        next = null;
        took(0, 0);
        return damage(0).healing(0).staminaDamage(0).push(0).launch(0).knockback(0);
    }

    /** Takes on all that the attacker put into another blow. */
    public Blow copy(Blow load) {
        reset(load.source, load.cause).reach(load.reach).effects(load.effects);
        damageRule = load.damageRule;
        attackStats = load.attackStats;
        attackerStats = load.attackerStats;
        baseFixed = load.baseFixed;
        poiseDamage = load.poiseDamage;
        return damage(load.damage)
                .healing(load.healing)
                .staminaDamage(load.staminaDamage)
                .push(load.push)
                .launch(load.launch)
                .knockback(load.knockback);
    }

    /** A copy outside the pool, which can be judged without being landed. */
    public Blow duplicate() {
        Blow twin = new Blow(source, cause).copy(this);
        twin.aimAt(victim);
        return twin;
    }

    /** Names its rule, in place of its move's or its attacker's. */
    public Blow damageRule(DamageRule named) {
        damageRule = named;
        return this;
    }

    /** The rule that was named for it or else, for a swing or a shot, its attacker's. */
    public @Nullable DamageRule damageRule() {
        return damageRule != null || !reach.isDirect() ? damageRule : source.damageRule();
    }

    public Blow attackStats(Stats stats) {
        attackStats = stats;
        return this;
    }

    /** The stats of its projectile or its move. With neither, it goes by its attacker's. */
    public @Nullable Stats attackStats() {
        return attackStats;
    }

    /** Gives its rule the attacker's stats as they once were, by slot. The array must stay as it is until the blow is judged. */
    public Blow attackerStats(double @Nullable [] stats) {
        attackerStats = stats;
        return this;
    }

    public double @Nullable [] attackerStats() {
        return attackerStats;
    }

    /** Scales the base of a swing or a shot by its attacker's effects. It does so once, which for a shot is at launch. */
    public void fixBase() {
        if (!baseFixed && reach.isDirect()) {
            damage = source.effects().modifiers().of(BuiltInStat.DAMAGE, damage);
        }
        baseFixed = true;
    }

    public void crit(boolean isCrit) {
        crit = isCrit;
    }

    /** Whether its damage rule made it a critical hit. */
    public boolean isCrit() {
        return crit;
    }

    public Blow reach(Reach how) {
        reach = how;
        return this;
    }

    public Reach reach() {
        return reach;
    }

    public Blow damage(double health) {
        damage = health;
        return this;
    }

    public double damage() {
        return damage;
    }

    public Blow healing(double health) {
        healing = health;
        return this;
    }

    public double healing() {
        return healing;
    }

    public Blow staminaDamage(double stamina) {
        staminaDamage = stamina;
        return this;
    }

    public double staminaDamage() {
        return staminaDamage;
    }

    public Blow poiseDamage(double poise) {
        poiseDamage = poise;
        return this;
    }

    public double poiseDamage() {
        return poiseDamage;
    }

    public Blow push(double speed) {
        push = speed;
        return this;
    }

    public double push() {
        return push;
    }

    public Blow launch(double upwardSpeed) {
        launch = upwardSpeed;
        return this;
    }

    public double launch() {
        return launch;
    }

    public Blow knockback(double meters) {
        knockback = meters;
        return this;
    }

    public double knockback() {
        return knockback;
    }

    public Blow effects(List<TimedEffect> effects) {
        this.effects = effects;
        return this;
    }

    public List<TimedEffect> effects() {
        return effects;
    }

    /** Sets the way that the blow travels, which is away from the attacker unless this says otherwise. */
    public Blow along(double dx, double dy) {
        double length = Geometry.length(dx, dy);
        if (length > Geometry.HAIR) {
            directionX = dx / length;
            directionY = dy / length;
        }
        return this;
    }

    public double directionX() {
        return directionX;
    }

    public double directionY() {
        return directionY;
    }

    public Unit source() {
        return source;
    }

    public Unit victim() {
        return victim;
    }

    public DamageSource cause() {
        return cause;
    }

    public void setVerdict(Verdict ruling) {
        verdict = ruling;
    }

    public Verdict verdict() {
        return verdict;
    }

    public boolean landed() {
        return verdict == Verdict.LANDS;
    }

    /** Whether it landed or was blocked. */
    public boolean touched() {
        return verdict == Verdict.LANDS || verdict == Verdict.BLOCKED;
    }

    /** Whether it landed, and is more than a bare recoil or push. */
    public boolean isHit() {
        return landed() && !(damage == 0 && (reach == Reach.ANSWER || (reach == Reach.ZONE && knockback != 0)));
    }

    /** Notes something that the victim's style found, for the attacker's style to read. */
    public void mark(Enum<?> finding) {
        marks |= 1 << finding.ordinal();
    }

    public boolean is(Enum<?> finding) {
        return (marks & 1 << finding.ordinal()) != 0;
    }

    /** The health really lost to it. */
    public double dealt() {
        return dealt;
    }

    /** The health and the shield that it took, which is what DPS counts. */
    public double removed() {
        return dealt() + absorbed();
    }

    /** What a shield took of it. */
    public double absorbed() {
        return absorbed;
    }

    /** The next blow on the same victim in the same wave. */
    public @Nullable Blow next() {
        return next;
    }

    void aimAt(Unit target) {
        victim = target;
        Body from = source.body();
        directionX = from.facingX();
        directionY = from.facingY();
        along(target.body().x() - from.x(), target.body().y() - from.y());
    }

    public void precede(@Nullable Blow other) {
        next = other;
    }

    public void took(double health, double shield) {
        dealt = health;
        absorbed = shield;
    }
}
