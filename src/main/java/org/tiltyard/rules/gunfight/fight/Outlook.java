package org.tiltyard.rules.gunfight.fight;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.rules.gunfight.rows.Modifiers;
import org.tiltyard.rules.gunfight.rows.Pace;
import org.tiltyard.rules.gunfight.rows.Range;

/**
 * What an order would come to if the target stood still. Asking changes nothing.
 *
 * @param refusal why it cannot be given, if it cannot
 * @param squares the range to the target after the move
 * @param chances of each shot or throw, in percent
 * @param modifiers what the first chance is made of
 * @param firstShot what the first-shot score is made of
 */
public record Outlook(
        Optional<String> refusal,
        int squares,
        List<Integer> chances,
        List<Modifier> modifiers,
        List<Modifier> firstShot) {
    static final int PERCENT = 100;

    public static Outlook of(Gunfighter fighter, Order order) {
        Plan plan = new Plan(fighter);
        String objection = Referee.objectionToAnyOrder(fighter);
        if (objection == null) {
            objection = plan.follow(order, fighter);
        }
        return objection == null
                ? of(fighter, plan)
                : new Outlook(Optional.of(objection), 0, List.of(), List.of(), List.of());
    }

    /** The chance of its next shot, or else its next punch, if it and its usual target stand still. */
    static int standingChance(Gunfighter fighter) {
        Plan plan = new Plan(fighter.usualTarget());
        for (Action action : List.of(Action.FIRE, Action.PUNCH)) {
            if (!fighter.isDefeated() && Referee.objection(fighter, plan.doing(action, Grip.USUAL, 0)) == null) {
                return of(fighter, plan).chances.get(0);
            }
        }
        return 0;
    }

    private static Outlook of(Gunfighter fighter, Plan plan) {
        int squares = fighter.stride().squaresAfter(plan, plan.target);
        Gun gun = fighter.belt().inHand();
        if (plan.action == Action.PUNCH || plan.action == Action.GRAPPLE) {
            Tally tally = new Tally().start(true);
            Tussle tussle = plan.action == Action.PUNCH
                    ? fighter.codex().punch()
                    : fighter.codex().grapple();
            double chance = tussle.chanceToLand(Scores.ofThrow(fighter, tally), plan.brawlsOffHand());
            return new Outlook(
                    Optional.empty(), squares, List.of((int) Math.round(chance * PERCENT)), tally.terms(), List.of());
        }
        Range band = gun == null ? null : gun.row().range().bandAt(squares);
        if (gun == null || band == null || !plan.action.pointsAGun()) {
            return new Outlook(Optional.empty(), squares, List.of(), List.of(), List.of());
        }
        return plan.action == Action.FIRE
                ? ofFiring(fighter, gun, plan, band, squares)
                : ofAiming(fighter, gun, plan, band, squares);
    }

    private static Outlook ofFiring(Gunfighter fighter, Gun gun, Plan plan, Range band, int squares) {
        List<Tally> shots = IntStream.range(0, plan.shotsFrom(gun))
                .mapToObj(shot -> shot(
                        fighter,
                        gun,
                        plan,
                        band,
                        shot,
                        shot == 0 ? fighter.sights().aimFor(plan) : 0))
                .toList();
        Tally order = new Tally().start(true);
        Scores.firstShot(fighter, gun, plan, order);
        return new Outlook(
                Optional.empty(),
                squares,
                shots.stream().map(Tally::total).toList(),
                shots.get(0).terms(),
                order.terms());
    }

    /** The chance is that of the first shot next turn. */
    private static Outlook ofAiming(Gunfighter fighter, Gun gun, Plan plan, Range band, int squares) {
        Modifiers.Hit table = fighter.rules().hit();
        Tally shot = shot(
                fighter,
                gun,
                new Plan(plan.target),
                band,
                0,
                Math.min(table.mostAim(), fighter.sights().aimFor(plan) + table.aim()));
        return new Outlook(Optional.empty(), squares, List.of(shot.total()), shot.terms(), List.of());
    }

    private static Tally shot(Gunfighter fighter, Gun gun, Plan plan, Range band, int shot, int aim) {
        Tally tally = new Tally().start(true);
        Scores.toHit(fighter, gun, plan, band, Pace.STILL, tally);
        int chance = Scores.ofShot(fighter.rules().hit(), shot, aim, tally);
        tally.add("Rolls that jam", Math.min(0, fighter.codex().lowestJam(gun.row()) - 1 - chance));
        return tally;
    }
}
