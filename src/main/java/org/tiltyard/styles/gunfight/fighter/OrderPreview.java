package org.tiltyard.styles.gunfight.fighter;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.tables.BrawlSpec;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.styles.gunfight.terms.Range;

/**
 * What an order would come to if the target stood still. Asking changes nothing.
 *
 * @param refusal why it cannot be given, if it cannot
 * @param squares the range to the target after the move
 * @param chances of each shot or throw, in percent
 * @param modifiers what the first chance is made of
 * @param firstShot what the first-shot score is made of
 */
public record OrderPreview(
        Optional<String> refusal,
        int squares,
        List<Integer> chances,
        List<Modifier> modifiers,
        List<Modifier> firstShot) {
    public static final int PERCENT = 100;

    public static OrderPreview of(Gunfighter fighter, Order order) {
        Plan plan = new Plan(fighter);
        String objection = Referee.objectionToAnyOrder(fighter);
        if (objection == null) {
            objection = plan.follow(order, fighter);
        }
        return objection == null
                ? of(fighter, plan)
                : new OrderPreview(Optional.of(objection), 0, List.of(), List.of(), List.of());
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

    private static OrderPreview of(Gunfighter fighter, Plan plan) {
        int squares = fighter.movement().squaresAfter(plan, plan.target);
        Gun gun = fighter.loadout().inHand();
        if (plan.action == Action.PUNCH || plan.action == Action.GRAPPLE) {
            ModifierSum sum = new ModifierSum().start(true);
            BrawlSpec brawlSpec = fighter.tables().brawl(plan.action);
            double chance = brawlSpec.chanceToLand(Scores.ofThrow(fighter, sum), plan.brawlsOffHand());
            return new OrderPreview(
                    Optional.empty(), squares, List.of((int) Math.round(chance * PERCENT)), sum.terms(), List.of());
        }
        Range band = gun == null ? null : gun.row().range().bandAt(squares);
        if (gun == null || band == null || !plan.action.pointsAGun()) {
            return new OrderPreview(Optional.empty(), squares, List.of(), List.of(), List.of());
        }
        return plan.action == Action.FIRE
                ? ofFiring(fighter, gun, plan, band, squares)
                : ofAiming(fighter, gun, plan, band, squares);
    }

    private static OrderPreview ofFiring(Gunfighter fighter, Gun gun, Plan plan, Range band, int squares) {
        List<ModifierSum> shots = IntStream.range(0, plan.shotsFrom(gun))
                .mapToObj(shot -> shot(
                        fighter,
                        gun,
                        plan,
                        band,
                        shot,
                        shot == 0 ? fighter.aimState().aimFor(plan) : 0))
                .toList();
        ModifierSum order = new ModifierSum().start(true);
        Scores.firstShot(fighter, gun, plan, order);
        return new OrderPreview(
                Optional.empty(),
                squares,
                shots.stream().map(ModifierSum::total).toList(),
                shots.get(0).terms(),
                order.terms());
    }

    /** The chance is that of the first shot next turn. */
    private static OrderPreview ofAiming(Gunfighter fighter, Gun gun, Plan plan, Range band, int squares) {
        ModifierSum shot = shot(
                fighter,
                gun,
                new Plan(plan.target),
                band,
                0,
                fighter.aimState().afterAiming(plan, fighter.rules().hit()));
        return new OrderPreview(Optional.empty(), squares, List.of(shot.total()), shot.terms(), List.of());
    }

    private static ModifierSum shot(Gunfighter fighter, Gun gun, Plan plan, Range band, int shot, int aim) {
        ModifierSum sum = new ModifierSum().start(true);
        Scores.toHit(fighter, gun, plan, band, Pace.STILL, sum);
        int chance = Scores.ofShot(fighter.rules().hit(), shot, aim, sum);
        sum.add("Rolls that jam", Math.min(0, fighter.tables().lowestJam(gun.row()) - 1 - chance));
        return sum;
    }
}
