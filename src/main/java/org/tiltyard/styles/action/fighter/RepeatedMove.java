package org.tiltyard.styles.action.fighter;

import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.MoveTimes;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.state.Swing;

/**
 * A move that is made again each time that it ends, so that its hits earn their combo.
 *
 * @param damage in place of the row's, as is the stamina damage, so that a hint can try other numbers
 */
public record RepeatedMove(FighterSpec attacker, Move move, Stance stance, double damage, double staminaDamage)
        implements RepeatedAttack {
    public static RepeatedMove of(FighterSpec attacker, Move move, Stance stance) {
        return new RepeatedMove(
                attacker, move, stance, move.row().damage(), move.row().staminaDamage());
    }

    public RepeatedMove withDamage(double other) {
        return new RepeatedMove(attacker, move, stance, other, staminaDamage);
    }

    public RepeatedMove withStaminaDamage(double other) {
        return new RepeatedMove(attacker, move, stance, damage, other);
    }

    @Override
    public String name() {
        return move.name();
    }

    @Override
    public String title() {
        return move.title();
    }

    @Override
    public AttackRange range() {
        return move.range(TargetFilter.ANYONE);
    }

    @Override
    public int blowsPerAttack() {
        return move.row().hits() * pellets();
    }

    @Override
    public Blow strike(DamageTrial trial, int number) {
        Fighter fighter = (Fighter) trial.attacker();
        MoveTimes times = fighter.swing().times();
        if (number == 0) {
            fighter.takeStance(stance);
        }
        if (number % blowsPerAttack() == 0) {
            fighter.swing()
                    .start(
                            move,
                            fighter.stance(),
                            Swing.NOT_A_LIGHT,
                            move.timeFactor(stance) / fighter.effects().attackSpeed(),
                            times.end());
        }
        trial.pass(times.partStart(number % blowsPerAttack() / pellets()) - fighter.now());
        Projectile projectile = move.projectile();
        Blow blow = trial.strike(move).reach(projectile == null ? Blow.Reach.MELEE : Blow.Reach.SHOT);
        fighter.offence().load(blow, damage, staminaDamage);
        if (projectile != null) {
            projectile.addTo(blow);
        }
        return blow;
    }

    private int pellets() {
        Projectile projectile = move.projectile();
        return projectile == null ? 1 : projectile.fan().size();
    }
}
