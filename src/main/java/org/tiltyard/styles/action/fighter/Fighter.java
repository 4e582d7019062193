package org.tiltyard.styles.action.fighter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.GaugeKind;
import org.tiltyard.combat.action.HasGauges;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.terms.Press;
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
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.moves.Trail;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.state.ComboState;
import org.tiltyard.styles.action.state.Gauges;
import org.tiltyard.styles.action.state.Inventory;
import org.tiltyard.styles.action.state.MoveLimits;
import org.tiltyard.styles.action.state.Poise;
import org.tiltyard.styles.action.state.Rage;
import org.tiltyard.styles.action.state.Scabbard;
import org.tiltyard.styles.action.state.Stamina;
import org.tiltyard.styles.action.state.Swing;

/** A unit of the action style. It joins the core's phases to its parts, each of which holds one group of rules. */
public final class Fighter extends Unit implements AbilityUser, HasGauges {
    private final Controls controls;
    private final Swing swing;
    private final Stamina stamina;
    private final Poise poise;
    private final MoveLimits limits = new MoveLimits(this, this);
    private final Gauges gauges;
    private final ComboState comboState;
    private final Inventory inventory;
    private final Scabbard scabbard = new Scabbard(this);
    private final Trail trail = new Trail(this);
    private final FighterMovement movement;
    private final PressHandler presses;
    private final Offence offence;
    private final FighterDefence defence;
    private final Targeting targeting = new Targeting(this);
    private final Rage rage;
    private final Controller controller;
    private FighterSpec spec;
    private FighterRow numbers;
    private Stance stance;

    private @Nullable Unit target;
    private boolean fighting;

    Fighter(Spawn spawn, FighterSpec spec) {
        super(spawn);
        this.spec = spec;
        numbers = spec.numbers();
        stamina = new Stamina(this, spec.numbers());
        gauges = new Gauges(this, spec.numbers());
        comboState = new ComboState(this, spec.numbers());
        poise = new Poise(this, spec.numbers(), stamina, this::interrupt);
        swing = new Swing(this, stamina, comboState);
        inventory = new Inventory(this, spec.numbers());
        rage = new Rage(this, spec.numbers());
        controls = new Controls(this);
        movement = new FighterMovement(this);
        presses = new PressHandler(this);
        offence = new Offence(this);
        defence = new FighterDefence(this);
        status().letActInTheAir();
        stance = spec.firstStance();
        controller = new Controller(this, spec.mind());
        resize();
    }

    /** Whether a unit of any style is in a fight, as against idle at its post. */
    public static boolean fights(Unit unit) {
        return unit.canBeTargeted() && !(unit instanceof Fighter fighter && !fighter.fighting);
    }

    @Override
    public void decide() {
        if (world().isOnShow()) {
            scabbard.look(numbers.aim(), !isFree() || isGuarding(), Fighter::fights);
        }
        March march = march();
        if (march != null) {
            chooseRouteOrFight(march);
        }
        if (!isOnRoute()) {
            controller.decide();
        }
    }

    @Override
    public void advance() {
        stamina.regain(isGuarding());
        poise.regain();
        gauges.regain();
        rage.advance();
        noteTarget();
        Driver driver = driver();
        if (!isOnRoute()) {
            driver.advance();
        }
        presses.catchUp(now());
        movement.advance();
        comboState.slowFoes(swing.move());
        fighting = driver.isFighting();
    }

    @Override
    public void strike() {
        if (swing.isUnderWay()) {
            offence.strike();
        }
        driver().strike();
    }

    @Override
    public void workOutBase(Blow blow) {
        offence.workOutBase(blow);
    }

    @Override
    public Defence defence() {
        return defence;
    }

    @Override
    public void suffer(Blow first) {
        defence.suffer(first);
    }

    @Override
    public void credit(Blow blow) {
        offence.credit(blow);
    }

    @Override
    public AttackTiming timingOf(Blow hit) {
        return offence.timingOf(hit);
    }

    @Override
    public List<AttackRange> attackRanges() {
        return spec.attackRanges();
    }

    @Override
    public boolean canWalk() {
        return super.canWalk() && numbers().body().walk() + numbers().body().run() > 0;
    }

    @Override
    protected void onDisabled() {
        if (stamina.isWinded()) {
            poise.collapseWinded(now());
        }
        interrupt();
    }

    @Override
    protected void onFall() {
        standDown();
        leaveSpoils();
    }

    @Override
    protected void onLeak() {
        standDown();
    }

    @Override
    protected void onComeback() {
        stamina.restore();
        poise.restore();
        limits.restore();
        gauges.restore();
        comboState.restore();
        trail.clear();
        controls.release();
    }

    @Override
    public long comebackDelay() {
        return duration(numbers().fall().backAfter());
    }

    @Override
    public void retune(UnitSpec edited) {
        spec = (FighterSpec) edited;
        numbers = spec.numbers();
        stance = spec.moves().stance(stance.id()).orElse(spec.firstStance());
        controller.retune(spec.mind());
        resize();
    }

    @Override
    public void press(Press press) {
        controller.press(press);
    }

    @Override
    public AbilitySet abilitySet() {
        return spec.abilitySet();
    }

    /** A cast may cancel a recovery, as the next move could. */
    @Override
    public boolean isFreeToCast() {
        return status().mayAct()
                && !body().isAirborne()
                && !stamina.isWinded()
                && (!swing.isUnderWay() || now() >= swing.times().chainPoint());
    }

    @Override
    public void standToCast() {
        interrupt();
    }

    @Override
    public void changeGauge(GaugeKind gauge, double points) {
        switch (gauge) {
            case STAMINA -> defence.changeStamina(points);
            case SPECIAL -> gauges.gainSpecial(Math.max(points, -gauges.special()));
            case LIMIT -> gauges.gainLimit(points);
        }
    }

    @Override
    public long windUpLeft(Unit victim) {
        return windUpLeft(victim, 0);
    }

    /** @param margin meters allowed beyond the move's reach, since either of the two may yet be shoved nearer */
    public long windUpLeft(Unit victim, double margin) {
        return swing.isUnderWay() ? offence.windUpLeft(victim, margin) : Clock.NEVER;
    }

    @Override
    public FighterSpec spec() {
        return spec;
    }

    @Override
    public String activity() {
        return FighterReport.activity(this);
    }

    @Override
    public List<Reading> readings() {
        return FighterReport.readings(this);
    }

    @Override
    public List<Fact> facts() {
        return FighterReport.facts(this);
    }

    @Override
    protected void addStateTo(Checksum state) {
        state.add(stamina.level())
                .add(gauges.special())
                .add(gauges.limitShare())
                .add((long) phase().ordinal());
        if (poise.hasGauge()) {
            state.add(poise.level());
        }
    }

    public FighterRow numbers() {
        return numbers;
    }

    public Moveset moves() {
        return spec.moves();
    }

    public Controls controls() {
        return controls;
    }

    public Swing swing() {
        return swing;
    }

    public Stamina stamina() {
        return stamina;
    }

    public Poise poise() {
        return poise;
    }

    public MoveLimits limits() {
        return limits;
    }

    public Gauges gauges() {
        return gauges;
    }

    public ComboState comboState() {
        return comboState;
    }

    public Inventory inventory() {
        return inventory;
    }

    public Scabbard scabbard() {
        return scabbard;
    }

    public Trail trail() {
        return trail;
    }

    public Stance stance() {
        return stance;
    }

    public Targeting targeting() {
        return targeting;
    }

    public Phase phase() {
        return Phase.of(this);
    }

    /** The driver of the person who plays it, or else that of its own mind. */
    public Driver driver() {
        return controller.holder();
    }

    public boolean isPlayed() {
        return controller.isPlayed();
    }

    /** Whom it is locked on or fighting. */
    @Override
    public @Nullable Unit target() {
        return target;
    }

    public boolean isRaging() {
        return rage.isOn();
    }

    public boolean isGuarding() {
        return presses.isGuarding();
    }

    /** Neither in a move nor reeling, staggered or stunned. */
    public boolean isFree() {
        return !swing.isUnderWay() && status().mayAct();
    }

    /** How long until it is free, if it starts nothing new. */
    public long busyFor() {
        return Math.max(0, (swing.isUnderWay() ? swing.times().end() : status().actsFrom()) - now());
    }

    /** How fast its own steps take it along a direction of length 1. */
    public double speedAlong(double x, double y) {
        return movement.speedX() * x + movement.speedY() * y;
    }

    /** Whether it has called for a companion's assist attack on this tick or later. */
    public boolean calledAssistSince(long tick) {
        return presses.assistCalledOnTick() >= tick;
    }

    /** What the heavy button would make now. */
    public @Nullable Move heavyMove() {
        return body().isAirborne() && moves().plunge() != null ? moves().plunge() : moves().heavy();
    }

    /** Whether its stamina, its gauges and the move's own limits let it start a move. */
    public boolean canAfford(Move move) {
        return !stamina.isWinded()
                && gauges.canPayFor(move)
                && (move.row().staminaCost() == 0 || stamina.level() > 0)
                && limits.allow(move);
    }

    /** Its row's might, with its swordplay. */
    public double might() {
        return numbers().might() * inventory.mightFactor();
    }

    PressHandler presses() {
        return presses;
    }

    Offence offence() {
        return offence;
    }

    Rage rage() {
        return rage;
    }

    FighterMovement movement() {
        return movement;
    }

    void takeStance(Stance taken) {
        stance = taken;
        world().events().tell(ActionEvents.STANCE, this, this, taken.id(), 0);
    }

    /** Publishes the controls' target, which others may read only from the next tick on. */
    void noteTarget() {
        target = controls.target();
    }

    /** Ends whatever it was doing. */
    void interrupt() {
        swing.end();
        trail.stop();
        stamina.interrupt();
        controls.dropPress();
        presses.lowerGuard();
        movement.stop();
    }

    /** Ends whatever it was doing, and forgets whom it fought. */
    private void standDown() {
        interrupt();
        controller.standDown();
        target = null;
    }

    /** Its mind rests while it walks its route. */
    private void chooseRouteOrFight(March march) {
        boolean walks =
                !isPlayed() && !swing.isUnderWay() && (attackRanges().isEmpty() || !targeting.hasMetEnemy(fighting));
        if (walks && !march.isOnRoute()) {
            standDown();
            controls.release();
        }
        march.keepToRoute(walks);
    }

    /** The herb is rolled for once, so that all who collect get the same. */
    private void leaveSpoils() {
        boolean dropsHerb = inventory.dropsHerb();
        for (Unit unit : world().crowd().standing(team().other())) {
            if (unit instanceof Fighter victor && victor.numbers().satchel().collects()) {
                victor.inventory.collect(this, numbers().fall().coins(), dropsHerb);
            }
        }
    }

    private void resize() {
        FighterRow row = numbers();
        // One with no attack still watches, follows and flees from its enemies.
        targeting.equip(spec.attackRanges().isEmpty() ? List.of(AttackRange.CONTACT) : spec.attackRanges());
        body().build(
                        row.body().rooted() ? Body.Footing.ROOTED : Body.Footing.WALKING,
                        row.body().radius(),
                        row.body().mass());
        vitals().size(row.health(), 0);
        vitals().makeEndless(row.hurt().immortal());
        status().makeUntouchable(row.hurt().untouchable());
        stamina.retune(row);
        poise.retune(row);
        gauges.retune(row);
        comboState.retune(row);
        inventory.retune(row);
        rage.retune(row);
        movement.retune(row);
    }
}
