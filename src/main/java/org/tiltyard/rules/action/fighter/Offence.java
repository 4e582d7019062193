package org.tiltyard.rules.action.fighter;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.rules.action.rows.FighterRow;
import org.tiltyard.sim.Blow;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Unit;
import org.tiltyard.sim.World;
import org.tiltyard.sim.shots.Projectile;
import org.tiltyard.sim.shots.Shot;
import org.tiltyard.sim.shots.Shots;

/** The blows that a fighter makes, and what it earns by them. */
final class Offence {

    private final Fighter fighter;
    private final Swing swing;
    private final List<Unit> inReach = new ArrayList<>();

    Offence(Fighter fighter) {
        this.fighter = fighter;
        swing = fighter.swing();
    }

    void strike() {
        Move move = swing.move();
        if (move == null || !move.isAttack() || swing.isWindingUp()) {
            return;
        }
        Projectile projectile = move.projectile();
        while (swing.hasPartsLeft() && swing.nextPartStart() <= fighter.now()) {
            swing.beginPart();
            if (projectile == null) {
                fighter.trail().follow(move, swing.times());
                sweep(move);
            } else {
                shoot(move, projectile);
            }
        }
        if (projectile == null && !swing.isRecovering()) {
            sweep(move);
        }
    }

    void credit(Blow blow) {
        if (!(blow.cause() instanceof Move move)) {
            return;
        }
        FighterRow row = fighter.numbers();
        if (blow.landed()) {
            fighter.momentum().addBlow();
            fighter.gauges().gainSpecial(row.special().perBlow());
            fighter.driver().onLanded(move);
        }
        double forBreak = blow.is(Finding.BROKE_STAMINA) ? row.limit().perBreak() : 0;
        fighter.gauges().gainLimit((blow.landed() ? row.limit().perBlow() : 0) + forBreak);
        Weight.feel(fighter, blow);
    }

    long windUpLeft(Unit victim, double margin) {
        Move move = swing.move();
        if (move == null || !move.isAttack() || move.projectile() != null || swing.isRecovering()) {
            return Clock.NEVER;
        }
        double gap = fighter.body().distanceTo(victim.body())
                - victim.body().radius()
                - move.row().reach();
        boolean pointed =
                victim.equals(fighter.footwork().aimedAt()) || move.arc().touches(fighter.body(), victim.body());
        if (!pointed || gap > swing.carryLeft() + margin) {
            return Clock.NEVER;
        }
        long due = swing.times().activeFrom();
        if (swing.hasStruck(victim)) {
            due = swing.hasPartsLeft() ? swing.nextPartStart() : Clock.NEVER + fighter.now();
        }
        return Math.max(0, due - fighter.now());
    }

    private void sweep(Move move) {
        Body body = fighter.body();
        World world = fighter.world();
        Shots.cut(fighter, move.arc(), move.row().reach(), move.row().damage(), swing.nextPartStart());
        world.crowd()
                .touching(
                        fighter.team().other(),
                        body.x(),
                        body.y(),
                        Math.max(move.row().reach(), body.radius()),
                        inReach);
        for (int index = 0; index < inReach.size(); index++) {
            Unit victim = inReach.get(index);
            if (!swing.hasStruck(victim) && connects(move, victim)) {
                swing.noteStruck(victim);
                load(world.blows().strike(fighter, move, victim), move);
            }
        }
    }

    private boolean connects(Move move, Unit victim) {
        Body body = fighter.body();
        return victim.canBeStruck()
                && Math.abs(victim.body().height() - body.height())
                        <= fighter.numbers().aim().height()
                && move.arc().touches(body, victim.body())
                && fighter.world().terrain().inView(body, victim.body());
    }

    private void shoot(Move move, Projectile projectile) {
        Shot shot = Shots.launch(projectile, fighter, move);
        Unit target = fighter.footwork().aimedAt();
        if (move.row().aimed() && target != null) {
            shot.at(target);
        }
        load(shot.load(), move);
    }

    private void load(Blow blow, Move move) {
        FighterRow row = fighter.numbers();
        double force = move.force(swing.stance(), fighter.might());
        double counter = swing.isCounter() ? row.counter().damage() : 1;
        double surge = fighter.gauges().isSurging() ? row.limit().surgeDamage() : 1;
        blow.damage(move.row().damage() * force * fighter.momentum().comboFactor() * counter * surge)
                .staminaDamage(move.row().staminaDamage() * force)
                .push(move.row().push())
                .launch(move.row().launch());
        if (swing.isCounter() && blow.reach() == Blow.Reach.MELEE) {
            fighter.world().events().tell(ActionEvents.COUNTER, blow);
        }
    }
}
