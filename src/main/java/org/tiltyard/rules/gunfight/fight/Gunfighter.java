package org.tiltyard.rules.gunfight.fight;

import java.util.List;
import org.tiltyard.rules.gunfight.rows.Die;
import org.tiltyard.rules.gunfight.rows.GunfighterRow;
import org.tiltyard.rules.gunfight.rows.RulesRow;
import org.tiltyard.sim.Blow;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Fact;
import org.tiltyard.sim.Press;
import org.tiltyard.sim.Reading;
import org.tiltyard.sim.Spawn;
import org.tiltyard.sim.Unit;

/** A character in a fight. It declares for itself, and the {@link Showdown} carries all declarations out in order. */
public final class Gunfighter extends Unit {
    public static final String HIT_CHANCE = "Hit chance";

    private final Showdown showdown;
    private final Belt belt = new Belt();
    private final Injuries injuries = new Injuries();
    private final Sights sights = new Sights();
    private final Footing footing = new Footing();
    private final Cup cup;
    private final Plan plan;
    private final Stride stride;
    private final Will will;
    private Dossier dossier;
    private Attributes attributes;
    private boolean failedToNotice;

    /** A stream for each purpose, so that one more shot leaves the wounds and brawls to come as they were. */
    record Cup(Die check, Die order, Die hit, Die wound, Die brawl) {}

    Gunfighter(Spawn spawn, Dossier dossier) {
        super(spawn);
        this.dossier = dossier;
        attributes = Attributes.of(dossier.character(), dossier.codex(), die("abilities"));
        cup = new Cup(die("check"), die("order"), die("hit"), die("wound"), die("brawl"));
        plan = new Plan(this);
        stride = new Stride(this);
        will = new Will(this);
        showdown = world().mechanism(Showdown.class, Showdown::new);
        showdown.enter(this);
        belt.stock(dossier.weapons());
        body().build(Body.Footing.WALKING, Dossier.RADIUS, 1);
        vitals().size(attributes.strength(), 0);
    }

    @Override
    public Dossier blueprint() {
        return dossier;
    }

    public String title() {
        return dossier.title();
    }

    public Showdown showdown() {
        return showdown;
    }

    public Attributes attributes() {
        return attributes;
    }

    public Belt belt() {
        return belt;
    }

    public Injuries injuries() {
        return injuries;
    }

    public Stride stride() {
        return stride;
    }

    public RulesRow rules() {
        return dossier.codex().rules();
    }

    public int aim() {
        return sights.aim();
    }

    public boolean isControlled() {
        return will.isControlled();
    }

    /** Base strength less all injuries; 0 for the defeated. */
    public int strength() {
        return injuries.areMortal() || !isStanding() ? 0 : Math.max(0, attributes.strength() - injuries.lost());
    }

    public boolean isDefeated() {
        return strength() == 0;
    }

    /** The enemy that it last pointed a gun at, or else the nearest; itself, when no enemy is left. */
    public Gunfighter usualTarget() {
        Gunfighter last = sights.target();
        return last != null && !last.isDefeated() ? last : showdown.nearestEnemy(this);
    }

    @Override
    public void press(Press press) {
        will.hear(press);
    }

    @Override
    public boolean awaitsPress() {
        return will.awaitsOrder();
    }

    @Override
    public String activity() {
        return Status.activity(this);
    }

    @Override
    public List<Reading> readings() {
        return Status.readings(this);
    }

    @Override
    public List<Fact> facts() {
        return Status.facts(this);
    }

    /** Injuries stay as they are, so an edit of base strength moves strength by as much. */
    @Override
    protected void retune(Blueprint edited) {
        dossier = (Dossier) edited;
        attributes = Attributes.of(dossier.character(), dossier.codex(), die("abilities"));
        belt.stock(dossier.weapons());
        sights.capAim(rules().hit().mostAim());
        vitals().size(attributes.strength(), 0);
        vitals().heal(attributes.strength());
        vitals().lose(attributes.strength() - strength());
    }

    @Override
    protected void decide() {
        will.declare(plan);
    }

    @Override
    protected void advance() {}

    @Override
    protected void strike() {}

    @Override
    protected void suffer(Blow first) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.cause() instanceof Wound wound) {
                injuries.add(wound, (int) blow.damage(), world().tick());
            } else {
                injuries.bruise((int) blow.damage());
            }
        }
        sights.loseAim();
    }

    @Override
    protected void addStateTo(Checksum state) {
        state.add((long) injuries.lost()).add((long) sights.aim()).add((long) footing.pending());
        belt.addTo(state);
    }

    Codex codex() {
        return dossier.codex();
    }

    Sights sights() {
        return sights;
    }

    Footing footing() {
        return footing;
    }

    Cup cup() {
        return cup;
    }

    Plan plan() {
        return plan;
    }

    Will will() {
        return will;
    }

    boolean isBadlyWounded() {
        return injuries.lost() >= rules().badlyWounded() * attributes.strength();
    }

    boolean isInCover() {
        return dossier.character().inCover() && !stride.hasEverMoved();
    }

    /** Surprise lasts for the first turn. */
    GunfighterRow.Surprise surprise() {
        if (showdown.turnAtHand() > 1) {
            return GunfighterRow.Surprise.READY;
        }
        GunfighterRow.Surprise entered = dossier.character().surprise();
        return failedToNotice && entered == GunfighterRow.Surprise.READY ? GunfighterRow.Surprise.SURPRISED : entered;
    }

    void failToNotice() {
        failedToNotice = true;
    }

    /** Harm that is nobody's blow. */
    void hurtSelf(int damage) {
        injuries.bruise(damage);
        vitals().lose(damage);
    }

    private Die die(String purpose) {
        return Die.of(dice(purpose));
    }
}
