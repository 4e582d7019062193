package org.tiltyard.styles.action.fighter;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.projectile.Shot;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.BlowResult;
import org.tiltyard.styles.action.moves.HitFeedback;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.MoveTimes;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.state.Swing;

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
        if (move == null || fighter.now() < swing.times().activeFrom()) {
            return;
        }
        if (!move.isAttack()) {
            doActions(move);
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
            fighter.comboState().addBlow();
            fighter.gauges().gainSpecial(row.special().perBlow());
            fighter.driver().onLanded(move);
        }
        double forBreak = blow.is(BlowResult.BROKE_STAMINA) ? row.limit().perBreak() : 0;
        fighter.gauges().gainLimit((blow.landed() ? row.limit().perBlow() : 0) + forBreak);
        HitFeedback.feel(fighter, fighter.numbers().impact(), blow);
    }

    /** A reflect or an action's shot has no rhythm of its own, so it is counted by the second. */
    AttackTiming timingOf(Blow hit) {
        if (!(hit.cause() instanceof Move move)) {
            return AttackTiming.single(hit.cause().name(), Clock.SECOND);
        }
        if (move.projectile() == null && move.equals(swing.move())) {
            MoveTimes times = swing.times();
            return new AttackTiming(
                    AttackTiming.MAIN, times.end() - times.start(), move.row().hits(), swing.startedOnTick());
        }
        MoveTimes times = new MoveTimes()
                .plan(
                        move.row(),
                        move.timeFactor(fighter.stance()),
                        0,
                        fighter.world().clock());
        return new AttackTiming(AttackTiming.MAIN, times.end(), move.row().hits(), AttackTiming.UNKNOWN);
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
                victim.equals(fighter.movement().aimedAt()) || move.arc().touches(fighter.body(), victim.body());
        if (!pointed || gap > swing.carryLeft() + margin) {
            return Clock.NEVER;
        }
        long due = swing.times().activeFrom();
        if (swing.hasStruck(victim)) {
            due = swing.hasPartsLeft() ? swing.nextPartStart() : Clock.NEVER + fighter.now();
        }
        return Math.max(0, due - fighter.now());
    }

    /** A move that strikes nobody does its actions to its own fighter, and the harmful ones to its foe. */
    private void doActions(Move move) {
        if (swing.hasActionsDue()) {
            swing.noteActionsDone();
            move.actions()
                    .run(ActionRunner.of(fighter.world())
                            .contextOf(fighter, null)
                            .against(fighter.limits().foe()));
        }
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
                load(
                        world.blows().strike(fighter, move, victim),
                        move.row().damage(),
                        move.row().staminaDamage());
            }
        }
    }

    private boolean connects(Move move, Unit victim) {
        Body body = fighter.body();
        return victim.canBeStruck()
                && isAtTheRightHeight(move, victim.body())
                && move.arc().touches(body, victim.body())
                && fighter.world().terrain().inView(body, victim.body());
    }

    /** A dive strikes all that it dived past, and its reach goes all round, upward too. */
    private boolean isAtTheRightHeight(Move move, Body victim) {
        double height = fighter.body().height();
        double reach = fighter.numbers().aim().height();
        double highest = move.row().dive() > 0
                ? Math.max(height, swing.startHeight())
                        + Math.max(reach, move.row().reach())
                : height + reach;
        return victim.height() >= height - reach && victim.height() <= highest;
    }

    private void shoot(Move move, Projectile projectile) {
        Shot shot = Shots.launch(projectile, fighter, move);
        Unit target = fighter.movement().aimedAt();
        if (move.row().aimed() && target != null) {
            shot.at(target);
        }
        load(shot.load(), move.row().damage(), move.row().staminaDamage());
    }

    /** Fills in one of the fighter's blows. A shot's bonuses are fixed now, and a swing's as it lands. */
    void load(Blow blow, double damage, double staminaDamage) {
        Move move = (Move) blow.cause();
        blow.damage(damage)
                .staminaDamage(staminaDamage)
                .poiseDamage(move.row().poiseDamage())
                .push(move.row().push())
                .launch(move.row().launch());
        if (blow.reach() != Blow.Reach.MELEE) {
            addBonuses(blow, move);
        } else if (swing.isCounter()) {
            fighter.world().events().tell(ActionEvents.COUNTER, blow);
        }
    }

    /** A hit of a swing counts the hits before it, even those of the same tick. */
    void workOutBase(Blow blow) {
        if (blow.reach() == Blow.Reach.MELEE && blow.cause() instanceof Move move) {
            addBonuses(blow, move);
        }
    }

    private void addBonuses(Blow blow, Move move) {
        FighterRow row = fighter.numbers();
        double force = move.force(swing.stance(), fighter.might());
        double counter = swing.isCounter() ? row.counter().damage() : 1;
        double surge = fighter.gauges().isSurging() ? row.limit().surgeDamage() : 1;
        blow.damage(blow.damage() * force * fighter.comboState().comboFactor() * counter * surge * swing.chargeFactor())
                .staminaDamage(blow.staminaDamage() * force)
                .poiseDamage(blow.poiseDamage() * force);
    }
}
