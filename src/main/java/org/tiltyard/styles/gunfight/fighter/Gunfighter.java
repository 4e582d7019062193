package org.tiltyard.styles.gunfight.fighter;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Spawn;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.gunfight.dice.Die;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.state.BrawlState;
import org.tiltyard.styles.gunfight.state.Injuries;
import org.tiltyard.styles.gunfight.state.Loadout;
import org.tiltyard.styles.gunfight.tables.Attributes;
import org.tiltyard.styles.gunfight.tables.RuleTables;
import org.tiltyard.styles.gunfight.tables.Wound;
import org.tiltyard.styles.gunfight.terms.Range;
import org.tiltyard.styles.gunfight.terms.Severity;

/** A character in a fight. It declares for itself, and the {@link Fight} carries all declarations out in order. */
public final class Gunfighter extends Unit {
    public static final String HIT_CHANCE = "Hit chance";

    private final Fight gunfight;
    private final Targeting targeting = new Targeting(this);
    private final Loadout loadout = new Loadout();
    private final Injuries injuries = new Injuries();
    private final AimState aimState = new AimState();
    private final BrawlState brawlState = new BrawlState();
    private final DiceStreams streams;
    private final Plan plan;
    private final GunfighterMovement movement;
    private final OrderSource orderSource;
    private GunfighterSpec spec;
    private Attributes attributes;
    private boolean failedToNotice;

    /** A stream for each purpose, so that one more shot leaves the wounds and brawls to come as they were. */
    public record DiceStreams(Die check, Die order, Die hit, Die wound, Die brawl) {}

    Gunfighter(Spawn spawn, GunfighterSpec spec) {
        super(spawn);
        this.spec = spec;
        attributes = Attributes.of(spec.character(), spec.tables(), die("abilities"));
        streams = new DiceStreams(die("check"), die("order"), die("hit"), die("wound"), die("brawl"));
        plan = new Plan(this);
        movement = new GunfighterMovement(this);
        orderSource = new OrderSource(this);
        gunfight = spec.fightIn().apply(world());
        gunfight.enter(this);
        loadout.stock(spec.weapons());
        targeting.equip(attackRanges());
        body().build(Body.Footing.WALKING, GunfighterSpec.RADIUS, 1);
        vitals().size(attributes.strength(), 0);
    }

    @Override
    public GunfighterSpec spec() {
        return spec;
    }

    public String title() {
        return spec.title();
    }

    public Fight gunfight() {
        return gunfight;
    }

    public Attributes attributes() {
        return attributes;
    }

    public Loadout loadout() {
        return loadout;
    }

    public Injuries injuries() {
        return injuries;
    }

    public GunfighterMovement movement() {
        return movement;
    }

    public RulesRow rules() {
        return spec.tables().rules();
    }

    public int aim() {
        return aimState.aim();
    }

    public boolean isControlled() {
        return orderSource.isControlled();
    }

    /** Its health, which is its base strength less all injuries, or 0 for the defeated. */
    public int strength() {
        return isStanding() ? (int) vitals().health() : 0;
    }

    public boolean isDefeated() {
        return strength() == 0;
    }

    /** The enemy that it last pointed a gun at, or else the nearest; itself, when no enemy is left. */
    public Gunfighter usualTarget() {
        Gunfighter last = aimState.target();
        return last != null && !last.isDefeated() ? last : nearestEnemy();
    }

    /** Itself, when no enemy is left. One that was defeated earlier in this turn no longer counts. */
    public Gunfighter nearestEnemy() {
        Unit nearest = world().crowd()
                .nearest(
                        this,
                        team().other(),
                        Double.POSITIVE_INFINITY,
                        unit -> unit instanceof Gunfighter enemy && !enemy.isDefeated());
        return nearest instanceof Gunfighter enemy ? enemy : this;
    }

    @Override
    public void press(Press press) {
        orderSource.hear(press);
    }

    @Override
    public boolean awaitsPress() {
        return orderSource.awaitsOrder();
    }

    @Override
    public String activity() {
        return GunfighterReport.activity(this);
    }

    @Override
    public List<Reading> readings() {
        return GunfighterReport.readings(this);
    }

    /** Its fists, and each of its weapons. */
    @Override
    public List<AttackRange> attackRanges() {
        return IntStream.concat(
                        IntStream.of(rules().brawl().reach()),
                        spec.weapons().stream()
                                .mapToInt(weapon -> weapon.row().range().endOf(Range.EXTREME)))
                .mapToObj(squares -> AttackRange.melee(
                        AttackRange.Furthest.centreToCentre(squares * rules().square()), TargetFilter.ANYONE))
                .toList();
    }

    @Override
    public List<Fact> facts() {
        return GunfighterReport.facts(this);
    }

    /** Injuries stay as they are, so an edit of base strength moves strength by as much. */
    @Override
    public void retune(UnitSpec edited) {
        spec = (GunfighterSpec) edited;
        attributes = Attributes.of(spec.character(), spec.tables(), die("abilities"));
        loadout.stock(spec.weapons());
        targeting.equip(attackRanges());
        aimState.capAim(rules().hit().mostAim());
        vitals().size(attributes.strength(), 0);
        vitals().setHealth(isStanding() ? Math.max(0, attributes.strength() - injuries.lost()) : 0);
    }

    @Override
    public void decide() {
        orderSource.declare(plan);
    }

    @Override
    public void advance() {}

    @Override
    public void strike() {}

    /** A mortal wound has no number: it takes whatever is left. */
    @Override
    public void workOutBase(Blow blow) {
        if (blow.cause() instanceof Wound wound && wound.severity() == Severity.MORTAL) {
            blow.damage(blow.victim().vitals().health());
        }
    }

    @Override
    public void suffer(Blow first) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.cause() instanceof Wound wound) {
                injuries.add(wound, (int) blow.damage(), world().tick());
            } else {
                injuries.bruise((int) blow.damage());
            }
        }
        aimState.loseAim();
    }

    @Override
    protected void addStateTo(Checksum state) {
        state.add((long) injuries.lost()).add((long) aimState.aim()).add((long) brawlState.pending());
        loadout.addTo(state);
    }

    public RuleTables tables() {
        return spec.tables();
    }

    public Targeting targeting() {
        return targeting;
    }

    public AimState aimState() {
        return aimState;
    }

    public BrawlState brawlState() {
        return brawlState;
    }

    public DiceStreams streams() {
        return streams;
    }

    public Plan plan() {
        return plan;
    }

    public OrderSource orderSource() {
        return orderSource;
    }

    boolean isBadlyWounded() {
        return injuries.lost() >= rules().badlyWounded() * attributes.strength();
    }

    boolean isInCover() {
        return spec.character().inCover() && !movement.hasEverMoved();
    }

    /** Surprise lasts for the first turn. */
    public GunfighterRow.Surprise surprise() {
        if (gunfight.turnAtHand() > 1) {
            return GunfighterRow.Surprise.READY;
        }
        GunfighterRow.Surprise entered = spec.character().surprise();
        return failedToNotice && entered == GunfighterRow.Surprise.READY ? GunfighterRow.Surprise.SURPRISED : entered;
    }

    public void failToNotice() {
        failedToNotice = true;
    }

    /** Harm that is nobody's blow. */
    public void hurtSelf(int damage) {
        injuries.bruise(damage);
        world().blows().wear(this, damage);
    }

    private Die die(String purpose) {
        return Die.of(dice(purpose));
    }
}
